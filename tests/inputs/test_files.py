"""A user's text is read in the encoding that it was saved in."""

import random
import subprocess
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import sim
from experiments.benchmarks.decoding import is_right, samples
from sim.inputs.files import encoding_of, read_text

GAMES = ["star-crashers", "star-blazers", "space-crusade", "space-race"]


@pytest.fixture(scope="module")
def tables():
    return list(samples(seed=1, mixed=20))


def share_right(tables, group):
    right = [is_right(each, encoding_of(each.content)) for each in tables if each.group == group]
    return sum(right) / len(right)


@pytest.mark.parametrize("group", ["Western", "Western, long", "utf-8", "utf-8-sig", "utf-16"])
def test_no_western_or_unicode_table_is_garbled(tables, group):
    assert share_right(tables, group) == 1


@pytest.mark.parametrize("name", ["Navío", "Aviso à voile", "Ñandú", "Kreuzer Köln", "Ça ira"])
def test_nor_one_that_could_pass_for_russian(tmp_path, name):
    text = f"type;points;dice\n{name};2;2\n"
    (file := tmp_path / "ships.csv").write_bytes(text.encode("cp1252"))
    assert read_text(file) == text


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", ["Крейсер"]),
        ("cp1253", ["Καταδρομικό", "Φρεγάτα"]),
        ("cp932", ["フリゲート", "駆逐艦"]),
        ("gb18030", ["战斗机", "航空母舰", "运输船"]),
        ("utf-16-le", ["Éclair"]),
        ("utf-16-be", ["Éclair"]),
    ],
)
def test_ships_keep_their_names_in_other_encodings(tmp_path, encoding, names):
    text = "type,points,dice\r\n" + "".join(f"{name},2,2\r\n" for name in names)
    (file := tmp_path / "ships.csv").write_bytes(text.encode(encoding))
    assert sim.rules(ships=file).tables["ships"]["type"].tolist()[8:] == names


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
@example("GIF89a")
@example("a,1\n\x1a")
@example("# coding: cp1251\nÉclair")
def test_valid_utf8_is_always_read_as_such(text):
    assert text.encode().decode(encoding_of(text.encode())) == text


@pytest.mark.parametrize(
    "content",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
        random.Random(0).randbytes(2000),
        bytes(100),
    ],
    ids=["png", "xls", "noise", "zeros"],
)
def test_a_binary_file_is_refused(tmp_path, content):
    (file := tmp_path / "ships.csv").write_bytes(content)
    with pytest.raises(sim.InputError, match="is not text that we can read"):
        read_text(file)


def test_our_own_files_do_not_wait_for_the_detector():
    code = f"import sim, sys; [sim.rules(game=g) for g in {GAMES}]; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sim.inputs.files" in loaded
    assert "chardet" not in loaded
