"""What were these games like? Every metric, beside whatever else a study takes from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic

import pandas as pd

from sim.experiment.context import StudyContext
from sim.experiment.metrics import Metric
from sim.experiment.paired import Paired, measure_batch
from sim.kit.contract import Outcomes
from sim.runner.batches import Reducer, T
from sim.runner.designs import Batch, Teams


@dataclass(frozen=True)
class Summarized(Generic[T]):
    reduced: T
    paired: Paired

    def __add__(self, other: "Summarized[T]") -> "Summarized[T]":
        return Summarized(self.reduced + other.reduced, self.paired + other.paired)

    def table(self, metrics: Sequence[Metric]) -> pd.DataFrame:
        return pd.DataFrame(
            {"metric": metric.name, "unit": metric.unit}
            | self.paired.mean(0, metric).columns("mean")
            for metric in metrics
        )


def summarizing(context: StudyContext, reducer: Reducer[T]) -> Reducer[Summarized[T]]:
    return partial(_reduce, context.setup.teams, context.metrics, reducer)


def _reduce(
    teams: Teams,
    metrics: Sequence[Metric],
    reducer: Reducer[T],
    batch: Batch,
    played: Sequence[Outcomes],
) -> Summarized[T]:
    return Summarized(reducer(batch, played), measure_batch(teams, metrics, None, batch, played))
