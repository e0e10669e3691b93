"""What does a change of rules do? The same deals are played under each set of rules."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd

from sim.core.contract import Outcomes, Setup
from sim.runner.designs import Batch, Teams
from sim.stats.estimates import Estimate, Share
from sim.stats.tally import Floats, Ratio, Tally
from sim.stats.verdicts import Verdicts
from sim.studies.bench import Bench
from sim.studies.metrics import Measure, Metric
from sim.studies.teams import by_team

EFFECT = Verdicts(under="falls", within="much the same", over="rises")
CHANGE_THAT_MATTERS = 0.05


@dataclass(frozen=True)
class Paired:
    """Metrics under several sets of rules, numbered as they were given. The first is the baseline.

    `marked` narrows a figure to the plays that the mark picked out.
    """

    tally: Tally
    metrics: Sequence[Metric]

    def mean(self, rules: int, metric: Metric) -> Estimate:
        return self.tally.mean(*_ratio(rules, metric, marked=False))

    def share(self, rules: int, metric: Metric) -> Share:
        return self.tally.share(*_ratio(rules, metric, marked=False))

    def marked_share(self) -> Share:
        return self.tally.share(("games", True), ("games", False))

    def effects(self, rules: int, change: str, *, marked: bool = False) -> pd.DataFrame:
        return pd.DataFrame(
            {"change": change, "metric": metric.name, "unit": metric.unit}
            | self._effect(rules, metric, marked)
            for metric in self.metrics
        )

    def _effect(self, rules: int, metric: Metric, marked: bool) -> dict[str, object]:
        after, before = _ratio(rules, metric, marked), _ratio(0, metric, marked)
        times = self.tally.mean(after[0], before[0])
        relative = replace(times, value=times.value - 1)
        return {
            **self.tally.mean(*before).columns("baseline"),
            **self.tally.difference(after, before).columns("difference"),
            **relative.columns("relative"),
            **EFFECT.columns(relative, 0, CHANGE_THAT_MATTERS, len(self.metrics)),
        }


def play_paired(
    bench: Bench,
    study: str,
    setups: Sequence[Setup],
    metrics: Sequence[Metric],
    plays: int,
    mark: Measure | None = None,
) -> Paired:
    """Random full fleets under each setup. `mark` picks out plays by their outcome in the last."""
    design = bench.random_fleets(study)
    reducer = partial(_tally, [setup.teams for setup in setups], metrics, mark)
    tally = bench.runner.run(study, design, design.whole_cycles(plays), setups, reducer)
    return Paired(tally, metrics)


def _ratio(rules: int, metric: Metric, marked: bool) -> Ratio:
    return (rules, metric.name, marked), ("games", marked)


def _tally(
    teams: Sequence[Teams],
    metrics: Sequence[Metric],
    mark: Measure | None,
    batch: Batch,
    played: Sequence[Outcomes],
) -> Tally:
    chosen = {False: np.ones(len(batch.plays), np.bool_)}
    if mark:
        chosen[True] = mark(played[-1]) != 0
    measured = {
        (rules, metric.name): metric.measure(
            by_team(outcomes, teams[rules]) if metric.of_teams else outcomes
        )
        for rules, outcomes in enumerate(played)
        for metric in metrics
    }
    totals: dict[Hashable, Floats] = {}
    for marked, plays in chosen.items():
        totals["games", marked] = batch.by_deal(plays)
        for (rules, name), figures in measured.items():
            totals[rules, name, marked] = batch.by_deal(figures * plays)
    return Tally.of(totals)
