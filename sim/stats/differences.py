"""The difference of two figures of which only the 95% intervals were kept."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from sim.stats.estimates import Estimate, Interval


class Quoted(NamedTuple):
    value: float
    low: float
    high: float
    freedom: int
    """The least that it can have had."""


@dataclass(frozen=True)
class Difference(Estimate):
    """Its interval may be lopsided, as those of shares are."""

    below: float = math.nan
    above: float = math.nan

    def interval(self, comparisons: int = 1) -> Interval:
        student = Estimate(0, 1, self.freedom)
        wider = student.interval(comparisons).high / student.interval().high
        return Interval(self.value - wider * self.below, self.value + wider * self.above)


def difference(old: Quoted, new: Quoted) -> Difference:
    return _less(old, new, weight=1, unit=1)


def relative_change(old: Quoted, new: Quoted, base: float | None = None) -> Difference:
    """As a share of `base`, or else of the old figure, whose own error then counts as well."""
    unit = abs(old.value if base is None else base)
    if not unit:
        return Difference()
    return _less(old, new, abs(new.value) / unit if base is None else 1, unit)


def _less(old: Quoted, new: Quoted, weight: float, unit: float) -> Difference:
    """Newcombe's square-and-add for independent figures, with Welch's degrees of freedom."""
    below = math.hypot(new.value - new.low, weight * (old.high - old.value))
    above = math.hypot(new.high - new.value, weight * (old.value - old.low))
    first, second = (weight * (old.high - old.low)) ** 2, (new.high - new.low) ** 2
    freedom = min(old.freedom, new.freedom)
    if first + second > 0:
        welch = (first + second) ** 2 / (first**2 / old.freedom + second**2 / new.freedom)
        freedom = max(freedom, int(welch))
    value = (new.value - old.value) / unit
    return Difference(value, freedom=freedom, below=below / unit, above=above / unit)
