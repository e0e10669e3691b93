"""The compiled loops behind `sim.dice`: the games' own rules, once for each row of an array."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from sim.engine import rolls, streams
from sim.engine.compiling import Entry
from sim.engine.kernels import inlined_kernel
from sim.engine.records import to_records
from sim.engine.rolls import FACES, Roll
from sim.engine.streams import Key, Stream, below

Counts = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Results = NDArray[np.int16]

HANDFUL = 4
"""Dice thrown by one random word. That biases a throw by under one part in a million."""
WAYS = FACES**HANDFUL
_THROWS = np.array(
    [
        sum(map(rolls.one_die, faces[:dice]))
        for dice in range(HANDFUL + 1)
        for faces in product(range(1, FACES + 1), repeat=HANDFUL)
    ]
)
"""For each number of dice up to a handful, `WAYS` pools that are equally likely."""


@inlined_kernel
def _roll(stream: Stream, dice: int, reroll: bool) -> Roll:
    pool = 0
    while dice > HANDFUL:
        pool += _THROWS[HANDFUL * WAYS + below(stream, WAYS)]
        dice -= HANDFUL
    return rolls.with_spare(stream, pool + _THROWS[dice * WAYS + below(stream, WAYS)], reroll)


@inlined_kernel
def _result(
    stream: Stream, sides: tuple[int, int], rerolls: tuple[bool, bool], readings: tuple[int, int]
) -> tuple[int, int]:
    attack = _roll(stream, sides[0], rerolls[0])
    contest = rolls.oppose(attack, _roll(stream, sides[1], rerolls[1]), readings[0])
    return max(-1, min(contest.lead, 1)), rolls.hits_done(contest, readings[1])


def _opposed(
    scratch: list[Stream],
    key: Key,
    sides: tuple[Counts, Counts],
    rerolls: tuple[Flags, Flags],
    readings: tuple[int, int],
    outcomes: Results,
    hits: Results,
) -> None:
    stream = scratch[0]
    streams.start(stream, key, 0, 0)
    for row in range(len(hits)):
        dice, again = (sides[0][row] + 0, sides[1][row] + 0), (rerolls[0][row], rerolls[1][row])
        # Spelt out for the commonest roll, so that the compiler drops all that it does not need.
        if again[0] | again[1] | readings[0] | readings[1]:
            outcomes[row], hits[row] = _result(stream, dice, again, readings)
        else:
            outcomes[row], hits[row] = _result(stream, dice, (False, False), (0, 0))


def _successes(
    scratch: list[Stream], key: Key, dice: Counts, reroll: Flags, needed: int, results: Results
) -> None:
    stream = scratch[0]
    streams.start(stream, key, 0, 0)
    for row in range(len(results)):
        pool = rolls.against_number(_roll(stream, dice[row] + 0, reroll[row]), needed)
        results[row] = rolls.at_least(pool, needed)


def _scratch() -> NDArray[np.void]:
    return to_records(Stream, [Stream()])


_KEY, _COUNTS, _FLAGS = Key(0, 0, 0, 0), np.zeros(0, np.uint8), np.zeros(0, np.bool_)
_RESULTS = np.zeros(0, np.int16)
_OPPOSED = Entry(
    _opposed,
    lambda: (_scratch(), _KEY, (_COUNTS, _COUNTS), (_FLAGS, _FLAGS), (0, 0), _RESULTS, _RESULTS),
)
_SUCCESSES = Entry(_successes, lambda: (_scratch(), _KEY, _COUNTS, _FLAGS, 0, _RESULTS))


def sample_opposed(
    key: Key, sides: tuple[Counts, Counts], rerolls: tuple[Flags, Flags], dice: int, hits: int
) -> tuple[Results, Results]:
    """For each row, 1 for a win, 0 for a tie or -1 for a loss; and the hits."""
    outcomes, done = np.empty((2, len(sides[0])), np.int16)
    _OPPOSED(_scratch(), key, sides, rerolls, (int(dice), int(hits)), outcomes, done)
    return outcomes, done


def sample_successes(key: Key, dice: Counts, reroll: Flags, needed: int) -> Results:
    results = np.empty(len(dice), np.int16)
    _SUCCESSES(_scratch(), key, dice, reroll, needed, results)
    return results
