import json
import shlex
from pathlib import Path

import pytest

import sim

SHIPPED = sorted((Path(__file__).parents[3] / "experiments").glob("*.toml"))
CORVETTE = "type,points,dice\nCorvette,1.5,2\n"
DUEL = 'study = "compare"\nfleets = ["7 scouts", "7 bombers"]\n'


@pytest.fixture(autouse=True)
def no_drawing(monkeypatch):
    """Every run saves, and figures take longer than these few games."""
    monkeypatch.setattr(sim.Result, "figures", {})
    monkeypatch.setattr(sim.Result, "_render", lambda *_: "")


@pytest.fixture
def asked(monkeypatch):
    """What `run` would pass to the study."""
    monkeypatch.setattr("sim.api.run.study.ask", lambda _, options: options)
    return sim.run


def tables(result):
    return json.loads(result.to_json())["tables"]


def test_it_gives_the_direct_tables_and_a_command_that_repeats_them(write, blipsim):
    ships, rules = write(CORVETTE, "data/ships.csv"), write("scenery = 2\nstick = 9", "house.toml")
    bot = write('like = "hunter"', "mine.toml")
    experiment = write(
        """study = "compare"
        fleets = ["4 corvettes", "6 scouts"]
        ships = "data/ships.csv"
        rules = "house.toml"
        bots = ["mine.toml", "greedy"]
        plays = 200
        seed = 4
        [set]
        scenery = 8
        points = [7, 6]
        deck.mines = 9
        """
    )
    changes = ["scenery=8", "points=7,6", "deck.mines=9"]
    direct = sim.compare(
        ["4 corvettes", "6 scouts"],
        ships=ships,
        rules=rules,
        set=changes,
        bot=[bot, "greedy"],
        plays=200,
        seed=4,
    )
    result = sim.run(experiment)
    assert tables(result) == tables(direct)
    manifest = json.loads((result.folder / "manifest.json").read_text(encoding="utf-8"))
    assert manifest["input"]["settings"]["stick"] == 9
    assert manifest["bot_details"] == direct.meta["bot_details"]
    _, printed, _ = blipsim(*shlex.split(manifest["reproduce"])[1:], "--json")
    assert json.loads(printed)["tables"] == tables(direct)


@pytest.mark.parametrize(
    ("text", "command"),
    [
        (
            DUEL + "plays = 60\nfixed_seats = true",
            "compare '7 scouts' '7 bombers' -n 60 --fixed-seats",
        ),
        ('study = "report"\nplays = 60\nseed = 2', "report -n 60 --seed 2"),
        ('study = "odds"\ndefence = 1\nattack = 3', "odds 3 1"),
        ('study = "replay"\nplay = 3\nfleets = "7 scouts"', "replay 3 '7 scouts'"),
        (
            'study = "bots"\nbots = ["hunter", "greedy"]\nabilities = false\nplays = 60',
            "bots hunter greedy --no-abilities -n 60",
        ),
        (
            'study = "sweep"\nplays = 60\n[axes]\nblip.mines.pays = [1, 3]',
            "sweep blip.mines.pays=1,3 -n 60",
        ),
    ],
    ids=lambda text: text.split()[0],
)
def test_it_prints_as_the_direct_command_does(write, blipsim, text, command, drawn_once):
    direct = blipsim(*shlex.split(command), "--out", "here")
    assert direct[0] == 0
    assert blipsim("run", write(text), "--out", "here") == direct


def test_a_python_bot_is_found_beside_the_file(write):
    write("def first(view, actions):\n    return actions[0]\n", "bots/mine.py")
    text = DUEL + "bot = 'bots\\mine.py:first'\nplays = 2\n[set]\nround_cap = 1"
    assert sim.run(write(text), jobs=1, allow_code=True).meta["bots"] == ["mine.py:first"]


def test_options_override_the_file_from_the_working_directory(write, blipsim):
    Path("ships.csv").write_text(CORVETTE)
    text = DUEL + 'ships = "lost.csv"\nbot = "hunter"\nprecision = 0.001\nseed = 7\nout = "kept"'
    options = "-n 20 --seed 0 --ships ships.csv --bot greedy --fixed-seats --set scenery=1 --json"
    meta = json.loads(blipsim("run", write(text), *options.split())[1])["meta"]
    assert (meta["plays"], meta["seed"], meta["bots"]) == (20, 0, ["greedy"])
    assert (meta["input"]["fixed_seats"], meta["input"]["set"]) == (True, {"scenery": "1"})
    assert meta["ships"][-1]["type"] == "Corvette"
    assert Path(meta["folder"]) == Path("my game/kept")


def test_precision_replaces_the_files_plays(write, asked):
    options = asked(write(DUEL + "plays = 50"), precision=0.1)
    assert (options["precision"], "plays" in options) == (0.1, False)


def test_an_option_that_the_study_lacks_is_refused(write, blipsim):
    status, _, error = blipsim("run", write('study = "values"'), "--fixed-seats")
    assert status == 2
    assert "The study values does not take --fixed-seats" in error


def test_later_rules_win(write):
    experiment = write(
        """study = "rules"
        [Rules]
        scenery = 1
        stick = 5
        [Set]
        Stick = 6
        players = 2
        round_cap = 9
        """
    )
    other = write("players = 4\nround_cap = 8", "other.toml")

    def settings(**options):
        return sim.run(experiment, **options).meta["input"]["settings"]

    assert settings() == {"scenery": 1, "stick": 6, "players": 2, "round_cap": 9}
    assert settings(rules=other, set={"round_cap": 7}) == {"stick": 6, "players": 4, "round_cap": 7}


def test_other_input_gets_another_folder(write, asked):
    files = {
        "ships.csv": CORVETTE,
        "house.toml": "scenery = 2",
        "mine.toml": 'like = "model.toml"',
        "model.toml": 'like = "hunter"',
        "trial.toml": DUEL + 'ships = "ships.csv"\nrules = "house.toml"\nbot = "mine.toml"\n',
    }
    *_, experiment = [write(text, name) for name, text in files.items()]
    first = asked(experiment)["out"]
    assert (first.parent, first.name[:6]) == (Path("reports"), "trial-")
    write(files["trial.toml"] + "# A remark changes no figure.")
    assert asked(experiment, jobs=1)["out"] == first

    folders = [first, asked(experiment, seed=1)["out"]]
    edits = {
        "ships.csv": CORVETTE.replace("1.5", "2"),
        "house.toml": "scenery = 3",
        "model.toml": 'like = "cautious"',
        "trial.toml": files["trial.toml"].replace("7 bombers", "6 bombers"),
    }
    for name, text in edits.items():
        write(text, name)
        folders.append(asked(experiment)["out"])
    assert len(set(folders)) == len(folders)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_experiment_runs_and_is_in_the_docs(path):
    result = sim.run(path, plays=200)
    assert result.folder.parent == Path("reports")
    assert len(sim.load(result.folder).tables["findings"]) > 0
    assert path.name in (path.parents[1] / "docs/how-to/experiments.md").read_text(encoding="utf-8")
