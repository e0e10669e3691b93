"""What users stored with release 0.1.0 opens whole, and is never lost."""

import csv
import json
import os
import re
import shutil
import tomllib
from pathlib import Path

import pandas as pd
import pytest

import sim
from sim.page import pictures

STORED = Path(__file__).parent / "fixtures/format-1"
STUDIES = ["compare", "report", "reprice", "simulate-parquet", "simulate-race", "tune"]
RESULTS = [*STUDIES, "replay"]
FEW = {"plays": 12, "jobs": 1}
LONG_AGO = 1_000_000_000


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = shutil.copytree(STORED, tmp_path_factory.mktemp("unpacked") / "stored")
    shutil.unpack_archive(folder / "packed.tar.xz", folder)
    forget_dates(folder)
    return folder


@pytest.fixture(autouse=True)
def stored(unpacked, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(unpacked, tmp_path / "stored"))


@pytest.fixture(scope="module", autouse=True)
def each_chart_drawn_once():
    """Several tests save the same stored tables again."""
    draw, drawn = pictures.pictures_of, {}

    def pictures_of(chart, table):
        if (key := (repr(chart), table.to_csv())) not in drawn:
            drawn[key] = draw(chart, table)
        return drawn[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pictures, "pictures_of", pictures_of)
        yield


def forget_dates(folder):
    for file in folder.rglob("*"):
        os.utime(file, (LONG_AGO, LONG_AGO))


def contents(folder):
    files = [file for file in Path(folder).rglob("*") if file.is_file()]
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def manifest_of(folder):
    return json.loads(Path(folder, "manifest.json").read_bytes())


def rewrite_manifest(folder, change):
    change(manifest := manifest_of(folder))
    Path(folder, "manifest.json").write_text(json.dumps(manifest))


def rows(file):
    with Path(file).open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines))


@pytest.mark.parametrize("folder", RESULTS)
def test_a_results_folder_opens_whole(folder):
    manifest, before, result = manifest_of(folder), contents(folder), sim.load(folder)
    assert result.meta.items() <= manifest.items()
    assert result.meta.keys() >= {"input", "rules", "ships", "bot_details", "seed", "reproduce"}
    assert [each.topic for each in result.sections] == [s["topic"] for s in manifest["sections"]]
    assert list(result.tables) == list(manifest["tables"])
    for file in Path(folder, "tables").iterdir():
        table = result.tables[file.stem]
        if file.suffix == ".parquet":
            pd.testing.assert_frame_equal(table, pd.read_parquet(file))
            continue
        assert (list(table), len(table)) == (list(manifest["tables"][file.stem]), len(rows(file)))
        for name in table.select_dtypes("number"):
            written = [float(row[name]) for row in rows(file) if row[name]]
            assert table[name].dropna().tolist() == written
    assert result.files == {name: before[name].decode() for name in manifest["own_files"]}
    assert result.page == (before["index.html"].decode() if folder == "replay" else None)
    assert contents(result.save("again")).keys() == {*before, "tables.xlsx"}
    assert contents(folder) == before


@pytest.mark.parametrize("folder", STUDIES)
def test_diff_reads_it(folder):
    tables = sim.diff(folder, folder).tables
    assert tables["inputs"].empty
    assert set(tables["differences"]["verdict"]) == {"identical"}


def test_diff_holds_it_against_a_new_run_with_the_same_weights_file():
    new = sim.compare("7 fighters", "carrier, 4 bombers", bot=["bold.toml", "greedy"], **FEW)
    assert new.meta["bot_details"]["bold.toml"]["weights"]["salvage"] == 0.5
    tables = sim.diff("compare", new).tables
    assert set(tables["inputs"]["kind"]) & {"games", "fleets", "bot"} == {"games"}
    assert "fleets" in set(tables["differences"]["table"])


def test_its_ships_and_rules_files_are_read():
    meta = sim.simulate(ships="reprice/ships.csv", rules="tune/rules.toml", **FEW).meta
    for ship, written in zip(meta["ships"], rows("reprice/ships.csv"), strict=True):
        assert ship.items() >= written.items()
    deck = tomllib.loads(Path("tune/rules.toml").read_text())["deck"]
    in_force = {rule["key"]: rule["value"] for rule in meta["rules"]}
    assert {kind: in_force[f"deck.{kind}"] for kind in deck} == deck


@pytest.mark.parametrize("folder", ["starter", "starter-blazers", "starter-crusade"])
def test_a_starter_runs_with_every_rule_switched_on(folder):
    file = Path(folder, "experiment.toml")
    text = file.read_text(encoding="utf-8")
    head, _, rules = text.partition("\n[set]\n")
    head = re.sub("^plays = .*", "", head.replace('= "values"', '= "rules"'), flags=re.MULTILINE)
    file.write_text(head + "\n[set]\n" + re.sub(r"^#(?=\w)", "", rules, flags=re.M), "utf-8")
    assert len(sim.run(file).meta["input"]["settings"]) > 10


def test_a_starter_runs_as_it_is():
    result = sim.run("starter/experiment.toml", plays=240, jobs=1)
    assert set(result.tables["values"]["name"]) == {r["type"] for r in rows("starter/ships.csv")}


@pytest.mark.parametrize("name", ["index.html", "tables/mix.csv", "rules.toml"])
def test_an_edit_that_shows_is_left_alone(name):
    Path("tune", name).write_text("mine")
    before = contents("tune")
    with pytest.raises(sim.InputError, match="edited"):
        sim.list_games(out="tune")
    assert contents("tune") == before


def test_one_that_does_not_is_kept_in_a_copy(caplog):
    Path("tune/index.html").write_text("mine")
    forget_dates(Path("tune"))
    before = contents("tune")
    for _ in range(2):
        sim.list_games(out="tune")
    assert list(sim.load("tune").tables) == ["games"]
    assert [contents(copy) for copy in Path().glob("tune-*")] == [before]
    assert "tune-earlier" in caplog.text


@pytest.mark.parametrize(
    ("name", "at_a_rows_end"),
    [
        ("compare/tables/fleets.csv", False),
        ("compare/tables/findings.csv", True),
        ("compare/tables/samples.csv", True),
        ("simulate-race/tables/plays.csv", True),
        ("simulate-parquet/tables/plays.parquet", False),
    ],
)
def test_a_table_that_is_known_to_be_cut_short_is_refused(name, at_a_rows_end):
    file = Path(name)
    whole = file.read_bytes()
    file.write_bytes(whole[: whole.rindex(b"\n", 0, -1) + 1 if at_a_rows_end else -3])
    with pytest.raises(sim.InputError, match=f"{file.name}' is damaged"):
        sim.load(file.parts[0])


def test_so_is_a_long_one_when_it_is_read():
    rewrite_manifest("simulate-race", lambda manifest: manifest.update(long_tables={"plays": 25}))
    with pytest.raises(sim.InputError, match="24 of its 25 rows"):
        sim.load("simulate-race").tables["plays"]


@pytest.mark.parametrize("key", ["tables", "files", "sections", "input", "seed", "rules", "plays"])
def test_a_manifest_that_lacks_a_part_is_refused(key):
    for change in (
        lambda manifest: manifest.update({key: "?"}),
        lambda manifest: manifest.pop(key),
    ):
        rewrite_manifest("compare", change)
        with pytest.raises(sim.InputError, match=r"manifest\.json' is damaged"):
            sim.diff("compare", "compare")


@pytest.mark.parametrize(
    "change",
    [
        lambda manifest: manifest["tables"].update({"../../tune/tables/mix": {}}),
        lambda manifest: manifest["sections"][0]["charts"][0].update(name="../../../picture"),
    ],
    ids=["table", "figure"],
)
def test_a_manifest_cannot_name_a_file_outside_its_folder(change):
    rewrite_manifest("compare", change)
    with pytest.raises(sim.InputError, match=r"manifest\.json' is damaged"):
        sim.load("compare")


def test_nor_can_a_link():
    Path("tune/rules.toml").unlink()
    Path("tune/rules.toml").symlink_to(Path("bold.toml").absolute())
    with pytest.raises(sim.InputError, match="a link to somewhere outside"):
        sim.load("tune")


@pytest.mark.parametrize("home", ["/home/marguerite", "C:/Users/marguerite"])
def test_its_whole_paths_are_not_passed_on(home):
    file = Path(shutil.copytree("compare", "theirs"), "manifest.json")
    text = file.read_text(encoding="utf-8")
    for before in ("--bot ", '"file": "', '"bot": [\n   "'):
        assert f"{before}bold.toml" in text
        text = text.replace(f"{before}bold.toml", f"{before}{home}/bold.toml")
    file.write_text(text, encoding="utf-8")
    changes = sim.diff("compare", "theirs", out="changes")
    assert changes.tables["inputs"].empty
    for folder in (changes.folder, sim.load("theirs").save("again")):
        assert not any(b"marguerite" in content for content in contents(folder).values())
