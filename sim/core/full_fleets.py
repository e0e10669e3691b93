"""The full fleets of a budget, counted and numbered without being listed."""

import math
from collections.abc import Sequence
from copy import copy
from fractions import Fraction
from functools import cached_property, lru_cache, reduce
from itertools import product
from operator import or_

import numpy as np
from numpy.typing import NDArray

from sim.core.errors import InputError

MOST_FLEETS = 2**56
"""Draws are 63-bit numbers reduced to a rank, which is even only for far fewer ranks."""
MOST_LISTED = 2000
"""To list so few takes no longer than to work out one batch's."""
WELL_SPENT = Fraction(95, 100)
"""A player would not take a fleet that spends less of the budget, if another comes nearer."""


class FullFleets:
    """Every fleet within the budget to which no unit can be added, for cost or for room.

    A unit whose cost is None is in none of them.
    """

    def __init__(self, costs: Sequence[Fraction | None], budget: Fraction, limit: int) -> None:
        buyable = {u: cost for u, cost in enumerate(costs) if cost is not None and cost <= budget}
        if not buyable:
            raise InputError(
                f"No ship can be bought with {float(budget):g} points. Raise 'points', or give "
                "a ship a lower cost."
            )
        # Whole numbers of the largest step that every cost is a multiple of keep the table small.
        scale = math.lcm(*(cost.denominator for cost in buyable.values()))
        step = Fraction(math.gcd(*(int(cost * scale) for cost in buyable.values())) or 1, scale)
        self._kinds = len(costs)
        self._costs = {unit: int(cost / step) for unit, cost in buyable.items()}
        self._budget = min(budget // step, limit * max(self._costs.values()))
        self._limit = limit
        self._well_spent = math.ceil(WELL_SPENT * budget / step)
        self._number_those_spending(0)
        if self.count >= MOST_FLEETS:
            raise InputError("There are too many fleets to draw from. Use fewer kinds of ship.")

    def _number_those_spending(self, least: int) -> None:
        self._least_spent = least
        self._ways = _count_ways(tuple(self._costs.values()), self._budget, self._limit, least)
        self.count = int(self._ways[0, self._limit, self._budget])
        self._listed = self._worked_out(np.arange(self.count if self.count <= MOST_LISTED else 0))

    @cached_property
    def field(self) -> "FullFleets":
        """Those that a player would take: they spend 95% of the budget, or come nearest to it."""
        field = copy(self)
        field._number_those_spending(min(self._well_spent, self._most_spent()))
        return self if field.count == self.count else field

    def _most_spent(self) -> int:
        totals, within_budget = 1, 2 ** (self._budget + 1) - 1  # bit N: some fleet costs N steps
        for _ in range(self._limit):
            totals = reduce(or_, (totals << cost for cost in self._costs.values()), totals)
            totals &= within_budget
        return totals.bit_length() - 1

    def holds(self, full_fleet: Sequence[int]) -> bool:
        return self._spent(full_fleet) >= self._least_spent

    def at(self, ranks: NDArray[np.int64]) -> NDArray[np.int64]:
        """(ranks, units): the fleets with these numbers, from 0 to `count` - 1."""
        return self._listed[ranks] if self.count <= MOST_LISTED else self._worked_out(ranks)

    def _worked_out(self, ranks: NDArray[np.int64]) -> NDArray[np.int64]:
        fleets = np.zeros((len(ranks), self._kinds), np.int64)
        room = np.full(len(ranks), self._limit)
        left = np.full(len(ranks), self._budget)
        for later, (unit, cost) in zip(self._ways[1:], self._costs.items(), strict=True):
            # The fleets that take no more of this unit are numbered first.
            while (more := ranks >= (without := later[room, left])).any():
                ranks = ranks - more * without
                fleets[:, unit] += more
                room -= more
                left -= more * cost
        return fleets

    def neighbours(self, fleet: Sequence[int]) -> NDArray[np.int64]:
        """This full fleet, and those made by trading some of one unit for one or two others."""
        found = {tuple(fleet)}
        cheapest = min(self._costs, key=self._costs.__getitem__)
        for sold in (unit for unit in self._costs if fleet[unit]):
            numbers = {min(number, fleet[sold]) for number in (1, 2, 3, fleet[sold])}
            for number, first, rest in product(numbers, self._costs, self._costs):
                counts = list(fleet)
                counts[sold] -= number
                for unit, most in ((first, 1), (rest, self._limit), (cheapest, self._limit)):
                    counts[unit] += min(most, self._room_for(unit, counts))
                found.add(tuple(counts))
        return np.array(sorted(found), np.int64)

    def _room_for(self, unit: int, counts: Sequence[int]) -> int:
        left = self._budget - self._spent(counts)
        return min(self._limit - sum(counts), left // self._costs[unit])

    def _spent(self, counts: Sequence[int]) -> int:
        return sum(cost * counts[unit] for unit, cost in self._costs.items())


@lru_cache(maxsize=16)
def _count_ways(costs: tuple[int, ...], budget: int, limit: int, least: int) -> NDArray[np.int64]:
    """[unit, room, points left]: the ways to fill a fleet from this unit and those after it."""
    ways = np.zeros((len(costs) + 1, limit + 1, budget + 1), np.int64)
    ways[-1, 0, :] = ways[-1, :, : min(costs)] = 1
    ways[-1, :, budget - least + 1 :] = 0
    for unit, cost in reversed(list(enumerate(costs))):
        ways[unit] = ways[unit + 1]
        for room in range(1, limit + 1):
            ways[unit, room, cost:] += ways[unit, room - 1, : budget + 1 - cost]
            np.minimum(ways[unit, room], MOST_FLEETS, out=ways[unit, room])  # never overflow
    return ways
