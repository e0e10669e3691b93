"""A skirmish's state. The dice are apart from the table, which is all that bots are handed."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from sim.engine.records import part, python_only, slots
from sim.engine.streams import Stream

from ...kinds import MAX_ARMOUR, MAX_BONUS, MAX_GUNS, MAX_KINDS, MAX_MOVE, MAX_TROOPERS
from ...options.common import CommonOptions
from ...options.skirmish import SkirmishOptions
from .grid import NOWHERE, ROWS, SQUARES

SEATS, NOBODY = 2, -1
MAX_UNITS, MAX_FIGURES = 20, 64
"""Of one side."""
MAX_PIECES = 40
ARMOURS = MAX_ARMOUR + 2 * MAX_BONUS + 1
PATH = MAX_MOVE + 1
OPEN, COVER, FORTIFIED = range(3)
NO_ORDER, MOVE_IT, FIRE, CHARGE = range(4)
OVERWATCH, ASSAULT, HIDING, SNIPING, EQUIPMENT = (1 << bit for bit in range(4, 9))
"""What can be forbidden. An order's bit is 1 << order."""


class Step(IntEnum):
    CHOOSE_DEPLOYMENT = 0
    DEPLOY = 1
    CHOOSE_TURN = 2
    ACTIVATE = 3
    ACT = 4
    OVER = 5


class Ending(IntEnum):
    TIME = 0
    WIPED_OUT = 1
    CAPPED = 2
    """No game ends so, since the rules set a last round."""


class Equipment(IntEnum):
    NONE = 0
    TARGETER = 1
    BOLT_PISTOLS = 2
    MELTA_BOMB = 3
    SUSPENSORS = 4


class Damage(IntEnum):
    NOTHING = 0
    MEDIUM = 1
    HEAVY = 2
    IMMOBILISED = 3
    DESTROYED = 4


@dataclass(slots=True)
class Gun:
    weapon: int = 0
    dice: int = 0
    beats: list[float] = slots(float, ARMOURS)
    """Its chance against each armour."""


@dataclass(slots=True)
class Model:
    """A row of the table of profiles."""

    move: int = 0
    armour: int = 0
    life: int = 0
    melee: int = 0
    points: int = 0
    gun_count: int = 0
    guns: list[Gun] = slots(Gun, MAX_GUNS)
    heavy_guns: int = 0
    """A bit for each."""
    group: int = 0
    """The first row with the same traits. Only such figures share a unit."""
    commander: bool = False
    vehicle: bool = False
    fearless: bool = False
    stormtrooper: bool = False
    sniper: bool = False
    hides: bool = False
    duels: list[float] = slots(float, MAX_KINDS)
    """The points that it can expect to gain by a melee with each model."""


@dataclass(slots=True)
class Rules(SkirmishOptions, CommonOptions):
    """The options, and all that follows from them, as data: changing a value never recompiles."""

    models: list[Model] = slots(Model, MAX_KINDS)
    model_count: int = 0
    currency: float = 1.0
    """Points here for each of the rulebook's, in which the bots' weights are given."""
    favoured: int = NOBODY
    """The seat that wins every roll for initiative."""
    digs_in: list[int] = slots(int, SEATS)
    tests_morale: list[int] = slots(int, SEATS)
    shelter_armour: list[int] = slots(int, 3)
    damage: list[int] = slots(int, 6)
    equipment: int = Equipment.NONE
    pistols: int = 0
    melta: int = 0
    suspensor_move: int = 0


@dataclass(slots=True)
class Spot:
    """What never changes about a square."""

    piece: int = NOBODY
    shelter: int = OPEN
    level: int = 0
    built: bool = False
    sheltered: float = 0.0
    """The share of the nine squares around it that give cover."""
    outlook: float = 0.0
    """The share of the table that it sees."""


@dataclass(slots=True)
class Interior:
    """Opposite corners of the part of a piece where a whole unit is inside it."""

    low: int = NOWHERE
    high: int = NOWHERE


@dataclass(slots=True)
class Ground:
    spots: list[Spot] = slots(Spot, SQUARES)
    interiors: list[Interior] = slots(Interior, MAX_PIECES)
    interior_count: int = 0
    sight: list[int] = slots(int, SQUARES * ROWS)
    """For each square and row, a bit for each square there that it could shoot at."""


@dataclass(slots=True)
class Figure:
    model: int = 0
    seat: int = 0
    unit: int = 0
    life: int = 0
    square: int = NOWHERE
    stand: int = NOWHERE
    """The square that it holds. During a move, that is where it will stop."""
    bulk: int = 0
    """A vehicle also fills the squares so far behind and beside its own."""
    guns: int = 0
    """A bit for each that it still has."""
    rank: int = 0
    """A defender gives up the lowest first."""


@dataclass(slots=True)
class Unit:
    seat: int = 0
    model: int = 0
    """One that has the traits of all."""
    first: int = 0
    end: int = 0
    """Its figures are those from `first` up to this."""
    alive: int = 0
    officer: int = NOBODY
    equipment: int = Equipment.NONE
    square: int = NOWHERE
    """Of its first living figure."""
    pace: int = 0
    small_arms: bool = False
    heavy_arms: bool = False
    seen: list[int] = slots(int, ROWS)
    """All that its figures see, as in `Ground.sight`."""
    changes: int = 0
    """It rises whenever any of the above may have changed."""
    ready: bool = False
    dug_in: bool = False
    hidden: bool = False
    watching: bool = False
    immobilised: bool = False
    tested: bool = False
    shaken: bool = False
    """It has lost a figure or a gun in the attack that is being made."""
    fires_at: int = 0
    """The step of an enemy's move at which its overwatch fires, or 0."""


@dataclass(slots=True)
class Army:
    first: int = 0
    end: int = 0
    """Its units are those from `first` up to this."""
    chief: int = NOBODY
    spent: int = 0
    """A bit for each order."""
    ordered: bool = False
    """In this round."""
    forbidden: int = 0
    score: int = 0


@dataclass(slots=True)
class Activation:
    unit: int = 0
    order: int = NO_ORDER
    stage: int = 0
    moves: int = 0
    moved: bool = False
    attacked: bool = False


@dataclass(slots=True)
class Table:
    rules: Rules = part(Rules)
    armies: list[Army] = slots(Army, SEATS)
    units: list[Unit] = slots(Unit, SEATS * MAX_UNITS)
    figures: list[Figure] = slots(Figure, SEATS * MAX_FIGURES)
    unit_count: int = 0
    figure_count: int = 0
    round_number: int = 0
    step: int = Step.OVER
    seat: int = 0
    """Who is to act."""
    leader: int = 0
    """Who goes first in this round."""
    now: Activation = part(Activation)
    ground: Ground = part(Ground)


@dataclass(slots=True)
class SeatResult:
    actions: int = 0
    losses: int = 0
    hits: int = 0
    routs: int = 0
    morale_tests: int = 0
    initiative_won: int = 0
    went_first: int = 0
    vehicles_damaged: int = 0
    chief_lost: int = 0
    orders_given: int = 0
    overwatch_volleys: int = 0
    melees: int = 0
    climbs: int = 0
    rehides: int = 0
    dug_in_saves: int = 0
    survived: int = 0


@dataclass(slots=True)
class GameResult:
    seats: list[SeatResult] = slots(SeatResult, SEATS)
    scores: list[int] = slots(int, SEATS)
    rounds: int = 0
    ending: int = Ending.TIME
    loser: int = NOBODY
    """Nobody, in a draw."""


@dataclass(slots=True)
class Streams:
    """One unit's streams of dice."""

    attacks: Stream = part(Stream)
    morale: Stream = part(Stream)
    """For its morale, or a vehicle's damage."""


@dataclass(slots=True)
class GameState:
    initiative: Stream = part(Stream)
    streams: list[Streams] = slots(Streams, SEATS * MAX_UNITS)
    occupants: list[int] = slots(int, SQUARES)
    """The figure on each square. It is not on the table, since it would give away the hidden."""
    paths: list[int] = slots(int, (MAX_TROOPERS + 1) * PATH)
    """The squares of each figure in the unit that is moving, step by step."""
    result: GameResult = part(GameResult)
    table: Table = part(Table)
    watcher: Callable[..., None] | None = python_only()
