"""Fitting a network to lessons, so that its scores differ as the options' gains did.

It is least squares, by Adam with weight decay. Nothing here calls BLAS, whose sums depend on the
processor, so a seed gives the same bot on any machine.
"""

import math

import numpy as np
from numpy.typing import NDArray

from sim.engine.vectors import WIDTH
from sim.kit.bots.network import BIAS, MOST_CUES, OUTPUT, ROWS
from sim.kit.bots.network_files import as_matrix, as_network
from sim.studies.train.lessons import LessonSet

Matrix = NDArray[np.float32]

AT_ONCE = 256
"""The lessons behind each step."""
RATE, WARM_UP = 3e-3, 50
"""The largest step, and the steps that it takes to reach that. It then falls evenly to 0."""
PULL_TO_NOTHING, PULL_TO_START = 14_000, 120_000
"""The decay of a new cue's weights, and of those that the start had learnt, in lessons.

The more lessons there are, the less it counts. Without it, a network mostly learns their luck.
"""
FEWEST_MEETINGS = 50
"""A cue that fewer options had gets no weights, so `tactician` decides wherever it is new."""


def fit_network(
    lessons: LessonSet, start: bytes, passes: int, chance: np.random.Generator
) -> bytes:
    """From a network that may be untrained, in so many passes through the lessons."""
    anchor = as_matrix(start)
    weights = anchor.copy() if anchor.any() else _first_weights(chance)
    order, firsts = chance.permutation(len(lessons)), lessons.firsts
    parts = np.array_split(order, math.ceil(len(order) / AT_ONCE))
    batches = [lessons.picked(part, firsts) for part in parts]
    steps = np.concatenate([chance.permutation(len(batches)) for _ in range(passes)])
    was_known, adam = np.asarray(anchor.any(axis=1)), _Adam()
    to_start, to_nothing = PULL_TO_START / len(lessons), PULL_TO_NOTHING / len(lessons)
    # A step must not overshoot the start, and a new cue must be free to move at all.
    decay = np.where(was_known, min(0.3 / RATE, to_start), min(1.0, to_nothing))
    for step, batch in enumerate(steps, 1):
        rate = np.float32(RATE * min(1, step / WARM_UP) * (1 - step / (len(steps) + 1)))
        pull = decay.astype(np.float32)[:, None] * (weights - anchor)
        weights -= rate * (adam.direction(_gradient(weights, batches[batch])) + pull)
    is_new = (_meetings(lessons) < FEWEST_MEETINGS) & ~was_known[:MOST_CUES]
    weights[:MOST_CUES][is_new] = 0
    return as_network(weights)


def _first_weights(chance: np.random.Generator) -> Matrix:
    weights = chance.uniform(-0.14, 0.14, (ROWS, WIDTH)).astype(np.float32)
    weights[BIAS] = 0.1
    return weights


def _meetings(lessons: LessonSet) -> NDArray[np.int64]:
    cues = np.concatenate([lessons.situations.indices, lessons.options.indices])
    return np.bincount(cues, minlength=MOST_CUES)


def totals_of(weights: Matrix, lessons: LessonSet) -> Matrix:
    """(options, WIDTH): the positive totals, as the bot works them out."""
    shared = lessons.situations @ weights[:MOST_CUES] + weights[BIAS]
    totals = np.repeat(shared, lessons.counts, axis=0) + lessons.options @ weights[:MOST_CUES]
    return np.asarray(np.maximum(totals, 0))


def _gradient(weights: Matrix, lessons: LessonSet) -> Matrix:
    totals, gains = totals_of(weights, lessons), lessons.gains.mean(axis=1)
    errors = lessons.centred(np.einsum("ow,w->o", totals, weights[OUTPUT]) - gains)
    errors /= np.float32(AT_ONCE)
    by_option = errors[:, None] * weights[OUTPUT] * (totals > 0)
    by_lesson = np.add.reduceat(by_option, lessons.firsts)
    gradient = np.empty_like(weights)
    gradient[:MOST_CUES] = lessons.options.T @ by_option + lessons.situations.T @ by_lesson
    gradient[BIAS], gradient[OUTPUT] = by_lesson.sum(axis=0), np.einsum("o,ow->w", errors, totals)
    return gradient


class _Adam:
    """Running means of each weight's gradient and of its square, which set that weight's pace."""

    def __init__(self) -> None:
        self._mean, self._square = np.zeros((2, ROWS, WIDTH), np.float32)
        self._filled = 0.0

    def direction(self, gradient: Matrix) -> Matrix:
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.005 * (gradient * gradient - self._square)
        self._filled += 0.005 * (1 - self._filled)
        return np.asarray(self._mean / (np.sqrt(self._square / self._filled) + 1e-5))
