"""Vectors give the same bits compiled and interpreted."""

from dataclasses import dataclass

import numpy as np
import pytest

from sim.engine.compiling import Entry
from sim.engine.records import byte_table, to_records
from sim.engine.vectors import VECTOR_BYTES, WIDTH, add_scaled, dot, rectified, row_of

ROWS = 50


@dataclass(slots=True)
class Table:
    odd: bool = False  # so that the rows start at no round address
    rows: bytes = byte_table(ROWS * VECTOR_BYTES)


def weigh(tables, scales, answers):
    rows = tables[0].rows
    total = row_of(rows, 0)
    for row in range(ROWS):
        total = add_scaled(total, row_of(rows, row), scales[row])
        answers[row] = dot(rectified(total), row_of(rows, 1))


def example():
    chance = np.random.default_rng(0)
    matrix = chance.normal(size=(ROWS, WIDTH)).astype(np.float32)
    return matrix, chance.normal(size=ROWS), Table(rows=matrix.tobytes())


def test_they_do_the_sums_of_ordinary_algebra():
    (matrix, scales, table), answers = example(), np.zeros(ROWS)
    weigh([table], scales, answers)
    totals = matrix[0] + np.cumsum(scales[:, None] * matrix, axis=0)
    assert answers == pytest.approx(np.maximum(totals, 0) @ matrix[1], abs=1e-4)


def test_compiled_and_interpreted_sums_agree_to_the_last_bit():
    (_, scales, table), (slow, fast) = example(), np.zeros((2, ROWS))
    arguments = to_records(Table, [table]), scales, fast
    Entry(weigh, lambda: arguments)(*arguments)
    weigh([table], scales, slow)
    assert fast.tolist() == slow.tolist()
