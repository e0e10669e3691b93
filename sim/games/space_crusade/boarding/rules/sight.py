"""Lines of sight and of fire. Figures block a line of fire, but never keep a blip unseen."""

from ...kinds import Weapon
from .chart import (
    HEADINGS,
    NOWHERE,
    ROW,
    ROWS,
    SQUARES,
    WALL,
    apart,
    bit_of,
    column_of,
    corner,
    has,
    heading_to,
    member_if,
    row_of,
    sign,
    square_at,
)
from .state import NOBODY, Figure, Table


def in_view(table: Table, start: int, goal: int) -> bool:
    """Whether no wall or shut door lies between their centres."""
    chart = table.chart
    view = chart.first_view[start] + chart.view_of[start * SQUARES + goal]
    return chart.view_doors[view] & table.shut == 0


def open_views(table: Table, square: int) -> int:
    """The set of the square's views that no shut door closes, for asking `is_among` many times."""
    first, views = table.chart.first_view[square], 0
    for view in range(first + 1, table.chart.first_view[square + 1]):
        views |= member_if(table.chart.view_doors[view] & table.shut == 0, view - first)
    return views


def is_among(table: Table, views: int, start: int, goal: int) -> bool:
    return has(views, table.chart.view_of[start * SQUARES + goal] + 0)


def sees(table: Table, figure: Figure, square: int) -> bool:
    for number in range(figure.width * figure.width):
        if in_view(table, corner(figure.square, number), square):
            return True
    return False


def sees_any(table: Table, figure: Figure, square: int, width: int) -> bool:
    """Of the squares that something so wide would fill there."""
    for number in range(width * width):
        if sees(table, figure, corner(square, number)):
            return True
    return False


def areas_seen(table: Table, figure: Figure) -> int:
    chart, areas = table.chart, 0
    for number in range(figure.width * figure.width):
        square = corner(figure.square, number)
        for view in range(chart.first_view[square] + 1, chart.first_view[square + 1]):
            areas |= chart.view_areas[view] * (chart.view_doors[view] & table.shut == 0)
    return areas


def update_seen(table: Table) -> None:
    """Brings `table.seen` up to date."""
    for row in range(ROWS):
        table.seen[row] = 0
    for place in range(table.marines.count):
        marine = table.figures[table.marines.members[place]]
        for number in range(marine.width * marine.width if marine.aboard else 0):
            _add_sight(table, corner(marine.square, number))


def _add_sight(table: Table, square: int) -> None:
    chart = table.chart
    for view in range(chart.first_view[square] + 1, chart.first_view[square + 1]):
        if chart.view_doors[view] & table.shut == 0:
            for strip in range(chart.first_strip[view], chart.first_strip[view + 1]):
                table.seen[chart.strips[strip] >> ROW] |= chart.strips[strip] & ((1 << ROW) - 1)


def is_seen(table: Table, square: int, width: int) -> bool:
    row = row_of(square)
    if width == 1:
        return table.seen[row] & bit_of(square) != 0
    return (table.seen[row] | table.seen[row + 1]) & 3 * bit_of(square) != 0


def _blocks(table: Table, square: int, firer: int, target: int) -> bool:
    occupant = table.occupant[square]
    return occupant != NOBODY and occupant != firer and occupant != target


def figures_block(table: Table, start: int, goal: int, firer: int) -> bool:
    """A line through a corner slips past one figure there, but not between two."""
    across, down = column_of(goal) - column_of(start), row_of(goal) - row_of(start)
    east, south, target = sign(across), sign(down) * ROW, table.occupant[goal]
    across, down = abs(across), abs(down)
    square, lean = start, down - across
    while square != goal:
        if lean < 0:
            square, lean = square + east, lean + 2 * down
        elif lean > 0:
            square, lean = square + south, lean - 2 * across
        else:
            is_half_shut = _blocks(table, square + east, firer, target)
            if is_half_shut and _blocks(table, square + south, firer, target):
                return True
            square, lean = square + east + south, 2 * (down - across)
        if _blocks(table, square, firer, target):
            return True
    return False


def in_line(start: int, goal: int) -> bool:
    across, down = abs(column_of(goal) - column_of(start)), abs(row_of(goal) - row_of(start))
    return across == 0 or down == 0 or across == down


def muzzle(table: Table, who: int, stand: int, goal: int, weapon: int) -> int:
    """The square from which a figure that stood at `stand` could fire at the goal, if any."""
    width = table.figures[who].width
    for number in range(width * width):
        start = corner(stand, number)
        if not in_view(table, goal, start) or start == goal:
            continue
        if apart(start, goal) > table.rules.shooting_range:
            continue
        if weapon == Weapon.PLASMA:
            if in_line(start, goal):
                return start
        elif not figures_block(table, start, goal, who):
            return start
    return NOWHERE


def aim(table: Table, who: int, stand: int, target: int, weapon: int) -> int:
    """The square of the target that it could fire at, if any."""
    victim = table.figures[target]
    for number in range(victim.width * victim.width):
        goal = corner(victim.square, number)
        if muzzle(table, who, stand, goal, weapon) != NOWHERE:
            return goal
    return NOWHERE


def _nearest_part(stand: int, width: int, square: int) -> int:
    column = min(max(column_of(square), column_of(stand)), column_of(stand) + width - 1)
    return square_at(column, min(max(row_of(square), row_of(stand)), row_of(stand) + width - 1))


def is_open_step(table: Table, start: int, heading: int) -> bool:
    return table.chart.crossing[start * HEADINGS + heading] & table.shut == 0


def contact(table: Table, stand: int, width: int, other: Figure) -> int:
    """1 if they would be side by side, 2 if corner to corner, and 0 if apart or walled off."""
    own = _nearest_part(stand, width, other.square)
    theirs = _nearest_part(other.square, other.width, own)
    if apart(own, theirs) != 1 or not is_open_step(table, own, heading_to(own, theirs)):
        return 0
    return 1 if row_of(own) == row_of(theirs) or column_of(own) == column_of(theirs) else 2


def barrier(table: Table, stand: int, width: int, other: Figure) -> int:
    """What would keep them from being side by side: nothing, a shut door, or else `WALL`."""
    own = _nearest_part(stand, width, other.square)
    theirs = _nearest_part(other.square, other.width, own)
    if abs(own - theirs) != 1 and abs(own - theirs) != ROW:
        return WALL
    doors = table.chart.crossing[own * HEADINGS + heading_to(own, theirs)] & table.shut
    return WALL if doors & (WALL | table.sealed) else doors
