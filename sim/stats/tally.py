"""Sums over deals, from which any mean, share or paired difference follows with its error.

Games on one deal are not independent, so each deal is one observation. Its size does not grow
with the number of games.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from sim.stats.estimates import Estimate, Share

Floats = NDArray[np.float64]
Ratio = tuple[Hashable, Hashable]
"""The names of a total and of the count that it is a mean over."""

_ROUNDING = 1e-12


@dataclass(frozen=True)
class Tally:
    names: tuple[Hashable, ...]
    deals: NDArray[np.int64]
    """(strata,). A stratum is a line-up: its share of the deals is fixed, so it adds no error."""
    sums: Floats
    """(strata, names)"""
    products: Floats
    """(names, names)"""
    seen: NDArray[np.int64]
    """(names,): the deals on which each was not zero."""

    @classmethod
    def of(
        cls,
        totals: Mapping[Hashable, Floats],
        stratum: NDArray[np.int64] | None = None,
        strata: int = 1,
    ) -> "Tally":
        """From named totals, each of shape (deals,)."""
        rows = np.column_stack(list(totals.values())).astype(np.float64)
        if stratum is None:
            stratum = np.zeros(len(rows), np.int64)
        sums = np.zeros((strata, len(totals)))
        np.add.at(sums, stratum, rows)
        deals = np.bincount(stratum, minlength=strata)
        products = np.einsum("di,dj->ij", rows, rows)
        return cls(tuple(totals), deals, sums, products, (rows != 0).sum(axis=0))

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.names,
            self.deals + other.deals,
            self.sums + other.sums,
            self.products + other.products,
            self.seen + other.seen,
        )

    def total(self, name: Hashable) -> float:
        return float(self.sums[:, self.names.index(name)].sum())

    def mean(self, total: Hashable, count: Hashable) -> Estimate:
        return self.combine([(total, count)], [1])

    def share(self, total: Hashable, count: Hashable) -> Share:
        mean = self.mean(total, count)
        deals = int(self.seen[self.names.index(count)])
        return Share(float(np.clip(mean.value, 0, 1)), mean.variance, mean.freedom, deals)

    def difference(self, first: Ratio, second: Ratio) -> Estimate:
        """One mean less another, allowing for the deals that they share."""
        return self.combine([first, second], [1, -1])

    def relative(self, part: Mapping[Ratio, int], whole: Mapping[Ratio, int]) -> Estimate:
        """One signed sum of means as a share of another, if that is above zero."""
        top, base = (self.combine([*each], [*each.values()]).value for each in (part, whole))
        if not base > 0:
            return Estimate()
        slopes = [sign / base for sign in part.values()]
        slopes += [-sign * top / base**2 for sign in whole.values()]
        return replace(self.combine([*part, *whole], slopes), value=top / base)

    def combine(self, ratios: Sequence[Ratio], signs: Sequence[float]) -> Estimate:
        """A weighted sum of means, with its variance by the delta method."""
        value = 0.0
        slopes: list[float] = []
        for (total, count), sign in zip(ratios, signs, strict=True):
            if not (games := self.total(count)):
                return Estimate()
            mean = self.total(total) / games
            value += sign * mean
            slopes += [sign / games, -sign * mean / games]
        columns = [self.names.index(name) for ratio in ratios for name in ratio]
        return Estimate(value, *self._variance(np.array(slopes), columns))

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
