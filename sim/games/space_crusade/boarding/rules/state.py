"""The state of a battle. `Table` is what the players can see; the rest of `GameState` is not."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from sim.engine.records import part, python_only, slots
from sim.engine.streams import Stream

from ...kinds import MAX_KINDS, MAX_MOVE, MAX_PLAYERS
from .cards import GEAR
from .chart import MAX_AREAS, MAX_BOARDS, NO_AREA, NOWHERE, ROWS, SQUARES, Chart
from .odds import Odds
from .result import GameResult
from .rulebook import MAX_EVENTS, NOTHING, VESSEL_PLACES, Face, Rules

NOBODY = ALIENS = -1
"""No figure; and the seat of an alien."""
FIRST_ALIEN = MAX_PLAYERS * VESSEL_PLACES
MAX_FIGURES = FIRST_ALIEN + 260
MAX_CARDS, MAX_RESERVE, MAX_DEALT = 128, 100, 24
MAX_SECTOR, MAX_BLIPS = 48, 160
MAX_STEPS = 2 * MAX_MOVE
TILES = MAX_DEALT + 1


class Step(IntEnum):
    """The point that a battle has reached. The first three wait for a player."""

    SQUAD = 0
    FIGURE = 1
    PICK = 2
    OVER = 3
    NEXT_SQUAD = 4
    EVENTS = 5


@dataclass(slots=True)
class Figure:
    """A marine, an alien or a blip."""

    square: int = NOWHERE
    """Its top left one."""
    seat: int = ALIENS
    kind: int = NOTHING
    """A blip has none until it is identified."""
    arms: int = NOTHING
    """The kind whose guns it carries."""
    width: int = 1
    life: int = 0
    points: int = 0
    card: int = NOTHING
    """Solo: that of its group."""
    watching: int = NOTHING
    """On overwatch, the heading that it faces."""
    event: int = NOTHING
    """The event that it is to carry out."""
    bought: int = NOTHING
    """The kind that it was bought as, if it is an extra."""
    aboard: bool = False
    """A marine on the ship, and so neither in dock nor gone."""
    acted: bool = False
    picked: bool = False
    is_blip: bool = False
    is_known: bool = False
    entering: bool = False
    """A reinforcement blip that has not yet left its entry."""


@dataclass(slots=True)
class Roster:
    count: int = 0
    members: list[int] = slots(int, MAX_FIGURES)


@dataclass(slots=True)
class Squad:
    """One player's marines and cards. Its figures are `figure_count` slots from `commander`."""

    commander: int = 0
    figure_count: int = 0
    in_play: int = 0
    chapter: int = 0
    forbidden: int = 0
    gear: list[int] = slots(int, len(GEAR))
    targeted: list[int] = slots(int, 2)
    """The weapon that each targeter is fitted to."""
    orders: int = 0
    """The set of those in hand."""
    order: int = NOTHING
    ordered: int = NOBODY
    """The figure that Heavy Weapon names."""
    score: int = 0
    has_begun: bool = False
    may_order: bool = True
    jammed: bool = False
    reporting_in: bool = False
    has_controls: bool = False
    blinding: bool = False
    shielded: bool = False


@dataclass(slots=True)
class Activation:
    """What the figure in hand may still do."""

    figure: int = NOBODY
    moves: int = 0
    steps: int = 0
    """Left of a move that it has begun."""
    attacks: int = 0
    shots: int = 0
    blows: int = 0
    """Attacks that an order adds: only by shooting, and only in melee."""
    actions: int = 0
    """Moves and attacks together."""
    gun: int = 0
    """The next of a volley, or 0 between volleys."""
    has_moved: bool = False
    has_attacked: bool = False


@dataclass(slots=True)
class Reach:
    """Where one figure can go. Only the rows from `top` to `bottom` mean anything."""

    figure: int = NOBODY
    """Whose it is, until anything moves."""
    top: int = 0
    bottom: int = 0
    steps: int = 0
    east: list[int] = slots(int, ROWS)
    south: list[int] = slots(int, ROWS)
    blocks: list[int] = slots(int, ROWS)
    passable: list[int] = slots(int, ROWS)
    layers: list[int] = slots(int, (MAX_STEPS + 1) * ROWS)
    """For each number of steps, the squares within it."""
    stops: list[int] = slots(int, ROWS)
    count: int = 0
    squares: list[int] = slots(int, SQUARES)
    """The stops as a list, the figure's own square among them."""
    path: list[int] = slots(int, MAX_STEPS + 1)


@dataclass(slots=True)
class Card:
    """A blip card on the ship. Once it is turned over, it stands for its group."""

    area: int = NO_AREA
    blips: int = 0
    face_down: bool = False
    is_reinforcement: bool = False
    allowed: int = 0
    """The set of kinds that may come out of it."""
    is_known: bool = False
    kinds: int = 0
    """The set of those on it, if it is known."""
    alive: int = 0


@dataclass(slots=True)
class Maze:
    """The dungeon so far. Each tile hangs from one other, so one way leads between any two."""

    laid: int = 0
    tiles: list[int] = slots(int, TILES)
    exits: int = 0
    """The doors that lead to no tile yet."""
    quest_room: int = NO_AREA
    way: list[int] = slots(int, TILES * TILES)
    """By tile and goal tile: the square to leave by."""
    span: list[int] = slots(int, TILES * TILES)
    """The steps from that square to the one by which the goal is entered."""


@dataclass(slots=True)
class Table:
    rules: Rules = part(Rules)
    step: int = Step.OVER
    seat: int = 0
    round_number: int = 0
    events_left: int = 0
    is_last_round: bool = False
    event: int = NOTHING
    is_turned: bool = False
    """Whether the event falls on the aliens."""
    now: Activation = part(Activation)
    squads: list[Squad] = slots(Squad, MAX_PLAYERS)
    alien_score: int = 0
    primary_done: bool = False
    secondary_known: bool = False
    secondary_done: bool = False

    scanned: int = 0
    """The set of boards."""
    shut: int = 0
    sealed: int = 0
    """Sets of doors. The sealed are a dungeon's doorways that lead nowhere, and are shut too."""
    east: list[int] = slots(int, ROWS)
    south: list[int] = slots(int, ROWS)
    blocks: list[int] = slots(int, ROWS)
    marine_rows: list[int] = slots(int, ROWS)
    alien_rows: list[int] = slots(int, ROWS)
    seen: list[int] = slots(int, ROWS)
    """By any marine aboard. It is kept up only during the aliens' turn."""
    occupant: list[int] = slots(int, SQUARES)
    figures: list[Figure] = slots(Figure, MAX_FIGURES)
    marines: Roster = part(Roster)
    """Those in play, aboard or in dock."""
    aliens: Roster = part(Roster)
    blips: Roster = part(Roster)
    card_count: int = 0
    cards: list[Card] = slots(Card, MAX_CARDS)
    card_areas: int = 0
    """The set of areas with a card face down."""
    blank_areas: int = 0
    """The set of those with a blank card that nobody has turned over."""
    reach: Reach = part(Reach)
    maze: Maze = part(Maze)
    chart: Chart = part(Chart)
    odds: Odds = part(Odds)


@dataclass(slots=True)
class Secrets:
    events: list[int] = slots(int, MAX_EVENTS)
    reserved: int = 0
    """So many events at the front of that list are set aside for the aliens' rank."""
    drawn: int = 0
    """From its end."""

    dealt: list[Face] = slots(Face, MAX_DEALT)
    """By area; or in a dungeon, by the order in which tiles are laid."""
    finds: list[int] = slots(int, MAX_DEALT)
    extra_place: int = 0
    faces: list[Face] = slots(Face, MAX_CARDS)
    """Those of `Table.cards`."""
    reserve_size: int = 0
    reserve_drawn: int = 0
    reserve: list[Face] = slots(Face, MAX_RESERVE)
    marked: list[int] = slots(int, MAX_BOARDS)
    find_in: list[int] = slots(int, MAX_AREAS)
    quest_tile: int = 0

    pile_sizes: list[int] = slots(int, MAX_BOARDS)
    piles: list[int] = slots(int, MAX_BOARDS * MAX_SECTOR)
    under: list[int] = slots(int, MAX_FIGURES)
    """What each blip hides."""
    queued: int = 0
    queue_drawn: int = 0
    queue: list[int] = slots(int, MAX_BLIPS)


@dataclass(slots=True)
class AlienTurn:
    """The rules' own notes on the aliens' play."""

    events_due: int = 0
    picks_left: int = 0
    turned: int = 0
    blip_revealed: bool = False
    target_met: bool = False
    groups_destroyed: int = 0
    task_forces: int = 0
    idle: int = 0
    acting_twice: int = 0
    """Sets of kinds."""
    watchers: int = 0
    stances: list[int] = slots(int, MAX_CARDS + MAX_FIGURES)
    """By card, and then by figure for those of no group."""


@dataclass(slots=True)
class Career:
    """What a squad, or the aliens, carry from one battle to the next."""

    rank: int = 1
    awards: int = 0
    """Honour badges, levels of recognition or marks of chaos."""
    loaned: int = 0
    """Badges for the next battle only."""
    extras: list[int] = slots(int, MAX_KINDS)


@dataclass(slots=True)
class Streams:
    deal: Stream = part(Stream)
    events: Stream = part(Stream)
    placing: Stream = part(Stream)
    waking: Stream = part(Stream)
    alien_choices: Stream = part(Stream)
    alien_dice: Stream = part(Stream)
    dice: list[Stream] = slots(Stream, MAX_PLAYERS)


@dataclass(slots=True)
class GameState:
    secrets: Secrets = part(Secrets)
    streams: Streams = part(Streams)
    aliens: AlienTurn = part(AlienTurn)
    careers: list[Career] = slots(Career, MAX_PLAYERS)
    chaos: Career = part(Career)
    last_winner: int = NOBODY
    result: GameResult = part(GameResult)
    victims: Roster = part(Roster)
    scratch: list[int] = slots(int, MAX_FIGURES)
    blank_figure: Figure = part(Figure)
    blank_squad: Squad = part(Squad)
    blank_turn: AlienTurn = part(AlienTurn)
    """Never written: compiled code cannot make a record, so it copies these."""
    table: Table = part(Table)
    watcher: Callable[..., None] | None = python_only()
