"""Tables of the dice's exact odds, for a bot to look up."""

from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np

from sim.engine.records import slots

from ...dice import RED, reds, totals, whites

SIDE = 7
"""A larger handful is looked up as if it had one less than this of that colour."""
POOLS, TOTALS = SIDE * SIDE, 32


@dataclass(slots=True)
class Odds:
    beats: list[float] = slots(float, POOLS * TOTALS)
    excess: list[float] = slots(float, POOLS * TOTALS)
    """By handful and armour: the chance of a wound, and the mean number of them."""
    outrolls: list[float] = slots(float, POOLS * POOLS)
    lead: list[float] = slots(float, POOLS * POOLS)
    """The same, against another handful."""
    splashes: list[float] = slots(float, POOLS * 4)
    """By handful and armour: the chance that the highest die wounds."""


@cache
def exact_odds() -> Odds:
    """Rounded, so that no machine's order of adding can change a bot's choice."""
    chances, splashes = np.zeros((POOLS, TOTALS)), []
    for pool, (red, white) in enumerate(product(range(SIDE), repeat=2)):
        each = totals(red * RED + white)
        chances[pool, : len(each)] = each
        splashes += [1 - ((3 + n) / 6) ** red * (min(6, 4 + n) / 6) ** white for n in range(4)]
    over = np.maximum(0, np.subtract.outer(np.arange(TOTALS), np.arange(TOTALS)))
    beats, excess = chances @ (over > 0), chances @ over
    tables = beats, excess, beats @ chances.T, excess @ chances.T, np.array(splashes)
    return Odds(*(table.round(6).ravel().tolist() for table in tables))


def _pool(handful: int) -> int:
    return min(SIDE - 1, reds(handful)) * SIDE + min(SIDE - 1, whites(handful))


def shot_share(odds: Odds, handful: int, armour: int, life: int) -> float:
    """About what part of the target's lives a shot takes."""
    place = _pool(handful) * TOTALS + armour
    return min(odds.beats[place], odds.excess[place] / life)


def splash_share(odds: Odds, handful: int, armour: int, life: int) -> float:
    return odds.splashes[_pool(handful) * 4 + min(3, armour)] / life


def melee_share(odds: Odds, handful: int, against: int, armour: int, life: int) -> float:
    """The same for a melee, where `armour` is as much as counts there."""
    if armour == 0:
        place = _pool(handful) * POOLS + _pool(against)
        return min(odds.outrolls[place], odds.lead[place] / life)
    own, other = _pool(handful) * TOTALS + armour, _pool(against) * TOTALS
    wounding, wounds, at_least = 0.0, 0.0, 1.0
    for parry in range(TOTALS - armour):
        chance, at_least = at_least - odds.beats[other + parry], odds.beats[other + parry]
        wounding += chance * odds.beats[own + parry]
        wounds += chance * odds.excess[own + parry]
    return min(wounding, wounds / life)
