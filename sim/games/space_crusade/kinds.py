"""The game's own figures and weapons, by the numbers that compiled code knows them by."""

from enum import IntEnum

MAX_KINDS, MAX_GUNS = 32, 3
MAX_MOVE, MAX_ARMOUR = 12, 9
MAX_PLAYERS, TOP_RANK = 5, 5
MAX_TROOPERS, MAX_BONUS = 10, 4
"""In a skirmish: the troopers in one unit, and any one addition to armour."""
MAX_POINTS = 5000
"""Of one figure, or one mission. It leaves room for a table that counts in hundreds."""


class Kind(IntEnum):
    """The game's own figures: the first rows of the table. Each later row is like one of these."""

    GRETCHIN = 0
    ORK = 1
    CHAOS_MARINE = 2
    CHAOS_HEAVY = 3
    CHAOS_COMMANDER = 4
    ANDROID = 5
    DREADNOUGHT = 6
    GENESTEALER = 7
    COMMANDER = 8
    AXE_COMMANDER = 9
    GLOVE_COMMANDER = 10
    MARINE = 11
    ASSAULT_CANNON = 12
    MISSILE_LAUNCHER = 13
    PLASMA_GUN = 14
    TARANTULA = 15
    MARINE_DREADNOUGHT = 16


ALIEN_KINDS = int(Kind.COMMANDER)
BLIP_KINDS = int(Kind.GENESTEALER)
"""The kinds below this can hide under a blip."""
GREEN = 1 << Kind.GRETCHIN | 1 << Kind.ORK
GREY = 1 << Kind.ANDROID | 1 << Kind.DREADNOUGHT
"""Sets of kinds, by the colour of their models."""
COMMANDERS = (Kind.COMMANDER, Kind.AXE_COMMANDER, Kind.GLOVE_COMMANDER)
HEAVIES = (Kind.ASSAULT_CANNON, Kind.MISSILE_LAUNCHER, Kind.PLASMA_GUN)


class Weapon(IntEnum):
    """A kind of gun. All but the first are heavy weapons."""

    BOLTER = 0
    HEAVY = 1
    """It hits one target, as a bolter does."""
    CANNON = 2
    MISSILE = 3
    PLASMA = 4


def word(member: IntEnum) -> str:
    return member.name.lower().replace("_", " ")
