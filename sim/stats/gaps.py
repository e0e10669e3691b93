"""How far the mean of a few real games is from the simulated mean, as a share of the latter."""

import math
from dataclasses import dataclass, field

import numpy as np
import scipy

from sim.stats.estimates import RISK, UNKNOWN, Estimate, Interval, normal_quantile, student_quantile
from sim.stats.fits import Floats
from sim.stats.power import POWER

FEWEST_FOR_SCATTER = 3
"""With two games, Student's interval can run from nothing to billions."""


@dataclass(frozen=True)
class Gap(Estimate):
    """One such distance. Its `variance` is that of the real mean, by the real games' spread."""

    luck: float = 0.0
    """The same, going by the spread of the simulated games."""
    noise: float = 0.0
    """The variance of the simulated mean, which rests on only so many games."""

    def smallest_caught(self, comparisons: int) -> float:
        """The true gap at which the interval would leave out zero, with the chance `POWER`."""
        return _errors_to_catch(comparisons) * math.sqrt(self._wider + self.noise)

    def games_needed(self, gap: float, comparisons: int) -> float:
        """For that to be this gap."""
        games = (self.freedom + 1) * self._wider * (_errors_to_catch(comparisons) / gap) ** 2
        return float(np.maximum(1, np.ceil(games)))

    @property
    def _wider(self) -> float:
        return max(self.luck, self.variance)


@dataclass(frozen=True)
class LuckyGap(Gap):
    """The gap in a figure whose spread the simulator can be expected to know."""

    chance_gaps: Floats = field(default_factory=lambda: np.zeros(1))
    """Gaps that luck alone gave. They keep the skew and the steps of a few whole numbers."""

    def interval(self, comparisons: int = 1) -> Interval:
        """Widened by whatever more the real games spread."""
        tail = RISK / 2 / comparisons
        under, over = np.quantile(self.chance_gaps, [tail, 1 - tail])
        more = normal_quantile(comparisons) * math.sqrt(self._wider - self.luck + self.noise)
        return self.around(math.hypot(over, more), math.hypot(under, more))


@dataclass(frozen=True)
class ScatteredGap(Gap):
    """The gap in a positive figure whose scatter only real games can show, as a group's pace.

    It is measured in logarithms, so its `variance` is relative to the real mean.
    """

    def interval(self, comparisons: int = 1) -> Interval:
        """Student's, but never narrower than luck alone: a few games can be alike by chance."""
        if self.freedom + 1 < FEWEST_FOR_SCATTER:
            return UNKNOWN
        half_width = max(
            student_quantile(self.freedom, comparisons) * math.sqrt(self.variance + self.noise),
            normal_quantile(comparisons) * math.sqrt(self.luck + self.noise),
        )
        ratio = 1 + self.value
        return Interval(ratio * math.exp(-half_width) - 1, ratio * math.exp(half_width) - 1)

    def smallest_caught(self, comparisons: int) -> float:
        """Upwards, which is the larger of the two."""
        if self.freedom + 1 < FEWEST_FOR_SCATTER:
            return math.nan
        errors = student_quantile(self.freedom, comparisons) + float(
            scipy.special.stdtrit(self.freedom, POWER)
        )
        return math.expm1(errors * math.sqrt(self._wider + self.noise))

    def games_needed(self, gap: float, comparisons: int) -> float:
        """With Guenther's allowance for Student's t."""
        allowance = math.ceil(normal_quantile(comparisons) ** 2 / 2)
        return super().games_needed(math.log1p(gap), comparisons) + allowance


def _errors_to_catch(comparisons: int) -> float:
    return normal_quantile(comparisons) + float(scipy.special.ndtri(POWER))
