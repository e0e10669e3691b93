"""Effects: what a change of rules does to each metric."""

import math
from collections.abc import Iterator, Sequence

from sim.experiment.context import WIN_SHARE_THAT_MATTERS
from sim.experiment.metrics import Metric
from sim.experiment.results import Results, Weights
from sim.stats.verdicts import Verdicts

EFFECT = Verdicts(under="falls", within="much the same", over="rises")
CANNOT_TELL = "cannot tell"
"""In place of "much the same", for a measure that did not respond to a planted change."""
CHANGE_THAT_MATTERS = 0.05
BASELINE = "rules in force"
FAIR_WITHIN = 0.10


def effect_rows(
    results: Results,
    weights: Weights,
    metrics: Sequence[Metric],
    comparisons: int,
    *,
    of: Weights | None = None,
    verdicts: Verdicts = EFFECT,
) -> Iterator[dict[str, object]]:
    """A row for each metric. Its size is a share of the baseline, or `of` another sum."""
    for metric in metrics:
        size, difference = results.size(weights, metric, of), results.total(weights, metric)
        baseline = results.total(of, metric) if of else results.mean(results.baseline, metric)
        judged, matters = size, size_that_matters(metric)
        if math.isnan(size.value):  # a baseline of about nothing, or less, can still move
            judged, matters = difference, matters * abs(baseline.value)
        yield {
            "metric": metric.name,
            "unit": metric.unit,
            **baseline.columns("baseline"),
            **difference.columns("difference"),
            **size.columns("size"),
            **verdicts.columns(judged, 0, matters, comparisons),
        }


def size_that_matters(metric: Metric) -> float:
    return CHANGE_THAT_MATTERS if metric.kind == "amount" else WIN_SHARE_THAT_MATTERS
