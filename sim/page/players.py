"""What to say of who plays, and of ships that the rules keep out of every fleet."""

from sim.experiment.needs import BOUGHT_ROSTERS, FIXED_ROSTERS, fitting
from sim.kit.contract import Setup
from sim.page.wording import listed


def who_plays(setup: Setup) -> str:
    if setup.opponent:
        return "The usual squads" if setup.seats > 1 else "The usual squad"
    return fitting({FIXED_ROSTERS: "The two sides", BOUGHT_ROSTERS: "Random full fleets"}, setup)


def left_out(setup: Setup) -> str:
    """A sentence, or nothing if no ship is banned."""
    banned = [unit.name for unit in setup.units if unit.banned]
    return f"These rules ban {listed(banned)} from every starting fleet." if banned else ""
