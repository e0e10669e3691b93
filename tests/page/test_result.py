import json
import re
import shlex

import pytest
from pandas.testing import assert_frame_equal

import sim
from sim.cli import main

NAMES = ["NA", "007", "<b>X</b>", r"$\nosuch$"]


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    folder = tmp_path_factory.mktemp("result")
    ships = folder / "ships.csv"
    ships.write_text("type,points,dice\n" + "".join(f"{name},1,1\n" for name in NAMES))
    changes = {"players": 2, "points": 2, "start_aboard": False}
    return sim.compare(NAMES, ships=ships, set=changes, plays=240, seed=3, out=folder / "out")


def test_a_folder_reads_back_whole(result, tmp_path):
    loaded = sim.load(result.folder)
    assert loaded.tables["fleets"]["fleet"].tolist() == NAMES
    assert (loaded.meta, loaded.sections) == (result.meta, result.sections)
    assert list(loaded.tables) == list(result.tables)
    for name, table in result.tables.items():
        assert_frame_equal(loaded.tables[name], table, check_exact=True)
    assert set(loaded.figures) == {"fleets", "reasons", "seats"}
    again = loaded.save(tmp_path)
    assert (again / "index.html").read_bytes() == (result.folder / "index.html").read_bytes()


def test_the_rules_read_back_with_their_types(tmp_path):
    saved = sim.rules(out=tmp_path).tables["rules"]
    assert_frame_equal(sim.load(tmp_path).tables["rules"], saved)


def test_the_manifest_holds_the_whole_input(result):
    manifest = json.loads((result.folder / "manifest.json").read_text(encoding="utf-8"))
    assert (manifest["format_version"], manifest["seed"]) == (1, 3)
    assert re.fullmatch("[0-9a-f]+", manifest["engine"])
    assert manifest["input"]["fleets"] == NAMES
    assert manifest["input"]["settings"]["start_aboard"] is False
    assert set(NAMES) <= {ship["type"] for ship in manifest["ships"]}
    assert "figures/fleets.png" in manifest["files"]


def test_the_command_on_the_page_gives_the_same_tables(result, capsys, monkeypatch):
    monkeypatch.chdir(result.folder.parent)  # where its ships file is
    with pytest.raises(SystemExit):
        main([*shlex.split(result.meta["reproduce"])[1:], "--json"])
    assert json.loads(capsys.readouterr().out)["tables"] == json.loads(result.to_json())["tables"]


def test_the_page_stands_alone_and_shows_names_as_text(result):
    page = (result.folder / "index.html").read_text(encoding="utf-8")
    assert "<b>X</b>" not in page
    assert "&lt;b&gt;X&lt;/b&gt;" in page
    links = re.findall(r'(?:src|srcset|href)="(.{5})', page)
    assert links
    assert all(link.startswith(("#", "data:")) for link in links)
    assert "Sean Patten" in page
    assert result._repr_html_().strip() in page


def test_loading_anything_else_is_bad_input(result, tmp_path):
    with pytest.raises(sim.InputError, match="holds no blipsim results"):
        sim.load(tmp_path)
    sim.list_games(out=tmp_path)
    (tmp_path / "tables" / "games.csv").unlink()
    with pytest.raises(sim.InputError, match="damaged"):
        sim.load(tmp_path)
