"""Six-sided dice: pools, opposed rolls with rerolls, and rolls against a number.

A pool is one whole number that holds a byte for each face, counting the dice that show it, with
the sixes on top. Pools need no memory, and comparing two as numbers compares their best dice,
then their next best, and so on.
"""

from enum import IntEnum
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from sim.engine.kernels import bit_length, inlined_kernel
from sim.engine.streams import Stream, below

FACES = 6
MAX_POOL = 255
REPAIR_ON = 5
ESCAPE_ON = 6

Scores = TypeVar("Scores", int, NDArray[np.int64])


class DiceReading(IntEnum):
    """How two pools are compared."""

    HIGHEST = 0
    NEXT_HIGHEST = 1
    SUM = 2


class HitsReading(IntEnum):
    """How many hits a win does."""

    ONE = 0
    PER_DIE = 1


class Roll(NamedTuple):
    """One side's pool as thrown, and as it would be after its reroll (the same, with none)."""

    thrown: int
    rerolled: int


class Contest(NamedTuple):
    """An opposed roll: the pools that stood, and by how much the attacker leads."""

    attack: int
    defence: int
    lead: int


def d6(stream: Stream) -> int:
    return 1 + below(stream, FACES)


def one_die(face: int) -> int:
    return 1 << (8 * face - 8)


def showing(pool: int, face: int) -> int:
    return (pool >> (8 * face - 8)) & 0xFF


def at_least(pool: int, face: int) -> int:
    """How many dice show this face or better."""
    counts = pool >> (8 * face - 8)
    pairs = (counts & 0xFF00FF00FF) + ((counts >> 8) & 0xFF00FF00FF)
    return (pairs + (pairs >> 16) + (pairs >> 32)) & 0xFF


def highest(pool: int) -> int:
    return (bit_length(pool) + 7) >> 3


def lowest(pool: int) -> int:
    return highest(pool & -pool)


def total(pool: int) -> int:
    pips = 0
    for face in range(1, FACES + 1):
        pips += face * showing(pool, face)
    return pips


def score(pool: int, reading: int) -> int:
    """A number that is greater for the better pool."""
    if reading == DiceReading.HIGHEST:
        return highest(pool)
    if reading == DiceReading.SUM:
        return total(pool)
    return pool


def replace_lowest(pool: int, face: int) -> int:
    return pool - one_die(lowest(pool)) + one_die(face)


def throw(stream: Stream, dice: int) -> int:
    pool = 0
    for _ in range(dice):
        pool += one_die(d6(stream))
    return pool


def roll(stream: Stream, dice: int, reroll: bool) -> Roll:
    return with_spare(stream, throw(stream, dice), reroll)


@inlined_kernel
def with_spare(stream: Stream, pool: int, reroll: bool) -> Roll:
    # The spare die is thrown even if it goes unused, so that what one side draws from its stream
    # never depends on the other side's luck. Paired games then stay in step for longer.
    return Roll(pool, replace_lowest(pool, d6(stream)) if reroll else pool)


def rerolls_taken(attack: Scores, attack_again: Scores, defence: Scores) -> tuple[Scores, Scores]:
    """1 for each side that rerolls: the attacker if behind, and then the defender if behind."""
    attacker = attack <= defence
    defender = (attack > defence) | (attack_again > defence)
    return attacker * 1, defender * 1


@inlined_kernel
def oppose(attack: Roll, defence: Roll, reading: int) -> Contest:
    """Settle an opposed roll. The attacker wins only with a lead above zero."""
    first, again = score(attack.thrown, reading), score(attack.rerolled, reading)
    against, against_again = score(defence.thrown, reading), score(defence.rerolled, reading)
    attacker, defender = rerolls_taken(first, again, against)
    return Contest(
        attack.rerolled if attacker else attack.thrown,
        defence.rerolled if defender else defence.thrown,
        (again if attacker else first) - (against_again if defender else against),
    )


def hits_of_win(attack: int, best_defence: int, reading: int) -> int:
    if reading == HitsReading.ONE:
        return 1
    # A win on a tie-break has no die above the defender's best, but is still a hit.
    return max(1, at_least(attack, best_defence + 1))


def hits_done(contest: Contest, reading: int) -> int:
    # A product, because the processor would guess a branch on the dice wrong half of the time.
    return (contest.lead > 0) * hits_of_win(contest.attack, highest(contest.defence), reading)


def against_number(attempt: Roll, needed: int) -> int:
    """The pool that stands when each die needs this face. Only a failed die is rerolled."""
    return attempt.thrown if lowest(attempt.thrown) >= needed else attempt.rerolled


def faces(pool: int) -> tuple[int, ...]:
    """The dice of a pool, best first."""
    return tuple(face for face in range(FACES, 0, -1) for _ in range(showing(pool, face)))
