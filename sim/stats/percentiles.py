"""Percentiles of games that each had a deal of their own."""

import math
from dataclasses import dataclass, field

import numpy as np
from scipy.special import bdtr

from sim.stats.estimates import RISK, UNKNOWN, Estimate, Interval
from sim.stats.fits import Floats

SMOOTHING = 0.04


@dataclass(frozen=True)
class Percentile(Estimate):
    """The smallest figure that at least `share` of the games do not exceed."""

    share: float = 0.5
    ordered: Floats = field(default_factory=lambda: np.empty(0))

    @classmethod
    def of(cls, figures: Floats, share: float) -> "Percentile":
        value = float(np.quantile(figures, share, method="inverted_cdf"))
        return cls(value, math.nan, len(figures) - 1, share, np.sort(figures))

    def interval(self, comparisons: int = 1) -> Interval:
        """Between two of the games, by the binomial law, so it assumes no shape."""
        games, tail = len(self.ordered), RISK / 2 / comparisons
        at_most = bdtr(np.arange(games + 1), games, self.share)
        low, high = np.searchsorted(at_most, [tail, 1 - tail])
        if low < 1 or high >= games:
            return UNKNOWN
        return Interval(float(self.ordered[low - 1]), float(self.ordered[high]))

    def smoothed(self) -> float:
        """Moves a little with every change, where a percentile of whole numbers moves in jumps."""
        reach = min(SMOOTHING, self.share / 2, (1 - self.share) / 2)
        first, last = (int((self.share + side * reach) * len(self.ordered)) for side in (-1, 1))
        return float(self.ordered[first : last + 1].mean())
