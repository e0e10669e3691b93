"""Trying findings again under other conditions, with most games for those that stay in doubt."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sim.engine.streams import random_for
from sim.experiment.claims import Claim, Claims
from sim.experiment.context import StudyContext
from sim.experiment.effects import BASELINE
from sim.stats.estimates import Estimate, Interval, average
from sim.stats.verdicts import FAILS, HOLDS, NOT_MEASURED, TOO_CLOSE

BOT = "bot"
LOOKS = (1, 2, 4, 8, 16, 32, 64)
"""A retrial's games after each look at it, as multiples of the first. They are fixed beforehand,
so that correcting an interval for their number allows for stopping at any of them."""
RUNG_LOOKS = 3
FIRST_LOOK = 1 / 3
"""Of the games, the share that is spread evenly."""
LEAST_FIRST_LOOK = 300
"""In `plays`. Fewer would not give a ship's value."""
OVERTURN_WORTH, BOT_WORTH = 4, 4
"""For sharing out games. To overturn a finding is worth more than to confirm it again. So is to
try a bot: the designer can choose a reading, but not who comes to play."""


class Circumstance(NamedTuple):
    """A bot or a reading to try the findings under: a `condition`, in the tables."""

    name: str
    kind: str
    context: StudyContext
    idle: bool = False
    """It changed none of the games tried, so it takes the figures of the rules in force."""
    rung: int | None = None
    """Its bot's place from the beginner up, if it is one of those that show what skill does."""


class Judgement(NamedTuple):
    figure: Estimate
    verdict: str
    corrected: Interval


class Risks(NamedTuple):
    """What an interval is corrected for."""

    looks: int
    conditions: int

    def judge(self, claim: Claim, figure: Estimate) -> Judgement:
        """To hold everywhere, a finding must hold under each condition, which needs no correction
        for their number. To fail somewhere is a pick from many, which does.
        """
        if math.isnan(figure.value):
            return Judgement(figure, NOT_MEASURED, figure.interval())
        if _seems_to_hold(claim, figure):
            low, high = corrected = figure.interval(self.looks)
            sure = claim.low <= low and high <= claim.high
            return Judgement(figure, HOLDS if sure else TOO_CLOSE, corrected)
        low, high = corrected = figure.interval(self.looks * self.conditions)
        sure = high < claim.low or low > claim.high
        return Judgement(figure, FAILS if sure else TOO_CLOSE, corrected)


@dataclass
class Retrial:
    """The games of some claims under one condition."""

    claims: Claims
    condition: Circumstance
    first_plays: int
    risks: Risks
    looks: list[Sequence[Estimate]] = field(default_factory=list)
    """For each, a figure for each claim."""

    def look(self) -> None:
        context, number = self.condition.context, len(self.looks)
        if number:
            context = replace(
                context, seed=int(random_for(context.seed, f"look {number}").integers(2**62))
            )
        self.looks.append(self.claims.measure(context, self.condition.name, self._plays(number)))

    def judgements(self) -> list[Judgement]:
        figures = map(self._pooled, zip(*self.looks, strict=True))
        return [self.risks.judge(*each) for each in zip(self.claims.claims, figures, strict=True)]

    @property
    def next_games(self) -> float:
        if len(self.looks) == self.risks.looks:
            return math.inf
        return self.claims.games * self._plays(len(self.looks))

    def promise(self) -> float:
        """The verdicts that another look may settle, for each game that it takes."""
        worth = BOT_WORTH if self.condition.kind == BOT else 1
        return worth * sum(self._doubts()) / self.next_games

    def _doubts(self) -> Iterator[float]:
        """For each claim in doubt, roughly the games that it has had over those that it needs."""
        for claim, (figure, verdict, (low, high)) in zip(
            self.claims.claims, self.judgements(), strict=True
        ):
            seems_to_hold = _seems_to_hold(claim, figure)
            # The finding was made under the rules in force, and needs no confirming there.
            is_confirmed = seems_to_hold and self.condition.name == BASELINE
            if verdict != TOO_CLOSE or claim.is_minor or is_confirmed:
                continue
            margin = min(abs(figure.value - claim.low), abs(figure.value - claim.high))
            # The truth may be further from the edge than the estimate is, by about its error.
            had = (margin**2 + figure.variance) / ((high - low) / 2) ** 2 if high > low else 0.1
            yield min(1.0, had) * (1 if seems_to_hold else OVERTURN_WORTH)

    def _plays(self, look: int) -> int:
        return self.first_plays * (LOOKS[look] - (0, *LOOKS)[look])

    def _pooled(self, figures: Sequence[Estimate]) -> Estimate:
        known = [(f, self._plays(n)) for n, f in enumerate(figures) if not math.isnan(f.value)]
        if len(known) > 1:
            return average(*zip(*known, strict=True))
        return known[0][0] if known else figures[0]


def play_retrials(
    found: Sequence[Claims], conditions: Sequence[Circumstance], plays: int
) -> list[Retrial]:
    """At most the games of `plays` for each, and fewer if nothing is left in doubt.

    Under a precision, the user has said how long each is to play.
    """
    first = min(plays, max(LEAST_FIRST_LOOK, math.ceil(FIRST_LOOK * plays)))
    first = plays if conditions[0].context.precision else first
    risks = Risks(len(LOOKS) if first < plays else 1, len(conditions))
    retrials = [Retrial(claims, each, first, risks) for each in conditions for claims in found]
    left = sum(plays * each.claims.games for each in retrials)
    # The figures of the rungs are shown, and not only judged, so they need more than a first look.
    rungs = [each for each in retrials if each.condition.rung is not None]
    further = sum(each.next_games for each in rungs) * (LOOKS[RUNG_LOOKS - 1] - 1)
    has_room = risks.looks > 1 and sum(each.next_games for each in retrials) + further <= left
    queue = retrials + rungs * (RUNG_LOOKS - 1) * has_room
    while queue:
        for each in queue:
            left -= each.next_games
            each.look()
        doubtful = [each for each in retrials if each.next_games <= left and each.promise()]
        queue = sorted(doubtful, key=Retrial.promise, reverse=True)[:1]
    return retrials


def _seems_to_hold(claim: Claim, figure: Estimate) -> bool:
    return claim.low <= figure.value <= claim.high
