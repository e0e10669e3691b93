"""What a run loads, and how many games it plays, for a bot that chooses in Python."""

from types import SimpleNamespace

import pytest

import sim
from sim.engine.compiling import Entry
from sim.games.star_crashers.bots import greedy
from sim.games.star_crashers.game import PROGRAMS
from sim.kit.bot_catalogue import Program
from sim.runner import batch_sizes as pace

SMALL = {"players": 2, "points": 2, "blip_count": 3}


@pytest.fixture
def heard(monkeypatch):
    """Adds the bot `slow`, and lists its loading and its choices in order."""
    heard = []

    def choose(match, seat):
        heard.append("chose")
        return greedy.choose(match.game.table, match.game.scans[seat], match.minds[seat])

    entry = SimpleNamespace(load=lambda on_compile: heard.append("loaded"))
    monkeypatch.setitem(PROGRAMS, "slow", Program(choose, 1000.0, entry))
    monkeypatch.setattr(Entry, "load", lambda *_: pytest.fail("The batch engine was loaded"))
    monkeypatch.setattr(pace, "FEWEST_PLAYS", 6)
    return heard


def test_a_run_loads_only_the_entries_of_its_own_bots(heard):
    sim.simulate(bot=["slow", "greedy"], set=SMALL, jobs=1)
    assert (heard[0], heard[-1]) == ("loaded", "chose")


@pytest.mark.usefixtures("heard")
@pytest.mark.parametrize(
    ("command", "fleets"), [("simulate", []), ("values", []), ("compare", ["scout", "bomber"])]
)
def test_each_command_plays_fewer_games_unless_told(command, fleets):
    def played(plays):
        result = getattr(sim, command)(*fleets, bot="slow", set=SMALL, jobs=1, plays=plays)
        return result.meta["plays"], result.meta["input"]["plays"]

    assert (played(None), played(8)) == ((6, 6), (8, 8))


@pytest.mark.usefixtures("heard", "unsaved")
def test_a_report_plays_fewer_games():
    samples = sim.report(bot="slow", set=SMALL, jobs=1).tables["samples"]
    assert samples.set_index("study").deals["seats"] == 1  # its share of a budget of 6 games
