"""Which mix gives the game that I want? This is the optimizer, with only the mix free."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import pandas as pd

from sim.experiment.context import StudyContext, Tables
from sim.kit.contract import Setup
from sim.optimize.search import Plan, Search
from sim.optimize.space import Patch
from sim.optimize.tally_gauge import TallyGauge
from sim.optimize.targets import MET, Target
from sim.stats.estimates import Estimate
from sim.studies.tune.mixes import Mixes

ROUNDS = 6
NEIGHBOURS = 24
NEIGHBOUR, ANSWER = 1 / 30, 1 / 2
"""Games for a nearby mix and for each round's answer, as shares of the last check's."""
MEMORY = 0.4
"""What a round's mixes count for in the next round: the metrics bend a little."""
THRIFT = 1 / 2000
"""To miss a target by all of itself is as bad as to change 2,000 counters."""


Checks = Mapping[tuple[int, ...], Mapping[Target, Estimate]]
"""By mix, the figures that the table of targets gives it."""


class Tuned(NamedTuple):
    tables: Tables
    setup: Setup
    checks: Checks


def tune_mix(context: StudyContext, mixes: Mixes, targets: Sequence[Target], plays: int) -> Tuned:
    """`plays` is the games of the last check, whose deals the search never saw."""
    gauge, usual = TallyGauge(targets), replace(context, precision=None)
    mix = mixes.mix(_best(usual, mixes, gauge, plays))
    tuned = mixes.with_mix(mix)
    achieved = before = gauge.measure(context.under(tuned), "tune: check", plays).figures
    if (mix != mixes.current).any():
        before = gauge.measure(usual, "tune: before", round(plays * ANSWER)).figures
    counts = zip(mixes.names, mixes.current.tolist(), mix.tolist(), strict=True)
    *kinds, dealt = ({"blip": name, "current": was, "count": now} for name, was, now in counts)
    tables = {
        "mix": pd.DataFrame(kind for kind in kinds if kind["current"] or kind["count"]),
        "dealt": pd.DataFrame([{"current": dealt["current"], "blip_count": dealt["count"]}]),
        "targets": pd.DataFrame(each.row(before[each], achieved[each]) for each in targets),
    }
    return Tuned(tables, tuned, {tuple(mixes.current): before, tuple(mix): achieved})


def _best(context: StudyContext, mixes: Mixes, gauge: TallyGauge, plays: int) -> Patch:
    start = context.under(mixes.apply(mixes.start))
    first = gauge.measure(start, "tune: first look", round(plays * ANSWER)).figures
    if all(target.verdict(figure) == MET for target, figure in first.items()):
        return mixes.start
    plan = Plan(
        "tune",
        ROUNDS,
        contenders=1,
        contender_plays=ANSWER * plays,
        probes=NEIGHBOURS,
        probe_plays=NEIGHBOUR * plays,
        start_plays=ANSWER * plays,
        memory=MEMORY,
        thrift=THRIFT,
    )
    return Search(context, mixes, [gauge], plan).run()[0]
