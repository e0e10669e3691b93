"""Where a squad should head for."""

from sim.engine.compiling import kernel

from ..rules.chart import AREAS_A_BOARD, NO_AREA, NOWHERE, has, highest
from ..rules.dungeon import near_side
from ..rules.figures import distance
from ..rules.rulebook import NOTHING
from ..rules.state import Table
from .bearings import home_square, turns_left
from .weights import BoardingWeights

LAST_TURNS = 10
Choice = tuple[int, float]
"""A square, and how far off it seems."""


@kernel
def in_rulebook_points(table: Table, points: int) -> float:
    """Bots reckon in these, so that they play alike whatever unit a table counts in."""
    return points / table.rules.currency


@kernel
def mission_points(table: Table, kinds: int) -> float:
    """For killing one of each of this set, in the rulebook's points."""
    rules, points = table.rules, 0
    if rules.primary != NOTHING and not table.primary_done and has(kinds, rules.primary):
        points += rules.primary_points
    if table.secondary_known and not table.secondary_done and has(kinds, rules.secondary):
        points += rules.secondary_points
    return in_rulebook_points(table, points)


@kernel
def _nearer(table: Table, start: int, best: Choice, square: int, draw: float, tie: float) -> Choice:
    """`tie` is the cost of each step from home."""
    seems = distance(table, start, square) - draw
    if tie:
        seems += tie * distance(table, home_square(table), square)
    return (square, seems) if seems < best[1] else best


@kernel
def quarry(table: Table, start: int, weights: BoardingWeights) -> int:
    """An alien, a blip, a card or a part of the ship not yet seen; or none, if it is all clear."""
    best, tie = (NOWHERE + 0, 1e9), weights.stay_near_home * (turns_left(table) <= LAST_TURNS)
    for place in range(table.aliens.count):
        alien = table.figures[table.aliens.members[place]]
        draw = weights.hunt + weights.hunt_points * in_rulebook_points(table, alien.points)
        draw += weights.hunt_mission * mission_points(table, 1 << alien.kind)
        best = _nearer(table, start, best, alien.square, draw, tie)
    for place in range(table.blips.count):
        blip = table.figures[table.blips.members[place]]
        if not blip.is_known or blip.kind != NOTHING:
            points = mission_points(table, 1 << blip.kind) if blip.is_known else 0.0
            draw = weights.stalk + weights.stalk_mission * points
            best = _nearer(table, start, best, blip.square, draw, tie)
    for number in range(table.card_count):
        card = table.cards[number]
        if card.face_down and (card.kinds != 0 or not card.is_known):
            draw = weights.stalk + weights.stalk_mission * mission_points(table, card.kinds)
            best = _nearer(table, start, best, table.chart.centre[card.area], draw, tie)
    return _unexplored(table, start, best, weights.explore, tie)[0]


@kernel
def _unexplored(table: Table, start: int, best: Choice, draw: float, tie: float) -> Choice:
    chart, exits = table.chart, table.maze.exits
    if table.maze.quest_room != NO_AREA:
        return chart.centre[table.maze.quest_room], 0.0
    for board in range(chart.boards):
        if not has(table.scanned, board):
            # A board's corridor is its first area.
            best = _nearer(table, start, best, chart.centre[board * AREAS_A_BOARD], draw, tie)
    while exits:
        best = _nearer(table, start, best, near_side(table, highest(exits)), draw, tie)
        exits ^= 1 << highest(exits)
    return best
