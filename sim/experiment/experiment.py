"""An experiment: conditions that play the same deals, with what is measured and compared.

experiment = Experiment(
    {"usual": context.condition("usual"), "short": short.condition("short")},
    metrics=[ROUNDS],
    contrasts=[Contrast(ROUNDS, {"short": 1, "usual": -1})],
)
for results in experiment.stages(context, plays=20_000):
    print(results.contrasts())
"""

import operator
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from itertools import groupby
from typing import Any

import numpy as np

from sim.experiment.context import Condition, StudyContext
from sim.experiment.metrics import Measured, Metric, Totals
from sim.experiment.results import Results, Tallies
from sim.kit.contract import Outcomes
from sim.runner.batches import T
from sim.runner.designs import Batch, Teams
from sim.stats.estimates import Estimate

DEALS_AT_ONCE = 10_000
"""The totals of about this many are held until every condition has played them."""

ByCondition = list[list[Totals]]
"""For each condition, each metric's totals."""


@dataclass(frozen=True)
class Contrast:
    """A weighted sum of one metric's means under some conditions, such as a difference."""

    metric: Metric
    weights: Mapping[Any, float]
    """By the key of each condition."""

    def __call__(self, results: Results) -> Estimate:
        return results.total(self.weights, self.metric)


@dataclass(frozen=True)
class Experiment:
    """What is to be played and measured. Declaring one plays nothing."""

    conditions: Mapping[Any, Condition]
    """By any key. The first is the baseline. Their designs must have one key and the same deals."""
    metrics: Sequence[Measured]
    contrasts: Sequence[Callable[[Results], Estimate]] | None = None
    """Its main estimates, if it has any. Under a precision, it plays until all are that sharp."""

    def run(self, context: StudyContext, plays: int) -> Results:
        """`plays` is for the baseline. The others play as many deals, in all of their seatings."""
        return deque(self.stages(context, plays, early=False), maxlen=1).pop()

    def stages(self, context: StudyContext, plays: int, *, early: bool = True) -> Iterator[Results]:
        """Its results so far, ever sharper. The last are those of `run`.

        To cancel it, stop reading; or from another thread, call `context.runner.cancel()`.
        """
        cycle = next(iter(self.conditions.values())).design.cycle
        teams = {key: len(each.setup.teams) for key, each in self.conditions.items()}

        def play(some: range) -> Results:
            tallies = self._play(context, range(some.start // cycle, some.stop // cycle))
            return Results(tallies, self.metrics, teams, self.contrasts or ())

        half_width = None if self.contrasts is None else Results.half_width
        return context.stages(play, plays, cycle, half_width, early=early)

    def _play(self, context: StudyContext, cycles: range) -> Tallies:
        runs = groupby(self.conditions.values(), lambda each: (each.name, each.design))
        groups = [list(group) for _, group in runs]
        if len(groups) == 1:  # the workers can then tally their own batches
            return _play_together(context, groups[0], cycles, partial(tally_batch, self.metrics))
        step = -(-DEALS_AT_ONCE // groups[0][0].design.lineups)
        parts = (cycles[at : at + step] for at in range(0, len(cycles), step))
        return reduce(operator.add, (self._play_apart(context, groups, part) for part in parts))

    def _play_apart(
        self, context: StudyContext, groups: Sequence[Sequence[Condition]], cycles: range
    ) -> Tallies:
        totals: ByCondition = []
        for group in groups:
            batches = _play_together(context, group, cycles, partial(_listed, self.metrics))
            for of_condition in zip(*batches, strict=True):
                totals.append([*map(_concatenated, zip(*of_condition, strict=True))])
        lineups = groups[0][0].design.lineups
        return Tallies.of(self.metrics, totals, np.tile(np.arange(lineups), len(cycles)), lineups)


def measure_alone(
    context: StudyContext, name: str, metric: Metric, plays: int, label: str
) -> Estimate:
    """One metric's mean under the context's rules."""
    experiment = Experiment({name: context.condition(name, label)}, [metric])
    return experiment.run(context, plays).mean(name, metric)


def _play_together(
    context: StudyContext, group: Sequence[Condition], cycles: range, reducer: Callable[..., T]
) -> T:
    """Conditions with one name and one design share their batches, and their row of `samples`."""
    name, design, setups = group[0].name, group[0].design, [each.setup for each in group]
    plays = range(cycles.start * design.cycle, cycles.stop * design.cycle)
    return context.runner.run(name, design, plays, setups, partial(reducer, setups[0].teams))


def _totals(
    metrics: Sequence[Measured], teams: Teams, batch: Batch, played: Sequence[Outcomes]
) -> ByCondition:
    return [[each.totals(batch, own, teams, played[-1]) for each in metrics] for own in played]


def _listed(metrics: Sequence[Measured], *batch: Any) -> list[ByCondition]:
    return [_totals(metrics, *batch)]


def tally_batch(
    metrics: Sequence[Measured], teams: Teams, batch: Batch, played: Sequence[Outcomes]
) -> Tallies:
    return Tallies.of(metrics, _totals(metrics, teams, batch, played), batch.lineup, batch.lineups)


def _concatenated(batches: Sequence[Totals]) -> Totals:
    return {name: np.concatenate([each[name] for each in batches]) for name in batches[0]}
