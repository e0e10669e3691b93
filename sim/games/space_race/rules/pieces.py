"""The pieces: each team, its ships and its abilities."""

from dataclasses import dataclass
from enum import IntEnum

from sim.engine.records import slots

MOTHER, SWEEPER, SUPPORT, SCOUT = range(4)
SHIP_NAMES = ("mother ship", "Minesweeper", "Support", "Scout")
SHIPS, DRONES = 4, 3
MOTHER_HP, MOST_HP = 2, 5
START, NOWHERE, NOBODY = 0, -1, -1


class Ability(IntEnum):
    """What a team can be forbidden. Each is a bit. Those `IN_ORDERS` are written with the moves."""

    LAY = 1
    DISARM = 2
    AID = 4
    REPAIR = 8
    CLOAK = 16
    DEFEND = 32
    PICK_FIGHTS = 64


IN_ORDERS = Ability.LAY | Ability.DISARM | Ability.REPAIR | Ability.CLOAK


@dataclass(slots=True)
class Ship:
    flying: bool = False
    """Neither landed nor left out."""
    space: int = START
    """Of a cloaked Scout, where it was last seen."""
    arrived: int = 0
    """When it came there, by `queries.clock`."""
    hp: int = 0
    """A drone with none is disabled."""
    hurt_until: int = 0
    """The round in which it recovers."""
    hits: int = 0
    """Taken in the fight in hand."""
    cloaked: bool = False
    mined: bool = False
    """It has set off a mine this round."""
    withdrawn: bool = False
    """It has retreated this round, and so fights no more."""


@dataclass(slots=True)
class Team:
    ships: list[Ship] = slots(Ship, SHIPS)
    forbidden: int = 0
    score: int = 0
    mine: int = NOWHERE
    """If it can be seen."""
    mine_sprung: bool = False
    mother_points: int = 0
    borrowed: int = 0
    bank_seen: int = 0
    """The most that it can have for abilities, judging by what it was seen to spend."""
    saved_seen: int = 0
    has_defended: bool = False
    has_aided: bool = False
    guarded: int = NOBODY
    """The ship whose mine the Support has jumped to face."""
    flipped: int = 0
    """The asteroid spaces on which it has tried to attack this round."""
