"""The price lists that `reprice` may propose, as a space for the optimizer."""

import math
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from itertools import combinations

import numpy as np

from sim.kit.contract import Setup
from sim.optimize.space import Knob, Patch, Space
from sim.runner.designs import Ints
from sim.studies.balance.markets import Market

LEEWAY = 0.15
"""Further from the values, a search would win by making every fleet too small to differ."""
MOST_PAIRED = 12
"""With more units than this, two prices at once are too many moves to try."""


class PriceLists(Space):
    """Prices are multiples of the step, near the values. Only units with a value are on sale.

    An edit's size is how far it puts a price from the value, as a share of that.
    """

    def __init__(self, setup: Setup, values: Mapping[int, float], step: Fraction) -> None:
        budget = setup.budgets[0] // step
        super().__init__(setup, [_knob(*each, step, budget) for each in values.items()])

    def apply(self, patch: Patch) -> Setup:
        """Prices change no game, only who may buy what."""
        return self.setup

    def moves(self, patch: Patch) -> Ints:
        """What fits in a budget turns on sums of prices, so two may have to move together."""
        paired = patch + self._pairs
        is_within = (paired >= 0) & (paired < [len(knob.values) for knob in self.knobs])
        return np.vstack([super().moves(patch), paired[is_within.all(axis=1)]])

    def only_sells(self, knob: Knob) -> bool:
        return True

    def market(self, patch: Patch) -> Market:
        listed = {knob.units[0]: knob.values[n] for knob, n in zip(self.knobs, patch, strict=True)}
        costs = (listed.get(unit) for unit in range(len(self.setup.units)))
        return Market.of(self.setup, [c if isinstance(c, Fraction) else None for c in costs])

    def widest_markets(self) -> list[Market]:
        return [self.market(self.start), self.market((0,) * len(self.knobs))]

    @cached_property
    def _pairs(self) -> Ints:
        one = np.eye(len(self.knobs), dtype=np.int64)
        pairs = combinations(one if len(one) <= MOST_PAIRED else (), 2)
        moves = [move for a, b in pairs for move in (a + b, a - b, b - a, -a - b)]
        return np.array(moves, np.int64).reshape(-1, len(one))


def _knob(unit: int, value: float, step: Fraction, budget: int) -> Knob:
    in_steps = max(1.0, value / float(step))
    low, high = _within_leeway(in_steps, budget)
    prices = np.arange(low, high + 1)
    values, nowhere = [price * step for price in prices.tolist()], np.zeros((len(prices), 0))
    return Knob("price", values, nowhere, np.abs(prices / in_steps - 1), (unit,))


def _within_leeway(value: float, budget: int) -> tuple[int, int]:
    """On a grid too coarse to have a price that near, the nearest is allowed.

    A ship is not priced out of the game if the leeway can keep it in.
    """
    nearest = round(value)
    low, high = math.ceil((1 - LEEWAY) * value), math.floor((1 + LEEWAY) * value)
    low, high = min(low, nearest), max(high, nearest)
    return low, min(high, budget) if low <= budget else high
