"""What a player can choose."""

from enum import IntEnum
from typing import NamedTuple

from .grid import NOWHERE
from .state import NOBODY

TIGHT, LOOSE = 1, 2
"""The steps from each figure of a formation to the next."""


class Verb(IntEnum):
    GO_FIRST = 0
    GO_SECOND = 1
    DEPLOY = 2
    ACTIVATE = 3
    MOVE = 4
    CLOSE = 5
    """A move into contact."""
    SHOOT = 6
    ASSAULT = 7
    OVERWATCH = 8
    END = 9


class Action(NamedTuple):
    verb: int
    unit: int
    """The own unit to deploy or activate, or the enemy one to close with or attack."""
    square: int
    """On which to form up."""
    manner: int
    """The order, or the formation. In shooting, 1 fires even where friends would be hit."""
    heavy_target: int
    """The unit that heavy weapons fire at."""
    victim: int
    """The figure that snipers pick."""


def act(verb: int, unit: int = NOBODY, square: int = NOWHERE, manner: int = 0) -> Action:
    return Action(verb + 0, unit, square, manner, NOBODY, NOBODY)


def shot(target: int, heavy_target: int, victim: int, reckless: int) -> Action:
    return Action(Verb.SHOOT + 0, target, NOWHERE, reckless, heavy_target, victim)
