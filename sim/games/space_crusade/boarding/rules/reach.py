"""Where a figure can move to, found a row of squares at a time, and the path that it takes.

Enemies bar the way and friends do not. Shut doors do not either, since they open for nothing.
"""

from .chart import FAR, ROW, ROWS, bit_of, corner, highest, least_steps, row_of, square_at
from .figures import distance
from .state import ALIENS, NOBODY, Figure, Reach, Table


def fill_reach(table: Table, who: int, steps: int, unseen: bool) -> None:
    """Fills `table.reach`. With `unseen`, the figure keeps out of the marines' sight."""
    reach, figure = table.reach, table.figures[who]
    if reach.figure == who and reach.steps == steps and not unseen:
        return
    reach.figure, row = NOBODY if unseen else who, row_of(figure.square)
    reach.steps, reach.top, reach.bottom = steps, max(1, row - steps), min(ROWS - 2, row + steps)
    _find_ways(table, figure, unseen)
    for taken in range(steps + 1):
        top, bottom = max(1, row - taken), min(ROWS - 2, row + taken)
        layer = taken * ROWS
        reach.layers[layer + top - 1] = reach.layers[layer + max(0, top - 2)] = 0
        reach.layers[layer + bottom + 1] = reach.layers[layer + min(ROWS - 1, bottom + 2)] = 0
        if taken:
            _spread(reach, layer, top, bottom)
        else:
            reach.layers[row] = bit_of(figure.square)
    _list_stops(table, figure)


def _find_ways(table: Table, figure: Figure, unseen: bool) -> None:
    reach = table.reach
    for row in range(reach.top - 1, reach.bottom + 2):
        barred = table.alien_rows[row]
        if figure.seat == ALIENS:
            barred = table.marine_rows[row] | table.chart.docks[row] | table.seen[row] * unseen
        reach.passable[row] = ~barred
        reach.east[row], reach.south[row] = table.east[row], table.south[row]
        reach.blocks[row] = table.blocks[row]
    if figure.width > 1:
        for row in range(reach.top - 1, reach.bottom + 1):
            here, both = table.blocks[row], table.blocks[row] & table.blocks[row + 1]
            reach.east[row], reach.south[row] = here & here >> 1, both
            reach.blocks[row] = both & both >> 1
            clear = reach.passable[row] & reach.passable[row + 1]
            reach.passable[row] = clear & clear >> 1


def _spread(reach: Reach, layer: int, top: int, bottom: int) -> None:
    for row in range(top, bottom + 1):
        before = layer - ROWS + row
        above, here = reach.layers[before - 1], reach.layers[before]
        below = reach.layers[before + 1]
        east, upper, lower = reach.east[row], reach.blocks[row - 1], reach.blocks[row]
        straight = above & reach.south[row - 1] | below & reach.south[row]
        rightward = (here & east | above & upper | below & lower) << 1
        leftward = here >> 1 & east | above >> 1 & upper | below >> 1 & lower
        reach.layers[layer + row] = here | (straight | rightward | leftward) & reach.passable[row]


def _list_stops(table: Table, figure: Figure) -> None:
    reach, count = table.reach, 0
    for row in range(reach.top, reach.bottom + 1):
        free = ~_others(table, figure, row)
        if figure.width > 1:
            free &= ~_others(table, figure, row + 1)
            free &= free >> 1 & table.chart.stands[row]
        reach.stops[row] = stops = reach.layers[reach.steps * ROWS + row] & free
        while stops:
            column = highest(stops)
            reach.squares[count] = square_at(column, row)
            count, stops = count + 1, stops ^ 1 << column
    reach.count = count


def _others(table: Table, figure: Figure, row: int) -> int:
    own = (2 * figure.width - 1) * bit_of(figure.square)
    is_own_row = 0 <= row - row_of(figure.square) < figure.width
    return (table.marine_rows[row] | table.alien_rows[row]) & ~(own * is_own_row)


def can_stop(reach: Reach, square: int) -> bool:
    row = row_of(square)
    return reach.top <= row <= reach.bottom and reach.stops[row] & bit_of(square) != 0


def trace(table: Table, start: int, goal: int) -> int:
    """Fills `reach.path` with a shortest way to one of the stops, and returns its steps."""
    reach, steps = table.reach, least_steps(table.chart, start, goal)
    while not reach.layers[steps * ROWS + row_of(goal)] & bit_of(goal):
        steps += 1
    reach.path[steps] = goal
    for taken in range(steps - 1, -1, -1):
        reach.path[taken] = _came_from(reach, taken * ROWS, reach.path[taken + 1])
    return steps


def _came_from(reach: Reach, layer: int, square: int) -> int:
    row, bit = row_of(square), bit_of(square)
    above, here = reach.layers[layer + row - 1], reach.layers[layer + row]
    below = reach.layers[layer + row + 1]
    if here & reach.east[row] & bit >> 1:
        return square - 1
    if here >> 1 & reach.east[row] & bit:
        return square + 1
    if above & reach.south[row - 1] & bit:
        return square - ROW
    if below & reach.south[row] & bit:
        return square + ROW
    if above & reach.blocks[row - 1] & bit >> 1:
        return square - ROW - 1
    if above >> 1 & reach.blocks[row - 1] & bit:
        return square - ROW + 1
    return square + ROW - 1 if below & reach.blocks[row] & bit >> 1 else square + ROW + 1


def stop_nearest(table: Table, figure: Figure, goal: int) -> int:
    """Of two that are as near to the goal, the one that takes fewer steps.

    All four squares of a dreadnought count: by one alone, it can seem nearest where it is stuck.
    """
    best, least = figure.square, FAR * FAR
    for place in range(table.reach.count):
        square = table.reach.squares[place]
        cost = least_steps(table.chart, figure.square, square)
        for number in range(figure.width * figure.width):
            cost += ROW * distance(table, goal, corner(square, number))
        if cost < least:
            best, least = square, cost
    return best
