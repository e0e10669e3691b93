"""Each command on each game of two sides."""

import pytest

import sim
from sim.kit.catalogue import find_game, game_names
from sim.studies.diff.tables import UNKNOWN

SIDED = [
    name
    for name in game_names()
    if not find_game(name).configure({}).budgets and not find_game(name).configure({}).opponent
]
pytestmark = [pytest.mark.parametrize("game", SIDED), pytest.mark.usefixtures("drawn_once")]


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("command", "table"),
    [
        ("values", "values"),
        ("bots", "ladder_by_side"),
        ("variants", "effects"),
        ("robustness", "robustness"),
        ("report", "sides"),
    ],
)
@pytest.mark.slow
def test_diff_knows_every_estimate_of_a_study(game, command, table, monkeypatch):
    monkeypatch.setattr(sim.Result, "save", lambda *_: None)
    result = getattr(sim, command)(game=game, plays=300, jobs=1)
    assert len(result.tables[table]) > 1
    coverage = sim.diff(result, result).tables["coverage"].set_index("table")
    assert not coverage["note"].str.contains(UNKNOWN).any()
    assert coverage["compared"][table] > 0


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        ("compare", []),
        ("fleets", []),
        ("reprice", []),
        ("check", ["log.csv"]),
        ("blips", []),
        ("tune", []),
        ("sheet", []),
        ("odds", [1, 1]),
        ("simulate", ["7 fighters"]),
    ],
)
def test_what_does_not_apply_says_so(game, command, arguments):
    with pytest.raises(sim.InputError, match=find_game(game).title):
        getattr(sim, command)(*arguments, game=game)


def test_the_starter_runs(game):
    assert len(sim.run(sim.init("starter", game=game), plays=300).tables["values"]) > 1
