"""What is the smallest change that meets my goals? Search for it, then check it on fresh deals."""

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from sim.experiment.context import StudyContext
from sim.kit.contract import Bot, Setup
from sim.optimize.gauge import Gauge, Measurement
from sim.optimize.search import Plan, Search
from sim.optimize.space import Patch
from sim.optimize.targets import MISSED, Target
from sim.studies.balance.goals import gauges_for
from sim.studies.balance.patches import Patches

SCREENING, CONTENDING = 14, 22
"""Games for the probes and for all contenders in a full-sized search, as multiples of `plays`."""
FULL_SIZE = 150
"""A search with fewer shapes of effects to learn than this plays fewer games."""
FEWEST_PROBES, MOST_PROBES, LEAST_PLAYS = 24, 400, 48
ROUNDS, CONTENDERS = 6, 16
MEMORY = 0.85
THRIFT = 0.003
"""One more step must gain this part of a target: a tenth of a point of win share."""
BEFORE, EARLIER, SECOND_BOT = 2 / 3, 1 / 3, 1 / 2
"""As shares of the last patch's check: games for the rules in force, for an earlier patch, and
with another bot."""


@dataclass(frozen=True)
class Step:
    """The best patch of so many changes, and what it achieves."""

    patch: Patch
    setup: Setup
    achieved: Measurement
    by_other: Measurement | None
    """With the second bot, if there is one."""

    def miss(self, goals: Sequence[Target]) -> float:
        return sum(float(goal.miss(self.achieved.figures[goal].value)) for goal in goals)

    def falls_short(self, goal: Target) -> bool:
        """A miss that may be luck, and is surely slight, is no reason to change a game."""
        figure = self.achieved.figures[goal]
        is_doubtful = goal.verdict(figure) != MISSED and goal.is_surely_near(*figure.interval())
        return bool(goal.miss(figure.value)) and not is_doubtful


@dataclass(frozen=True)
class Balanced:
    steps: Sequence[Step]
    """From the rules in force, to the patch with the most changes that was worth making."""
    advised: Step
    other_bot: Bot | None


def balance(
    context: StudyContext, goals: Sequence[Target], patches: Patches, most_changes: int, plays: int
) -> Balanced:
    """The search alone picks the patches, so the luck of their checks flatters none of them.

    Nothing is changed unless the game falls short of a goal, and the patch then does better.
    """
    gauges, other = gauges_for(goals, context, patches), context.second_opinion()
    search = Search(context, patches, gauges, _plan(patches, most_changes, plays))

    def measure(under: StudyContext, study: str, patch: Patch, games: float) -> Measurement:
        return reduce(
            operator.or_, (_measure(search, g, under, study, patch, games) for g in gauges)
        )

    def check(changes: int, patch: Patch, share: float) -> Step:
        setup, study = patches.apply(patch), f"balance: check of {changes}"
        achieved = measure(context.under(setup), study, patch, share * plays)
        if other is None:
            return Step(patch, setup, achieved, None)
        under, study = replace(other, setup=setup, precision=None), f"{study}, {other.bots[0].name}"
        return Step(
            patch, setup, achieved, measure(under, study, patch, SECOND_BOT * share * plays)
        )

    steps = [check(0, patches.start, BEFORE)]
    if any(map(steps[0].falls_short, goals)):
        found = {changes: patch for changes, patch in search.run().items() if changes}
        steps += [check(n, patch, 1 if n == max(found) else EARLIER) for n, patch in found.items()]
    advised = steps[-1] if steps[-1].miss(goals) < steps[0].miss(goals) else steps[0]
    return Balanced(steps, advised, other.bots[0] if other else None)


def _measure(
    search: Search, gauge: Gauge, context: StudyContext, study: str, patch: Patch, plays: float
) -> Measurement:
    return gauge.measure(context, study, max(1, round(plays)), search.readings(gauge, patch))


def _plan(patches: Patches, most_changes: int, plays: int) -> Plan:
    """With few games, there are fewer probes and rounds: each has a cost beside its games."""
    shapes = sum(knob.shapes.shape[1] for knob in patches.knobs)
    games = plays * min(1, max(0.4, math.sqrt(shapes / FULL_SIZE)))
    probes = min(MOST_PROBES, max(FEWEST_PROBES, 2 * shapes))
    probes = max(1, min(probes, int(SCREENING * games / LEAST_PLAYS)))
    rounds = min(ROUNDS, 1 + int(games / (CONTENDERS * LEAST_PLAYS)))
    contenders = max(most_changes + 2, CONTENDERS)
    return Plan(
        "balance",
        rounds,
        contenders,
        CONTENDING * games / (rounds * contenders),
        probes,
        SCREENING * games / probes,
        memory=MEMORY,
        most_changes=most_changes,
        thrift=THRIFT,
    )
