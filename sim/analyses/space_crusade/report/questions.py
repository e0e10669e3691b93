"""A balance question: the conditions that it plays, what it compares, and its tables."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import pandas as pd

from sim.analyses.space_crusade.report.conditions import Changes, as_settings, under
from sim.analyses.space_crusade.report.gauges import (
    OF_A_BATTLE,
    SURVIVAL,
    WINS,
    Gauge,
    level,
    weighed,
)
from sim.analyses.space_crusade.report.ledger import count_of
from sim.core.contract import CAPPED, Outcomes, Setup
from sim.core.errors import InputError
from sim.reporting.sections import Chart, Concern, View
from sim.reporting.wording import Row
from sim.stats.estimates import Estimate
from sim.studies.bench import Tables
from sim.studies.effects import EFFECT
from sim.studies.metrics import ended

MATTERS = 0.05
"""One game in twenty."""
EVEN = 0.5

Played = Mapping[str, Outcomes]
"""By condition."""


class Term(NamedTuple):
    condition: str
    gauge: Gauge = WINS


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

    def difference(self, played: Played) -> Estimate:
        terms = [
            (sign / len(side), gauge, played[condition])
            for sign, side in ((1, self.after), (-1, self.before))
            for condition, gauge in side
        ]
        return weighed(terms).scaled(1, 0 if self.before else -EVEN)


def change(subject: str, before: str, after: str, label: str = "") -> Contrast:
    """In the marines' wins, from one condition to another."""
    return Contrast(subject, [Term(after)], [Term(before)], label)


def dangers(key: str, subject: str, before: str, after: str) -> dict[str, Contrast]:
    """Kills are points, so what costs the marines their lives need not cost them wins."""
    lives = [Term(after, SURVIVAL)], [Term(before, SURVIVAL)]
    return {
        key: change(subject, before, after, f"{subject}: wins"),
        survival(key): Contrast(subject, *lives, f"{subject}: survival"),
    }


def survival(key: str) -> str:
    return f"{key} survival"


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
    """The contrasts to put into words. The first stands for the answer in the verdict."""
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
    axis: str = "Change in the marines' share of wins"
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
    if next(iter(design.contrasts)) not in possible:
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


def change_rows(contrasts: Mapping[str, Contrast], played: Played) -> dict[str, Row]:
    """Their verdicts hold together."""

    def mean(side: Sequence[Term]) -> float:
        levels = [level(gauge, played[condition]).value for condition, gauge in side]
        return sum(levels) / len(levels) if levels else EVEN

    differences = {key: contrast.difference(played) for key, contrast in contrasts.items()}
    return {
        key: {"change": contrast.label or contrast.subject, "subject": contrast.subject}
        | {"of": contrast.after[0].gauge.words}
        | {"before": mean(contrast.before), "after": mean(contrast.after)}
        | differences[key].columns("difference")
        | _verdict(differences[key], len(contrasts))
        for key, contrast in contrasts.items()
    }


def _verdict(difference: Estimate, comparisons: int) -> dict[str, object]:
    """Battles are too slow to pin down most sizes, so a large change need only have a sure sign."""
    columns = EFFECT.columns(difference, 0, MATTERS, comparisons)
    low, high = difference.interval(comparisons)
    if low * high > 0 and abs(difference.value) > MATTERS:
        columns["verdict"] = EFFECT.over if low > 0 else EFFECT.under
    return columns
