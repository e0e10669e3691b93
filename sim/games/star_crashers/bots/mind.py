"""A bot's mind: its style, and what it keeps between actions."""

from dataclasses import dataclass
from enum import IntEnum

from sim.engine.records import copy_into, part, slots
from sim.engine.streams import Stream
from sim.kit.bots.network import Network
from sim.kit.bots.policies import Policy

from ..rules.effect_records import MAX_BROUGHT
from ..rules.odds import OddsTables
from ..rules.pieces import NOBODY, UNLIMITED, Ship
from ..rules.state import BLIP_SLOTS, MAX_BLIP_TYPES, MAX_SHIPS, Table
from .chart import Chart
from .decision import Decision
from .weights import Weights


class Sort(IntEnum):
    """Face-down blips that `tactician` values alike."""

    ENEMY = 0
    TRAP = 1
    SALVAGE = 2
    WINDFALL = 3
    PASSENGER = 4


@dataclass(slots=True)
class Style:
    policy: int = Policy.GREEDY
    weights: Weights = part(Weights)
    forbidden: int = 0
    """A bit for each `Ability` that its seat must do without."""
    rollouts: int = 0
    lesson_share: float = 0.0
    network: Network = part(Network)
    """All three as a `Bot` has them."""


@dataclass(slots=True)
class Note:
    """What a bot has worked out about one blip."""

    claims: int = 0
    """Own ships heading for it."""
    row: int = 0
    """Its place in the chart."""
    chart: int = 0
    x: float = 0.0
    y: float = 0.0
    density: float = 0.0
    """Where it stood and what lay round it, when the mind's `charts` had that number."""
    score: float = 0.0
    """As an errand for the last ship that looked for one."""


@dataclass(slots=True)
class Mind:
    style: Style = part(Style)
    odds_tables: OddsTables = part(OddsTables)
    rng: Stream = part(Stream)
    heading: list[int] = slots(lambda: NOBODY, MAX_SHIPS)
    """The blip that each own ship is going for."""
    notes: list[Note] = slots(Note, BLIP_SLOTS)
    sorts: list[int] = slots(int, MAX_BLIP_TYPES)
    pay_worth: list[float] = slots(float, MAX_BLIP_TYPES)
    """Both by type."""
    unseen: list[int] = slots(int, MAX_BLIP_TYPES)
    deck_odds: list[float] = slots(float, len(Sort))
    seen_worth: list[float] = slots(float, len(Sort))
    chart: Chart = part(Chart)
    charts: int = 0
    """Never reset, so that no note of an earlier game looks current."""
    charted_for: int = NOBODY
    """The ship whose friends the chart shows."""
    yet_to_act: list[int] = slots(int, MAX_SHIPS)
    have_acted: list[int] = slots(int, MAX_SHIPS)
    """Room to list that ship's friends."""
    urgency: list[float] = slots(float, MAX_SHIPS)
    to_act: list[int] = slots(int, MAX_SHIPS)
    """The own ships still `waiting` this turn, from last to next."""
    waiting: int = 0
    surveyed: int = 0
    arrivals: int = 0
    """The table's `turn` and `arrivals` when the chart was drawn."""
    surveys: int = 0
    """Never reset, like `charts`."""
    best_score: float = 0.0
    """Of the last ship that looked for an errand."""
    damaged_ships: int = 0
    en_route: int = NOBODY
    """The ship whose last action can have taught it nothing, so that its plan stands."""
    stays_put: bool = False
    """Whether the ship that is weighing its effects would have no use for a free move."""
    least_left: int = UNLIMITED
    busy_round: int = 0
    """The least that has been left to do in this game, and the round in which it was."""
    decision: Decision = part(Decision)


def take_style(style: Style, source: Style) -> None:
    """A network is large enough that copying it for every game would slow the other bots."""
    if source.policy >= Policy.EXPERT:
        copy_into(style, source)
    else:
        style.policy, style.forbidden = source.policy, source.forbidden
        copy_into(style.weights, source.weights)


def clear_mind(mind: Mind, table: Table) -> None:
    mind.surveyed = 0
    mind.en_route, mind.least_left = NOBODY, UNLIMITED
    # Each blip can bring in one more, as a pirate's marker, and each of those a ship.
    arrivals = 2 * table.rules.blip_count + MAX_BROUGHT * (table.rules.triggers != 0)
    for index in range(arrivals):
        mind.notes[index].claims = 0
    for index in range(table.station + 1 + arrivals):
        mind.heading[index] = NOBODY


def head_for(mind: Mind, ship: Ship, blip: int) -> None:
    if mind.heading[ship.id] != NOBODY:
        mind.notes[mind.heading[ship.id]].claims -= 1
    mind.heading[ship.id] = blip
    if blip != NOBODY:
        mind.notes[blip].claims += 1
