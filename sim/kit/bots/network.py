"""The network with which a learned bot ranks its options. Compiled code imports this.

A *cue* is one named fact about a decision, such as the chance that a shot hits. Each has a row of
weights. An option's cues add up their rows, and its score is a weighted sum of the positive totals.
"""

from dataclasses import dataclass

from sim.engine.records import byte_table, slots
from sim.engine.vectors import VECTOR_BYTES, Vector, add_scaled, dot, rectified, row_of

MOST_CUES = 320
"""The kinds of cue that one game may have."""
BIAS, OUTPUT = MOST_CUES, MOST_CUES + 1
ROWS = MOST_CUES + 2
UNTRAINED = bytes(ROWS * VECTOR_BYTES)
MOST_OPTIONS = 24
MOST_NOTED = 96
"""The cues of one option, or of the situation that all options share."""
LARGEST_CUE = 3.0
"""Most are from 0 to 1. A designer's rules can give any figure, and none may drown the rest."""


@dataclass(slots=True)
class Network:
    weights: bytes = byte_table(len(UNTRAINED))


@dataclass(slots=True)
class Cues:
    """Those of the situation, or of one option. Any that is left out is 0."""

    count: int = 0
    which: list[int] = slots(int, MOST_NOTED)
    value: list[float] = slots(float, MOST_NOTED)


def note(cues: Cues, cue: int, value: float) -> None:
    """Without a branch: it is always written, and counted only if it is not 0."""
    cues.which[cues.count], cues.value[cues.count] = cue, value
    cues.count += value != 0.0


def flag(cues: Cues, cue: int, holds: bool) -> None:
    cues.which[cues.count], cues.value[cues.count] = cue, 1.0
    cues.count += holds


def value_of(cues: Cues, index: int) -> float:
    value = cues.value[index] if cues.value[index] > -LARGEST_CUE else -LARGEST_CUE
    return value if value < LARGEST_CUE else LARGEST_CUE


def knows(network: Network, cue: int) -> bool:
    """Whether it met the cue often enough in training to have weights for it."""
    return dot(row_of(network.weights, cue), row_of(network.weights, cue)) > 0.0


def with_cues(network: Network, totals: Vector, cues: Cues) -> Vector:
    for index in range(cues.count):
        row = row_of(network.weights, cues.which[index])
        totals = add_scaled(totals, row, value_of(cues, index))
    return totals


def in_situation(network: Network, cues: Cues) -> Vector:
    return with_cues(network, row_of(network.weights, BIAS), cues)


def score_of(network: Network, situation: Vector, cues: Cues) -> float:
    """Only the differences between the options of one decision mean anything."""
    return dot(rectified(with_cues(network, situation, cues)), row_of(network.weights, OUTPUT))
