"""What to say of ships that the rules keep out of every fleet."""

from sim.core.contract import Setup
from sim.reporting.wording import listed


def left_out(setup: Setup) -> str:
    """A sentence, or nothing if no ship is banned."""
    banned = [unit.name for unit in setup.units if unit.banned]
    return f"These rules ban {listed(banned)} from every starting fleet." if banned else ""
