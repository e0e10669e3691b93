"""Gaps: where each side's score comes from, against the average of the other sides."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sim.experiment.metrics import Counts, Totals
from sim.experiment.reasons import Reason, Reasons
from sim.experiment.side_wins import side_ratio, side_totals
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch, Teams
from sim.stats.estimates import ANY, NOT_NEGATIVE, Estimate, Interval
from sim.stats.tally import Tally

MOST_SIDES = 12
"""A tally grows as the square of the sides, and with more it would take longer than the games."""
SOURCE, TOTAL, COUNT = "source", "total", "count"
"""The kinds of measure. The sources add up to the total."""
SCORE = Reason("in all", lambda outcomes: outcomes.seats["score"])
REST = "other sources"


def reason_counts(reasons: Reasons, sides: int) -> Counts:
    """For an experiment to tally. Any further sides of its design count as the last of these."""
    return Counts(partial(_totals, reasons, sides))


def _measures(reasons: Reasons) -> dict[str, list[Reason]]:
    rest = Reason(REST, partial(_rest, reasons.sources))
    counts = [*filter(None, [reasons.chances]), *reasons.counts]
    return {SOURCE: [*reasons.sources, rest], TOTAL: [SCORE], COUNT: counts}


def _rest(sources: Sequence[Reason], outcomes: Outcomes) -> NDArray[Any]:
    return np.asarray(SCORE.of_seats(outcomes) - sum(each.of_seats(outcomes) for each in sources))


def _totals(reasons: Reasons, sides: int, batch: Batch, outcomes: Outcomes, teams: Teams) -> Totals:
    measures = (each for kind in _measures(reasons).values() for each in kind)
    columns = {each.name: each.of_seats(outcomes) for each in measures}
    merged = replace(batch, sides=np.minimum(batch.sides, sides - 1))
    return side_totals(merged, columns, sides, teams)


@dataclass(frozen=True)
class Cause:
    """What surely gives one side its lead in score. It may be that nothing does."""

    sources: Sequence[Reason] = ()
    """Those from which it surely gains, the largest first."""
    first_is_largest: bool = False
    by_chances: bool = False
    """Whether its further chances to score, at the usual rate, surely outweigh any one source."""


@dataclass(frozen=True)
class Gaps:
    """A tally of `reason_counts`, with the names of its sides."""

    reasons: Reasons
    tally: Tally
    names: Sequence[str]
    setup: Setup

    @cached_property
    def measures(self) -> dict[str, list[Reason]]:
        """By kind, less the sources that never paid anybody."""
        every = _measures(self.reasons)
        return every | {SOURCE: [*filter(self._ever_paid, every[SOURCE])]}

    def table(self, explained: int) -> pd.DataFrame:
        return pd.DataFrame(
            {"fleet": name, "measure": self._in_full(kind, each), "kind": kind}
            | self.mean(side, each).columns("mean")
            | self.gap(side, each).columns("gap")
            | dict(zip(("corrected_from", "corrected_to"), self.corrected(side, each), strict=True))
            | {"explained": side == explained}
            for side, name in enumerate(self.names)
            for kind, measures in self.measures.items()
            for each in measures
        )

    def mean(self, side: int, measure: Reason) -> Estimate:
        """It may be below zero if any side's ever was."""
        lows = (self.tally.extent((measure.name, each)).low for each in range(len(self.names)))
        return self.tally.mean(*side_ratio(measure.name, side), ANY if any(lows) else NOT_NEGATIVE)

    def gap(self, side: int, measure: Reason) -> Estimate:
        return self._gap_in(side, {measure.name: 1})

    def sign(self, side: int, measure: Reason) -> int:
        """That of its gap if it is sure, and otherwise 0."""
        low, high = self.corrected(side, measure)
        return int(low > 0) - int(high < 0)

    def corrected(self, side: int, measure: Reason) -> Interval:
        """Its gap's interval, allowing for the other measures of its kind and the other sides."""
        kind = next(each for each in self.measures.values() if measure in each)
        sides = len(self.names) if len(self.names) > 2 else 1
        return self.gap(side, measure).interval(len(kind) * sides)

    def cause(self, side: int) -> Cause:
        ranked = sorted(self.measures[SOURCE], key=lambda each: -self.gap(side, each).value)
        if not ranked or self.sign(side, SCORE) <= 0:
            return Cause()

        def outweighs(name: str, weight: float, others: Sequence[Reason]) -> bool:
            leads = (self._gap_in(side, {name: weight, each.name: -1}) for each in others)
            return all(lead.interval().low > 0 for lead in leads)

        gains, chances = [e for e in ranked if self.sign(side, e) > 0], self.reasons.chances
        return Cause(
            gains,
            ranked[0] in gains and outweighs(ranked[0].name, 1, ranked[1:]),
            chances is not None
            and self.sign(side, chances) > 0
            and outweighs(chances.name, self._total(SCORE) / self._total(chances), ranked),
        )

    def _in_full(self, kind: str, measure: Reason) -> str:
        before = {SOURCE: "{scores} from ", TOTAL: "{scores} "}.get(kind, "")
        return self.setup.words.say(before) + measure.name

    def _gap_in(self, side: int, weights: Mapping[str, float]) -> Estimate:
        """Of a weighted sum of measures."""
        sides = range(len(self.names))
        terms = {
            side_ratio(name, each): weight * (1 if each == side else -1 / (len(sides) - 1))
            for name, weight in weights.items()
            for each in sides
        }
        return self.tally.combine([*terms], [*terms.values()])

    def _total(self, measure: Reason) -> float:
        return sum(self.tally.total((measure.name, side)) for side in range(len(self.names)))

    def _ever_paid(self, source: Reason) -> bool:
        return any(self.tally.deals_with((source.name, side)) for side in range(len(self.names)))
