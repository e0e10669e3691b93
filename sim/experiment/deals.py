"""Several conditions on the same deals, where a figure needs more than one of them at a time."""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from typing import NamedTuple

import numpy as np

from sim.experiment.context import StudyContext
from sim.experiment.metrics import Measure
from sim.experiment.paired import DEALS_AT_ONCE, Totals
from sim.kit.contract import Outcomes, Setup
from sim.runner.designs import Batch, Design
from sim.runner.precision import HalfWidth
from sim.stats.tally import Floats, Tally


class Condition(NamedTuple):
    setup: Setup
    design: Design


def play_same_deals(
    context: StudyContext,
    conditions: Mapping[str, Condition],
    measure: Measure,
    totals: Callable[[Sequence[Floats]], Totals],
    plays: int,
    half_width: HalfWidth[Tally] | None = None,
) -> Tally:
    """`measure` gives a row a game, and `totals` gets each condition's means of them by deal.

    The designs must have one key, and as many deals and games in a cycle.
    """
    first = next(iter(conditions.values())).design
    reducer = partial(_means, measure)

    def play_part(some: range) -> Tally:
        means = [
            np.concatenate(context.runner.run(study, design, some, [setup], reducer))
            for study, (setup, design) in conditions.items()
        ]
        return Tally.of(totals(means))

    def play(some: range) -> Tally:
        step = first.whole_cycles(DEALS_AT_ONCE)
        parts = (some[at : at + step] for at in range(0, len(some), step))
        return reduce(operator.add, map(play_part, parts))

    return context.in_stages(play, plays, first.cycle, half_width)


def _means(measure: Measure, batch: Batch, played: Sequence[Outcomes]) -> list[Floats]:
    return [batch.by_deal(measure(played[0])) / batch.by_deal(np.ones((len(batch.plays), 1)))]
