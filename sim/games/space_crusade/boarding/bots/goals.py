"""Goals: where a squad should head for, the way home and the clock, and whose go is next."""

from ...weights import BoardingWeights
from ..rules.action import Action, Verb, act
from ..rules.chart import AREAS_A_BOARD, NO_AREA, NOWHERE, has, highest
from ..rules.dungeon import near_side
from ..rules.figures import distance, members_of
from ..rules.legal import doors_to_open, home_of
from ..rules.priority import TOO_FAR
from ..rules.rulebook import NOTHING
from ..rules.scoring import in_rulebook_points
from ..rules.state import NOBODY, Figure, Table

LAST_TURNS = 10
Choice = tuple[int, float]
"""A square, and how far off it seems."""
NO_CLOCK = 1000


def mission_points(table: Table, kinds: int) -> float:
    """For killing one of each of this set, in the rulebook's points."""
    rules, points = table.rules, 0
    if rules.primary != NOTHING and not table.primary_done and has(kinds, rules.primary):
        points += rules.primary_points
    if table.secondary_known and not table.secondary_done and has(kinds, rules.secondary):
        points += rules.secondary_points
    return in_rulebook_points(table, points)


def _nearer(table: Table, start: int, best: Choice, square: int, draw: float, tie: float) -> Choice:
    """`tie` is the cost of each step from home."""
    seems = distance(table, start, square) - draw
    if tie:
        seems += tie * distance(table, home_square(table), square)
    return (square, seems) if seems < best[1] else best


def choose_goal(table: Table, start: int, weights: BoardingWeights) -> int:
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


def turns_left(table: Table) -> int:
    """This one among them."""
    return NO_CLOCK if table.rules.dungeon else table.events_left + 1


def home_square(table: Table) -> int:
    return table.chart.centre[home_of(table, table.seat)]


def next_figure(table: Table, goal: int) -> Action:
    """From the front, so that each clears the way for the next."""
    squad, best, least = table.squads[table.seat], NOBODY, TOO_FAR
    for who in members_of(squad):
        figure = table.figures[who]
        is_waiting = not figure.acted and figure.square != NOWHERE
        if is_waiting and distance(table, goal, figure.square) < least:
            best, least = who, distance(table, goal, figure.square)
    return act(Verb.END_TURN) if best == NOBODY else act(Verb.ACTIVATE, best)


def exits_beside(table: Table, figure: Figure) -> int:
    return doors_to_open(table, figure) & table.maze.exits if table.maze.exits else 0


def open_exit(table: Table, figure: Figure) -> Action:
    return act(Verb.OPEN, place=highest(exits_beside(table, figure)))
