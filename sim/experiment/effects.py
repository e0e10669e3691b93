"""What does a change of rules do to each metric?"""

import math
from collections.abc import Iterator, Sequence

from sim.experiment.context import WIN_SHARE_THAT_MATTERS
from sim.experiment.metrics import Metric
from sim.experiment.paired import BASELINE_ALONE, Paired, Sum
from sim.stats.verdicts import Verdicts

EFFECT = Verdicts(under="falls", within="much the same", over="rises")
CANNOT_TELL = "cannot tell"
"""In place of "much the same", for a measure that did not respond to a planted change."""
CHANGE_THAT_MATTERS = 0.05
BASELINE = "rules in force"


def effect_rows(
    paired: Paired,
    parts: Sum,
    metrics: Sequence[Metric],
    comparisons: int,
    *,
    marked: bool = False,
    of: Sum = BASELINE_ALONE,
    verdicts: Verdicts = EFFECT,
) -> Iterator[dict[str, object]]:
    for metric in metrics:
        size = paired.size(parts, metric, marked=marked, of=of)
        alone = of == BASELINE_ALONE
        baseline = paired.mean(0, metric, marked=marked) if alone else paired.total(of, metric)
        difference = paired.total(parts, metric, marked=marked)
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
