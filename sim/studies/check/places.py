"""Where each real game falls among the simulated games of its line-up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
import scipy

from sim.experiment.metrics import Metric
from sim.stats.estimates import RISK
from sim.stats.fits import Floats
from sim.studies.check.playing import METRICS, Match


@dataclass(frozen=True)
class Strays:
    """The games with any of some figures outside its central range."""

    metrics: Sequence[Metric]
    games: int
    outside: int
    expected: float
    worth: float
    """Each game as a share of an independent trial: those of a line-up share one range's error."""

    @property
    def beyond_luck(self) -> bool:
        """The binomial law has the longer tail where the games' chances differ, so it is safe."""
        if not self.outside:
            return False
        outside, inside = self.worth * self.outside, self.worth * (self.games - self.outside)
        return bool(
            scipy.special.betainc(outside, inside + 1, self.expected / self.games) < RISK / 2
        )


def percentiles_table(matches: Sequence[Match]) -> pd.DataFrame:
    return pd.DataFrame(
        {"game": match.game.name, "metric": metric.name} | _place(logged, simulated)
        for match in matches
        for metric, logged, simulated in zip(METRICS, match.logged, match.simulated.T, strict=True)
        if not np.isnan(logged)
    )


def count_strays(matches: Sequence[Match], metrics: Sequence[Metric]) -> Strays:
    """A game's figures go together, so its chance to stray is counted in its simulated games."""
    outside, chances = 0, []
    for match in matches:
        used = [n for n in map(METRICS.index, metrics) if not np.isnan(match.logged[n])]
        if not used:
            continue
        logged, simulated = match.logged[used], match.simulated[:, used]
        low, high = _central(simulated)
        outside += bool(((logged < low) | (logged > high)).any())
        # Each is judged by the range of the others, as the real game is by a range it is not in.
        low, high = _central(simulated, inset=1)
        chances.append(((simulated < low) | (simulated > high)).any(axis=1).mean())
    sharing = max(Counter(match.game.lineup for match in matches).values())
    worth = 1 / (1 + sharing / len(matches[0].simulated))
    return Strays(metrics, len(chances), outside, float(sum(chances)), worth)


def _place(logged: float, simulated: Floats) -> dict[str, object]:
    """Equal games count half, or a whole number's percentile would lean to one side."""
    equal = np.isclose(simulated, logged, rtol=1e-9, atol=0)
    below = (simulated < logged) & ~equal
    low, high = _central(simulated)
    middle = np.quantile(simulated, [0.25, 0.75], method="inverted_cdf")
    return {
        "logged": logged,
        "simulated": simulated.mean(),
        "simulated_low": float(low),
        "simulated_high": float(high),
        "lower_quartile": middle[0],
        "upper_quartile": middle[1],
        "percentile": 100 * (below.mean() + equal.mean() / 2),
        "outside": bool(logged < low or logged > high),
    }


def _central(simulated: Floats, inset: int = 0) -> tuple[Floats, Floats]:
    """The range that one more game falls in at least 95% of the time."""
    ordered = np.sort(simulated, axis=0)
    rank = max(1, int((len(ordered) + 1) * RISK / 2)) + inset
    return ordered[rank - 1], ordered[-rank]
