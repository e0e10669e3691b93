"""The state of a game. A card in a pile is its row in the card table."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from sim.engine.records import part, python_only, slots
from sim.engine.streams import Stream

from ..options import Options

STAR_FORCE, GAMILONS = 0, 1
SPACE, PLANET = 0, 1
PLACES = ("space", "planet")

WORD, WORDS = 60, 3
"""A set of rows of the card table is kept in WORDS numbers, of WORD bits each."""
MAX_KINDS = WORD * WORDS
MAX_DECK = 128
MAX_TAGS = 62
MAX_BONUSES = 3

WARP_DICE = 4
"""Each level of damage takes one away."""
DESTROYED_AT = 5


class Use(IntEnum):
    """What discarding a card does. Each is a bit, so that a set of them is one number."""

    NOTHING = 0
    DRAW = 1
    RECON = 2
    MOVE = 4
    REPAIR = 8
    STORM = 16
    SABOTAGE = 32


class Ban(IntEnum):
    """What a side can be forbidden besides a `Use`: the further bits of `Table.forbidden`."""

    REPAIRING = 64
    NEGATION = 128
    COMPANIONS = 256
    SPACE = 512
    PLANET = 1024


class Scope(IntEnum):
    BOOST = 0  # for each other matching card of its side
    WITH = 1  # once, if there is such a card
    AGAINST = 2  # once, if the other side plays one


class Phase(IntEnum):
    """The decision that is awaited."""

    STRATEGY = 0  # use a draw or recon card, or pass
    TRIM = 1  # shed a card
    WARP = 2  # move or repair
    MORE_REPAIRS = 3  # add another repair card, or pass
    STORM = 4  # stop the move, or pass
    MOVE_CARDS = 5  # travel further, or pass
    ATTACK = 6  # force a discard, attack or pass
    DEFENCE = 7


class Ending(IntEnum):
    PLAYING = 0
    ARRIVED = 1
    DESTROYED = 2
    OUT_OF_TIME = 3


@dataclass(slots=True)
class Bonus:
    scope: int = 0
    tags: int = 0
    amount: int = 0


@dataclass(slots=True)
class Card:
    force: int = 0
    force_at: list[int] = slots(int, 2)
    suits: list[int] = slots(int, 2)
    """1 for each place where it may be played. Numba has no arrays of bool in records."""
    fights: bool = False
    unique: bool = False
    leader: bool = False
    tags: int = 0
    """A bit for each. The fields below are sets of tags, any one of which will do."""
    needs: int = 0
    joins: int = 0
    negates_one: int = 0
    negates_all: int = 0
    partners: int = 0
    """All that its text looks for on its own side."""
    use: int = 0
    draws: int = 0
    bonus_count: int = 0
    bonuses: list[Bonus] = slots(Bonus, MAX_BONUSES)


@dataclass(slots=True)
class Rules(Options):
    """The options, and all that follows from them, as data: changing a value never recompiles."""

    gamilons_win_ties: bool = False
    two_damage_dice: bool = False
    one_unique_defends: bool = False
    companions_exempt: bool = False
    one_move_card: bool = False
    usual_cover: list[float] = slots(float, 2)
    """The mean Force, at each place, of a card of the Star Force's listed deck."""
    cover_spread: list[float] = slots(float, 2)
    kinds: int = 0
    cards: list[Card] = slots(Card, MAX_KINDS)


@dataclass(slots=True)
class Pile:
    count: int = 0
    cards: list[int] = slots(int, MAX_DECK)


@dataclass(slots=True)
class Table:
    """What both players know."""

    turn: int = 0
    phase: int = 0
    seat: int = 0
    ending: int = 0
    parsecs: int = 0
    damage: int = 0
    stormed: bool = False
    move_cards_used: int = 0
    place: int = 0
    forbidden: list[int] = slots(int, 2)
    hand_sizes: list[int] = slots(int, 2)
    set_aside: list[int] = slots(int, 2)
    """So many cards on top of each discard pile were used in this Strategy phase."""
    played: list[Pile] = slots(Pile, 2)
    discards: list[Pile] = slots(Pile, 2)
    rules: Rules = part(Rules)


@dataclass(slots=True)
class Secrets:
    """What one player alone knows."""

    hand: Pile = part(Pile)
    seen: Pile = part(Pile)
    """Cards that recon showed in the other hand, and that have not left it."""


@dataclass(slots=True)
class GameResult:
    rounds: int = 0
    ending: int = 0
    parsecs: int = 0
    damage: int = 0
    attacks: int = 0
    planet_attacks: int = 0
    tied: int = 0
    losses: int = 0
    first_loss: int = 0
    """The turn of the first lost encounter, or 0."""
    last_loss: int = 0
    chances_after_loss: int = 0
    """Encounter phases in the turn after a lost encounter."""
    losses_after_loss: int = 0
    encounter_phases: int = 0
    repairs: int = 0
    cards_lost: int = 0
    actions: list[int] = slots(int, 2)
    fought: list[int] = slots(int, WORDS)
    """The cards that were played in an encounter."""
    combined: list[int] = slots(int, WORDS)
    """Those that were played beside a partner."""


@dataclass(slots=True)
class GameState:
    table: Table = part(Table)
    secrets: list[Secrets] = slots(Secrets, 2)
    decks: list[Pile] = slots(Pile, 2)
    """In no order: a draw picks at random."""
    shuffles: list[Stream] = slots(Stream, 2)
    dice_source: Stream = part(Stream)
    """Each turn's dice branch from it, so that one turn's rolls never shift another's."""
    warp_dice: Stream = part(Stream)
    damage_dice: Stream = part(Stream)
    mishaps: Stream = part(Stream)
    """Picks the cards that are discarded at random."""
    result: GameResult = part(GameResult)
    watcher: Callable[..., None] | None = python_only()
