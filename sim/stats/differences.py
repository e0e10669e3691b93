"""The difference of two figures of which only the 95% intervals were kept."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from sim.stats.estimates import ANY, GAPS, LOSS_OF_ALL, Estimate, Interval


class Quoted(NamedTuple):
    """A figure as a table gives it."""

    value: float
    low: float
    high: float
    freedom: int
    """The least that it can have had."""


@dataclass(frozen=True)
class Difference(Estimate):
    """One figure less another. Its interval may be lopsided, as those of shares are."""

    below: float = math.nan
    above: float = math.nan

    def interval(self, comparisons: int = 1) -> Interval:
        student = Estimate(0, 1, self.freedom)
        wider = student.interval(comparisons).high / student.interval().high
        return self.around(wider * self.below, wider * self.above)


def difference(old: Quoted, new: Quoted, *, as_percent: bool = False) -> Difference:
    """Figures that are shown as percentages are taken for shares if both lie between 0 and 1."""
    is_gap = as_percent and all(each.low >= 0 and each.high <= 1 for each in (old, new))
    return replace(_less(old, new, weight=1, unit=1), bounds=GAPS if is_gap else ANY)


def relative_change(old: Quoted, new: Quoted, base: float | None = None) -> Difference:
    """As a share of `base`, or else of the old figure, whose own error then counts as well."""
    unit = abs(old.value if base is None else base)
    if not unit:
        return Difference()
    change = _less(old, new, abs(new.value) / unit if base is None else 1, unit)
    # What is surely not negative cannot lose more than all of itself.
    is_positive = base is None and old.low >= 0 and new.low >= 0
    return replace(change, bounds=LOSS_OF_ALL) if is_positive else change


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
