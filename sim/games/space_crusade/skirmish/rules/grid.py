"""The table's squares. Columns and rows count from 1, inside a border that nobody enters."""

SIZE, STRIDE = 48, 64
ROWS = SIZE + 2
SQUARES = ROWS * STRIDE
NOWHERE = 0
MIDDLE = SIZE // 2 * STRIDE + SIZE // 2
COMPASS = (STRIDE, STRIDE + 1, 1, 1 - STRIDE, -STRIDE, -STRIDE - 1, -1, STRIDE - 1)
"""The step in each direction, starting with the first side's straight ahead."""
ACROSS, AHEAD = (0, 1, 1, 1, 0, -1, -1, -1), (1, 1, 0, -1, -1, -1, 0, 1)
_HEADINGS = (5, 4, 3, 6, 0, 2, 7, 0, 1)


def square_at(x: int, y: int) -> int:
    return y * STRIDE + x


def column(square: int) -> int:
    return square & (STRIDE - 1)


def row(square: int) -> int:
    return square >> 6


def on_table(square: int) -> bool:
    return 1 <= column(square) <= SIZE and 1 <= row(square) <= SIZE


def distance(one: int, other: int) -> int:
    """A diagonal step is one square."""
    return max(abs(column(one) - column(other)), abs(row(one) - row(other)))


def facing(seat: int) -> int:
    """Every offset is multiplied by this, so that ties fall alike for both sides."""
    return 1 - 2 * seat


def as_seen_by(seat: int, square: int) -> int:
    """The second side's squares are the first's, a half turn away."""
    return square_at(SIZE + 1, SIZE + 1) - square if seat else square


def shifted(square: int, across: int, ahead: int) -> int:
    """It stops at the edge."""
    x, y = column(square) + across, row(square) + ahead
    return square_at(min(max(x, 1), SIZE), min(max(y, 1), SIZE))


def heading(start: int, goal: int) -> int:
    """The direction nearest to the straight line, as an index into `COMPASS`."""
    dx, dy = column(goal) - column(start), row(goal) - row(start)
    across = (1 if dx > 0 else -1) if 2 * abs(dx) > abs(dy) else 0
    ahead = (1 if dy > 0 else -1) if 2 * abs(dy) > abs(dx) else 0
    return _HEADINGS[3 * ahead + across + 4]


def on_ray(start: int, through: int, square: int) -> bool:
    """Whether a line from `start` and on past `through` runs within half a square of its centre."""
    dx, dy = column(through) - column(start), row(through) - row(start)
    x, y = column(square) - column(start), row(square) - row(start)
    return x * dx + y * dy > 0 and 2 * abs(x * dy - y * dx) <= max(abs(dx), abs(dy))


def in_line(one: int, other: int) -> bool:
    """Along a row, a column or a diagonal."""
    dx, dy = abs(column(one) - column(other)), abs(row(one) - row(other))
    return dx == 0 or dy == 0 or dx == dy
