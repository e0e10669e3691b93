"""The making of a chart from a floor plan: steps, distances and lines of sight."""

from collections.abc import Iterable
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from .plans import CORRIDOR, DOCK, Area, Plan, plan_of
from .rules.chart import (
    FAR,
    HEADINGS,
    NO_AREA,
    ROW,
    ROWS,
    SQUARES,
    STILL,
    WALL,
    Chart,
    bit_of,
    column_of,
    heading_to,
    row_of,
    step_of,
)

Ints = NDArray[np.int64]
EAST, SOUTH, SOUTH_EAST = STILL + 1, STILL + 3, STILL + 4


@cache
def chart_of(layout: str) -> Chart:
    """Games share it, and none may write to it."""
    plan, chart = plan_of(layout), Chart()
    _chart_areas(chart, plan)
    _chart_doors(chart, plan)
    crossing = _crossings(chart, plan)
    chart.crossing = crossing.ravel().tolist()
    chart.east, chart.south, chart.blocks = (
        _rows(np.flatnonzero(crossing[:, way] < WALL).tolist()) for way in (EAST, SOUTH, SOUTH_EAST)
    )
    chart.stands = _rows(np.flatnonzero(crossing[:, SOUTH_EAST] == 0).tolist())
    chart.steps = _steps(crossing).tobytes()
    _chart_views(chart, *_sight_lines(crossing))
    return chart


def _rows(squares: Iterable[int]) -> list[int]:
    rows = [0] * ROWS
    for square in squares:
        rows[row_of(square)] |= bit_of(square)
    return rows


def _fill(slots: list[int], values: list[int]) -> None:
    assert len(values) <= len(slots), f"The chart needs room for {len(values)}"
    slots[: len(values)] = values


def _chart_areas(chart: Chart, plan: Plan) -> None:
    chart.boards, chart.area_of = len(plan.entries), [NO_AREA] * SQUARES
    chart.areas = sum(area.kind != DOCK for area in plan.areas)
    _fill(chart.entries, plan.entries)
    # Aliens may follow the marines into a dungeon's entrance.
    docks = plan.areas[chart.areas :] if plan.entries else []
    chart.docks = _rows(square for dock in docks for square in dock.squares)
    squares: list[int] = []
    for number, area in enumerate(plan.areas):
        chart.board_of[number], chart.is_corridor[number] = area.board, area.kind == CORRIDOR
        *corners, chart.centre[number] = _corners_and_centre(area)
        squares += dict.fromkeys([*corners, chart.centre[number], *area.squares])
        chart.first_square[number + 1] = len(squares)
        for square in area.squares:
            chart.area_of[square] = number
    _fill(chart.squares, squares)


def _corners_and_centre(area: Area) -> list[int]:
    places = np.array([(column_of(square), row_of(square)) for square in area.squares])
    (left, top), (right, bottom) = places.min(axis=0), places.max(axis=0)
    marks = [(left, top), (right, bottom), (right, top), (left, bottom), places.mean(axis=0)]
    return [area.squares[((places - mark) ** 2).sum(axis=1).argmin()] for mark in marks]


def _chart_doors(chart: Chart, plan: Plan) -> None:
    chart.doors = len(plan.doors)
    for number, door in enumerate(plan.doors):
        chart.door_square[number], chart.door_across[number] = door
        for square in (square for edge in door.edges for square in edge):
            chart.doors_beside[square] |= 1 << number
            chart.doors_of[chart.area_of[square]] |= 1 << number


def _crossings(chart: Chart, plan: Plan) -> Ints:
    """(squares, headings). A diagonal crosses all four edges at its corner, so it cuts none."""
    crossing = np.full((SQUARES, HEADINGS), WALL, np.int64)
    doors = {edge: 1 << number for number, door in enumerate(plan.doors) for edge in door.edges}

    def edge(one: int, other: int) -> int:
        first, second = chart.area_of[one], chart.area_of[other]
        if NO_AREA in (first, second):
            return WALL
        joined = first == second or (chart.is_corridor[first] and chart.is_corridor[second])
        return doors.get((min(one, other), max(one, other)), 0 if joined else WALL)

    for area, down, across in product(plan.areas, (-ROW, 0, ROW), (-1, 0, 1)):
        for start in area.squares:
            goal, beside, below = start + down + across, start + across, start + down
            crossed = edge(start, beside) | edge(beside, goal) | edge(start, below)
            crossing[start, heading_to(start, goal)] = crossed | edge(below, goal)
    return crossing


def _steps(crossing: Ints) -> NDArray[np.uint8]:
    """(squares, squares), by spreading from every square at once."""
    steps = np.full((SQUARES, SQUARES), FAR, np.uint8)
    starts = goals = np.flatnonzero(crossing[:, STILL] == 0)
    steps[starts, goals] = taken = 0
    while len(starts):
        taken += 1
        found = []
        for heading in range(HEADINGS):
            onward = goals + step_of(heading)
            new = (crossing[goals, heading] < WALL) & (steps[starts, onward] == FAR)
            steps[starts[new], onward[new]] = taken
            found.append((starts[new], onward[new]))
        starts, goals = map(np.concatenate, zip(*found, strict=True))
    return steps


def _sight_lines(crossing: Ints) -> tuple[Ints, Ints, Ints]:
    """Each pair of squares with no wall between their centres, and the doors between."""
    floor = np.flatnonzero(crossing[:, STILL] == 0)
    found = [(floor, floor, 0 * floor)]
    starts, goals = floor[np.array(np.triu_indices(len(floor), 1))]
    across, down = goals % ROW - starts % ROW, goals // ROW - starts // ROW
    lines = np.array([starts, goals, across, down, starts, down - abs(across), 0 * starts])
    # All lines at once, through each square that they enter, as in `sight.figures_block`.
    while lines.size:
        starts, goals, across, down, here, lean, doors = lines
        sideways, downward = (lean <= 0) * np.sign(across), lean >= 0
        doors |= crossing[here, STILL + 3 * downward + sideways]
        here += ROW * downward + sideways
        lean += 2 * (abs(sideways) * down - downward * abs(across))
        one, other, *_, between = lines.compress((doors < WALL) & (here == goals), axis=1)
        found += [(one, other, between), (other, one, between)]
        lines = lines.compress((doors < WALL) & (here != goals), axis=1)
    starts, goals, doors = map(np.concatenate, zip(*found, strict=True))
    return starts, goals, doors


def _chart_views(chart: Chart, starts: Ints, goals: Ints, doors: Ints) -> None:
    """Every square gets a first view, through a wall, that holds nothing."""
    every = np.arange(SQUARES)
    sets, which = np.unique(np.append(doors, -1), return_inverse=True)
    sets[0] = WALL
    keys = np.append(starts * len(sets) + which[:-1], every * len(sets))
    views, view_of = np.unique(keys, return_inverse=True)
    view_of, first = view_of[: len(starts)], view_of[len(starts) :]
    table = np.zeros((SQUARES, SQUARES), np.uint8)
    table[starts, goals] = view_of - first[starts]
    chart.view_of = table.tobytes()
    chart.first_view = [*first.tolist(), len(views)]
    _fill(chart.view_doors, sets[views % len(sets)].tolist())

    areas = np.zeros(len(views), np.int64)
    np.bitwise_or.at(areas, view_of, 1 << np.array(chart.area_of)[goals])
    _fill(chart.view_areas, areas.tolist())
    rows, strip_of = np.unique(view_of * ROWS + goals // ROW, return_inverse=True)
    strips = rows % ROWS << ROW
    np.bitwise_or.at(strips, strip_of, 1 << goals % ROW)
    _fill(chart.strips, strips.tolist())
    _fill(chart.first_strip, np.searchsorted(rows // ROWS, np.arange(len(views) + 1)).tolist())
