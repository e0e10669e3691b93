"""Sight, distances and moves, against slow geometry that reads only the floor plan."""

import random
from fractions import Fraction
from itertools import pairwise, product

import pytest

from sim.games.space_crusade.boarding.charting import chart_of
from sim.games.space_crusade.boarding.plans import plan_of
from sim.games.space_crusade.boarding.rules.action import Verb
from sim.games.space_crusade.boarding.rules.chart import least_steps
from sim.games.space_crusade.boarding.rules.sight import (
    figures_block,
    in_view,
    is_seen,
    update_seen,
)
from tests.games.space_crusade.position import (
    CANNON,
    COMMANDER,
    DOOR_A,
    MARINE,
    PLASMA,
    WALKER,
    G,
    Position,
    place_of,
    square,
)

STEPS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


class Floor:
    def __init__(self, layout, shut=()):
        plan = plan_of(layout)
        self.areas = {place_of(n): area for area in plan.areas for n in area.squares}
        self.doors = {
            frozenset(map(place_of, edge)): number not in shut
            for number, door in enumerate(plan.doors)
            for edge in door.edges
        }

    def joins(self, one, other):
        first, second = self.areas.get(one), self.areas.get(other)
        if first is None or second is None:
            return False
        is_open = first is second or first.kind == second.kind == "corridor"
        return self.doors.get(frozenset((one, other)), is_open)

    def steps(self, start, goal):
        """A diagonal needs both ways round its corner."""
        corners = (goal[0], start[1]), (start[0], goal[1])
        return all(self.joins(start, way) and self.joins(way, goal) for way in corners)

    def sees(self, start, goal):
        line = squares_along(start, goal)
        return all(map(self.steps, line, line[1:]))

    def spread(self, start, most, may_enter=lambda place: True, width=1):
        found, edge = {start: 0}, [start]
        for x, y in edge:
            for dx, dy in STEPS if found[x, y] < most else ():
                goal = x + dx, y + dy
                parts = zip(filled((x, y), width), filled(goal, width), strict=True)
                if goal not in found and all(self.steps(a, b) and may_enter(b) for a, b in parts):
                    inside = filled(goal, width)
                    if self.steps(inside[0], inside[-1]):
                        found[goal] = found[x, y] + 1
                        edge.append(goal)
        return found


def filled(place, width):
    return [(place[0] + x, place[1] + y) for y in range(width) for x in range(width)]


def squares_along(start, goal):
    """Those that the line between the centres is inside, between one grid line and the next."""
    across, down = goal[0] - start[0], goal[1] - start[1]
    cuts = {Fraction(2 * n + 1, 2 * abs(d)) for d in (across, down) for n in range(abs(d))}
    times = sorted({Fraction(0), Fraction(1), *cuts})
    middles = (float(a + b) / 2 for a, b in pairwise(times))
    return [(round(start[0] + t * across), round(start[1] + t * down)) for t in middles]


@pytest.mark.parametrize(("layout", "boards", "docks"), [("small", 4, 3), ("large", 6, 5)])
def test_each_board_is_twelve_square_with_five_rooms_a_corridor_and_six_doors(
    layout, boards, docks
):
    plan = plan_of(layout)
    for board in range(boards):
        areas = [area for area in plan.areas if area.board == board and area.kind != "dock"]
        assert sorted(area.kind for area in areas) == ["corridor", *["room"] * 5]
        assert sum(len(area.squares) for area in areas) == 12 * 12
    assert len(plan.areas) == len(plan.doors) == 6 * boards + docks


@pytest.mark.parametrize("layout", ["small", "large", "dungeon"])
def test_distances_are_the_fewest_steps(layout):
    floor = Floor(layout)
    for start in random.Random(0).sample(sorted(floor.areas), 2):
        chart = {p: least_steps(chart_of(layout), square(start), square(p)) for p in floor.areas}
        assert chart == floor.spread(start, 999)


@pytest.mark.parametrize("seed", range(5))
def test_sight_runs_centre_to_centre_until_a_wall_or_a_shut_door(seed):
    luck = random.Random(seed)
    shut = luck.sample(range(27), 7)
    floor = Floor("small", shut)
    start = luck.choice([place for place, area in floor.areas.items() if area.kind == "corridor"])
    table = Position({start: MARINE}).open(*set(range(27)) - set(shut)).table
    update_seen(table)
    seen = {place for place in floor.areas if floor.sees(start, place)}
    assert {p for p in floor.areas if in_view(table, square(start), square(p))} == seen
    assert {p for p in floor.areas if in_view(table, square(p), square(start))} == seen
    assert {p for p in floor.areas if is_seen(table, square(p), 1)} == seen


def test_figures_block_a_line_through_them_or_between_a_diagonal_pair():
    luck, room = random.Random(0), list(product(range(9), repeat=2))
    crowd = set(luck.sample(room, 22))
    table = Position({}, dict.fromkeys(crowd, G)).table
    for start, goal in (luck.sample(room, 2) for _ in range(400)):
        line, others = squares_along(start, goal), crowd - {start, goal}
        pairs = ({(a[0], b[1]), (b[0], a[1])} for a, b in pairwise(line))
        blocked = not others.isdisjoint(line) or any(pair <= others for pair in pairs)
        firer = table.occupant[square(start)]
        assert figures_block(table, square(start), square(goal), firer) == blocked


@pytest.mark.parametrize(
    ("between", "clear"),
    [([], True), ([(1, 1)], False), ([(1, 2)], True), ([(1, 2), (2, 1)], False)],
)
def test_a_shot_needs_a_line_clear_of_figures(between, clear):
    position = Position({(0, 0): MARINE, **dict.fromkeys(between, MARINE)}, {(3, 3): G})
    assert position.take((0, 0)).allows(Verb.SHOOT, (3, 3)) == clear


def test_a_shot_passes_only_an_open_door():
    position = Position({(1, 6): MARINE}, {(1, 1): G}).take((1, 6))
    assert not position.allows(Verb.SHOOT, (1, 1))
    assert position.open(DOOR_A).allows(Verb.SHOOT, (1, 1))


@pytest.mark.parametrize(
    ("kind", "move", "width"), [(MARINE, 6, 1), (CANNON, 4, 1), (WALKER, 4, 2)]
)
@pytest.mark.parametrize("start", [(5, 5), (1, 2), (8, 7), (14, 5), (5, 11)])
def test_a_move_passes_friends_and_doors_but_not_enemies_or_walls(kind, move, width, start):
    floor, luck = Floor("small"), random.Random(str(start))
    own = filled(start, width)
    near = [p for p in floor.spread(start, 4) if p not in own and floor.areas[p].kind != "dock"]
    others = luck.sample(near, 6 // width)
    friends, enemies = others[::2], others[1::2]
    marines = {start: kind, friends[0]: COMMANDER, **dict.fromkeys(friends[1:], PLASMA)}
    position = Position(marines, dict.fromkeys(enemies, G))
    closed = Floor("small", range(27))
    stops = {
        place
        for place in floor.spread(start, move, lambda place: place not in enemies, width)
        if set(filled(place, width)).isdisjoint(others)
        and closed.steps(place, filled(place, width)[-1])
    }
    position.take(start)
    assert {p for p in floor.areas if position.allows(Verb.MOVE, p)} == stops - {start}
