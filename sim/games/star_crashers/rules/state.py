"""A game in progress. `Table` is what every player can see; the rest of `GameState` is not."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from sim.engine.geometry import Space
from sim.engine.records import part, python_only, slots
from sim.engine.streams import Stream
from sim.kit.luck import Fortunes, Luck

from ..options import MAX_BLIPS, MAX_SEATS, Options
from .effect_records import (
    MAX_BROUGHT,
    MAX_EFFECTS,
    MAX_STEPS,
    MAX_TOKENS,
    Boosts,
    Effect,
    Pending,
    Step,
    Tallies,
)
from .odds import OddsTables
from .pieces import NOBODY, Blip, BlipType, Ship

MAX_FLEET = 32
MAX_MODELS = 32
MAX_BLIP_TYPES = 32
BLIP_SLOTS = 2 * MAX_BLIPS + MAX_BROUGHT
"""A pirate that comes with no blip is given one, to mark its place. Each blip can draw one."""
MAX_SHIPS = MAX_SEATS * MAX_FLEET + 1 + BLIP_SLOTS
WRECK_TYPES = 4

ADJACENT = 1.0
STARBASE = 0
"""The starbase's place among the obstacles."""
STARBASE_RADIUS = 2.0
MOST_ACTIONS = 12
"""In one turn, whatever effects add."""


class Ending(IntEnum):
    PLAYING = 0
    CLEARED = 1
    CAPPED = 2
    NO_SHIPS = 3
    NO_PIRATES = 4
    ENOUGH_CREDITS = 5
    LAST_ROUND = 6


class Scenario(IntEnum):
    NONE = 0
    PRISON_BREAK = 1
    GRAVEYARD = 2
    HOSTILE_TAKEOVER = 3
    NEBULA = 4


class Source(IntEnum):
    """Where a credit came from, or went. Blip types follow on from `BLIPS`, then effects."""

    LOOTED = 0
    LOOT_RECOVERED = 1
    MARKERS = 2
    SEAT = 3
    GOODWILL = 4
    PLUNDER = 5
    COMET_TAX = 6
    STATION_REPAIRS = 7
    DERELICTS_SOLD = 8
    DERELICTS_KEPT = 9
    SHIPS_SAVED = 10
    BLIPS = 11


MAX_SOURCES = Source.BLIPS + MAX_BLIP_TYPES + MAX_EFFECTS


@dataclass(slots=True)
class WreckType:
    model: int = 0
    up_to_face: int = 0
    repairs_needed: int = 0


@dataclass(slots=True)
class Rules(Options):
    """The options, and all that follows from them, as data: changing a value never recompiles."""

    seat_credits: list[int] = slots(int, MAX_SEATS)  # type: ignore[assignment]

    scenario: int = Scenario.NONE  # type: ignore[assignment]
    must_deal: int = NOBODY
    """A type of blip of which at least one is laid."""
    starbase_repairs: bool = True
    armoured_station: bool = False
    """A comet does it one hit, and nobody pays towards the repair."""
    derelicts_kept_pay: bool = True
    salvaged_ammunition: bool = False
    hiding: bool = False
    wrecks: list[WreckType] = slots(WreckType, WRECK_TYPES)

    free_starbase_repair: bool = False
    ram_actions: int = 1
    pirates_shoot_long: bool = False
    one_die_floor: bool = False
    leviathan_escapes_any_ram: bool = False
    cripples_get_one_die: bool = True
    shared_fleets: bool = False
    focused_fire: bool = False

    model_count: int = 0
    models: list[Ship] = slots(Ship, MAX_MODELS)
    blip_type_count: int = 0
    blip_types: list[BlipType] = slots(BlipType, MAX_BLIP_TYPES)
    pirate_type: int = 0
    station_type: int = 0
    galleon_dice: int = 0
    galleon_hits: int = 0

    triggers: int = 0
    """A bit for each `When` that some effect waits for."""
    action_effects: int = 0
    free_actions: int = 0
    house_rules: int = 0
    """A bit for each effect that is an action, an action that takes none, and a house rule."""
    site_effects: int = 0
    """A bit for each that a ship might go to the starbase or to scenery for."""
    shared_tokens: int = 0
    players_tokens: int = 0
    """A bit for each kind that players hold, not pieces."""
    most_tokens: list[int] = slots(int, MAX_TOKENS)
    effect_count: int = 0
    effects: list[Effect] = slots(Effect, MAX_EFFECTS)
    steps: list[Step] = slots(Step, MAX_STEPS)


@dataclass(slots=True)
class Player:
    credits: int = 0
    team: int = 0
    """Without teams, each player is their own."""
    forbidden: int = 0
    """A bit for each `Ability` that the player must do without. Set before the deal."""
    ammunition: int = 0
    tokens: int = 0
    wrecks_placed: list[int] = slots(int, WRECK_TYPES)
    turn_opened: int = 0
    turn_closed: int = 0
    """The rounds in which the player's turn last began and ended."""
    ship_count: int = 0
    ships: list[int] = slots(int, MAX_SHIPS)
    """The ships under the player's control."""


@dataclass(slots=True)
class Progress:
    round_number: int = 0
    turn: int = 0
    """How often play has passed to a player."""
    seat: int = 0
    arrivals: int = 0
    """Counts the blips and ships that come back into play, which may be in mid-turn."""
    acting: int = NOBODY
    """The ship that is part-way through its actions."""
    ending: int = Ending.PLAYING
    last_round: int = 0
    """As an effect has set it, if one has."""
    galleon: int = NOBODY
    probe: int = NOBODY
    comet: int = NOBODY
    pirate_turns: int = 0
    emissaries_aboard: int = 0
    services: int = 0
    """How many of a designer's blips have offered an action."""
    enemies_act: bool = False
    boosts: int = 0
    tallies: int = 0
    """How many of each the table holds."""
    brought: int = 0
    laid: int = 0
    """The ships and blips that effects have added, and the blips among them."""


@dataclass(slots=True)
class Table:
    rules: Rules = part(Rules)
    space: Space = part(Space)
    now: Progress = part(Progress)
    players: list[Player] = slots(Player, MAX_SEATS)

    station: int = 0
    """In `ships` the fleets come first, then the station, then whatever blips have brought in."""
    ship_count: int = 0
    ships: list[Ship] = slots(Ship, MAX_SHIPS)

    blip_count: int = 0
    blips: list[Blip] = slots(Blip, BLIP_SLOTS)
    live_count: int = 0
    hidden_count: int = 0
    live: list[int] = slots(int, BLIP_SLOTS)
    """The blips still to be dealt with: the face-down ones, then the rest."""

    boosts: Boosts = part(Boosts)
    tallies: Tallies = part(Tallies)


@dataclass(slots=True)
class Targets:
    """Those of the effect that is going off, each with its roll."""

    count: int = 0
    number: list[int] = slots(int, MAX_SHIPS)
    successes: list[int] = slots(int, MAX_SHIPS)
    pool: list[int] = slots(int, MAX_SHIPS)


@dataclass(slots=True)
class Scans:
    """What one player has privately seen."""

    types: list[int] = slots(lambda: NOBODY, BLIP_SLOTS)


@dataclass(slots=True)
class SeatResult:
    score: int = 0
    actions: int = 0
    hits: int = 0
    crippled: int = 0
    flips: int = 0
    reached: int = 0
    lost_to_damage: int = 0
    lost_to_traps: int = 0
    """Both are actions."""
    tie_break: int = 0
    """Of equal scores, the one with most here wins."""
    half_time: int = 0
    """Its credits at the end of the round in which half of the blips came to be face up."""
    credits: list[int] = slots(int, MAX_SOURCES)


@dataclass(slots=True)
class GameResult:
    rounds: int = 0
    ending: int = Ending.PLAYING
    galleon: int = 0
    rolled_galleon: bool = False
    """Whether it came, or would have with the variant on. Other games are alike either way."""
    lead_changes: int = 0
    leader: int = NOBODY
    """The team that last had the lead to itself at the end of a round."""
    past_half_time: bool = False
    strays: int = 0
    """Pirates that came without a blip."""
    dealt: list[int] = slots(int, MAX_BLIP_TYPES)
    hits_by: list[int] = slots(int, MAX_BLIP_TYPES)
    """Both by type of blip: those laid, and the hits that they did to players' ships."""
    uses: list[int] = slots(int, MAX_EFFECTS)
    """How often each effect of the players' ships went off."""
    seats: list[SeatResult] = slots(SeatResult, MAX_SEATS)
    fortunes: Fortunes = part(Fortunes)


@dataclass(slots=True)
class LuckWatch:
    """What is needed to tell the kit's `Luck` of this game's surprises."""

    odds: OddsTables = part(OddsTables)
    unseen: list[int] = slots(int, MAX_BLIP_TYPES)
    """By type, the blips of the deck that nobody has looked at."""
    usual_pay: float = 1.0
    prospects: list[float] = slots(float, MAX_SEATS)
    """By team, the credits that it can hope for from each blip."""


@dataclass(slots=True)
class Blank:
    """Never written. Copied from, because compiled code cannot construct a record."""

    now: Progress = part(Progress)
    blip: Blip = part(Blip)


@dataclass(slots=True)
class GameState:
    table: Table = part(Table)
    face_down: list[int] = slots(int, MAX_BLIPS)
    """The type of each blip."""
    scans: list[Scans] = slots(Scans, MAX_SEATS)
    ship_dice: list[Stream] = slots(Stream, MAX_SHIPS)
    blip_dice: list[Stream] = slots(Stream, BLIP_SLOTS)
    avast_dice: Stream = part(Stream)
    galleon_dice: Stream = part(Stream)
    """Apart from all others, so that until a Galleon comes, the game is the one played without."""
    effect_dice: Stream = part(Stream)
    pending: Pending = part(Pending)
    targets: Targets = part(Targets)
    deck: list[int] = slots(int, MAX_BLIP_TYPES)
    chance: Stream = part(Stream)
    """For setting up."""
    result: GameResult = part(GameResult)
    blank: Blank = part(Blank)
    luck_watch: LuckWatch = part(LuckWatch)
    luck: Luck = part(Luck)
    watcher: Callable[..., None] | None = python_only()
