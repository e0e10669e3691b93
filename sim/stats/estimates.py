"""Measured figures and their intervals."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

import scipy

RISK = 0.05
LEAST_FREEDOM = 9
"""With fewer degrees of freedom, the spread of skewed, whole-number data says too little."""
LEAST_FREEDOM_WITHOUT_SPREAD = 100
"""A few deals that all agree do so by luck."""
UNSEEN_DEALS = 3
"""What no deal showed may still happen in about three of as many again (the rule of three)."""


class Interval(NamedTuple):
    low: float
    high: float


UNKNOWN = Interval(math.nan, math.nan)
ANY = Interval(-math.inf, math.inf)
NOT_NEGATIVE = Interval(0.0, math.inf)
SHARES = Interval(0.0, 1.0)
GAPS = Interval(-1.0, 1.0)
"""The bounds of one share less another."""
LOSS_OF_ALL = Interval(-1.0, math.inf)
"""The bounds of a relative change in what cannot be negative."""


@dataclass(frozen=True)
class Estimate:
    """A measured figure, with its variance and the degrees of freedom of that."""

    value: float = math.nan
    variance: float = math.nan
    freedom: int = 0
    _: KW_ONLY
    bounds: Interval = ANY
    """What the true figure cannot pass, whatever the games."""
    unseen: float = 0.0
    """The variance that `UNSEEN_DEALS` would add. Deals that nearly all agree understate it."""

    def interval(self, comparisons: int = 1) -> Interval:
        """The 95% interval, widened (Bonferroni) so that this many hold at once."""
        # Between two bounds, there is a limit to what an unseen deal can do.
        has_scale = self.variance > 0 or math.isfinite(self.bounds.high - self.bounds.low)
        if self.freedom < (LEAST_FREEDOM if has_scale else LEAST_FREEDOM_WITHOUT_SPREAD):
            return UNKNOWN
        error = math.sqrt(self.variance + self.unseen)
        half_width = student_quantile(self.freedom, comparisons) * error
        return self.around(half_width, half_width)

    def around(self, below: float, above: float) -> Interval:
        """From so far below the value to so far above it, or to a bound if that comes first."""
        low, high = self.value - below, self.value + above
        return Interval(max(low, self.bounds.low), min(high, self.bounds.high))

    def half_width(self) -> float:
        """How far the 95% interval goes on its longer side. Infinite if there is none."""
        low, high = self.interval()
        return math.inf if math.isnan(low) else max(high - self.value, self.value - low)

    def scaled(self, factor: float, start: float = 0.0) -> "Estimate":
        return weighted_sum([(factor, self)], start)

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
    bounds: Interval = field(default=SHARES, init=False)
    unseen: float = field(default=0.0, init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "unseen", UNSEEN_DEALS / max(1, self.deals) ** 2)

    def interval(self, comparisons: int = 1) -> Interval:
        """Wilson's interval, on the number of coin tosses that would be as precise."""
        if not self.deals:
            return UNKNOWN
        toss = self.value * (1 - self.value)
        if self.freedom < LEAST_FREEDOM or toss <= 0:
            # No share varies more than one toss a deal.
            return _wilson(self.value, self.deals, normal_quantile(comparisons))
        # Near an end, Wilson's interval allows for unseen deals. Elsewhere they count as tosses.
        tosses = toss / max(self.variance + 2 * toss / self.deals**2, toss * self.unseen)
        return _wilson(self.value, tosses, student_quantile(self.freedom, comparisons))


@dataclass(frozen=True, kw_only=True)
class Largest(Estimate):
    """The largest of several figures; or `either_way`, how far the farthest is from zero."""

    among: Sequence[Estimate]
    either_way: bool

    def interval(self, comparisons: int = 1) -> Interval:
        """Any of them can make it too high by luck, so only its low end allows for their number."""
        lows = [each.interval(comparisons * len(self.among)) for each in self.among]
        highs = [each.interval(comparisons) for each in self.among]
        if any(math.isnan(each.low) for each in highs):
            return UNKNOWN
        if not self.either_way:
            return Interval(max(each.low for each in lows), max(each.high for each in highs))
        low = max(max(0.0, each.low, -each.high) for each in lows)
        return Interval(low, max(max(-each.low, each.high) for each in highs))


def largest(among: Sequence[Estimate], *, either_way: bool = False) -> Largest:
    sizes = [abs(each.value) if either_way else each.value for each in among]
    top = among[sizes.index(max(sizes))]
    return Largest(max(sizes), top.variance, top.freedom, among=among, either_way=either_way)


def weighted_sum(terms: Sequence[tuple[float, Estimate]], start: float = 0.0) -> Estimate:
    """Of estimates from separate deals, each after its weight."""
    return Estimate(
        start + sum(weight * estimate.value for weight, estimate in terms),
        sum(weight**2 * estimate.variance for weight, estimate in terms),
        min(estimate.freedom for _, estimate in terms),
        bounds=bounds_of_sum([(weight, estimate.bounds) for weight, estimate in terms], start),
        unseen=max(weight**2 * estimate.unseen for weight, estimate in terms),
    )


def bounds_of_sum(terms: Sequence[tuple[float, Interval]], start: float = 0.0) -> Interval:
    ends = [sorted(weight * end for end in bounds) for weight, bounds in terms if weight]
    return Interval(start + sum(low for low, _ in ends), start + sum(high for _, high in ends))


def average(estimates: Sequence[Estimate], weights: Sequence[int] = ()) -> Estimate:
    """The mean of estimates from separate deals."""
    weights = weights or [1] * len(estimates)
    return weighted_sum(list(zip(weights, estimates, strict=True))).scaled(1 / sum(weights))


def apart(first: Estimate, second: Estimate) -> Estimate:
    """One less another that was measured on separate deals."""
    return weighted_sum([(1, first), (-1, second)])


def widest(estimates: Iterable[Estimate]) -> float:
    return max((estimate.half_width() for estimate in estimates), default=0.0)


def normal_quantile(comparisons: int = 1) -> float:
    """The standard errors to each end of a 95% interval, when this many must hold at once."""
    return float(scipy.special.ndtri(1 - RISK / 2 / comparisons))


def student_quantile(freedom: int, comparisons: int) -> float:
    return float(scipy.special.stdtrit(freedom, 1 - RISK / 2 / comparisons))


def _wilson(share: float, tosses: float, quantile: float) -> Interval:
    pull = quantile**2 / tosses
    centre = (share + pull / 2) / (1 + pull)
    half_width = math.sqrt(max(0.0, pull * share * (1 - share)) + pull**2 / 4) / (1 + pull)
    return Interval(
        max(0.0, min(share, centre - half_width)), min(1.0, max(share, centre + half_width))
    )
