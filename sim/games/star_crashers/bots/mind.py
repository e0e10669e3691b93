"""What a bot keeps between actions, and the odds that it knows by heart."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import product

from sim.engine.compiling import kernel
from sim.engine.exact import Side, opposed_odds, success_odds
from sim.engine.records import part, slots
from sim.engine.rolls import ESCAPE_ON, REPAIR_ON
from sim.engine.streams import Stream
from sim.kit.bots.policies import Policy

from ..rules.pieces import NOBODY, Ship
from ..rules.state import BLIP_SLOTS, MAX_BLIP_TYPES, MAX_SHIPS, Table
from .chart import Chart
from .weights import Weights

KNOWN_DICE = 6
"""Bots judge larger pools as if they were this size."""


class Sort(IntEnum):
    """Face-down blips that `tactician` values alike."""

    ENEMY = 0
    TRAP = 1
    SALVAGE = 2
    WINDFALL = 3
    PASSENGER = 4


@dataclass(slots=True)
class Chances:
    win: float = 0.0
    lose: float = 0.0


@dataclass(slots=True)
class OddsTables:
    """Exact odds under the rules in force."""

    contests: list[Chances] = slots(Chances, (2 * KNOWN_DICE) ** 2)
    repair: list[float] = slots(float, 2 * KNOWN_DICE)
    escape: list[float] = slots(float, 2 * KNOWN_DICE)


@dataclass(slots=True)
class Style:
    policy: int = Policy.GREEDY
    weights: Weights = part(Weights)
    forbidden: int = 0
    """A bit for each `Ability` that its seat must do without."""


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
    damaged_ships: int = 0
    en_route: int = NOBODY
    """The ship whose last action can have taught it nothing, so that its plan stands."""


@kernel
def clear_mind(mind: Mind, table: Table) -> None:
    mind.surveyed = 0
    mind.en_route = NOBODY
    # Each blip can bring in one more, as a pirate's marker, and each of those a ship.
    for index in range(2 * table.rules.blip_count):
        mind.notes[index].claims = 0
    for index in range(table.station + 1 + 2 * table.rules.blip_count):
        mind.heading[index] = NOBODY


@kernel
def head_for(mind: Mind, ship: Ship, blip: int) -> None:
    if mind.heading[ship.id] != NOBODY:
        mind.notes[mind.heading[ship.id]].claims -= 1
    mind.heading[ship.id] = blip
    if blip != NOBODY:
        mind.notes[blip].claims += 1


@kernel
def pool_index(dice: int, reroll: bool) -> int:
    return 2 * (min(dice, KNOWN_DICE) - 1) + reroll


@kernel
def contest(odds_tables: OddsTables, attack: int, defence: int) -> Chances:
    """The odds between two pools, each given by its `pool_index`."""
    return odds_tables.contests[attack * 2 * KNOWN_DICE + defence]


@cache
def learn_odds(reading: int) -> OddsTables:
    odds_tables = OddsTables()
    pools = product(range(1, KNOWN_DICE + 1), (False, True))
    sides = {pool_index(*pool): Side(*pool) for pool in pools}
    for index, side in sides.items():
        odds_tables.repair[index] = float(1 - success_odds(side, REPAIR_ON)[0])
        odds_tables.escape[index] = float(1 - success_odds(side, ESCAPE_ON)[0])
        for other_index, other in sides.items():
            odds, known = (
                opposed_odds(side, other, reading),
                contest(odds_tables, index, other_index),
            )
            known.win, known.lose = float(odds.win), float(odds.lose)
    return odds_tables
