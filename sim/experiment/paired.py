"""Metrics on the same deals under several sets of rules."""

import math
import operator
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.experiment.context import StudyContext
from sim.experiment.metrics import Measure, Metric
from sim.kit.contract import Outcomes, Setup
from sim.runner.designs import Batch, Teams
from sim.runner.precision import HalfWidth
from sim.stats.estimates import (
    LEAST_FREEDOM,
    LOSS_OF_ALL,
    NOT_NEGATIVE,
    NOTHING,
    Estimate,
    Share,
    bounds_of_sum,
)
from sim.stats.fits import SURE_SCALE
from sim.stats.tally import Floats, Ratio, Tally, as_share

DEALS_AT_ONCE = 10_000
"""The totals of this many are held until every set of rules has played them."""

Totals = dict[Hashable, Floats]
Sum = Mapping[int, int]
"""Sets of rules, by number, each with the sign that it takes."""
BASELINE_ALONE: Sum = {0: 1}


@dataclass(frozen=True)
class Paired:
    """The sets of rules are numbered as they were given. The first is the baseline.

    `marked` narrows a figure to the plays that a mark picked out.
    """

    tallies: Mapping[str, Tally]
    teams: Sequence[int]
    """How many there are under each set of rules."""

    def __add__(self, other: "Paired") -> "Paired":
        tallies = {name: tally + other.tallies[name] for name, tally in self.tallies.items()}
        return Paired(tallies, self.teams)

    def mean(self, rules: int, metric: Metric, *, marked: bool = False) -> Estimate:
        return metric.mean_in(self.tallies[metric.name], _ratio(rules, marked), self.teams[rules])

    def marked_share(self) -> Share:
        return next(iter(self.tallies.values())).share(_ratio(0, True)[1], _ratio(0, False)[1])

    def over_both_sides(self, first: int, second: int, wins: Metric) -> Share:
        """The wins of a player who is the first side in one condition and the second in another."""
        mean = self.total({first: 1, second: -1}, wins).scaled(1 / 2, 1 / 2)
        return as_share(mean, self.tallies[wins.name].deals_with(_ratio(first, False)[1]))

    def total(self, parts: Sum, metric: Metric, *, marked: bool = False) -> Estimate:
        if not parts:
            return NOTHING
        ratios = [_ratio(rules, marked) for rules in parts]
        total = self.tallies[metric.name].combine(ratios, [*parts.values()])
        means = [(sign, self.mean(n, metric, marked=marked).bounds) for n, sign in parts.items()]
        return replace(total, bounds=bounds_of_sum(means))

    def size(
        self, parts: Sum, metric: Metric, *, marked: bool = False, of: Sum = BASELINE_ALONE
    ) -> Estimate:
        """An amount's total as a share of another. A share's is plain enough as it is.

        There is none of what is not surely above zero, unless no deal changed.
        """
        total = self.total(parts, metric, marked=marked)
        if metric.kind != "amount" or not parts:
            return total
        base = self.total(of, metric, marked=marked)
        doubt = SURE_SCALE * math.sqrt(base.variance) if base.freedom >= LEAST_FREEDOM else 0
        if not base.value > doubt:
            return total if total.value == total.variance == 0 else Estimate()
        part, whole = ({_ratio(n, marked): sign for n, sign in s.items()} for s in (parts, of))
        size = self.tallies[metric.name].relative(part, whole)
        both = {rules: parts.get(rules, 0) + of.get(rules, 0) for rules in {**parts, **of}}
        after = self.total({n: sign for n, sign in both.items() if sign}, metric, marked=marked)
        return replace(size, bounds=LOSS_OF_ALL) if after.bounds == NOT_NEGATIVE else size


def against_baseline(rules: int) -> Sum:
    return {rules: 1, 0: -1} if rules else {}


def play_paired(
    context: StudyContext,
    study: str,
    setups: Sequence[Setup],
    metrics: Sequence[Metric],
    plays: int,
    mark: Measure | None = None,
) -> Paired:
    """The bench's fleets under each setup. `mark` picks out plays by their outcome in the last."""
    design = context.random_fleets(study)
    reducer = partial(measure_batch, context.setup.teams, metrics, mark)
    return context.runner.run(study, design, range(design.whole_cycles(plays)), setups, reducer)


def play_conditions(
    context: StudyContext,
    conditions: Mapping[str, Setup],
    plays: int,
    half_width: HalfWidth[Paired] | None = None,
    label: str = "",
) -> Paired:
    """Each named condition with its own players and fleets, on the deals that the first needs.

    Without a label, those are the games of `simulate`.
    """
    contexts = {name: context.under(setup) for name, setup in conditions.items()}
    return play_contexts(context, contexts, plays, half_width, label)


def play_contexts(
    context: StudyContext,
    conditions: Mapping[str, StudyContext],
    plays: int,
    half_width: HalfWidth[Paired] | None = None,
    label: str = "",
) -> Paired:
    """The same, where the conditions may differ in their bots too. `context` gives the metrics."""
    designs = [each.random_fleets(label) for each in conditions.values()]

    def play_deals(deals: range) -> Paired:
        totals = []
        for (study, each), design in zip(conditions.items(), designs, strict=True):
            setup = each.setup
            some = range(deals.start * design.cycle, deals.stop * design.cycle)
            reducer = partial(_by_deal, setup.teams, context.metrics)
            totals.append(np.concatenate(context.runner.run(study, design, some, [setup], reducer)))
        teams = [len(each.setup.teams) for each in conditions.values()]
        return Paired(_tallied({False: totals}, context.metrics), teams)

    def play(some: range) -> Paired:
        deals = range(some.start // designs[0].cycle, some.stop // designs[0].cycle)
        starts = range(0, len(deals), DEALS_AT_ONCE)
        return reduce(operator.add, (play_deals(deals[at : at + DEALS_AT_ONCE]) for at in starts))

    return context.in_stages(play, plays, designs[0].cycle, half_width)


def measure_batch(
    teams: Teams,
    metrics: Sequence[Metric],
    mark: Measure | None,
    batch: Batch,
    played: Sequence[Outcomes],
) -> Paired:
    figures = [_by_play(teams, metrics, outcomes) for outcomes in played]
    totals = {False: [batch.by_deal(each) for each in figures]}
    if mark:
        totals[True] = [batch.by_deal(each * (mark(played[-1]) != 0)[:, None]) for each in figures]
    return Paired(_tallied(totals, metrics, batch), [len(teams)] * len(played))


def _by_play(teams: Teams, metrics: Sequence[Metric], outcomes: Outcomes) -> NDArray[Any]:
    """(plays, metrics + 1): the last column counts the games."""
    figures = [metric.of(outcomes, teams) for metric in metrics]
    return np.column_stack([*figures, np.ones(len(figures[0]))])


def _by_deal(
    teams: Teams, metrics: Sequence[Metric], batch: Batch, played: Sequence[Outcomes]
) -> list[Floats]:
    return [batch.by_deal(_by_play(teams, metrics, played[0]))]


def _tallied(
    totals: Mapping[bool, Sequence[Floats]], metrics: Sequence[Metric], batch: Batch | None = None
) -> dict[str, Tally]:
    strata = (batch.lineup, batch.lineups) if batch else (None, 1)

    def tally(column: int) -> Tally:
        named: Totals = {}
        for marked, by_rules in totals.items():
            for rules, by_deal in enumerate(by_rules):
                total, games = _ratio(rules, marked)
                named[total], named[games] = by_deal[:, column], by_deal[:, -1]
        return Tally.of(named, *strata)

    return {metric.name: tally(column) for column, metric in enumerate(metrics)}


def _ratio(rules: int, marked: bool) -> Ratio:
    return (rules, "total", marked), (rules, "games", marked)
