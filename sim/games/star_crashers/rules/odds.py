"""The odds of the dice, as tables. Bots know them by heart, and luck is measured against them."""

from dataclasses import dataclass
from functools import cache
from itertools import product

from sim.engine.exact import Side, most_dice, opposed_odds, success_odds
from sim.engine.records import slots

KNOWN_DICE = 6
"""Bots judge larger pools as if they were this size."""
KNOWN_POOLS = 750
"""Where every die counts, they know fewer large dice: as many as make this many pools."""


@dataclass(slots=True)
class Chances:
    win: float = 0.0
    lose: float = 0.0


@dataclass(slots=True)
class OddsTables:
    """Odds under the rules in force."""

    exact_dice: int = 0
    """The most on a side for which a contest's are exact."""
    contests: list[Chances] = slots(Chances, (2 * KNOWN_DICE) ** 2)
    repair: list[float] = slots(float, 2 * KNOWN_DICE)
    escape: list[float] = slots(float, 2 * KNOWN_DICE)


def pool_index(dice: int, reroll: bool) -> int:
    return 2 * (min(dice, KNOWN_DICE) - 1) + reroll


def contest(odds_tables: OddsTables, attack: int, defence: int) -> Chances:
    """The odds between two pools, each given by its `pool_index`."""
    return odds_tables.contests[attack * 2 * KNOWN_DICE + defence]


@cache
def learn_odds(reading: int, die_sides: int, repair_on: int, escape_on: int) -> OddsTables:
    odds_tables = OddsTables()
    pools = product(range(1, KNOWN_DICE + 1), (False, True))
    sides = {pool_index(*pool): Side(*pool, die_sides) for pool in pools}
    most = most_dice(die_sides, reading, most_pools=KNOWN_POOLS)
    odds_tables.exact_dice = min(most, KNOWN_DICE)
    known_as = {side: side._replace(dice=min(most, side.dice)) for side in sides.values()}
    for index, side in sides.items():
        odds_tables.repair[index] = float(1 - success_odds(side, repair_on)[0])
        odds_tables.escape[index] = float(1 - success_odds(side, escape_on)[0])
        for other_index, other in sides.items():
            odds = opposed_odds(known_as[side], known_as[other], reading)
            known = contest(odds_tables, index, other_index)
            known.win, known.lose = float(odds.win), float(odds.lose)
    return odds_tables
