"""Percentiles of games that each had a deal of their own."""

import math
from bisect import bisect_left
from dataclasses import dataclass

import numpy as np
import scipy
from numpy.typing import NDArray

from sim.stats.estimates import RISK, UNKNOWN, Estimate, Interval
from sim.stats.fits import Floats

SMOOTHING = 0.04


@dataclass(frozen=True)
class Frequencies:
    """How many games gave each figure. Figures repeat, so this stays small however many play."""

    figures: Floats
    counts: NDArray[np.int64]

    @classmethod
    def of(cls, figures: Floats) -> "Frequencies":
        return cls(*np.unique(figures, return_counts=True))

    def __add__(self, other: "Frequencies") -> "Frequencies":
        figures, which = np.unique(np.append(self.figures, other.figures), return_inverse=True)
        counts = np.bincount(which, np.append(self.counts, other.counts))
        return Frequencies(figures, counts.astype(np.int64))

    @property
    def games(self) -> int:
        return int(self.counts.sum())

    def ranked(self, rank: int) -> float:
        """The figure of the game in that place, from 0 for the lowest."""
        return float(self.figures[np.searchsorted(self.counts.cumsum(), rank, side="right")])

    def mean_of_ranks(self, first: int, last: int) -> float:
        among = np.diff(self.counts.cumsum().clip(first, last + 1), prepend=first)
        return float((self.figures * among).sum() / among.sum())

    def percentile(self, share: float) -> "Percentile":
        value = self.ranked(max(0, math.ceil(share * self.games) - 1))
        return Percentile(value, math.nan, self.games - 1, share=share, among=self)


@dataclass(frozen=True, kw_only=True)
class Percentile(Estimate):
    """The smallest figure that at least `share` of the games do not exceed."""

    share: float
    among: Frequencies

    def interval(self, comparisons: int = 1) -> Interval:
        """Between two of the games, by the binomial law, so it assumes no shape."""
        games, tail = self.among.games, RISK / 2 / comparisons

        def at_most(count: int) -> float:
            return float(scipy.special.bdtr(count, games, self.share))

        low, high = (bisect_left(range(games + 1), p, key=at_most) for p in (tail, 1 - tail))
        if low < 1 or high >= games:
            return UNKNOWN
        return Interval(self.among.ranked(low - 1), self.among.ranked(high))

    def smoothed(self) -> float:
        """Moves a little with every change, where a percentile of whole numbers moves in jumps."""
        half_width = min(SMOOTHING, self.share / 2, (1 - self.share) / 2)
        first, last = (int((self.share + side * half_width) * self.among.games) for side in (-1, 1))
        return self.among.mean_of_ranks(first, last)
