"""Which squares see which, worked out once for a layout.

A set of squares is one long number, so that each line is traced from every square at once.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import and_

import numpy as np
from numpy.typing import NDArray

from .rules.grid import ROWS, SIZE, SQUARES, STRIDE
from .terrain import FLOOR, WALL, Piece


@lru_cache(maxsize=8)
def sight_rows(
    pieces: Sequence[Piece], depth: int, reach: int, over_woods: bool
) -> NDArray[np.int64]:
    """(squares, rows): a bit for each square of that row which is in sight and in `reach`."""
    table = _bits([Piece(WALL, 1, 1, SIZE, SIZE)])
    blocking = _bits(piece for piece in pieces if piece.blocks_sight)
    built = _bits(piece for piece in pieces if piece.is_built)
    upstairs = _bits(piece for piece in pieces if piece.kind == FLOOR) if over_woods else 0
    seen, far = np.zeros((SQUARES, SQUARES), np.bool_), min(reach, SIZE - 1)
    columns = np.arange(SQUARES) % STRIDE
    for dy in range(far + 1):
        for dx in range(-far if dy else 0, far + 1):
            offset = dy * STRIDE + dx
            blocked = _blocked(blocking, dx, dy, depth)
            if upstairs:
                blocked &= ~(upstairs | upstairs >> offset) | _blocked(built, dx, dy, depth)
            starts = _squares(table & table >> offset & ~blocked)
            starts = starts[np.abs(columns[starts + offset] - columns[starts]) == abs(dx)]
            seen[starts, starts + offset] = seen[starts + offset, starts] = True
    return np.packbits(seen, axis=1, bitorder="little").view("<i8").reshape(SQUARES, ROWS)


def _blocked(blocking: int, dx: int, dy: int, depth: int) -> int:
    """The squares from which a line of that slope and length is blocked."""
    length = max(abs(dx), dy)
    if not length:
        return 0
    line = [_crossed(blocking, step * dx, step * dy, length) for step in range(length + 1)]
    blocked = list(accumulate(line, and_))[-1] if length > depth else 0
    # The line may run through the piece in which it starts, and that in which it ends.
    excused = [0] * len(line)
    for step, inside in enumerate(accumulate(line[:depth], and_)):
        excused[step] |= inside
    for step, inside in enumerate(accumulate(line[::-1][:depth], and_)):
        excused[length - step] |= inside
    for crossed, excuse in zip(line, excused, strict=True):
        blocked |= crossed ^ excuse
    return blocked


def _crossed(blocking: int, x: int, y: int, length: int) -> int:
    """A line that passes exactly between two squares is in a piece only if both are."""
    up = (2 * y + length) // (2 * length) * STRIDE + (2 * x + length) // (2 * length)
    down = -((length - 2 * y) // (2 * length) * STRIDE + (length - 2 * x) // (2 * length))
    if up == down:
        return _shifted(blocking, up)
    return _shifted(blocking, up) & _shifted(blocking, down)


def _shifted(bits: int, offset: int) -> int:
    return bits >> offset if offset >= 0 else bits << -offset


def _bits(pieces: Iterable[Piece]) -> int:
    return sum(1 << square for square in {s for piece in pieces for s in piece.squares()})


def _squares(bits: int) -> NDArray[np.intp]:
    packed = np.frombuffer(bits.to_bytes(SQUARES // 8, "little"), np.uint8)
    return np.flatnonzero(np.unpackbits(packed, bitorder="little").view(np.bool_))
