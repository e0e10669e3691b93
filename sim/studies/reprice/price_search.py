"""The prices, on a grid, under which the model expects the strongest fleet to gain the least."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

import numpy as np

from sim.kit.full_fleets import WELL_SPENT
from sim.runner.designs import Ints
from sim.stats.fits import Floats
from sim.studies.fleets.strength_model import StrengthModel

LEEWAY = 0.15
"""Further from the values, a search would win by making every fleet too small to differ."""
MOST_FLEETS = 30_000
SOFTNESS = 0.003
"""Fleets about this near to the strongest count too: the model may have their order wrong."""
TETHER = 0.002
"""Of two price lists that do equally well, this prefers the one nearer to the values."""


class PriceSearch:
    """Prices are whole numbers of steps. Only the `priced` units are in any fleet."""

    def __init__(
        self,
        values: dict[int, float],
        limits: Sequence[int | None],
        step: Fraction,
        budget: Fraction,
        limit: int,
        random: np.random.Generator,
    ) -> None:
        self._priced, self._units, self._step = list(values), len(limits), step
        self._most = np.array([limits[unit] or limit for unit in values])
        self._values = np.array([max(1.0, value / float(step)) for value in values.values()])
        self._bounds = [_within_leeway(value, budget // step) for value in self._values.tolist()]
        self._budget, self._limit, self._random = budget // step, limit, random
        self._well_spent = math.ceil(WELL_SPENT * budget / step)
        self._fleets = self._legal_fleets([low for low, _ in self._bounds])
        self._drawn = len(self._fleets)

    def beware(self, fleets: Ints) -> None:
        """Strong fleets that a sample of the legal ones may lack. They are no part of the field."""
        self._fleets = np.concatenate([self._fleets, fleets[:, self._priced]])

    def best(
        self, model: StrengthModel, tried: Sequence[Sequence[Fraction | None]]
    ) -> list[Fraction | None]:
        from scipy.optimize import Bounds, differential_evolution  # half a second to import

        whole = np.zeros((len(self._fleets), self._units), np.int64)
        whole[:, self._priced] = self._fleets
        strength, counts = model.strength(whole), np.ascontiguousarray(self._fleets.T, np.float64)
        has_no_room = counts.sum(axis=0) == self._limit
        on_sale = counts < self._most[:, None] if self._most.min() < self._limit else None

        def edge(prices: Floats) -> float:
            return edge_of(tuple(prices))

        @cache  # on so small a grid, the search comes back to most lists
        def edge_of(listed: tuple[float, ...]) -> float:
            prices = np.array(listed)
            left = self._budget - np.einsum("u,uf->f", prices, counts)
            cheapest = (
                prices.min()
                if on_sale is None
                else np.where(on_sale, prices[:, None], np.inf).min(axis=0)
            )
            full = (left >= 0) & ((left < cheapest) | has_no_room) & (left < self._budget)
            drawn = np.flatnonzero(full[: self._drawn])
            if not len(drawn):
                return 1.0
            spent, all_full = self._budget - left[drawn], strength[full]
            field = strength[drawn[spent >= min(self._well_spent, spent.max())]]
            top = all_full.max()
            top += SOFTNESS * math.log(np.exp((all_full - top) / SOFTNESS).sum())
            return float(top - field.mean() + TETHER * np.abs(prices / self._values - 1).sum())

        found = differential_evolution(
            edge,
            Bounds(*np.array(self._bounds).T),
            integrality=[True] * len(self._priced),
            maxiter=60,
            tol=0,
            polish=False,
            rng=self._random,
        ).x
        earlier = ([float((each[u] or 0) / self._step) for u in self._priced] for each in tried)
        best = min([*map(np.array, earlier), found], key=edge)
        steps = dict(zip(self._priced, best.round().astype(int).tolist(), strict=True))
        return [steps[u] * self._step if u in steps else None for u in range(self._units)]

    def _legal_fleets(self, prices: Sequence[int]) -> Ints:
        """Every fleet within the budget, or an even sample of them."""
        fleets = np.zeros((1, 0), np.int64)
        for unit, price in enumerate(prices):
            left = self._budget - (fleets * prices[:unit]).sum(axis=1).astype(np.int64)
            room = np.minimum(self._limit - fleets.sum(axis=1), self._most[unit])
            ways = 1 + np.minimum(left // price, room)
            copies = np.arange(ways.sum()) - np.repeat(ways.cumsum() - ways, ways)
            fleets = np.column_stack([np.repeat(fleets, ways, axis=0), copies])
            if len(fleets) > MOST_FLEETS:
                fleets = fleets[self._random.choice(len(fleets), MOST_FLEETS, replace=False)]
        return fleets


def _within_leeway(value: float, budget: int) -> tuple[int, int]:
    """On a grid too coarse to have a price that near, the nearest is allowed.

    A ship is not priced out of the game if the leeway can keep it in.
    """
    nearest = round(value)
    low, high = math.ceil((1 - LEEWAY) * value), math.floor((1 + LEEWAY) * value)
    low, high = min(low, nearest), max(high, nearest)
    return low, min(high, budget) if low <= budget else high
