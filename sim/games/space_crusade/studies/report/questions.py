"""A balance question: the conditions that it plays, what it compares, and its tables."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Tables
from sim.experiment.effects import CANNOT_TELL, EFFECT
from sim.experiment.metrics import Measure, ended
from sim.games.space_crusade.studies.report.conditions import Changes, as_settings, under
from sim.games.space_crusade.studies.report.gauges import OF_A_BATTLE, Gauge, among, level, weighed
from sim.games.space_crusade.studies.report.ledger import count_of
from sim.inputs.errors import InputError
from sim.kit.contract import CAPPED, Outcomes, Setup
from sim.page.sections import Chart, Concern, View
from sim.page.wording import Row
from sim.stats.estimates import Estimate

MATTERS = WIN_SHARE_THAT_MATTERS
EVEN = 0.5

Played = Mapping[str, Outcomes]
"""By condition."""


class Term(NamedTuple):
    condition: str
    gauge: Gauge
    picked: Measure | None = None
    """The plays that count, if not all."""

    @property
    def measured(self) -> Gauge:
        return among(self.gauge, self.picked) if self.picked else self.gauge


@dataclass(frozen=True)
class Contrast:
    """The mean of some shares, less the mean of others."""

    subject: str
    """What makes the difference, as it opens a sentence."""
    after: Sequence[Term]
    before: Sequence[Term] = ()
    """If there are none, an even chance."""
    label: str = ""
    """What a chart calls it, if not its subject."""

    @property
    def conditions(self) -> list[str]:
        return list(dict.fromkeys(term.condition for term in (*self.after, *self.before)))

    @property
    def start(self) -> Term:
        """What the change is measured from, or else the first term."""
        return (*self.before, *self.after)[0]

    def difference(self, played: Played) -> Estimate:
        terms = [
            (sign / len(side), term.measured, played[term.condition])
            for sign, side in ((1, self.after), (-1, self.before))
            for term in side
        ]
        return weighed(terms).scaled(1, 0 if self.before else -EVEN)


@dataclass(frozen=True)
class Design:
    conditions: Mapping[str, Changes]
    contrasts: Mapping[str, Contrast]
    """By a key that the question's judge knows. Without the first, there is no answer."""
    note: str = ""
    """What the method says of these rules in particular."""


@dataclass(frozen=True)
class Answer:
    headline: str
    concern: Concern
    suggestion: str
    told: Sequence[str]
    """The contrasts to put into words. The first few give the answer's size in the verdict."""
    rests_on: Sequence[str]
    """Those that the headline is sure of. They are tried with other bots and readings."""
    remark: str = ""


@dataclass(frozen=True)
class Evidence:
    """What an answer is judged from."""

    setup: Setup
    changes: Mapping[str, Row]
    """By the key of each contrast that could be played."""
    tables: Tables = field(default_factory=dict)

    def verdict(self, key: str) -> str:
        """Empty for one that was left out."""
        return str(self.changes[key]["verdict"]) if key in self.changes else ""


@dataclass(frozen=True)
class Question:
    name: str
    """That of its table of conditions."""
    topic: str
    method: str
    design: Callable[[Setup], Design]
    judge: Callable[[Evidence], Answer]
    gauges: Sequence[Gauge] = OF_A_BATTLE
    axis: str = "Change in the share of battles"
    more_tables: Callable[[Setup, Played], Tables] = lambda setup, played: {}
    charts: tuple[Chart, ...] = ()
    views: tuple[View, ...] = ()
    """These two show its further tables."""

    @property
    def changes(self) -> str:
        """The name of its table of contrasts."""
        return f"{self.name}_changes"


@dataclass(frozen=True)
class Plan:
    """As much of a design as the user's settings allow."""

    design: Design
    setups: Mapping[str, Setup]
    refused: Mapping[str, str]
    contrasts: Mapping[str, Contrast]


def plan_of(question: Question, setup: Setup) -> Plan:
    design, setups, refused = question.design(setup), {}, {}
    for name, changes in design.conditions.items():
        try:
            setups[name] = under(setup, changes)
        except InputError as error:
            refused[name] = str(error)
    possible = {
        k: c for k, c in design.contrasts.items() if refused.keys().isdisjoint(c.conditions)
    }
    if next(iter(design.contrasts), None) not in possible:
        return Plan(design, {}, refused, {})
    return Plan(design, setups, refused, possible)


def conditions_table(gauges: Sequence[Gauge], plan: Plan, played: Played) -> pd.DataFrame:
    return pd.DataFrame(
        {"condition": name}
        | {key: cell for g in gauges for key, cell in level(g, games).columns(g.name).items()}
        | {"plays": count_of(games), CAPPED: int(ended(CAPPED)(games).sum())}
        | {"settings": as_settings(plan.setups[name])}
        for name, games in played.items()
    )


def change_rows(
    contrasts: Mapping[str, Contrast], played: Played, responds: Callable[[Term], bool]
) -> dict[str, Row]:
    """Their verdicts hold together. `responds` is asked before any is called much the same."""

    def mean(side: Sequence[Term]) -> float:
        levels = [level(term.measured, played[term.condition]).value for term in side]
        return sum(levels) / len(levels) if levels else EVEN

    def judged(difference: Estimate, contrast: Contrast) -> dict[str, object]:
        columns = EFFECT.columns(difference, 0, MATTERS, len(contrasts))
        is_blind = columns["verdict"] == EFFECT.within and not responds(contrast.start)
        return columns | {"verdict": CANNOT_TELL} if is_blind else columns

    differences = {key: contrast.difference(played) for key, contrast in contrasts.items()}
    return {
        key: {"change": contrast.label or contrast.subject, "subject": contrast.subject}
        | {"of": contrast.after[0].gauge.words}
        | {"before": mean(contrast.before), "after": mean(contrast.after)}
        | differences[key].columns("difference")
        | judged(differences[key], contrast)
        for key, contrast in contrasts.items()
    }
