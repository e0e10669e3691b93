"""`replay --study` finds the very games that a study played, in every game."""

import csv
import re

import numpy as np
import pytest

import sim
from sim.commands.recording import as_plain_data
from sim.commands.request import Given, Request
from sim.runner.batches import Runner
from sim.studies.replay.finding import declared_conditions
from tests.golden.cases import SKIRMISH, SMALL, TEAMS
from tests.golden.tables import file_of

PLAY = 1
SEARCHES = re.compile(
    r"(fleets|prices|\w+ prices|counters|challengers|two players|seats): .*|matchups"
    r"|even (search|check): .*|fix: .*|.*: planted change"
)
"""Which games they play follows from the results of earlier ones."""
RETRIALS = re.compile(r"readings tried|(rules in force|[\w ]+=[^:]+): .*")


def is_replayable(name):
    return not (SEARCHES.fullmatch(name) or RETRIALS.fullmatch(name))


def declared(**options):
    """By name, a condition of the first study to have it."""
    found = {}
    for _, conditions in declared_conditions(Request("replay", Given(**options)), ""):
        found = {each.name: each for each in conditions} | found
    return found


@pytest.fixture
def played(monkeypatch, tmp_path):
    """By study, the rules that it played under, each with its design."""
    noted, run = {}, Runner.run

    def noting(runner, study, design, plays, setups, *more):
        noted.setdefault(study, []).extend((setup, design) for setup in setups)
        return run(runner, study, design, plays, setups, *more)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Runner, "run", noting)
    monkeypatch.setattr(sim.Result, "save_over", lambda *_, **__: None)
    monkeypatch.setattr("sim.page.chart_worker.ChartWorker.order", lambda *_: None)
    return noted


def outcome(setup, design):
    found = setup.play(design.batch(range(PLAY, PLAY + 1)).schedule)
    return np.concatenate([np.ravel(c) for c in (*found.games.values(), *found.seats.values())])


@pytest.mark.parametrize(
    ("game", "command", "settings", "watched"),
    [
        ("star-crashers", "report", SMALL, ["2 players, 5 blips", "adversity: one raider"]),
        ("star-crashers", "bots", SMALL, ["bots: tactician without scan"]),
        ("star-blazers", "report", {}, ["spiral", "choices: always repairing"]),
        ("space-race", "report", {}, ["lengths: colony=24", "laying mines, as the second team"]),
        ("space-crusade", "report", {}, ["harder ships: Chaos ship"]),
        ("space-crusade", "values", {}, ["values: squads", "values: ork ship"]),
        ("space-crusade", "bots", SKIRMISH, ["greedy v random"]),
    ],
)
@pytest.mark.compiles
def test_a_study_is_replayed_as_it_was_played(played, game, command, settings, watched):
    options = {"game": game, "seed": 2, "set": settings}
    more = {"bots": ["tactician", "greedy", "random"]}.get(command, [])
    samples = getattr(sim, command)(*more, plays=2, jobs=1, **options).tables["samples"]
    found = declared(**options)
    for name in filter(is_replayable, samples["study"]):
        own = outcome(found[name].setup, found[name].design)
        assert any(np.array_equal(own, outcome(*each)) for each in played[name]), name
    for name in watched:
        replay, (setup, design) = sim.replay(PLAY, study=name, **options), played[name][-1]
        seats = setup.play(design.batch(range(PLAY, PLAY + 1)).schedule).seats
        for column in ("score", "actions", "win_share"):
            assert list(replay.tables["plays"][column]) == list(seats[column][0]), name
        assert replay.meta["rules"] == as_plain_data([rule.as_row() for rule in setup.rules])
        assert replay.meta["ships"] == list(setup.unit_table)


@pytest.mark.parametrize(
    ("game", "case", "options"),
    [
        ("star-crashers", "report", {"set": SMALL}),
        ("star-crashers", "report-plays", {"set": TEAMS, "bot": "greedy"}),
        ("star-blazers", "report", {}),
        ("space-race", "report", {}),
        ("space-crusade", "report", {}),
    ],
)
def test_every_study_of_a_golden_report_is_found_unless_it_searches_or_retries(game, case, options):
    table = file_of(game, case).read_text("utf-8").split("# samples\n")[1].split("\n\n")[0]
    names = [row["study"] for row in csv.DictReader(table.splitlines())]
    assert set(filter(is_replayable, names)) == set(names) & set(declared(game=game, **options))


def test_a_game_under_other_rules_says_so_and_can_be_made_again():
    options = {"game": "space-race", "set": {"pool": 6}, "bot": "greedy"}
    other = sim.replay(0, study="lengths: colony=24", **options)
    assert other.meta["heading"].endswith("“lengths: colony=24”, under its own rules")
    assert other.meta["input"]["settings"] == {"pool": 6, "colony": 24}
    assert "<code>colony=24</code>" in other.page
    assert "--set pool=6" in other.meta["reproduce"]
    assert "--set colony" not in other.meta["reproduce"]
    usual = sim.replay(0, study="sides", **options)
    assert usual.meta["heading"].endswith("“sides”")
    assert usual.meta["input"]["settings"] == {"pool": 6}
