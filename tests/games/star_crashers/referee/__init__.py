"""A referee for Star Crashers that sees nothing but the event log of one game.

It keeps its own table. From the players' choices and the dice it works out what has to happen
next, and objects at the first event that differs. It shares no code with the engine.
"""

from .counts import counts_of
from .log import Objection, Rule
from .set_up import set_up
from .turns import follow_game

__all__ = ["Objection", "Rule", "check"]


def check(events):
    """Raise an `Objection` unless the events are one whole game, played by the rules.

    Returns its own counts for each seat, of what the log does not total.
    """
    table = set_up(events)
    follow_game(table)
    return counts_of(table)
