"""A game in progress. `Table` is what every player can see; the rest of `Game` is not."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from sim.core.geometry import Space
from sim.core.records import part, python_only, slots
from sim.core.streams import Stream
from sim.games.star_crashers.rules.pieces import NOBODY, Blip, BlipType, Ship

MAX_SEATS = 4
MAX_FLEET = 32
MAX_MODELS = 32
MAX_BLIPS = 256
MAX_BLIP_TYPES = 24
MAX_SHIPS = MAX_SEATS * MAX_FLEET + MAX_BLIPS

ADJACENT = 1.0
STARBASE = 0
"""The starbase's place among the obstacles."""
STARBASE_RADIUS = 2.0
ACTIONS_PER_TURN = 2


class Ending(IntEnum):
    PLAYING = 0
    CLEARED = 1
    CAPPED = 2


class Source(IntEnum):
    """Where a credit came from. Blip types follow on from `BLIPS`."""

    LOOTED = 0
    LOOT_RECOVERED = 1
    MARKERS = 2
    BLIPS = 3


MAX_SOURCES = Source.BLIPS + MAX_BLIP_TYPES


@dataclass(slots=True)
class Rules:
    """The options, as data that compiled code reads: changing them never recompiles."""

    players: int = 0
    blip_count: int = 0
    table_length: float = 0.0
    table_width: float = 0.0
    stick: float = 0.0
    scenery: int = 0
    round_cap: int = 0
    galleon_of_death: bool = False

    dice: int = 0
    hits: int = 0
    crippled_moves: bool = True
    free_starbase_repair: bool = False
    ram_actions: int = 1
    bonus_against_rams: bool = True
    bomber_rams: bool = False
    pirates_shoot_long: bool = False
    one_die_floor: bool = False
    start_aboard: bool = True
    leviathan_escapes_any_ram: bool = False

    model_count: int = 0
    models: list[Ship] = slots(Ship, MAX_MODELS)
    blip_type_count: int = 0
    blip_types: list[BlipType] = slots(BlipType, MAX_BLIP_TYPES)
    galleon_dice: int = 0
    galleon_hits: int = 0


@dataclass(slots=True)
class Player:
    credits: int = 0
    ship_count: int = 0
    ships: list[int] = slots(int, MAX_FLEET)


@dataclass(slots=True)
class Progress:
    round_number: int = 0
    turn: int = 0
    """Players' turns begun so far."""
    seat: int = 0
    acting: int = NOBODY
    """The ship that is part-way through its actions."""
    ending: int = Ending.PLAYING
    galleon_seen: bool = False


@dataclass(slots=True)
class Table:
    rules: Rules = part(Rules)
    space: Space = part(Space)
    now: Progress = part(Progress)
    players: list[Player] = slots(Player, MAX_SEATS)

    starting_ships: int = 0
    """The fleets come first in `ships`, then whatever blips have brought in."""
    ship_count: int = 0
    ships: list[Ship] = slots(Ship, MAX_SHIPS)

    blips: list[Blip] = slots(Blip, MAX_BLIPS)
    live_count: int = 0
    hidden_count: int = 0
    live: list[int] = slots(int, MAX_BLIPS)
    """The blips still to be dealt with: the face-down ones, then the rest."""


@dataclass(slots=True)
class Scans:
    """What one player has privately seen."""

    types: list[int] = slots(lambda: NOBODY, MAX_BLIPS)


@dataclass(slots=True)
class SeatTally:
    score: int = 0
    actions: int = 0
    hits: int = 0
    crippled: int = 0
    flips: int = 0
    credits: list[int] = slots(int, MAX_SOURCES)


@dataclass(slots=True)
class Tally:
    rounds: int = 0
    ending: int = Ending.PLAYING
    galleon: int = 0
    seats: list[SeatTally] = slots(SeatTally, MAX_SEATS)


@dataclass(slots=True)
class Blank:
    """Never written. Copied from, because compiled code cannot construct a record."""

    now: Progress = part(Progress)
    blip: Blip = part(Blip)
    tally: Tally = part(Tally)


@dataclass(slots=True)
class Game:
    table: Table = part(Table)
    face_down: list[int] = slots(int, MAX_BLIPS)
    """The type of each blip."""
    scans: list[Scans] = slots(Scans, MAX_SEATS)
    ship_dice: list[Stream] = slots(Stream, MAX_SHIPS)
    blip_dice: list[Stream] = slots(Stream, MAX_BLIPS)
    galleon_dice: Stream = part(Stream)
    """Apart from all others, so that until a Galleon comes, the game is the one played without."""
    deck: list[int] = slots(int, MAX_BLIP_TYPES)
    chance: Stream = part(Stream)
    """For setting up."""
    tally: Tally = part(Tally)
    blank: Blank = part(Blank)
    watcher: Callable[..., None] | None = python_only()
