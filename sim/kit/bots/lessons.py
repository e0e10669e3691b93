"""Lessons: decisions whose options were played out, for a network to learn from.

Compiled code imports this. A lesson has one row for its situation, and then one for each option.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.engine.records import slots
from sim.kit.bots.network import MOST_NOTED, MOST_OPTIONS, Cues, value_of

MOST_ROWS = 1024
"""From one game."""
ROOM_FOR_CUES = MOST_ROWS * MOST_NOTED // 2
SITUATION, OPTION = range(2)
"""The kinds of row."""


@dataclass(slots=True)
class Lessons:
    imagined: int = 0
    """The actions of all the rollouts."""
    rows: int = 0
    kind: list[int] = slots(int, MOST_ROWS)
    gain: list[float] = slots(float, MOST_ROWS)
    gain_again: list[float] = slots(float, MOST_ROWS)
    """What the option gained on the rivals, on average over each half of its rollouts."""
    cue_counts: list[int] = slots(int, MOST_ROWS)
    cues: int = 0
    which: list[int] = slots(int, ROOM_FOR_CUES)
    value: list[float] = slots(float, ROOM_FOR_CUES)


def has_room(lessons: Lessons) -> bool:
    """For one more lesson, however large."""
    rows = MOST_OPTIONS + 1
    return lessons.rows + rows <= MOST_ROWS and lessons.cues + rows * MOST_NOTED <= ROOM_FOR_CUES


def add_row(lessons: Lessons, kind: int, cues: Cues, gain: float, gain_again: float) -> None:
    for index in range(cues.count):
        lessons.which[lessons.cues + index] = cues.which[index]
        lessons.value[lessons.cues + index] = value_of(cues, index)
    lessons.cues += cues.count
    row = lessons.rows
    lessons.kind[row], lessons.cue_counts[row] = kind, cues.count
    lessons.gain[row], lessons.gain_again[row] = gain, gain_again
    lessons.rows += 1


class LessonRows(NamedTuple):
    """`Lessons`, in as little memory as will hold them."""

    imagined: NDArray[np.int64]
    kind: NDArray[np.uint8]
    gains: NDArray[np.float32]
    """(rows, 2)"""
    cue_counts: NDArray[np.uint8]
    which: NDArray[np.uint16]
    value: NDArray[np.float16]


def collect(record: Any) -> LessonRows:
    """Empty a NumPy record of `Lessons`, for the next game to fill."""
    rows, cues = record["rows"], record["cues"]
    collected = LessonRows(
        np.array([record["imagined"]]),
        record["kind"][:rows].astype(np.uint8),
        np.column_stack([record["gain"][:rows], record["gain_again"][:rows]]).astype(np.float32),
        record["cue_counts"][:rows].astype(np.uint8),
        record["which"][:cues].astype(np.uint16),
        record["value"][:cues].astype(np.float16),
    )
    record["imagined"] = record["rows"] = record["cues"] = 0
    return collected
