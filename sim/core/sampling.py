"""The compiled loops behind `sim.dice`: the games' own rolls, once for each row of an array."""

import numpy as np
from numpy.typing import NDArray

from sim.core import rolls, streams
from sim.core.compiling import Entry
from sim.core.records import to_records
from sim.core.streams import Key, Stream

Counts = NDArray[np.uint8]
Flags = NDArray[np.bool_]


def _opposed(
    scratch: list[Stream],
    key: Key,
    sides: tuple[Counts, Counts],
    rerolls: tuple[Flags, Flags],
    readings: tuple[int, int],
    results: NDArray[np.int16],
) -> None:
    stream = scratch[0]
    streams.start(stream, key, 0, 0)
    for row in range(len(results)):
        attack = rolls.roll(stream, sides[0][row] + 0, rerolls[0][row])
        defence = rolls.roll(stream, sides[1][row] + 0, rerolls[1][row])
        contest = rolls.oppose(attack, defence, readings[0])
        results[row] = rolls.hits_done(contest, readings[1]) - (contest.lead < 0)


def _successes(
    scratch: list[Stream],
    key: Key,
    dice: Counts,
    reroll: Flags,
    needed: int,
    results: NDArray[np.int16],
) -> None:
    stream = scratch[0]
    streams.start(stream, key, 0, 0)
    for row in range(len(results)):
        pool = rolls.against_number(rolls.roll(stream, dice[row] + 0, reroll[row]), needed)
        results[row] = rolls.at_least(pool, needed)


def _scratch() -> NDArray[np.void]:
    return to_records(Stream, [Stream()])


_KEY, _COUNTS, _FLAGS = Key(0, 0, 0, 0), np.zeros(0, np.uint8), np.zeros(0, np.bool_)
_RESULTS = np.zeros(0, np.int16)
_OPPOSED = Entry(
    _opposed, lambda: (_scratch(), _KEY, (_COUNTS, _COUNTS), (_FLAGS, _FLAGS), (0, 0), _RESULTS)
)
_SUCCESSES = Entry(_successes, lambda: (_scratch(), _KEY, _COUNTS, _FLAGS, 0, _RESULTS))


def sample_opposed(
    key: Key, sides: tuple[Counts, Counts], rerolls: tuple[Flags, Flags], dice: int, hits: int
) -> NDArray[np.int16]:
    """For each row: the hits of a win, 0 for a tie and -1 for a loss."""
    results = np.empty(len(sides[0]), np.int16)
    _OPPOSED(_scratch(), key, sides, rerolls, (int(dice), int(hits)), results)
    return results


def sample_successes(key: Key, dice: Counts, reroll: Flags, needed: int) -> NDArray[np.int16]:
    results = np.empty(len(dice), np.int16)
    _SUCCESSES(_scratch(), key, dice, reroll, needed, results)
    return results
