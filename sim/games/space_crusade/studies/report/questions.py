"""A balance question: the conditions that it plays, what it compares, and its tables."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Tables
from sim.experiment.effects import CANNOT_TELL, EFFECT
from sim.experiment.metrics import Measure, Metric
from sim.experiment.results import Results, Term
from sim.experiment.teams import EVEN
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.page.sections import Chart, Concern, View
from sim.page.wording import Row
from sim.stats.estimates import Estimate

from .conditions import Changes, under
from .evidence import OF_HARDNESS, Evidence, key_of
from .metrics import OF_A_BATTLE

MATTERS = WIN_SHARE_THAT_MATTERS
FOR_WORDS = ["subject", "is_share"]
"""The cells of a change's row that only its sentences need."""

Played = Mapping[str, Outcomes]
"""By condition."""


@dataclass(frozen=True)
class Comparison:
    """A contrast with its words: the mean of some shares, less the mean of others."""

    subject: str
    """What makes the difference, as it opens a sentence."""
    after: Sequence[Term]
    before: Sequence[Term] = ()
    """If there are none, an even chance."""
    label: str = ""
    """What a chart calls it, if not its subject."""
    between_seats: bool = False
    """Whether it tells of one seat against another, and not of how hard the battle is."""

    @property
    def terms(self) -> list[Term]:
        return [*self.after, *self.before]

    @property
    def start(self) -> Term:
        """What the change is measured from, or else the first term."""
        return (*self.before, *self.after)[0]

    def __call__(self, results: Results) -> Estimate:
        sides = (1, self.after), (-1, self.before)
        weighted = [(term, sign / len(side)) for sign, side in sides for term in side]
        return results.total_across(weighted).scaled(1, 0 if self.before else -EVEN)


def terms(conditions: Sequence[str], metric: Metric) -> list[Term]:
    return [(condition, metric) for condition in conditions]


class Plan:
    """What a question plays and compares, as far as the user's settings allow."""

    def __init__(self, setup: Setup, conditions: Mapping[str, Changes]) -> None:
        self.wanted: dict[str, Comparison] = {}
        """By a key that the question's judge knows. Without the first, there is no answer."""
        self.refused: dict[str, str] = {}
        """Why each of these conditions cannot be played."""
        self.note = ""
        """What the method says of these rules in particular."""
        self.metrics: Sequence[Metric] = ()
        """Those that only its further tables show."""
        self.pictured: Sequence[str] = ()
        """Conditions for the first chart, besides those that the answer compares."""
        self._setup = setup
        self._allowed: dict[str, Setup] = {}
        self.add(conditions)

    def add(self, conditions: Mapping[str, Changes]) -> None:
        for name, changes in conditions.items():
            try:
                self._allowed[name] = under(self._setup, changes)
            except InputError as error:
                self.refused[name] = str(error)

    def compare(
        self,
        change: str,
        subject: str,
        before: Sequence[str],
        after: Sequence[str],
        label: str = "",
        among: tuple[Measure | None, Measure | None] = (None, None),
    ) -> None:
        """For hardness, from some conditions to others. `among` picks out some plays of each."""
        for metric, short in OF_HARDNESS.items():
            old, new = (replace(metric, only_where=picked) for picked in among)
            self.wanted[key_of(change, metric)] = Comparison(
                subject, terms(after, new), terms(before, old), f"{label or subject}: {short}"
            )

    @property
    def comparisons(self) -> dict[str, Comparison]:
        possible = {
            key: each
            for key, each in self.wanted.items()
            if all(name in self._allowed for name, _ in each.terms)
        }
        return possible if next(iter(self.wanted), None) in possible else {}

    @property
    def setups(self) -> dict[str, Setup]:
        return self._allowed if self.comparisons else {}


@dataclass(frozen=True)
class Answer:
    """What a question's judge makes of the evidence."""

    headline: str
    concern: Concern
    suggestion: str
    told: Sequence[str]
    """The comparisons to put into words. The first is the answer's key figure."""
    rests_on: Sequence[str]
    """Those that the headline is sure of. They are tried with other bots and readings."""
    remark: str = ""
    """What else the games showed."""

    def main(self, changes: Mapping[str, Row]) -> list[str]:
        """The few comparisons that give its size: those of one subject."""
        keys = self.rests_on or [key for key in self.told if key in changes][:1]
        return [key for key in keys if changes[key]["subject"] == changes[keys[0]]["subject"]]


@dataclass(frozen=True)
class Question:
    """One section of the report: what is played for it, and how that is judged and shown."""

    name: str
    """That of its table of conditions."""
    topic: str
    method: str
    plan: Callable[[Setup], Plan]
    judge: Callable[[Evidence], Answer]
    watch: str = field(default="", kw_only=True)
    """What playtesters of its way to play are asked."""
    background: str = field(default="", kw_only=True)
    """What a newcomer must be told, to follow its headline."""
    metrics: Sequence[Metric] = OF_A_BATTLE
    axis: str = "The change"
    more_tables: Callable[[Setup, Results, Played], Tables] = lambda *_: {}
    charts: tuple[Chart, ...] = ()
    views: tuple[View, ...] = ()
    """These two show its further tables."""

    @property
    def changes(self) -> str:
        """The name of its table of comparisons."""
        return f"{self.name}_changes"


def change_rows(
    comparisons: Mapping[str, Comparison], results: Results, responds: Callable[[Comparison], bool]
) -> dict[str, Row]:
    """Their verdicts hold together. `responds` is asked before any is called much the same."""

    def mean(side: Sequence[Term]) -> float:
        return fmean(results.mean(*term).value for term in side) if side else EVEN

    def row(each: Comparison) -> Row:
        difference, (_, metric) = each(results), each.after[0]
        verdict = EFFECT.columns(difference, 0, MATTERS, len(comparisons))
        if verdict["verdict"] == EFFECT.within and not responds(each):
            verdict["verdict"] = CANNOT_TELL
        return Row(
            {"change": each.label or each.subject, "subject": each.subject, "of": metric.words}
            | {"before": mean(each.before), "after": mean(each.after)}
            | difference.columns("difference")
            | verdict
            | {"is_share": metric.kind == "share"}
        )

    return {key: row(each) for key, each in comparisons.items()}
