"""The results of an experiment: tallies, from which each mean and contrast follows."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from sim.experiment.metrics import Measured, Metric, Together, Totals, ratio_of
from sim.runner.designs import Ints
from sim.stats.estimates import (
    LEAST_FREEDOM,
    LOSS_OF_ALL,
    NOT_NEGATIVE,
    NOTHING,
    SHARES,
    Estimate,
    Share,
    bounds_of_sum,
    widest,
)
from sim.stats.fits import SURE_SCALE
from sim.stats.tally import Ratio, Tally, as_share

if TYPE_CHECKING:
    import pandas as pd

Weights = Mapping[Any, float]
"""Conditions, by their keys, each with its weight in a sum."""
Term = tuple[Any, Metric]
"""One metric, under the condition with that key."""


@dataclass(frozen=True)
class Tallies:
    """A tally for each metric, over all of the conditions."""

    each: Sequence[Tally]

    @classmethod
    def of(
        cls,
        metrics: Sequence[Measured],
        by_condition: Sequence[Sequence[Totals]],
        lineup: Ints,
        lineups: int,
    ) -> "Tallies":
        by_metric = zip(metrics, zip(*by_condition, strict=True), strict=True)
        return cls([Tally.of(each.joined(totals), lineup, lineups) for each, totals in by_metric])

    def __add__(self, other: "Tallies") -> "Tallies":
        return Tallies([own + more for own, more in zip(self.each, other.each, strict=True)])


@dataclass(frozen=True)
class Results:
    """What an experiment has found so far. Its conditions go by their keys."""

    tallies: Tallies
    metrics: Sequence[Measured]
    teams: Mapping[Any, int]
    """How many there are under each condition. The first is the baseline."""
    main: Sequence[Callable[["Results"], Estimate]] = ()

    def __add__(self, other: "Results") -> "Results":
        return replace(self, tallies=self.tallies + other.tallies)

    def contrasts(self) -> list[Estimate]:
        """Those that the experiment declared."""
        return [contrast(self) for contrast in self.main]

    def half_width(self) -> float:
        return widest(self.contrasts())

    @property
    def baseline(self) -> Any:
        return next(iter(self.teams))

    def against_baseline(self, condition: object) -> Weights:
        return {} if condition == self.baseline else {condition: 1, self.baseline: -1}

    def tally(self, metric: Measured | None = None) -> Tally:
        """By default that of the last, where an experiment lists its `Counts`."""
        return self.tallies.each[self.metrics.index(metric) if metric else -1]

    def mean(self, condition: object, metric: Metric) -> Estimate:
        return metric.mean_in(self.tally(metric), self._ratio(condition), self.teams[condition])

    def columns(self, condition: object, metrics: Sequence[Metric]) -> dict[str, float]:
        """Each metric's mean and interval, as the cells of a row."""
        means = (self.mean(condition, metric).columns(metric.name) for metric in metrics)
        return {name: cell for mean in means for name, cell in mean.items()}

    def table(self, column: str, metrics: Sequence[Metric]) -> "pd.DataFrame":
        """A row for each condition, with its key in that column."""
        import pandas as pd  # slow to import, and a worker process only tallies

        return pd.DataFrame({column: key} | self.columns(key, metrics) for key in self.teams)

    def summary(self) -> "pd.DataFrame":
        """The mean of each metric under the baseline."""
        import pandas as pd

        return pd.DataFrame(
            {"metric": each.name, "unit": each.unit}
            | self.mean(self.baseline, each).columns("mean")
            for each in self.metrics
            if isinstance(each, Metric)
        )

    def total(self, weights: Weights, metric: Metric) -> Estimate:
        if not weights:
            return NOTHING
        total = self.tally(metric).combine([*map(self._ratio, weights)], [*weights.values()])
        means = [(weight, self.mean(key, metric).bounds) for key, weight in weights.items()]
        return replace(total, bounds=bounds_of_sum(means))

    def total_across(self, terms: Sequence[tuple[Term, float]]) -> Estimate:
        """A weighted sum of unlike shares, which the experiment lists last, as `Together`."""
        together, keys = self.metrics[-1], list(self.teams)
        assert isinstance(together, Together)
        ratios = [together.ratio_of(keys.index(key), metric) for (key, metric), _ in terms]
        return self.tally().combine(ratios, [weight for _, weight in terms], SHARES)

    def over_both_sides(self, first: object, second: object, wins: Metric) -> Share:
        """The wins of a player who is the first side in one condition and the second in another."""
        mean = self.total({first: 1, second: -1}, wins).scaled(1 / 2, 1 / 2)
        return as_share(mean, self.tally(wins).deals_with(self._ratio(first)[1]))

    def size(self, weights: Weights, metric: Metric, of: Weights | None = None) -> Estimate:
        """An amount's total as a share of the baseline, or `of` another. A share's stays as it is.

        There is none of what is not surely above zero, unless no deal changed.
        """
        total, of = self.total(weights, metric), of or {self.baseline: 1}
        if metric.kind != "amount" or not weights:
            return total
        base = self.total(of, metric)
        doubt = SURE_SCALE * math.sqrt(base.variance) if base.freedom >= LEAST_FREEDOM else 0
        if not base.value > doubt:
            return total if total.value == total.variance == 0 else Estimate()
        part, whole = ({self._ratio(key): w for key, w in each.items()} for each in (weights, of))
        size = self.tally(metric).relative(part, whole)
        both = {key: weights.get(key, 0) + of.get(key, 0) for key in {**weights, **of}}
        after = self.total({key: weight for key, weight in both.items() if weight}, metric)
        return replace(size, bounds=LOSS_OF_ALL) if after.bounds == NOT_NEGATIVE else size

    def _ratio(self, condition: object) -> Ratio:
        return ratio_of(list(self.teams).index(condition))
