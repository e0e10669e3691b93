"""Sums over deals, from which any mean, share or paired difference follows with its error.

Games on one deal are not independent, so each deal is one observation. Its size does not grow
with the number of games.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from sim.stats.estimates import (
    ANY,
    NOT_NEGATIVE,
    UNSEEN_DEALS,
    Estimate,
    Interval,
    Share,
    bounds_of_sum,
)

Floats = NDArray[np.float64]
Ratio = tuple[Hashable, Hashable]
"""The names of a total and of the count that it is a mean over."""

_ROUNDING = 1e-12


@dataclass(frozen=True)
class Tally:
    """Named totals, summed over deals, with the sums of their products. Tallies add."""

    names: tuple[Hashable, ...]
    deals: NDArray[np.int64]
    """(strata,). A stratum is a line-up: its share of the deals is fixed, so it adds no error."""
    sums: Floats
    """(strata, names)"""
    products: Floats
    """(names, names)"""
    seen: NDArray[np.int64]
    """(names,): the deals on which each was not zero."""
    negative: NDArray[np.int64]
    """(names,): those on which it was below zero."""

    @classmethod
    def of(
        cls,
        totals: Mapping[Hashable, Floats],
        stratum: NDArray[np.int64] | None = None,
        strata: int = 1,
    ) -> "Tally":
        """From named totals, each of shape (deals,)."""
        rows = np.array(list(totals.values()), np.float64)  # a name to a row is quickest to sum
        if stratum is None:
            stratum = np.zeros(rows.shape[1], np.int64)
        sums = np.column_stack([np.bincount(stratum, row, strata) for row in rows]).astype(float)
        deals = np.bincount(stratum, minlength=strata)
        products = np.einsum("id,jd->ij", rows, rows)
        seen, negative = (np.array([*map(np.count_nonzero, each)]) for each in (rows, rows < 0))
        return cls(tuple(totals), deals, sums, products, seen, negative)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.names,
            self.deals + other.deals,
            self.sums + other.sums,
            self.products + other.products,
            self.seen + other.seen,
            self.negative + other.negative,
        )

    def total(self, name: Hashable) -> float:
        return float(self.sums[:, self.names.index(name)].sum())

    def extent(self, name: Hashable) -> Interval:
        """From zero without end, in each direction that some deal went."""
        column = self.names.index(name)
        below, above = self.negative[column], self.seen[column] - self.negative[column]
        return Interval(-math.inf if below else 0.0, math.inf if above else 0.0)

    def mean(self, total: Hashable, count: Hashable, within: Interval = NOT_NEGATIVE) -> Estimate:
        """`within` is where it must lie: by default not below zero, unless some deal was."""
        if within == NOT_NEGATIVE and self.extent(total).low:
            within = ANY
        return self.combine([(total, count)], [1], within)

    def share(self, total: Hashable, count: Hashable) -> Share:
        return as_share(self.mean(total, count), self.deals_with(count))

    def deals_with(self, name: Hashable) -> int:
        return int(self.seen[self.names.index(name)])

    def difference(self, first: Ratio, second: Ratio, within: Interval = ANY) -> Estimate:
        """One mean less another, allowing for the deals that they share."""
        return self.combine([first, second], [1, -1], within)

    def relative(self, part: Mapping[Ratio, float], whole: Mapping[Ratio, float]) -> Estimate:
        """One signed sum of means as a share of another, if that is above zero."""
        top, base = (self.combine([*each], [*each.values()]).value for each in (part, whole))
        if not base > 0:
            return Estimate()
        slopes = [sign / base for sign in part.values()]
        slopes += [-sign * top / base**2 for sign in whole.values()]
        may_be_negative = any(sign < 0 or self.extent(name).low for (name, _), sign in part.items())
        bounds = ANY if may_be_negative else NOT_NEGATIVE
        return replace(self.combine([*part, *whole], slopes), value=top / base, bounds=bounds)

    def combine(
        self, ratios: Sequence[Ratio], signs: Sequence[float], within: Interval = ANY
    ) -> Estimate:
        """A weighted sum of means that each lie `within` these bounds, by the delta method."""
        weights: dict[Ratio, float] = defaultdict(float)
        for ratio, sign in zip(ratios, signs, strict=True):
            weights[ratio] += sign
        if not all(self.total(count) for _, count in weights):
            return Estimate()
        value, variance, freedom = self._sum(weights)
        return Estimate(
            value,
            variance,
            freedom,
            bounds=bounds_of_sum([(weight, within) for weight in weights.values()]),
            unseen=UNSEEN_DEALS * self._unseen_deal(weights, all_agree=not variance),
        )

    def _sum(self, weights: Mapping[Ratio, float]) -> tuple[float, float, int]:
        """Its value, its variance and its degrees of freedom."""
        value = 0.0
        slopes: list[float] = []
        for (total, count), weight in weights.items():
            games = self.total(count)
            mean = self.total(total) / games
            value += weight * mean
            slopes += [weight / games, -weight * mean / games]
        columns = [self.names.index(name) for ratio in weights for name in ratio]
        return value, *self._variance(np.array(slopes), columns)

    def _unseen_deal(self, weights: Mapping[Ratio, float], *, all_agree: bool) -> float:
        """The variance from a deal whose means part ways, each by its spread where it is not zero.

        It is at least that of 1 more in one game; or if no deal gives a clue, in each of its games.
        """
        usual = sum(
            self._sum({ratio: weight})[1] / max(1, self.deals_with(ratio[0]))
            for ratio, weight in weights.items()
        )
        among = self.deals_with if all_agree else self.total
        return max(usual, *((weight / among(count)) ** 2 for (_, count), weight in weights.items()))

    def _variance(self, slopes: Floats, columns: list[int]) -> tuple[float, int]:
        counts = columns[1::2]
        sums, deals = self.sums, self.deals
        if deals.min() < 2:
            # A line-up's spread needs two deals. Pooling them all errs on the wide side.
            sums, deals = sums.sum(axis=0, keepdims=True), deals.sum(keepdims=True)
        strata = (sums[:, counts] != 0).sum(axis=0)
        freedom = int((self.seen[counts] - strata).min())
        terms = np.outer(slopes, slopes) * self.products[np.ix_(columns, columns)]
        between = (np.einsum("hi,i->h", sums[:, columns], slopes) ** 2 / deals).sum()
        within = float(terms.sum() - between)
        if freedom < 1 or within <= _ROUNDING * np.abs(terms).sum():
            return 0.0, freedom
        return within * float((self.seen[counts] / (self.seen[counts] - strata)).max()), freedom


def as_share(mean: Estimate, deals: int) -> Share:
    """Wins in thirds need not add up to exactly 1, so what is all but at an end is put there."""
    value = float(np.clip(mean.value, 0, 1))
    is_at_end = min(value, 1 - value) < _ROUNDING
    return Share(float(round(value)) if is_at_end else value, mean.variance, mean.freedom, deals)
