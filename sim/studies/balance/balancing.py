"""What is the smallest change that meets my goals? Search for it, then check it on fresh deals."""

import math
import operator
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from sim.experiment.context import StudyContext
from sim.kit.bots.bot import Bot
from sim.kit.contract import Setup
from sim.optimize.gauge import Gauge, Measurement
from sim.optimize.search import Plan, Search
from sim.optimize.space import Patch
from sim.optimize.targets import MET, MISSED, Target
from sim.page.wording import counted
from sim.studies.balance.goals import gauges_for
from sim.studies.balance.patches import Patches

SCREENING, CONTENDING = 15, 20
"""Games for the probes and for all contenders in a full-sized search, as multiples of `plays`."""
FULL_SIZE = 150
"""A search with fewer shapes of effects to learn than this plays fewer games."""
FEWEST_PROBES, MOST_PROBES, LEAST_PLAYS = 24, 150, 48
SCREENINGS, ROUNDS, CONTENDERS = 3, 5, 16
WIDE_BEAM_UP_TO = 8
"""Changes. With more, or with few games, a wide beam costs more than it finds."""
MEMORY = 0.9
THRIFT = 0.003
"""One more change must gain this part of a target: a tenth of a point of win share."""
FIRST_LOOK, BEFORE, EARLIER, SECOND = 1 / 8, 1 / 2, 1 / 5, 1 / 3
"""As shares of the last patch's check: games for a first look, for the rules in force, for an
earlier patch, and with the second bot."""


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

    def is_better(self, other: "Step", goals: Sequence[Target]) -> bool:
        """Whether it misses by less in all, and gains on some goal by more than luck."""

        def gains(goal: Target) -> bool:
            ours, theirs = self.achieved.figures[goal], other.achieved.figures[goal]
            luck = math.hypot(ours.half_width(), theirs.half_width())
            is_nearer = goal.miss(ours.value) < goal.miss(theirs.value)
            return bool(is_nearer and abs(ours.value - theirs.value) > luck)

        return self.miss(goals) < other.miss(goals) and any(map(gains, goals))

    def surely_meets(self, goals: Sequence[Target]) -> bool:
        return all(goal.verdict(self.achieved.figures[goal]) == MET for goal in goals)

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
    """The search picks the patches before any is checked, so no check's luck picks one.

    Nothing is changed unless the game falls short of a goal, and the patch does clearly better.
    """
    gauges = gauges_for(goals, context, patches)
    search = Search(context, patches, gauges, search_plan(patches, most_changes, plays))
    checker = _Checker(context, patches, gauges, search, plays)
    if not checker.clearly_misses(goals):
        start = checker.check(0, patches.start, 1)
        if not any(map(start.falls_short, goals)):
            return Balanced([start], start, checker.other_bot)
    # The search has learned where the strongest fleets are, so the start is checked after it.
    steps = list(checker.steps(search.run(), goals))
    advised = steps[-1] if steps[-1].is_better(steps[0], goals) else steps[0]
    return Balanced(steps, advised, checker.other_bot)


@dataclass(frozen=True)
class _Checker:
    context: StudyContext
    patches: Patches
    gauges: Sequence[Gauge]
    search: Search
    plays: int

    @property
    def other_bot(self) -> Bot | None:
        return other.bots[0] if (other := self.context.second_opinion()) else None

    def clearly_misses(self, goals: Sequence[Target]) -> bool:
        """At a first look, from few games."""
        context = replace(self.context, precision=None)
        look = self._measure(context, "balance: first look", self.patches.start, FIRST_LOOK)
        return any(goal.verdict(look.figures[goal]) == MISSED for goal in goals)

    def steps(self, found: Mapping[int, Patch], goals: Sequence[Target]) -> Iterator[Step]:
        """They end early at one that surely meets the goals, and does so again in a full check."""
        for changes, patch in found.items():
            is_last = changes == max(found)
            step = self.check(changes, patch, 1 if is_last else EARLIER if changes else BEFORE)
            if not is_last and step.surely_meets(goals):
                step = self.check(changes, patch, 1, " again")
                is_last = not step.miss(goals)
            yield step
            if is_last:
                return

    def check(self, changes: int, patch: Patch, share: float, again: str = "") -> Step:
        """Only a full check plays to the user's precision."""
        precision = self.context.precision if share == 1 else None
        context = replace(self.context, setup=self.patches.apply(patch), precision=precision)
        study = f"balance: {counted(changes, 'change')}{again}"
        achieved, by_other = self._measure(context, study, patch, share), None
        if other := replace(context, precision=None).second_opinion():
            by_other = self._measure(other, f"{study}, {other.bots[0].name}", patch, SECOND * share)
        return Step(patch, context.setup, achieved, by_other)

    def _measure(
        self, context: StudyContext, study: str, patch: Patch, share: float
    ) -> Measurement:
        plays = max(1, round(share * self.plays))
        each = (
            g.measure(context, study, plays, self.search.readings(g, patch)) for g in self.gauges
        )
        return reduce(operator.or_, each)


def search_plan(patches: Patches, most_changes: int, plays: int) -> Plan:
    """With few games, there are fewer probes and rounds: each has a cost beside its games."""
    shapes = sum(knob.shapes.shape[1] for knob in patches.knobs)
    games = plays * min(1, max(0.4, math.sqrt(shapes / FULL_SIZE)))
    rounds = min(ROUNDS, 1 + int(games / (CONTENDERS * LEAST_PLAYS)))
    screenings = min(SCREENINGS, rounds)
    affordable = 1 + int(SCREENING * games / (screenings * LEAST_PLAYS))
    probes = min(MOST_PROBES, max(FEWEST_PROBES, shapes), affordable)
    contenders = max(most_changes + 2, CONTENDERS)
    return Plan(
        "balance",
        rounds,
        contenders,
        CONTENDING * games / (rounds * contenders),
        probes,
        SCREENING * games / (screenings * probes),
        screenings,
        start_plays=games,
        memory=MEMORY,
        beam=4 if rounds > 1 and most_changes <= WIDE_BEAM_UP_TO else 2,
        most_changes=most_changes,
        thrift=THRIFT,
    )
