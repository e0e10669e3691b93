"""The grid, and all that can be worked out about a ship before any game is played on it.

A set of squares is a list of rows, with a bit for each column. A set of doors is one number.
"""

from dataclasses import dataclass

from sim.engine.kernels import bit_length
from sim.engine.records import byte_table, slots

ROW, ROWS = 32, 38
"""Adding `ROW` to a square goes down one."""
SQUARES = ROW * ROWS
NOWHERE = NO_AREA = -1
MAX_BOARDS, AREAS_A_BOARD, MAX_AREAS = 6, 6, 41
MAX_DOORS = 62
WALL = 1 << MAX_DOORS
"""In a set of doors, one that never opens."""
FAR = 255
HEADINGS, STILL = 9, 4
MAX_VIEWS, MAX_STRIPS = 10_000, 28_000


@dataclass(slots=True)
class Chart:
    boards: int = 0
    areas: int = 0
    """Those of the ship. The docks follow, by seat."""
    doors: int = 0
    entries: list[int] = slots(int, MAX_BOARDS)

    area_of: list[int] = slots(int, SQUARES)
    board_of: list[int] = slots(int, MAX_AREAS)
    is_corridor: list[int] = slots(int, MAX_AREAS)
    centre: list[int] = slots(int, MAX_AREAS)
    doors_of: list[int] = slots(int, MAX_AREAS)
    first_square: list[int] = slots(int, MAX_AREAS + 1)
    squares: list[int] = slots(int, SQUARES)
    """Area by area: the corners, the centre, then the rest."""
    docks: list[int] = slots(int, ROWS)

    door_square: list[int] = slots(int, MAX_DOORS)
    door_across: list[int] = slots(int, MAX_DOORS)
    doors_beside: list[int] = slots(int, SQUARES)
    crossing: list[int] = slots(int, SQUARES * HEADINGS)
    """By square and heading: the doors, or the wall, that a step crosses."""
    east: list[int] = slots(int, ROWS)
    south: list[int] = slots(int, ROWS)
    """The squares with no wall on that side."""
    blocks: list[int] = slots(int, ROWS)
    """The top left squares of each two by two with no wall inside."""
    stands: list[int] = slots(int, ROWS)
    """The same with no door inside either, so that a dreadnought may stop there."""

    steps: bytes = byte_table(SQUARES * SQUARES)
    """Between two squares, through any door."""
    view_of: bytes = byte_table(SQUARES * SQUARES)
    """Which of the first square's views holds the second. Its view 0 is through a wall."""
    first_view: list[int] = slots(int, SQUARES + 1)
    view_doors: list[int] = slots(int, MAX_VIEWS)
    """A view is all that a square sees through exactly these doors."""
    view_areas: list[int] = slots(int, MAX_VIEWS)
    first_strip: list[int] = slots(int, MAX_VIEWS + 1)
    strips: list[int] = slots(int, MAX_STRIPS)
    """A view's squares in one row: the row's number is above the `ROW` bits."""


def square_at(column: int, row: int) -> int:
    return row * ROW + column


def row_of(square: int) -> int:
    return square >> 5


def column_of(square: int) -> int:
    return square & (ROW - 1)


def bit_of(square: int) -> int:
    return 1 << (square & (ROW - 1))


def highest(bits: int) -> int:
    return bit_length(bits) - 1


def has(bits: int, member: int) -> bool:
    return bits >> member & 1 == 1


def member_if(is_in: bool, member: int) -> int:
    """A set of that one, or an empty one."""
    return (1 if is_in else 0) << member


def sign(number: int) -> int:
    return max(-1, min(1, number))


def heading_to(start: int, goal: int) -> int:
    """Three to a row, from the north-west."""
    return STILL + 3 * sign(row_of(goal) - row_of(start)) + sign(column_of(goal) - column_of(start))


def step_of(heading: int) -> int:
    return (heading // 3 - 1) * ROW + heading % 3 - 1


def apart(one: int, other: int) -> int:
    """In squares, whatever lies between."""
    return max(abs(row_of(one) - row_of(other)), abs(column_of(one) - column_of(other)))


def corner(square: int, number: int) -> int:
    """One of the four squares that a large figure fills. A small one fills only number 0."""
    return square + (number & 1) + (number >> 1) * ROW


def least_steps(chart: Chart, start: int, goal: int) -> int:
    return chart.steps[start * SQUARES + goal] + 0


def board_at(chart: Chart, square: int) -> int:
    return chart.board_of[chart.area_of[square]]
