"""Dice: pools, opposed rolls with rerolls, and rolls against a number.

A pool is one whole number that holds a few bits for each face, counting the dice that show it, with
the highest face on top. Pools need no memory, and comparing two as numbers compares their best
dice, then their next best, and so on. To read a pool, one must know how many `sides` its dice have.
"""

from enum import IntEnum
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from sim.engine.kernels import bit_length, inlined_kernel
from sim.engine.streams import Stream, below

FACES = 6
"""Of an ordinary die."""
FEWEST_SIDES, MOST_SIDES = 4, 12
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


def die(stream: Stream, sides: int) -> int:
    return 1 + below(stream, sides)


def d6(stream: Stream) -> int:
    return die(stream, FACES)


def bits_a_face(sides: int) -> int:
    return 8 if sides <= FACES else 5


def largest_pool(sides: int) -> int:
    return (1 << bits_a_face(sides)) - 1


def one_die(face: int, sides: int) -> int:
    return 1 << (bits_a_face(sides) * (face - 1))


def showing(pool: int, face: int, sides: int) -> int:
    return (pool >> (bits_a_face(sides) * (face - 1))) & largest_pool(sides)


def at_least(pool: int, face: int, sides: int) -> int:
    """How many dice show this face or better."""
    count = 0
    for each in range(face, sides + 1):
        count += showing(pool, each, sides)
    return count


def highest(pool: int, sides: int) -> int:
    # Spelt out, because dividing by a constant is many times faster.
    return (bit_length(pool) + 7) >> 3 if sides <= FACES else (bit_length(pool) + 4) // 5


def lowest(pool: int, sides: int) -> int:
    return highest(pool & -pool, sides)


def total(pool: int, sides: int) -> int:
    pips = 0
    for face in range(1, sides + 1):
        pips += face * showing(pool, face, sides)
    return pips


def score(pool: int, reading: int, sides: int) -> int:
    """A number that is greater for the better pool."""
    if reading == DiceReading.HIGHEST:
        return highest(pool, sides)
    if reading == DiceReading.SUM:
        return total(pool, sides)
    return pool


def without_lowest(pool: int, sides: int) -> int:
    return pool - one_die(lowest(pool, sides), sides)


def throw(stream: Stream, dice: int, sides: int) -> int:
    pool = 0
    for _ in range(min(dice, largest_pool(sides))):
        pool += one_die(die(stream, sides), sides)
    return pool


def roll(stream: Stream, dice: int, reroll: bool, sides: int) -> Roll:
    return with_spare(stream, throw(stream, dice, sides), reroll, sides)


@inlined_kernel
def with_spare(stream: Stream, pool: int, reroll: bool, sides: int) -> Roll:
    # The spare die is thrown even if it goes unused, so that what one side draws from its stream
    # never depends on the other side's luck. Paired games then stay in step for longer.
    if not reroll:
        return Roll(pool, pool)
    return Roll(pool, without_lowest(pool, sides) + one_die(die(stream, sides), sides))


def rerolls_taken(attack: Scores, attack_again: Scores, defence: Scores) -> tuple[Scores, Scores]:
    """1 for each side that rerolls: the attacker if behind, and then the defender if behind."""
    attacker = attack <= defence
    defender = (attack > defence) | (attack_again > defence)
    return attacker * 1, defender * 1


@inlined_kernel
def oppose(attack: Roll, defence: Roll, reading: int, sides: int) -> Contest:
    """Settle an opposed roll. The attacker wins only with a lead above zero."""
    first, again = score(attack.thrown, reading, sides), score(attack.rerolled, reading, sides)
    against = score(defence.thrown, reading, sides)
    against_again = score(defence.rerolled, reading, sides)
    attacker, defender = rerolls_taken(first, again, against)
    return Contest(
        attack.rerolled if attacker else attack.thrown,
        defence.rerolled if defender else defence.thrown,
        (again if attacker else first) - (against_again if defender else against),
    )


def hits_of_win(attack: int, best_defence: int, reading: int, sides: int) -> int:
    if reading == HitsReading.ONE:
        return 1
    # A win on a tie-break has no die above the defender's best, but is still a hit.
    return max(1, at_least(attack, best_defence + 1, sides))


def hits_done(contest: Contest, reading: int, sides: int) -> int:
    # A product, because the processor would guess a branch on the dice wrong half of the time.
    hits = hits_of_win(contest.attack, highest(contest.defence, sides), reading, sides)
    return (contest.lead > 0) * hits


def against_number(attempt: Roll, needed: int, sides: int) -> int:
    """The pool that stands when each die needs this face. Only a failed die is rerolled."""
    return attempt.thrown if lowest(attempt.thrown, sides) >= needed else attempt.rerolled


def faces(pool: int, sides: int) -> tuple[int, ...]:
    """The dice of a pool, best first."""
    return tuple(face for face in range(sides, 0, -1) for _ in range(showing(pool, face, sides)))
