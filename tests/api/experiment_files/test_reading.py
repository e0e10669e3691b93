import re
from pathlib import Path

import pytest

import sim
from sim.api.run.keys import keys, studies, wanted
from sim.api.run.reading import read_experiment
from sim.engine.compiling import Entry

VALUES = 'study = "values"\n'
COMPARE = 'study = "compare"\n'


@pytest.fixture(autouse=True)
def no_compiling(monkeypatch):
    monkeypatch.setattr(Entry, "load", lambda *_, **__: pytest.fail("The engine was loaded"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "names no study"),
        ("players = 2", "give it to a command with --rules"),
        ('study = "compair"', "Did you mean 'compare'?"),
        ('study = "run"', "Unknown study 'run'"),
        ('study = "load"', "Unknown study 'load'"),
        ('study = ["values", "blips"]', "must be one name"),
        (VALUES + 'Study = "blips"', "'study' is given twice"),
        (VALUES + "plys = 5", "Unknown key 'plys'. Did you mean 'plays'?"),
        (VALUES + "games = 5", "Did you mean 'plays'?"),
        (VALUES + "play = 5", "values does not take 'play', which is for replay"),
        (
            VALUES + 'targets = ["rounds=8"]',
            "values does not take 'targets', which is for balance and tune",
        ),
        (VALUES + "players = 2", "'players' is one of the game's rules. Put it under a heading"),
        (VALUES + "[deck]\nmines = 2", "under a heading [set.deck]"),
        (VALUES + "[set]\nplayrs = 2", "Unknown option 'playrs'. Did you mean 'players'?"),
        (VALUES + "[set]\nplayers = 2\n\nPlays = 9", "'Plays' comes after the heading [set]"),
        (VALUES + '[rules.deck]\nbots = ["greedy"]', "'bots' comes after the heading [rules.deck]"),
        ('study = "tune"\n[targets]\nrounds = 8\nseed = 1', "'seed' comes after the heading"),
        ("[set]\n" + VALUES, "'study' comes after the heading [set]"),
        (VALUES + 'bot = "greedy"\nBots = ["hunter"]', "'bot' and 'Bots' are the same key"),
        (VALUES + "plays = 9\nprecision = 0.1", "'plays' and 'precision' both say"),
        (VALUES + 'plays = "9"', """'plays' is "9", but must be a whole number, without quotes"""),
        (VALUES + "plays = 1.5", "must be a whole number"),
        (VALUES + "plays = 0", "must be at least 1"),
        (VALUES + "seed = true", "'seed' is true, but must be a whole number"),
        (VALUES + "seed = [1, 2]", "'seed' is [1, 2], but must be a whole number"),
        (VALUES + "seed = 2026-01-02", "must be a whole number"),
        (VALUES + 'precision = "1%"', "must be a number"),
        (VALUES + "game = 3", "'game' is 3, but must be text"),
        (VALUES + "[ships]\nscout = 2", "'ships' is a table, but must be text"),
        (VALUES + 'ships = ["a.csv"]', "must be text"),
        (VALUES + 'ships = "lost.csv"', f"Cannot read {Path('my game/lost.csv')}"),
        (VALUES + r'ships = "a\u0000.csv"', "is not a path"),
        (VALUES + 'out = " "', "'out' has empty quotes"),
        (VALUES + "rules = 3", "must be text in quotes, or a table"),
        (COMPARE + 'fixed_seats = "no"', "must be true or false"),
        (COMPARE + "fleets = [7, 7]", "must be text in quotes, or a list of those"),
        (COMPARE + 'fleets = [["7 scouts", "7 bombers"]]', "must be text"),
        (COMPARE + 'fleets = ["7 scuots"]', "Did you mean 'Scout'?"),
        ('study = "odds"\nattack = 2', "The study odds needs 'defence'"),
    ],
)
def test_a_mistake_is_refused_with_the_file_and_the_cure(write, text, message):
    path = write(text)
    with pytest.raises(sim.InputError, match=re.escape(message)) as error:
        sim.run(path)
    assert re.match(rf"{re.escape(str(path))}(, line \d+)?: ", str(error.value))
    assert not Path("reports").exists()


def test_a_file_that_is_missing_or_is_not_toml_is_named(write):
    for path in (Path("lost.toml"), write(VALUES + r"ships = data\ships.csv")):
        with pytest.raises(sim.InputError, match=path.name):
            sim.run(path)


def test_keys_take_any_letter_case_and_plurals(write):
    found = read_experiment(
        write('STUDY = " Compare"\nFleet = "7 scouts"\nBots = ["Greedy"]\nFixed-Seats = true')
    )
    assert found.study.name == "compare"
    assert found.options == {"fleets": "7 scouts", "bot": ["Greedy"], "fixed_seats": True}


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ('"data/new.csv"', "my game/data/new.csv"),
        (r"'data\new.csv'", "my game/data/new.csv"),
        (r'"data\\new.csv"', "my game/data/new.csv"),
        (r'"data\new.csv"', "my game/data/new.csv"),
        (r'"..\tests\b\ré.csv"', "my game/../tests/b/ré.csv"),
        (r'"Users\ships.csv"', "my game/Users/ships.csv"),
        (r"“Users\ships.csv”", "my game/Users/ships.csv"),
        ('"/new.csv"', "/new.csv"),
        ('"~/new.csv"', "~/new.csv"),
    ],
)
def test_a_path_starts_from_the_file(write, typed, path):
    options = read_experiment(write(f"{VALUES}ships = {typed}")).options
    assert options == {"ships": Path(path).expanduser()}


def test_only_bots_in_files_are_paths(write):
    found = read_experiment(write(COMPARE + r"bots = ['greedy', 'My.TOML', 'bots\my.py:dive']"))
    assert found.options["bot"] == [
        "greedy",
        Path("my game/My.TOML"),
        Path("my game/bots/my.py:dive"),
    ]


def test_a_blip_may_be_named_like_a_key(write):
    text = 'study = "rules"\n[set.blip.ships]\nlike = "mines"\n[set.deck]\nships = 5'
    rules = sim.run(write(text)).tables["rules"].set_index("key")
    assert str(rules.value["deck.ships"]) == "5"


def test_every_key_of_every_study_has_a_type_that_a_file_can_give():
    every = [(study.name, key) for study in studies().values() for key in keys(study).values()]
    assert len(every) > 100
    assert [(study, key.name) for study, key in every if not wanted(key)] == []
