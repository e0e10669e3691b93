"""The pieces: the ships and blips on the table."""

from dataclasses import dataclass
from enum import IntEnum

from sim.engine.records import part

NOBODY = -1
"""Stands where a field names no seat, ship or blip."""
UNLIMITED = 1 << 40
A_STICK = 100
"""Speeds and ranges are whole hundredths of a stick, so that a boost can be undone exactly."""
ACTIONS_PER_TURN = 2


class Role(IntEnum):
    """Who moves a ship. Enemies are ships too, so that one set of combat rules serves all."""

    FLEET = 0
    WRECK = 1
    STATION = 2
    DISABLED_STATION = 3
    HAZARD = 4
    """Meteors or prisoners: there for one attack."""
    PROBE = 5
    FEATURE = 6
    """What stands for a designer's own blip, and bears its effects."""

    # Any player may attack these.
    DERELICT = 7
    PIRATE = 8
    TAKEN = 9
    LEVIATHAN = 10
    MINES = 11
    CREATURE = 12
    """A designer's own enemy, which does only what its effects say."""
    COMET = 13
    HELD_STATION = 14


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
    PROBE = 10
    COMET = 11
    DERELICT = 12
    PRISONERS = 13
    WRECK = 14
    EXIT = 15
    BLANK = 16
    CREATURE = 17


class Status(IntEnum):
    """Where a blip stands. The first three hold up the end of the game."""

    FACE_DOWN = 0
    OPEN = 1
    HELD = 2
    ASIDE = 3
    DONE = 4


class Ability(IntEnum):
    """What a side can be forbidden, to measure its worth. Each is a bit."""

    SCAN = 1
    RAM = 2
    TRANSPORT = 4
    LONG_SHOTS = 8
    REPAIR_OTHERS = 16


OWN_ABILITIES = len(Ability)
"""The place of the first bit after those. Each of a designer's effects has one."""


@dataclass(slots=True)
class Rerolls:
    shoot: bool = False
    defend: bool = False
    ram: bool = False
    repair: bool = False
    escape: bool = False


@dataclass(slots=True)
class Ship:
    """The fields that are read most come first, so that they share few lines of the cache."""

    # Who and where it is, and what state it is in.
    id: int = NOBODY
    role: int = Role.FLEET
    seat: int = NOBODY
    x: float = 0.0
    y: float = 0.0
    damage: int = 0
    hull: int = 1
    trap: int = NOBODY
    carrier: int = NOBODY
    abilities: int = 0
    """A bit for each of the designer's effects that it has."""
    in_play: bool = False
    small: bool = False
    scans: bool = False

    # This turn.
    finished: bool = False
    rammed: bool = False
    attacked: bool = False
    deployed: bool = False
    moved: bool = False
    allowance: int = 0
    """The actions that it has in all, unless it is crippled."""
    actions_used: int = 0
    move_left: float = 0.0
    """The rest of a move that paused to pick up or drop off a small ship."""

    # What it carries.
    berths: int = 0
    cargo: int = 0
    emissaries: int = 0
    blip: int = NOBODY
    """The blip that marks its place while no player has it."""

    # Its figures. `shoot` to `escape` add to the base dice.
    speed: int = A_STICK
    range: int = A_STICK
    dice: int = 1
    shoot: int = 0
    defend: int = 0
    ram: int = 0
    repair: int = 0
    escape: int = 0
    rerolls: Rerolls = part(Rerolls)
    extra_dice: int = 0
    no_shots: int = 0
    no_rams: int = 0
    """Above 0, an effect forbids that attack."""
    cloaks: int = 0
    forbidden: int = 0
    """The abilities that its player must do without."""
    actions: int = ACTIONS_PER_TURN
    model: int = NOBODY
    """Its row in the ship table, if it has one."""
    blip_type: int = NOBODY
    """The type of blip whose figures or pay it has, if any."""

    # What it pays, and what has happened to it.
    bounty: int = 0
    """Credits for each hit done to it."""
    paying_hits: int = UNLIMITED
    first_hit_bonus: int = 0
    prize: int = 0
    """Credits for each of its blips, to whoever beats it."""
    beaten_role: int = NOBODY
    """What it becomes when it is beaten, if it is not destroyed."""
    loot: int = 0
    hulk: int = NOBODY
    """A derelict's own blip."""
    repairs_needed: int = 0
    """Hits to mend before a wreck can be activated."""
    hurt_by: int = 0
    """A bit for each team that did some of its present damage."""
    goodwill_paid: int = 0
    looted: int = 0
    """Credits that players have taken since it was last crippled."""
    taken_in: int = 0
    """The round in which prisoners took it."""
    sought_in: int = 0
    """The last pirate's turn in which it rolled to hide, and whether it did."""
    hidden: bool = False
    under_fire: int = 0
    """The station's shots at it in this enemy turn."""

    # What else effects have given it.
    later_actions: int = 0
    """Added to those of its next turn."""
    shield: int = 0
    """Hits that it will ignore."""
    lure: int = 0
    """The distance from which enemies go for it first."""
    guard: int = 0
    """The distance from which it takes the shots that are aimed at friends."""
    lucky: int = 0
    """Above 0, it has a reroll in every roll."""
    easy_repair: int = 0
    easy_escape: int = 0
    """Both come off the face that it needs."""
    marked: int = NOBODY
    """The piece that its effects remember."""
    found_by: int = NOBODY
    """For an enemy's effects, the seat that flipped or laid its blip."""
    free_moves: int = 0
    tokens: int = 0
    armed: int = 0
    """Its abilities as they were when the event that is setting effects off came up."""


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
    rewarded: bool = False
    """Whether it has had the probe's credit, which it earns only once."""
    reached_by: int = 0
    """A bit for each seat that has reached it."""


@dataclass(slots=True)
class BlipType:
    encounter: int = Encounter.UNKNOWN
    in_deck: int = 0
    treated_as: int = NOBODY
    """The type that it is played as: its own, unless the scenario says otherwise."""
    pays: int = 0
    sells: int = 0
    keeps: int = 0
    enemy: Ship = part(Ship)
    needs_work: bool = False
    """For a designer's own: whether it holds up the end, until an action uses it up."""
    worth: float = 0.0
    """For bots: the credits that it usually brings, its effects included."""


def is_crippled(ship: Ship) -> bool:
    return ship.damage >= ship.hull


def owner_of(bearer: Ship) -> int:
    """The seat that its effects call "you"."""
    return bearer.found_by if bearer.seat == NOBODY else bearer.seat


def may(ship: Ship, ability: Ability) -> bool:
    return ship.forbidden & ability.value == 0


def is_in_space(ship: Ship) -> bool:
    """Out on the table: neither carried nor trapped."""
    return ship.in_play and ship.carrier == NOBODY and ship.trap == NOBODY


def is_hostile(ship: Ship) -> bool:
    return ship.role >= Role.DERELICT
