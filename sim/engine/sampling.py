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
Rules = tuple[int, int, int]
"""The readings of the dice and of hits, and the sides of a die."""

HANDFUL = 4
"""Dice thrown by one random word. That biases a throw by under one part in a million."""
WAYS = FACES**HANDFUL
_THROWS = np.array(
    [
        sum(rolls.one_die(face, FACES) for face in faces[:dice])
        for dice in range(HANDFUL + 1)
        for faces in product(range(1, FACES + 1), repeat=HANDFUL)
    ]
)
"""For each number of dice up to a handful, `WAYS` six-sided pools that are equally likely."""


@inlined_kernel
def _roll(stream: Stream, dice: int, reroll: bool, sides: int) -> Roll:
    if sides != FACES:
        return rolls.roll(stream, dice, reroll, sides)
    pool = 0
    while dice > HANDFUL:
        pool += _THROWS[HANDFUL * WAYS + below(stream, WAYS)]
        dice -= HANDFUL
    pool += _THROWS[dice * WAYS + below(stream, WAYS)]
    return rolls.with_spare(stream, pool, reroll, FACES)


@inlined_kernel
def _result(
    stream: Stream, dice: tuple[int, int], rerolls: tuple[bool, bool], rules: Rules
) -> tuple[int, int]:
    reading, hits, sides = rules
    attack = _roll(stream, dice[0], rerolls[0], sides)
    contest = rolls.oppose(attack, _roll(stream, dice[1], rerolls[1], sides), reading, sides)
    return max(-1, min(contest.lead, 1)), rolls.hits_done(contest, hits, sides)


def _opposed(
    scratch: list[Stream],
    key: Key,
    pools: tuple[Counts, Counts],
    rerolls: tuple[Flags, Flags],
    rules: Rules,
    outcomes: Results,
    hits: Results,
) -> None:
    stream = scratch[0]
    streams.start(stream, key, 0, 0)
    for row in range(len(hits)):
        dice, again = (pools[0][row] + 0, pools[1][row] + 0), (rerolls[0][row], rerolls[1][row])
        # Spelt out for the commonest roll, so that the compiler drops all that it does not need.
        if again[0] | again[1] | rules[0] | rules[1] | (rules[2] != FACES):
            outcomes[row], hits[row] = _result(stream, dice, again, rules)
        else:
            outcomes[row], hits[row] = _result(stream, dice, (False, False), (0, 0, FACES))


def _successes(
    scratch: list[Stream],
    key: Key,
    dice: Counts,
    reroll: Flags,
    needed: int,
    sides: int,
    results: Results,
) -> None:
    stream = scratch[0]
    streams.start(stream, key, 0, 0)
    for row in range(len(results)):
        attempt = _roll(stream, dice[row] + 0, reroll[row], sides)
        results[row] = rolls.at_least(rolls.against_number(attempt, needed, sides), needed, sides)


def _scratch() -> NDArray[np.void]:
    return to_records(Stream, [Stream()])


_KEY, _COUNTS, _FLAGS = Key(0, 0, 0, 0), np.zeros(0, np.uint8), np.zeros(0, np.bool_)
_RESULTS = np.zeros(0, np.int16)
_OPPOSED = Entry(
    _opposed,
    lambda: (_scratch(), _KEY, (_COUNTS, _COUNTS), (_FLAGS, _FLAGS), (0, 0, 0), *[_RESULTS] * 2),
)
_SUCCESSES = Entry(_successes, lambda: (_scratch(), _KEY, _COUNTS, _FLAGS, 0, 0, _RESULTS))


def sample_opposed(
    key: Key, pools: tuple[Counts, Counts], rerolls: tuple[Flags, Flags], rules: Rules
) -> tuple[Results, Results]:
    """For each row, 1 for a win, 0 for a tie or -1 for a loss; and the hits."""
    outcomes, done = np.empty((2, len(pools[0])), np.int16)
    _OPPOSED(_scratch(), key, pools, rerolls, tuple(map(int, rules)), outcomes, done)
    return outcomes, done


def sample_successes(key: Key, dice: Counts, reroll: Flags, needed: int, sides: int) -> Results:
    results = np.empty(len(dice), np.int16)
    _SUCCESSES(_scratch(), key, dice, reroll, needed, sides, results)
    return results
