"""Markets: what is on sale at what price, and which fleets each market makes full."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sim.kit.contract import Setup
from sim.kit.fleets import prices
from sim.kit.full_fleets import WELL_SPENT, FullFleets
from sim.runner.designs import Ints

CENTS = 100
MARKETS_KEPT = 4000
MOST_LISTED, MOST_FLEETS = 3000, 30_000
"""Of one market's full fleets, and of those that are legal in any of several markets."""


class Market(NamedTuple):
    """Costs and the budget are in hundredths of a point. A unit not on sale has a limit of 0."""

    costs: tuple[int, ...]
    limits: tuple[int, ...]
    budget: int

    @classmethod
    def of(cls, setup: Setup, costs: Sequence[Fraction | None] | None = None) -> "Market":
        costs = costs or prices(setup.units)
        limits = (unit.limit or setup.fleet_limit for unit in setup.units)
        return cls(
            tuple(int(CENTS * (cost or 0)) for cost in costs),
            tuple(0 if cost is None else most for cost, most in zip(costs, limits, strict=True)),
            int(CENTS * setup.budgets[0]),
        )

    @property
    def prices(self) -> list[Fraction | None]:
        sold = zip(self.costs, self.limits, strict=True)
        return [Fraction(cost, CENTS) if limit else None for cost, limit in sold]

    def full_fleets(self, fleet_limit: int) -> FullFleets:
        return FullFleets(self.prices, Fraction(self.budget, CENTS), fleet_limit, self.limits)


class FleetList:
    """One list of fleets, from which those of any market are picked quickly.

    It is every fleet that any of them allows, or else an even sample, with the strong fleets that
    have been added since.
    """

    def __init__(
        self, markets: Sequence[Market], fleet_limit: int, random: np.random.Generator
    ) -> None:
        """No market that is asked about later may sell a unit for less than all of these do."""
        self._fleet_limit = fleet_limit
        if len(set(markets)) == 1:
            self.fleets = _sample(markets[0].full_fleets(fleet_limit), random)
        else:
            self.fleets = _legal_in_any(markets, fleet_limit, random)
        self._drawn = len(self.fleets)
        self.full_and_field = lru_cache(MARKETS_KEPT)(self._pick)
        self._counts = np.ascontiguousarray(self.fleets.T, np.float64)

    def add(self, fleets: Ints) -> None:
        """Strong fleets that a sample may lack. They are no part of any field."""
        if fresh := [each for each in fleets if not (self.fleets == each).all(axis=1).any()]:
            self.fleets = np.vstack([self.fleets, *fresh])
            self._counts = np.ascontiguousarray(self.fleets.T, np.float64)
            self.full_and_field.cache_clear()

    def _pick(self, market: Market) -> tuple[Ints, Ints]:
        """The places of its full fleets, and of its field. In a sample, there may be none."""
        costs, limits = np.array(market.costs, np.float64), np.array(market.limits)[:, None]
        spent = costs @ self._counts
        legal = np.flatnonzero((spent > 0) & (spent <= market.budget))
        counts, left = self._counts[:, legal], market.budget - spent[legal]
        can_add = ((counts < limits) & (costs[:, None] <= left)).any(axis=0)
        has_room = counts.sum(axis=0) < self._fleet_limit
        full = legal[(counts <= limits).all(axis=0) & ~(can_add & has_room)]
        drawn = full[full < self._drawn]
        enough = min(math.ceil(WELL_SPENT * market.budget), spent[drawn].max(initial=0))
        return full, drawn[spent[drawn] >= enough]


def _sample(pool: FullFleets, random: np.random.Generator) -> Ints:
    if pool.count <= MOST_LISTED:
        return pool.at(np.arange(pool.count))
    return pool.field.at(np.unique(random.integers(pool.field.count, size=MOST_LISTED)))


def _legal_in_any(markets: Sequence[Market], fleet_limit: int, random: np.random.Generator) -> Ints:
    parts = np.min([np.divide(each.costs, each.budget) for each in markets], axis=0)
    limits = np.max([each.limits for each in markets], axis=0)
    fleets = np.zeros((1, 0), np.int64)
    for unit, part in enumerate(parts.tolist()):
        left = 1 + 1e-9 - (fleets * parts[:unit]).sum(axis=1)  # a fleet may spend all, exactly
        room = np.minimum(fleet_limit - fleets.sum(axis=1), limits[unit])
        ways = 1 + np.minimum(left // (part or 1), room).astype(np.int64)
        copies = np.arange(ways.sum()) - np.repeat(ways.cumsum() - ways, ways)
        fleets = np.column_stack([np.repeat(fleets, ways, axis=0), copies])
        if len(fleets) > MOST_FLEETS:
            fleets = fleets[random.choice(len(fleets), MOST_FLEETS, replace=False)]
    return fleets
