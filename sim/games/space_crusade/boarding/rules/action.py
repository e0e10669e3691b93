"""What a squad's player can choose."""

from enum import IntEnum
from typing import NamedTuple

from .chart import NOWHERE
from .rulebook import NOTHING
from .state import NOBODY


class Verb(IntEnum):
    ORDER = 0
    """`card`, before any figure acts. Heavy Weapon names a `figure`."""
    USE = 1
    """`card`. Found equipment names a `figure`: the commander to heal, or a marine to be given
    the weapon of the kind in `place`."""
    CONTROL = 2
    """Open or shut the door in `place`, with the master controls."""
    ACTIVATE = 3
    END_TURN = 4
    MOVE = 5
    """To the square in `place`. Its steps left over are lost, unless something stops it."""
    ADVANCE = 6
    """The same, keeping them."""
    OPEN = 7
    SHOOT = 8
    """At the square in `place`. `card` may be a combi-weapon or a disposable missile."""
    MELEE = 9
    """With `figure`. `card` may be a melta bomb."""
    OVERWATCH = 10
    """Facing the heading in `place`."""
    LEAVE = 11
    DONE = 12
    PICK = 13
    """The `figure` that an event falls on."""


class Action(NamedTuple):
    verb: int
    figure: int
    place: int
    card: int


def act(verb: Verb, figure: int = NOBODY, place: int = NOWHERE, card: int = NOTHING) -> Action:
    return Action(verb + 0, figure, place, card)
