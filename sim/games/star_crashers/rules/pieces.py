"""The things on the table: ships and blips."""

from dataclasses import dataclass
from enum import IntEnum

from sim.core.records import part

NOBODY = -1
"""Stands where a field names no seat, ship or blip."""


class Role(IntEnum):
    """Who moves a ship. Enemies are ships too, so that one set of combat rules serves all."""

    FLEET = 0
    PIRATE = 1
    LEVIATHAN = 2
    MINES = 3
    HAZARD = 4


class Encounter(IntEnum):
    """What a blip does. Several types of blip can share one, with different figures."""

    UNKNOWN = 0
    AMBUSH = 1
    BLACK_HOLE = 2
    EMISSARY = 3
    LEVIATHAN = 4
    METEORS = 5
    MINES = 6
    RAYSTORM = 7
    SALVAGE = 8
    SURVIVOR = 9


class Status(IntEnum):
    """Where a blip stands. The first three hold up the end of the game."""

    FACE_DOWN = 0
    OPEN = 1
    HELD = 2
    ASIDE = 3
    DONE = 4


@dataclass(slots=True)
class Rerolls:
    shoot: bool = False
    defend: bool = False
    ram: bool = False
    repair: bool = False
    escape: bool = False


@dataclass(slots=True)
class Ship:
    # Its figures. `shoot` to `escape` add to the base dice.
    model: int = 0
    """Its row in the ship table; for an enemy, the type of blip that it came from."""
    dice: int = 1
    hull: int = 1
    berths: int = 0
    shoot: int = 0
    defend: int = 0
    ram: int = 0
    repair: int = 0
    escape: int = 0
    rerolls: Rerolls = part(Rerolls)
    small: bool = False
    scans: bool = False
    bounty: int = 0
    """Credits for each hit done to it."""
    prize: int = 0
    """Credits for each of its blips, to whoever destroys it."""

    # Where it stands.
    id: int = NOBODY
    role: int = Role.FLEET
    seat: int = NOBODY
    x: float = 0.0
    y: float = 0.0
    damage: int = 0
    in_play: bool = False
    carrier: int = NOBODY
    cargo: int = 0
    trap: int = NOBODY
    emissaries: int = 0
    loot: int = 0
    blip: int = NOBODY
    """The blip that marks an enemy's place."""

    # This turn.
    actions_used: int = 0
    finished: bool = False
    rammed: bool = False
    deployed: bool = False
    move_left: float = 0.0
    """The rest of a move that paused to pick up or drop off a small ship."""


@dataclass(slots=True)
class Blip:
    id: int = NOBODY
    x: float = 0.0
    y: float = 0.0
    status: int = Status.FACE_DOWN
    type: int = NOBODY
    """Its place in `Rules.blip_types`, once it is face up."""
    encounter: int = Encounter.UNKNOWN
    ship: int = NOBODY
    """The enemy that it belongs to, or the ship that holds it."""
    markers: int = 0
    """The credits that Survivors have promised to whoever resolves it."""


@dataclass(slots=True)
class BlipType:
    encounter: int = Encounter.UNKNOWN
    in_deck: int = 0
    pays: int = 0
    enemy: Ship = part(Ship)
