"""What a mix can move at all, and what the tuned one does beside its targets."""

from collections.abc import Sequence
from contextlib import suppress

import pandas as pd

from sim.experiment.context import StudyContext, Tables
from sim.experiment.effects import effect_rows, size_that_matters
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import Metric
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.stats.estimates import Estimate
from sim.studies.tune.mixes import Mixes
from sim.studies.tune.search import Checks

TUNED_MIX = "the tuned mix"
EXTREME, BESIDE = 1 / 10, 1 / 2
"""Games for each extreme mix, and for each side of the effects, as shares of the last check's."""


def side_effects(
    context: StudyContext, tuned: Setup, metrics: Sequence[Metric], plays: int
) -> Tables:
    """Against the current mix, on the same deals."""
    setups = {"tune: current mix": context.setup, "tune: tuned mix": tuned}
    experiment = Experiment(context.conditions_by_name(setups, "beside"), metrics)
    results = experiment.run(context, max(1, round(BESIDE * plays)))
    effects = effect_rows(
        results, results.against_baseline("tune: tuned mix"), metrics, len(metrics)
    )
    return {"effects": pd.DataFrame({"change": TUNED_MIX} | row for row in effects)}


def mix_reach(context: StudyContext, mixes: Mixes, checks: Checks, plays: int) -> Tables:
    """Each metric's lowest and highest figure, over the most one-sided mixes within the bounds.

    A mix that was checked keeps that figure, so that the page has only one for it.
    """
    setups = {tuple(mixes.mix(mixes.start)): mixes.apply(mixes.start)}
    for mix in mixes.extremes():
        with suppress(InputError):  # the rules may have no room for so much of one kind
            setups[tuple(mix)] = mixes.with_mix(mix)
    names = {mix: f"tune: reach {number}" for number, mix in enumerate(setups, 1)}
    named = {names[mix]: setup for mix, setup in setups.items()}
    experiment = Experiment(context.conditions_by_name(named, "reach"), context.metrics)
    results = experiment.run(context, max(1, round(EXTREME * plays)))

    def figures(metric: Metric) -> list[Estimate]:
        checked = {
            mix: figure
            for mix, own in checks.items()
            for target, figure in own.items()
            if target.name == metric.name and mixes.is_within_bounds(mix)
        }
        return [*({m: results.mean(name, metric) for m, name in names.items()} | checked).values()]

    return {"reach": pd.DataFrame(_range(metric, figures(metric)) for metric in context.metrics)}


def _range(metric: Metric, figures: Sequence[Estimate]) -> dict[str, object]:
    """The ends are picked from many, so a metric moves only if their corrected intervals part."""
    ranked = sorted(figures, key=lambda figure: figure.value)
    lowest, highest = ranked[0], ranked[-1]
    gap = highest.interval(len(figures)).low - lowest.interval(len(figures)).high
    least = size_that_matters(metric) * (abs(lowest.value) if metric.kind == "amount" else 1)
    return (
        {"metric": metric.name, "unit": metric.unit}
        | lowest.columns("lowest")
        | highest.columns("highest")
        | {"moves": bool(gap > least)}
    )
