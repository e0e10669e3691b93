"""A measured figure, and the interval that it deserves."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scipy.special import ndtri, stdtrit

RISK = 0.05
LEAST_FREEDOM = 9
"""With fewer degrees of freedom, the spread of skewed, whole-number data says too little."""
LEAST_FREEDOM_WITHOUT_SPREAD = 100
"""A few deals that all agree do so by luck."""


class Interval(NamedTuple):
    low: float
    high: float


UNKNOWN = Interval(math.nan, math.nan)


@dataclass(frozen=True)
class Estimate:
    value: float = math.nan
    variance: float = math.nan
    freedom: int = 0

    def interval(self, comparisons: int = 1) -> Interval:
        """The 95% interval, widened (Bonferroni) so that this many hold at once."""
        least = LEAST_FREEDOM if self.variance > 0 else LEAST_FREEDOM_WITHOUT_SPREAD
        if self.freedom < least:
            return UNKNOWN
        reach = _t(self.freedom, comparisons) * math.sqrt(self.variance)
        return Interval(self.value - reach, self.value + reach)

    def reach(self) -> float:
        """How far the 95% interval goes on its longer side. Infinite if there is none."""
        low, high = self.interval()
        return math.inf if math.isnan(low) else max(high - self.value, self.value - low)

    def scaled(self, factor: float, start: float = 0.0) -> "Estimate":
        return Estimate(start + factor * self.value, factor**2 * self.variance, self.freedom)

    def columns(self, name: str) -> dict[str, float]:
        """The three cells that an estimate takes in a table."""
        low, high = self.interval()
        return {name: self.value, f"{name}_low": low, f"{name}_high": high}


NOTHING = Estimate(0.0, 0.0, LEAST_FREEDOM_WITHOUT_SPREAD)
"""The difference between a thing and itself, which needs no games to be sure of."""


@dataclass(frozen=True)
class Share(Estimate):
    """An estimate between 0 and 1."""

    deals: int = 0

    def interval(self, comparisons: int = 1) -> Interval:
        """Wilson's interval, on the number of coin tosses that would be as precise."""
        if not self.deals:
            return UNKNOWN
        toss = self.value * (1 - self.value)
        if self.freedom < LEAST_FREEDOM or toss <= 0:
            # No share varies more than one toss a deal.
            return _wilson(self.value, self.deals, float(ndtri(1 - RISK / 2 / comparisons)))
        # One more deal, as uncertain as a toss, keeps deals that all agree from claiming certainty.
        tosses = toss / (self.variance + toss / self.deals**2)
        return _wilson(self.value, tosses, _t(self.freedom, comparisons))


def average(estimates: Sequence[Estimate], weights: Sequence[int] = ()) -> Estimate:
    """The mean of estimates from separate deals."""
    weighted = list(zip(weights or [1] * len(estimates), estimates, strict=True))
    total = sum(weight for weight, _ in weighted)
    return Estimate(
        sum(weight * estimate.value for weight, estimate in weighted) / total,
        sum(weight**2 * estimate.variance for weight, estimate in weighted) / total**2,
        min(estimate.freedom for estimate in estimates),
    )


def apart(first: Estimate, second: Estimate) -> Estimate:
    """One less another that was measured on separate deals."""
    freedom = min(first.freedom, second.freedom)
    return Estimate(first.value - second.value, first.variance + second.variance, freedom)


def widest(estimates: Iterable[Estimate]) -> float:
    return max((estimate.reach() for estimate in estimates), default=0.0)


def _t(freedom: int, comparisons: int) -> float:
    return float(stdtrit(freedom, 1 - RISK / 2 / comparisons))


def _wilson(share: float, tosses: float, quantile: float) -> Interval:
    pull = quantile**2 / tosses
    centre = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(max(0.0, pull * share * (1 - share)) + pull**2 / 4) / (1 + pull)
    return Interval(max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach)))
