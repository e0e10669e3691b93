"""The gauge for whatever can be tallied from the usual games: metrics, seats and players."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from sim.experiment.context import StudyContext
from sim.experiment.luck import less_luck, wins_less_luck
from sim.experiment.metrics import Metric
from sim.experiment.teams import of_first_partner, pooled
from sim.kit.plays import Outcomes
from sim.optimize.gauge import Evidence, Influence, Measurement, Trial
from sim.optimize.space import Knob, Patch
from sim.optimize.targets import BEST_FLEET, SEAT_GAP, Target
from sim.runner.batches import Job
from sim.runner.designs import Batch, Ints, Teams
from sim.stats.estimates import SHARES, Estimate, largest, widest
from sim.stats.fits import Floats
from sim.stats.percentiles import Frequencies
from sim.stats.tally import Ratio, Tally

USUAL_STEP = 0.03
"""What one step of a knob is first taken to do to a reading, as a part of its target's scale."""
UNBOUNDED = 100.0
LEAST_NOISE = 0.03
"""Of one game, as a part of the scale. A metric that a few games agree on is not yet certain."""


@dataclass(frozen=True)
class Tallied:
    """Each metric by the place of its target, and the wins of each seat and player."""

    tally: Tally
    frequencies: Mapping[int, Frequencies]
    teams: int

    @classmethod
    def of(
        cls, gauge: "TallyGauge", teams: Teams, batch: Batch, played: Sequence[Outcomes]
    ) -> "Tallied":
        totals: dict[Hashable, Floats] = {"games": np.ones(len(batch.plays))}
        wins = pooled(wins_less_luck(batch, played[0]), teams)
        frequencies = {}
        for place, target in enumerate(gauge.targets):
            if isinstance(target.metric, Metric):
                columns = () if target.percentile else (target.metric.column,)
                outcomes = less_luck(batch, played[0], *columns)
                totals[place] = target.metric.of(outcomes, teams).astype(np.float64)
                if target.percentile:
                    frequencies[place] = Frequencies.of(totals[place])
                continue
            who = np.arange(len(teams)) if target.metric == SEAT_GAP else None
            who = of_first_partner(batch.sides, teams) if who is None else who
            for part, (won, seated) in enumerate(gauge.ratios(place)):
                here = np.broadcast_to(who == part, wins.shape)
                totals |= {won: (wins * here).sum(axis=1), seated: here.sum(axis=1)}
        return cls(Tally.of(totals), frequencies, len(teams))

    def __add__(self, other: "Tallied") -> "Tallied":
        both = {place: each + other.frequencies[place] for place, each in self.frequencies.items()}
        return Tallied(self.tally + other.tally, both, self.teams)


class TallyGauge:
    """A metric is one reading. A gap has one for each seat or player: their share of the wins.

    No game is compared with another on its deal, so each has a deal of its own.
    """

    def __init__(
        self, targets: Sequence[Target], seats: Sequence[str] = (), players: Sequence[str] = ()
    ) -> None:
        self.targets = targets
        self._parts = [
            [""]
            if isinstance(each.metric, Metric)
            else seats
            if each.metric == SEAT_GAP
            else players
            for each in targets
        ]
        self._owner = np.repeat(np.arange(len(targets)), [len(parts) for parts in self._parts])
        self._scales = np.array([target.scale for target in targets])[self._owner]
        self.drift = UNBOUNDED * self._scales

    def ratios(self, place: int) -> list[Ratio]:
        if isinstance(self.targets[place].metric, Metric):
            return [(place, "games")]
        return [((place, n, "won"), (place, n, "seated")) for n in range(len(self._parts[place]))]

    def influence(self, knob: Knob | None) -> Influence:
        size, name = (UNBOUNDED, "") if knob is None else (USUAL_STEP, knob.key.partition(".")[0])
        return Influence(np.diag(size * self._scales), [f"{name} {n}" for n in self._owner])

    def job(self, context: StudyContext, trial: Trial) -> Job[Tallied]:
        """Probes share their deals, so that luck largely cancels between them."""
        label = trial.label if trial.is_probe else f"{trial.label} {trial.number}"
        design = context.usual_rosters(label).with_own_deals()
        reducer = partial(Tallied.of, self, context.setup.teams)
        return Job(design, range(design.whole_cycles(trial.plays)), [context.setup], reducer)

    def evidence(self, played: Sequence[Tallied], *, are_probes: bool) -> list[Evidence]:
        """The noise of a game is pooled, or the patches that did best by luck would weigh most."""
        ratios = [ratio for place in range(len(self.targets)) for ratio in self.ratios(place)]
        games = np.array([[each.tally.total(count) for _, count in ratios] for each in played])
        variances = [[each.tally.mean(*ratio).variance for ratio in ratios] for each in played]
        noise = np.maximum((games * variances).mean(axis=0), (LEAST_NOISE * self._scales) ** 2)
        return [
            Evidence(np.diag(weights), weights * self._readings(each))
            for each, weights in zip(played, games / noise, strict=True)
        ]

    def scout(self, context: StudyContext, patch: Patch, readings: Floats) -> None:
        pass

    def forecast(self, patches: Ints, readings: Floats) -> Floats:
        figures = []
        for place, target in enumerate(self.targets):
            own = readings[..., self._owner == place]
            if not (isinstance(target.metric, Metric) or target.metric == BEST_FLEET):
                own = np.abs(own - own.mean(axis=-1, keepdims=True))
            figures.append(own.max(axis=-1))
        return np.stack(figures, axis=-1)

    def measure(
        self, context: StudyContext, study: str, plays: int, readings: Any = None
    ) -> Measurement:
        design = context.usual_rosters(study).with_own_deals()
        reducer = partial(Tallied.of, self, context.setup.teams)

        def half_width(tallied: Tallied) -> float:
            return widest(self._measurement(tallied).figures.values())

        return self._measurement(context.play(study, design, max(1, plays), reducer, half_width))

    def _readings(self, tallied: Tallied) -> Floats:
        readings = []
        for place, target in enumerate(self.targets):
            if target.percentile:
                readings.append(tallied.frequencies[place].percentile(target.percentile).smoothed())
            else:
                readings += [tallied.tally.mean(*ratio).value for ratio in self.ratios(place)]
        return np.array(readings)

    def _measurement(self, tallied: Tallied) -> Measurement:
        parts = {
            (target.name, name): tallied.tally.share(*ratio)
            for place, target in enumerate(self.targets)
            for name, ratio in zip(self._parts[place], self.ratios(place), strict=True)
            if name
        }
        figures = {each: self._figure(tallied, place) for place, each in enumerate(self.targets)}
        return Measurement(figures, parts)

    def _figure(self, tallied: Tallied, place: int) -> Estimate:
        target, tally, ratios = self.targets[place], tallied.tally, self.ratios(place)
        if target.percentile:
            return tallied.frequencies[place].percentile(target.percentile)
        if isinstance(target.metric, Metric):
            return target.metric.mean_in(tally, ratios[0], tallied.teams)
        if target.metric == BEST_FLEET:
            return largest([tally.share(*ratio) for ratio in ratios])
        less_the_mean = np.eye(len(ratios)) - 1 / len(ratios)
        gaps = [tally.combine(ratios, weights, SHARES) for weights in less_the_mean.tolist()]
        return largest(gaps, either_way=True)
