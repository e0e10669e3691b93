"""The mean of the logged games, against the mean of that many simulated ones."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sim.engine.streams import random_for
from sim.experiment.metrics import MINUTES, Metric
from sim.stats.estimates import ANY, LEAST_FREEDOM, LOSS_OF_ALL, RISK
from sim.stats.fits import Floats
from sim.stats.gaps import Gap, LuckyGap, ScatteredGap
from sim.stats.verdicts import TOO_CLOSE, Verdicts
from sim.studies.check.playing import METRICS, Match

CHECK = Verdicts(under="lower", within="agrees", over="higher")
DIFFERENCE_THAT_MATTERS = 0.10
FEWEST_TO_AGREE = LEAST_FREEDOM + 1
"""Fewer games say too little of their own spread, however near their mean is."""
RESAMPLES = 10_000


@dataclass(frozen=True)
class Comparison:
    metric: Metric
    games: int
    logged: float
    simulated: float
    means: Floats
    """Of many simulated logs, each with a game of the same line-up for every logged one."""
    gap: Gap

    def columns(self, comparisons: int) -> dict[str, object]:
        low, high = np.quantile(self.means, [RISK / 2, 1 - RISK / 2])
        judged = CHECK.columns(self.gap, 0, DIFFERENCE_THAT_MATTERS, comparisons)
        if judged["verdict"] == CHECK.within and self.games < FEWEST_TO_AGREE:
            judged["verdict"] = TOO_CLOSE
        least, most = self.gap.interval(comparisons)
        return {
            "metric": self.metric.name,
            "logged": self.logged,
            "simulated": self.simulated,
            "simulated_low": low,
            "simulated_high": high,
            "verdict": judged.pop("verdict"),
            **self.gap.columns("difference"),
            **judged,
            "beyond_luck": bool(least > 0 or most < 0),
            "games": self.games,
            "unit": self.metric.unit,
        }


def compare_means(matches: Sequence[Match], seed: int) -> list[Comparison]:
    """One for each metric that some game has. A game is one observation, however many played."""
    logged = ([m for m in matches if not np.isnan(m.logged[n])] for n in range(len(METRICS)))
    return [_compare(some, each, seed) for each, some in zip(METRICS, logged, strict=True) if some]


def _compare(matches: Sequence[Match], metric: Metric, seed: int) -> Comparison:
    column, games = METRICS.index(metric), len(matches)
    logged = np.array([match.logged[column] for match in matches])
    expected = np.array([match.simulated[:, column].mean() for match in matches])
    random, means = random_for(seed, f"check {metric.name}"), np.zeros(RESAMPLES)
    luck = noise = 0.0
    pools = {match.game.lineup: match.simulated[:, column] for match in matches}
    for lineup, times in sorted(Counter(match.game.lineup for match in matches).items()):
        pool = pools[lineup]
        for _ in range(times):
            means += random.choice(pool, RESAMPLES)
        luck += times * pool.var(ddof=1) / games**2
        noise += (times / games) ** 2 * pool.var(ddof=1) / len(pool)
    means /= games
    simulated = float(expected.mean())
    scale = abs(simulated) or math.nan
    value, relative = float(logged.mean() - simulated) / scale, (luck / scale**2, noise / scale**2)
    gap: Gap
    if metric is MINUTES:
        own = _variance_of_mean(logged / logged.mean() - expected / scale)
        gap = ScatteredGap(value, own, games - 1, *relative)
    else:
        own = _variance_of_mean((logged - expected) / scale)
        bounds = LOSS_OF_ALL if logged.min() >= 0 else ANY
        gap = LuckyGap(value, own, games - 1, *relative, (means - simulated) / scale, bounds=bounds)
    return Comparison(metric, games, float(logged.mean()), simulated, means, gap)


def _variance_of_mean(residuals: Floats) -> float:
    return float(residuals.var(ddof=1)) / len(residuals) if len(residuals) > 1 else 0.0
