"""Exact odds, by putting every possible throw through the functions that the games roll with."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.engine import rolls
from sim.engine.rolls import FACES, DiceReading, HitsReading, Roll

MAX_EXACT_DICE = 12
MOST_POOLS = 6500
"""Of one side, where every die counts. Twelve six-sided dice make 6,188."""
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
    sides: int = FACES


class _Measure(NamedTuple):
    """All that matters of a pool: `rolls.score` by a reading, or `rolls.at_least` a face."""

    of: Callable[[int, int, int], int]
    by: int


def most_dice(
    sides: int, dice: int, hits: int = HitsReading.ONE, most_pools: int = MOST_POOLS
) -> int:
    """The most on a side whose odds can be worked out under these readings."""
    if dice != DiceReading.NEXT_HIGHEST and hits == HitsReading.ONE:
        return MAX_EXACT_DICE
    return max(n for n in range(MAX_EXACT_DICE + 1) if comb(n + sides - 1, n) <= most_pools)


@cache
def _pools(dice: int, sides: int, measure: _Measure) -> Counter[int]:
    """The number of ways to throw each pool.

    One pool stands for all that have the same lowest die, and the same measure without it.
    """
    if dice == 0:
        return Counter({0: 1})
    ways: Counter[int] = Counter()
    stands_for: dict[tuple[int, int], int] = {}
    for fewer, count in _pools(dice - 1, sides, measure).items():
        for face in range(1, sides + 1):
            pool = fewer + rolls.one_die(face, sides)
            rest = measure.of(rolls.without_lowest(pool, sides), measure.by, sides)
            ways[stands_for.setdefault((rolls.lowest(pool, sides), rest), pool)] += count
    return ways


@cache
def _rolls(side: Side, measure: _Measure) -> dict[Roll, int]:
    pools, sides = _pools(side.dice, side.sides, measure), side.sides
    if not side.reroll:
        return {Roll(pool, pool): count for pool, count in pools.items()}
    return {
        Roll(pool, rolls.without_lowest(pool, sides) + rolls.one_die(face, sides)): count
        for pool, count in pools.items()
        for face in range(1, sides + 1)
    }


def _grouped(side: Side, dice: int, traits: Callable[[int], tuple[int, ...]]) -> NDArray[np.int64]:
    """Rolls that play alike, one a row: traits as thrown, traits as rerolled, number of ways."""
    traits = cache(traits)
    ways: Counter[tuple[int, ...]] = Counter()
    for roll, count in _rolls(side, _Measure(rolls.score, dice)).items():
        ways[traits(roll.thrown) + traits(roll.rerolled)] += count
    return np.array([(*group, count) for group, count in ways.items()], dtype=np.int64)


@cache
def _attacks(side: Side, dice: int, hits: int) -> NDArray[np.int64]:
    def score_and_hits(pool: int) -> tuple[int, ...]:
        best_defences = range(1, side.sides + 1)
        by_defence = (rolls.hits_of_win(pool, face, hits, side.sides) for face in best_defences)
        return (rolls.score(pool, dice, side.sides), *by_defence)

    every_die_counts = hits == HitsReading.PER_DIE
    return _grouped(side, DiceReading.NEXT_HIGHEST if every_die_counts else dice, score_and_hits)


@cache
def _defences(side: Side, dice: int) -> NDArray[np.int64]:
    def score_and_best(pool: int) -> tuple[int, ...]:
        # Hits are never counted by the die when dice are added up.
        best = 1 if dice == DiceReading.SUM else rolls.highest(pool, side.sides)
        return rolls.score(pool, dice, side.sides), best

    return _grouped(side, dice, score_and_best)


def _results(
    attacks: NDArray[np.int64], defences: NDArray[np.int64], reading: int
) -> NDArray[np.int64]:
    """For each pair of groups: the hits of a win, 0 for a tie and -1 for a loss."""
    width = attacks.shape[1] // 2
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
    for roll, count in _rolls(side, _Measure(rolls.at_least, needed)).items():
        pool = rolls.against_number(roll, needed, side.sides)
        ways[rolls.at_least(pool, needed, side.sides)] += count
    return [Fraction(count, sum(ways)) for count in ways]
