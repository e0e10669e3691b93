import re
import shlex
from pathlib import Path

import pytest

import sim
from sim.api.run.reading import read_experiment
from sim.kit.catalogue import find_game, game_names

COMMENTED_OUT = re.compile(r"^#(?=\w)", re.MULTILINE)


def test_the_command_that_it_suggests_runs(blipsim):
    status, printed, _ = blipsim("init", "my new/game")
    assert status == 0
    status, printed, _ = blipsim(*shlex.split(printed.splitlines()[-1])[1:], "-n", 300)
    assert status == 0
    assert "ship values" in printed


@pytest.mark.parametrize("name", game_names())
def test_its_lines_uncommented_give_the_usual_game(name):
    game, path = find_game(name), sim.init(game=name)
    usual, text = game.configure({}), path.read_text(encoding="utf-8")
    path.write_text(COMMENTED_OUT.sub("", text), encoding="utf-8")
    options = read_experiment(path).options
    setup = game.configure(options["set"], options.get("ships"))
    assert ("ships" in options) == game.takes_table
    assert (setup.rules, setup.units) == (usual.rules, usual.units)
    assert setup.unit_table == usual.unit_table
    assert setup.bot(options["bot"]).name == setup.default_bot

    prose = " ".join(text.replace("#", "").split())
    for rule in usual.rules:
        if not any(key.startswith(f"{rule.key}.") for key in options["set"]):
            assert options["set"][rule.key] == rule.value
            assert rule.meaning in prose


def test_an_edit_to_either_file_reaches_the_study():
    path = sim.init("mine")
    text = path.read_text(encoding="utf-8").replace("#players = 3", "players = 2")
    path.write_text(text, encoding="utf-8")
    with path.with_name("ships.csv").open("a", encoding="utf-8") as ships:
        ships.write("Corvette,,2\n")
    result = sim.run(path, plays=300)
    assert result.meta["players"] == 2
    assert "Corvette" in set(result.tables["values"].name)


@pytest.mark.parametrize("name", ["experiment.toml", "ships.csv"])
def test_it_never_overwrites(name, blipsim):
    Path(name).write_text("mine")
    status, _, error = blipsim("init")
    assert status == 2
    assert f"'{name}' is already there" in error
    assert {path.name: path.read_text() for path in Path().iterdir()} == {name: "mine"}


def test_a_file_is_no_folder():
    Path("notes").write_text("mine")
    with pytest.raises(sim.InputError, match="Cannot write to 'notes'"):
        sim.init("notes")


def test_a_failed_write_leaves_no_half_of_it(monkeypatch):
    really_open = Path.open

    def full_disk(path, mode="r", **options):
        if (path.name, mode) == ("ships.csv", "xb"):
            raise OSError(28, "No space left on device")
        return really_open(path, mode, **options)

    monkeypatch.setattr(Path, "open", full_disk)
    with pytest.raises(sim.InputError, match=r"'ships\.csv': No space left"):
        sim.init()
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("game", ["star-crashers", "star-blazers", "space-crusade"])
def test_a_starters_table_is_marked_for_excel_and_reads_back(tmp_path, game):
    experiment = sim.init(tmp_path, game=game)
    (table,) = tmp_path.glob("*.csv")
    assert table.read_bytes().startswith("\ufeff".encode())
    assert experiment.read_bytes().startswith(b"#")
    stock, read = (sim.rules(game=game, ships=file).tables[table.stem] for file in (None, table))
    assert read.equals(stock)
