"""An experiment: conditions that play the same deals, with what is measured and compared.

experiment = Experiment(
    {"usual": context.condition("usual"), "short": short.condition("short")},
    metrics=[ROUNDS],
    contrasts=[Contrast(ROUNDS, {"short": 1, "usual": -1})],
)
for results in experiment.stages(context, plays=20_000):
    print(results.contrasts())
"""

import math
import operator
import sys
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from sim.experiment.context import Condition, StudyContext
from sim.experiment.metrics import Measured, Metric, Totals
from sim.experiment.outcome_cache import OutcomeCache
from sim.experiment.results import Results, Tallies
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.runner.batches import T
from sim.runner.designs import Batch, Design, Teams
from sim.runner.resuming import NoCheckpoints
from sim.stats.estimates import Estimate
from sim.stats.tally import Floats

DEALS_AT_ONCE = 10_000
"""The totals of about this many are held until every condition has played them."""

ByCondition = list[list[Totals]]
"""For each condition, each metric's totals."""
Plays = int | Callable[[Setup], int]
"""A number is for the baseline, and the others play as many deals, in all of their seatings.

A function gives each condition its own, whatever the precision. Two are paired as far as both go.
"""


class _Group(NamedTuple):
    """Conditions with one name and one design. They share their batches and a row of `samples`."""

    conditions: Sequence[Condition]
    design: Design
    most_cycles: int

    @classmethod
    def of(cls, conditions: Sequence[Condition], plays: Plays, lineups: int) -> "_Group":
        setup, design = conditions[0].setup, conditions[0].design.lengthened(lineups)
        most = -(-plays(setup) // design.cycle) if callable(plays) else sys.maxsize
        return cls(conditions, design, most)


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
    """By any key. The first is the baseline. Their designs must have one key."""
    metrics: Sequence[Measured]
    contrasts: Sequence[Callable[[Results], Estimate]] | None = None
    """Its main estimates, if it has any. Under a precision, it plays until all are that sharp."""
    cache: OutcomeCache | None = None
    """With one, it plays only those games that no earlier experiment has left there."""

    def run(self, context: StudyContext, plays: Plays) -> Results:
        return deque(self.stages(context, plays, early=False), maxlen=1).pop()

    def stages(
        self, context: StudyContext, plays: Plays, *, early: bool = True
    ) -> Iterator[Results]:
        """Its results so far, ever sharper. The last are those of `run`.

        To cancel it, stop reading; or from another thread, call `context.runner.cancel()`.
        """
        runs = groupby(self.conditions.values(), lambda each: (each.name, each.design))
        # Named fleets make other line-ups at a table of another size, yet deals must pair up.
        lineups = math.lcm(*(each.design.lineups for each in self.conditions.values()))
        groups = [_Group.of(list(conditions), plays, lineups) for _, conditions in runs]
        cycle = groups[0].design.cycle
        teams = {key: len(each.setup.teams) for key, each in self.conditions.items()}

        def play(some: range, context: StudyContext = context) -> Results:
            tallies = self._play(context, groups, range(some.start // cycle, some.stop // cycle))
            return Results(tallies, self.metrics, teams, self.contrasts or ())

        preview = None
        if early:  # on no record, so that watching changes neither `samples` nor what is resumed
            unrecorded = context.runner.aside()
            unrecorded.finished = NoCheckpoints()
            preview = partial(play, context=replace(context, runner=unrecorded))
        if callable(plays):
            most = cycle * max(group.most_cycles for group in groups)
            return context.stages(play, most, cycle, None, preview)
        half_width = None if self.contrasts is None else Results.half_width
        return context.stages(play, plays, cycle, half_width, preview)

    def _play(self, context: StudyContext, groups: Sequence[_Group], cycles: range) -> Tallies:
        if len(groups) == 1:  # the workers can then tally their own batches
            return self._play_together(context, groups[0], cycles, tally_batch)
        step = -(-DEALS_AT_ONCE // groups[0].design.lineups)
        parts = (cycles[at : at + step] for at in range(0, len(cycles), step))
        return reduce(operator.add, (self._play_apart(context, groups, part) for part in parts))

    def _play_apart(
        self, context: StudyContext, groups: Sequence[_Group], cycles: range
    ) -> Tallies:
        totals: ByCondition = []
        for group in groups:
            if own := range(cycles.start, min(cycles.stop, group.most_cycles)):
                batches = self._play_together(context, group, own, _listed)
                for of_condition in zip(*batches, strict=True):
                    totals.append([*map(_concatenated, zip(*of_condition, strict=True))])
            else:
                totals += [[] for _ in group.conditions]
        lineups = groups[0].design.lineups
        lineup = np.tile(np.arange(lineups), len(cycles))
        return Tallies.of(self.metrics, _padded(totals, len(lineup)), lineup, lineups)

    def _play_together(
        self, context: StudyContext, group: _Group, cycles: range, reducer: Callable[..., T]
    ) -> T:
        design, setups = group.design, [each.setup for each in group.conditions]
        plays = range(cycles.start * design.cycle, cycles.stop * design.cycle)
        reducer = partial(reducer, self.metrics, setups[0].teams)
        if self.cache is None:
            return context.runner.run(group.conditions[0].name, design, plays, setups, reducer)
        played = [self.cache.outcomes(context.runner, each, plays) for each in group.conditions]
        return reducer(design.batch(plays), played)


def measure_alone(
    context: StudyContext, name: str, metric: Metric, plays: int, label: str
) -> Estimate:
    """One metric's mean under the context's rules."""
    experiment = Experiment({name: context.condition(name, label)}, [metric])
    return experiment.run(context, plays).mean(name, metric)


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


def _padded(totals: ByCondition, deals: int) -> ByCondition:
    """A condition that stopped early counts nothing on the rest of the deals, not even a game."""

    def pad(column: Floats) -> Floats:
        return np.concatenate([column, np.zeros((deals - len(column), *column.shape[1:]))])

    unplayed = [{name: each[name][:0] for name in each} for each in next(filter(None, totals))]
    return [
        [{name: pad(each[name]) for name in each} for each in own or unplayed] for own in totals
    ]
