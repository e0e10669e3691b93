"""Our own code for records and calls, against what the same kernels do as plain Python."""

from dataclasses import dataclass

import numpy as np
import pytest

from sim.engine.compiling import Entry
from sim.engine.kernels import checked_kernel
from sim.engine.records import part, slots, to_records

pytestmark = pytest.mark.compiles


@dataclass(slots=True)
class Piece:
    hits: int = 0
    x: float = 0.0
    seen: bool = False


@dataclass(slots=True)
class Board:
    count: int = 0
    spare: Piece = part(Piece)
    pieces: list[Piece] = slots(Piece, 3)
    marks: list[int] = slots(int, 3)
    scores: list[int] = slots(int, 3)


def blank(count=0):
    return to_records(Board, [Board(count)])


def hit_both(one, other, marks, scores):
    one.hits, marks[1] = 1, 1
    other.hits += 2
    scores[1] += 2
    one.x, one.seen = one.hits, marks[1] == 3


def hit_twice(boards):
    board = boards[0]
    hit_both(board.pieces[0], board.pieces[board.count], board.marks, board.marks)
    hit_both(board.spare, board.pieces[2], board.scores, board.marks)


@checked_kernel
def take_slot(board):
    board.marks[board.count] = 7
    board.count += 1


def take_slots(board):
    take_slot(board)
    take_slot(board)


def fill(boards):
    take_slots(boards[0])


def assign(board):
    board.spare = board.pieces[0]


def alias(boards):
    assign(boards[0])


def test_a_write_shows_through_every_name_for_the_same_field():
    entry = Entry(hit_twice, lambda: [blank()])
    for count in (0, 1):
        compiled, plain = blank(count), Board(count)
        entry(compiled)
        hit_twice([plain])
        assert np.array_equal(compiled, to_records(Board, [plain]))


def test_a_checked_kernel_stops_at_the_last_slot_and_its_error_reaches_python():
    entry, full = Entry(fill, lambda: [blank()]), blank(2)
    with pytest.raises(IndexError):
        entry(full)
    assert (full["marks"].tolist(), full["scores"].tolist()) == ([[0, 0, 7]], [[0, 0, 0]])


def test_assigning_a_record_does_not_compile():
    with pytest.raises(TypeError, match="only `copy_into` may assign"):
        Entry(alias, lambda: [blank()]).load()
