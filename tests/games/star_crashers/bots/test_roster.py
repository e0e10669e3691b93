"""What a run loads, and how many games it plays, for a bot that chooses in Python."""

import pytest

import sim
from sim.engine.compiling import Entry
from sim.games.star_crashers.game import StarCrashersSetup
from sim.runner import batch_sizes as pace

SMALL = {"players": 2, "points": 2, "blip_count": 3, "round_cap": 8}


def slow(view, actions):
    """Flips what it can, so that fleets differ in their credits."""
    return max(actions, key=lambda action: action.verb == "flip")


@pytest.fixture(autouse=True)
def _very_slow_and_never_compiled(monkeypatch):
    monkeypatch.setattr(StarCrashersSetup, "python_seconds", 1000.0)
    monkeypatch.setattr(Entry, "load", lambda *_: pytest.fail("The batch engine was loaded"))
    monkeypatch.setattr(pace, "FEWEST_PLAYS", 6)


@pytest.mark.parametrize(
    ("command", "fleets"), [("simulate", []), ("values", []), ("compare", ["scout", "bomber"])]
)
def test_each_command_plays_fewer_games_unless_told(command, fleets):
    def played(plays):
        result = getattr(sim, command)(*fleets, bot=slow, set=SMALL, jobs=1, plays=plays)
        return result.meta["plays"], result.meta["input"]["plays"]

    assert (played(None), played(8)) == ((6, 6), (8, 8))


@pytest.mark.usefixtures("unsaved")
def test_a_report_plays_fewer_games():
    samples = sim.report(bot=slow, set=SMALL, jobs=1).tables["samples"]
    assert samples.set_index("study").games["seats"] == 2  # its share of a budget of 6 games
