"""The full fleets of a budget, counted and numbered without being listed."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from copy import copy
from fractions import Fraction
from functools import cached_property, lru_cache, reduce
from operator import or_

import numpy as np
from numpy.typing import NDArray

from sim.inputs.errors import InputError

MOST_FLEETS = 2**56
"""Draws are 63-bit numbers reduced to a rank, which is even only for far fewer ranks."""
MOST_LISTED = 2000
"""To list so few takes no longer than to work out one batch's."""
WELL_SPENT = Fraction(95, 100)
"""A player would not take a fleet that spends less of the budget, if another comes nearer."""


class FullFleets:
    """Every fleet within the budget to which no unit can be added, for cost, room or its own limit.

    A unit whose cost is None is in none of them. `most` has the limit of each unit, if it has one.
    """

    def __init__(
        self,
        costs: Sequence[Fraction | None],
        budget: Fraction,
        limit: int,
        most: Sequence[int | None] = (),
    ) -> None:
        buyable = {u: cost for u, cost in enumerate(costs) if cost is not None and cost <= budget}
        if not buyable:
            raise InputError(
                f"Nothing can be bought with {float(budget):g} points. Raise 'points', or lower "
                "a cost."
            )
        # Whole numbers of the largest step that every cost is a multiple of keep the table small.
        scale = math.lcm(*(cost.denominator for cost in buyable.values()))
        step = Fraction(math.gcd(*(int(cost * scale) for cost in buyable.values())) or 1, scale)
        self._kinds = len(costs)
        self._costs = {unit: int(cost / step) for unit, cost in buyable.items()}
        self._budget = min(budget // step, limit * max(self._costs.values()))
        self._limit = limit
        self._most = tuple(min(most[unit] or limit, limit) if most else limit for unit in buyable)
        self._stops = _stops(tuple(self._costs.values()), self._most, limit, self._budget)
        self._well_spent = math.ceil(WELL_SPENT * budget / step)
        self._number_those_spending(0)
        if self.count >= MOST_FLEETS:
            raise InputError("There are too many fleets to draw from. Offer fewer kinds to buy.")

    def _number_those_spending(self, least: int) -> None:
        self._least_spent = least
        costs = tuple(self._costs.values())
        self._ways = _count_ways(costs, self._most, self._budget, self._limit, least)
        self.count = int(self._ways[0, -1, self._limit, self._budget])
        self._listed: NDArray[np.int64] | None = None

    @cached_property
    def field(self) -> "FullFleets":
        """Those that a player would take: they spend 95% of the budget, or come nearest to it."""
        field = copy(self)
        most = _most_spent(tuple(self._costs.values()), self._most, self._budget, self._limit)
        field._number_those_spending(min(self._well_spent, most))
        return self if field.count == self.count else field

    def holds(self, full_fleet: Sequence[int]) -> bool:
        return self._spent(full_fleet) >= self._least_spent

    def at(self, ranks: NDArray[np.int64]) -> NDArray[np.int64]:
        """(ranks, units): the fleets with these numbers, from 0 to `count` - 1."""
        if self.count > MOST_LISTED:
            return self._worked_out(ranks)
        if self._listed is None:
            self._listed = self._worked_out(np.arange(self.count))
        return self._listed[ranks]

    def _worked_out(self, ranks: NDArray[np.int64]) -> NDArray[np.int64]:
        fleets = np.zeros((len(ranks), self._kinds), np.int64)
        room = np.full(len(ranks), self._limit)
        left = np.full(len(ranks), self._budget)
        stop = np.full(len(ranks), len(self._stops) - 1)
        units = zip(self._ways[1:], self._costs.items(), self._most, strict=True)
        for later, (unit, cost), most in units:
            on_sale = np.minimum(stop, bisect_left(self._stops, cost))
            # The fleets that take no more of this unit are numbered first.
            while (
                more := (ranks >= (without := later[on_sale, room, left]))
                & (fleets[:, unit] < most)
            ).any():
                ranks = ranks - more * without
                fleets[:, unit] += more
                room -= more
                left -= more * cost
            stop = np.where(fleets[:, unit] < most, on_sale, stop)
        return fleets

    def neighbours(
        self, fleet: Sequence[int], kinds: int = 2, among: Sequence[int] | None = None
    ) -> NDArray[np.int64]:
        """This full fleet, and those made by trading some of one unit for one or two `kinds`.

        Those are any on sale, or only these `among` them. The change goes on the cheapest of all.
        """
        sales = {
            (unit, min(number, count))
            for unit, count in enumerate(fleet)
            if count
            for number in (1, 2, 3, count)
        }
        sold, numbers = np.array([*sales]).T
        costs, limits = self._price_list
        fleets = np.tile(np.array(fleet, np.uint8), (len(sold), 1))
        fleets[np.arange(len(sold)), sold] -= numbers.astype(np.uint8)
        left = self._budget - self._spent(fleet) + numbers * costs[sold]
        room = self._limit - sum(fleet) + numbers
        wanted = np.flatnonzero(limits) if among is None else np.array(among)
        # One of any unit, then as many as fit of any other, then the change in the cheapest.
        purchases = ((wanted, 1), (wanted, self._limit), *((u, self._limit) for u in self._change))
        for choices, most in purchases[2 - kinds :]:
            more = np.minimum(left[:, None] // costs[choices], np.minimum(room, most)[:, None])
            more = np.minimum(more, limits[choices] - fleets[:, choices])
            left = (left[:, None] - more * costs[choices]).ravel()
            room = (room[:, None] - more).ravel()
            bought = fleets[:, None].repeat(len(choices), axis=1)
            bought[:, np.arange(len(choices)), choices] += more.astype(np.uint8)
            fleets = bought.reshape(-1, self._kinds)
        return _distinct(np.vstack([fleets, np.array(fleet, np.uint8)]))

    @cached_property
    def _price_list(self) -> NDArray[np.int64]:
        """(2, units): the cost of each, and the most of it. Of one that is not on sale, none."""
        listed = np.array([[1] * self._kinds, [0] * self._kinds])
        listed[:, [*self._costs]] = [*self._costs.values()], self._most
        return listed

    @cached_property
    def _change(self) -> NDArray[np.int64]:
        """(units, 1): what the change buys, from the cheapest to the first without a limit."""
        by_cost = sorted(zip(self._costs.items(), self._most, strict=True), key=lambda u: u[0][1])
        last = next((n for n, (_, most) in enumerate(by_cost) if most == self._limit), len(by_cost))
        return np.array([[unit] for (unit, _), _ in by_cost[: last + 1]])

    def _spent(self, counts: Sequence[int]) -> int:
        return sum(cost * counts[unit] for unit, cost in self._costs.items())


def _distinct(fleets: NDArray[np.uint8]) -> NDArray[np.int64]:
    """In order. Each is compared as one string of bytes, which is many times faster."""
    kinds = fleets.shape[1]
    as_bytes = np.unique(fleets.view(f"V{kinds}"))
    return as_bytes.view(np.uint8).reshape(-1, kinds).astype(np.int64)


def _stops(costs: Sequence[int], most: Sequence[int], limit: int, budget: int) -> list[int]:
    """In order, each cost that can be the lowest still on sale. A fleet with less left is full."""
    always = min((c for c, m in zip(costs, most, strict=True) if m == limit), default=budget + 1)
    return sorted({always, *(cost for cost in costs if cost < always)})


@lru_cache(maxsize=256)  # a search asks of each patch, and most patches change no cost
def _most_spent(costs: tuple[int, ...], limits: tuple[int, ...], budget: int, limit: int) -> int:
    totals = [1] + [0] * limit  # by size; bit N: some fleet of that size costs N steps
    within_budget = 2 ** (budget + 1) - 1
    for cost, most in zip(costs, limits, strict=True):
        for size in reversed(range(1, limit + 1)):
            fewer = (totals[size - n] << n * cost for n in range(1, min(most, size) + 1))
            totals[size] = reduce(or_, fewer, totals[size]) & within_budget
    return max(totals).bit_length() - 1


@lru_cache(maxsize=16)
def _count_ways(
    costs: tuple[int, ...], most: tuple[int, ...], budget: int, limit: int, least: int
) -> NDArray[np.int64]:
    """[unit, stop, room, points left]: the ways to fill a fleet from this unit and those after it.

    The stop is the lowest cost among the earlier units that have not reached their limit.
    """
    stops = _stops(costs, most, limit, budget)
    ways = np.zeros((len(costs) + 1, len(stops), limit + 1, budget + 1), np.int64)
    for place, stop in enumerate(stops):
        ways[-1, place, 0, :] = ways[-1, place, :, :stop] = 1
    ways[-1, ..., budget - least + 1 :] = 0
    for unit, cost in reversed(list(enumerate(costs))):
        on_sale = ways[unit + 1, np.minimum(range(len(stops)), bisect_left(stops, cost))]
        for number in range(min(most[unit], budget // cost if cost else limit) + 1):
            later = on_sale if number < most[unit] else ways[unit + 1]
            spent = number * cost
            ways[unit, :, number:, spent:] += later[:, : limit + 1 - number, : budget + 1 - spent]
        np.minimum(ways[unit], MOST_FLEETS, out=ways[unit])  # so that no sum overflows
    return ways
