"""Nothing that a user changed is replaced, and nothing damaged is read as whole."""

import json
import shutil
from pathlib import Path

import pytest

import sim

FLEETS = "7 fighters", "7 scouts"
SMALL = {"plays": 12, "jobs": 1}


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("originals")
    sim.compare(*FLEETS, out=folder / "compare", **SMALL)
    sim.simulate(out=folder / "raw", format="parquet", **SMALL)
    sim.replay(0, set={"round_cap": 1}, out=folder / "replay")
    return folder


@pytest.fixture
def results(originals):
    shutil.copytree(originals, ".", dirs_exist_ok=True)


def contents(folder):
    return {file: file.read_bytes() for file in Path(folder).rglob("*") if file.is_file()}


def edit(name):
    file = Path(name)
    if file.suffix == ".json":
        file.write_text(json.dumps(json.loads(file.read_bytes()) | {"note": "mine"}))
    else:
        file.write_bytes(file.read_bytes() + b"mine\n")


@pytest.mark.usefixtures("results")
@pytest.mark.parametrize(
    "name",
    [
        "compare/index.html",
        "compare/manifest.json",
        "compare/tables/fleets.csv",
        "compare/figures/fleets.png",
        "raw/tables/plays.parquet",
        "replay/index.html",
    ],
)
def test_an_edited_file_is_named_and_left_alone(name):
    folder = Path(name).parts[0]
    edit(name)
    before = contents(folder)
    for write in (lambda: sim.simulate(out=folder, **SMALL), lambda: sim.rules().save(folder)):
        with pytest.raises(sim.InputError, match="was edited") as refusal:
            write()
        assert str(Path(name)) in str(refusal.value)
    assert contents(folder) == before


@pytest.mark.usefixtures("results")
def test_other_line_ends_are_no_edit():
    whole = sim.load("compare").to_json()
    for file, content in contents("compare").items():
        if file.suffix not in (".png", ".xlsx"):
            file.write_bytes(content.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    assert sim.load("compare").to_json() == whole
    assert sim.list_games(out="compare").folder == Path("compare")


@pytest.mark.usefixtures("results")
@pytest.mark.parametrize(
    "name",
    ["._index.html", "tables/._fleets.csv", "figures/Thumbs.db", "Desktop.ini", ".directory"],
)
def test_what_the_system_drops_in_blocks_nothing(name):
    Path("compare", name).write_bytes(b"\0\5\26\7")
    sim.list_games(out="compare")
    assert list(sim.load("compare").tables) == ["games"]


@pytest.mark.usefixtures("results")
def test_moving_the_edited_files_out_is_cure_enough():
    for file in Path("compare/figures").iterdir():
        file.unlink()
    assert sim.list_games(out="compare").folder == Path("compare")


@pytest.mark.usefixtures("results")
@pytest.mark.parametrize(
    "happening",
    [lambda: edit("compare/index.html"), lambda: sim.list_games(out="compare")],
    ids=["an edit", "another run"],
)
def test_a_change_during_a_run_is_kept_and_so_are_the_runs_results(after_first_batch, happening):
    changed = {}
    after_first_batch(lambda: (happening(), changed.update(contents("compare"))))
    with pytest.raises(sim.InputError, match="This run's results are in") as refusal:
        sim.simulate(out="compare", **SMALL)
    (spare,) = Path("reports").iterdir()
    assert str(spare) in str(refusal.value)
    assert sim.load(spare).meta["command"] == "simulate"
    assert contents("compare") == changed


def test_a_default_folder_with_an_edit_is_passed_over():
    first = sim.sheet().folder
    assert sim.sheet().folder == first
    edit(first / "index.html")
    before = contents(first)
    assert [sim.sheet().folder.name for _ in range(2)] == [f"{first.name}-2"] * 2
    assert contents(first) == before


def test_so_is_one_that_is_edited_during_the_run(after_first_batch):
    asked = {"target": "rounds=8", "set": {"round_cap": 2}, **SMALL}
    first = sim.tune(**asked).folder
    after_first_batch(lambda: edit(first / "index.html"))
    assert sim.tune(**asked).folder.name == f"{first.name}-2"
    assert (first / "index.html").read_bytes().endswith(b"mine\n")


def test_other_code_or_packaged_data_gets_another_default_folder(monkeypatch):
    first = sim.sheet().folder
    monkeypatch.setattr("sim.runner.version.code_version", lambda: "with other boards")
    assert sim.sheet().folder != first


def test_so_does_each_run_of_a_python_bot():
    Path("bot.py").write_text("def choose(view, actions):\n    return actions[-1]")
    Path("trial.toml").write_text('study = "simulate"\nplays = 1\n[set]\nround_cap = 1')
    assert len({sim.run("trial.toml", bot="bot.py", jobs=1).folder for _ in range(2)}) == 2


DAMAGE = {
    "emptied": lambda whole: b"",
    "halved": lambda whole: whole[: len(whole) // 2],
    "without its last line": lambda whole: b"".join(whole.splitlines(keepends=True)[:-1]),
    "one digit changed": lambda whole: whole.replace(b"0", b"7", 1),
    "garbled": lambda whole: bytes(reversed(whole)),
}


@pytest.mark.usefixtures("results")
@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize(
    "name", ["compare/tables/fleets.csv", "compare/manifest.json", "raw/tables/plays.parquet"]
)
def test_a_damaged_file_is_refused_by_name(name, damage):
    file, folder = Path(name), Path(name).parts[0]
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    for use in (sim.load, lambda same: sim.diff(same, same), lambda out: sim.list_games(out=out)):
        with pytest.raises(sim.InputError, match=r"damaged|edited") as refusal:
            use(folder)
        assert str(file) in str(refusal.value)
