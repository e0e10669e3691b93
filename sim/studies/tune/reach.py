"""What a mix can move at all, and what the tuned one does beside its targets."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import pandas as pd

from sim.experiment.context import StudyContext, Tables
from sim.experiment.effects import effect_rows, size_that_matters
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import Metric
from sim.experiment.results import Results
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.studies.tune.mixes import Mixes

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


def mix_reach(context: StudyContext, mixes: Mixes, plays: int) -> Tables:
    """Each metric's lowest and highest figure, over the most one-sided mixes within the bounds."""
    setups = [mixes.apply(mixes.start)]
    for mix in mixes.extremes():
        with suppress(InputError):  # the rules may have no room for so much of one kind
            setups.append(mixes.with_mix(mix))
    named = {f"tune: reach {number}": setup for number, setup in enumerate(setups, 1)}
    experiment = Experiment(context.conditions_by_name(named, "reach"), context.metrics)
    results = experiment.run(context, max(1, round(EXTREME * plays)))
    return {"reach": pd.DataFrame(_ranges(results, list(named), context.metrics))}


def _ranges(
    results: Results, names: Sequence[str], metrics: Sequence[Metric]
) -> Iterator[dict[str, object]]:
    """The ends are picked from many, so a metric moves only if their corrected intervals part."""
    mixes = len(names)
    for metric in metrics:
        figures = sorted((results.mean(name, metric) for name in names), key=lambda f: f.value)
        lowest, highest = figures[0], figures[-1]
        gap = highest.interval(mixes).low - lowest.interval(mixes).high
        least = size_that_matters(metric) * (abs(lowest.value) if metric.kind == "amount" else 1)
        yield (
            {"metric": metric.name, "unit": metric.unit}
            | lowest.columns("lowest")
            | highest.columns("highest")
            | {"moves": bool(gap > least)}
        )
