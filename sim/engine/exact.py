"""Exact odds, by putting every possible throw through the functions that the games roll with."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.engine import rolls
from sim.engine.rolls import FACES, HitsReading, Roll

MAX_EXACT_DICE = 12
_CELLS_AT_ONCE = 1 << 15
"""Few enough to stay in the processor's cache."""


class Odds(NamedTuple):
    """The attacker's chances in an opposed roll."""

    win: Fraction
    tie: Fraction
    lose: Fraction


class Side(NamedTuple):
    dice: int
    reroll: bool = False


@cache
def _pools(dice: int) -> Counter[int]:
    """The number of ways to throw each pool."""
    if dice == 0:
        return Counter({0: 1})
    ways: Counter[int] = Counter()
    for pool, count in _pools(dice - 1).items():
        for face in range(1, FACES + 1):
            ways[pool + rolls.one_die(face)] += count
    return ways


@cache
def _rolls(side: Side) -> dict[Roll, int]:
    if not side.reroll:
        return {Roll(pool, pool): count for pool, count in _pools(side.dice).items()}
    return {
        Roll(pool, rolls.replace_lowest(pool, face)): count
        for pool, count in _pools(side.dice).items()
        for face in range(1, FACES + 1)
    }


def _grouped(side: Side, traits: Callable[[int], tuple[int, ...]]) -> NDArray[np.int64]:
    """Rolls that play alike, one a row: traits as thrown, traits as rerolled, number of ways."""
    traits = cache(traits)
    ways: Counter[tuple[int, ...]] = Counter()
    for roll, count in _rolls(side).items():
        ways[traits(roll.thrown) + traits(roll.rerolled)] += count
    return np.array([(*group, count) for group, count in ways.items()], dtype=np.int64)


@cache
def _attacks(side: Side, dice: int, hits: int) -> NDArray[np.int64]:
    def score_and_hits(pool: int) -> tuple[int, ...]:
        by_best_defence = (rolls.hits_of_win(pool, face, hits) for face in range(1, FACES + 1))
        return (rolls.score(pool, dice), *by_best_defence)

    return _grouped(side, score_and_hits)


@cache
def _defences(side: Side, dice: int) -> NDArray[np.int64]:
    return _grouped(side, lambda pool: (rolls.score(pool, dice), rolls.highest(pool)))


def _results(
    attacks: NDArray[np.int64], defences: NDArray[np.int64], reading: int
) -> NDArray[np.int64]:
    """For each pair of groups: the hits of a win, 0 for a tie and -1 for a loss."""
    width = 1 + FACES
    thrown, rerolled = attacks[:, :1], attacks[:, width : width + 1]
    attacker, defender = rolls.rerolls_taken(thrown, rerolled, defences[:, 0])
    lead = np.where(attacker, rerolled, thrown)
    lead -= np.where(defender, defences[:, 2], defences[:, 0])
    if reading == HitsReading.ONE:
        return np.sign(lead, out=lead)
    best_defence = np.where(defender, defences[:, 3], defences[:, 1])
    hits = np.take_along_axis(attacks, attacker * width + best_defence, axis=1)
    return np.where(lead > 0, hits, np.sign(lead))


@cache
def chances(attack: Side, defence: Side, dice: int, hits: int) -> dict[int, Fraction]:
    """The chance of each number of hits by a win, of a tie (0) and of a loss (-1)."""
    # Column by column in memory, as it is read.
    attacks, defences = _attacks(attack, dice, hits), np.asfortranarray(_defences(defence, dice))
    possible = range(-1, 1 + (1 if hits == HitsReading.ONE else attack.dice))
    step = max(1, _CELLS_AT_ONCE // len(defences))
    # One side's ways fit in a float, which multiplies faster. The two sides' may pass 64 bits.
    defence_ways = defences[:, -1].astype(float)
    by_attack = np.empty((len(possible), len(attacks)), np.int64)
    for start in range(0, len(attacks), step):
        results = _results(attacks[start : start + step], defences, hits)
        for row, result in enumerate(possible):
            by_attack[row, start : start + step] = (results == result) @ defence_ways
    ways = by_attack.astype(object) @ attacks[:, -1].astype(object)
    return {result: Fraction(ways[row], ways.sum()) for row, result in enumerate(possible)}


def opposed_odds(attack: Side, defence: Side, dice: int) -> Odds:
    chance = chances(attack, defence, dice, HitsReading.ONE)
    return Odds(chance[1], chance[0], chance[-1])


def success_odds(side: Side, needed: int) -> list[Fraction]:
    """The chance of 0, 1, 2… dice that show the needed face or better."""
    ways = [0] * (side.dice + 1)
    for roll, count in _rolls(side).items():
        ways[rolls.at_least(rolls.against_number(roll, needed), needed)] += count
    return [Fraction(count, sum(ways)) for count in ways]
