"""Playing a question, and its answer as a point of the verdict that can be tried again."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import pandas as pd

from sim.analyses.report.draft import Point
from sim.analyses.space_crusade.report.answers import (
    FALLS,
    RISES,
    SAME,
    answer_chapter,
    told,
    unanswered_chapter,
)
from sim.analyses.space_crusade.report.ledger import Ledger
from sim.analyses.space_crusade.report.questions import (
    MATTERS,
    Evidence,
    Plan,
    Played,
    Question,
    change_rows,
    conditions_table,
    plan_of,
)
from sim.core.contract import Setup
from sim.reporting.sections import Advice, Chapter
from sim.reporting.wording import Row
from sim.stats.estimates import Estimate
from sim.studies.bench import Bench
from sim.studies.claims import Claim, Claims

NEAR = 2 * MATTERS
"""How far a figure may move under another bot or reading, and still be much as it was found."""

Plays = Callable[[Setup], int]


@dataclass(frozen=True)
class Ledgers:
    first: Ledger
    again: Ledger
    """Fresh deals, on which the findings are tried."""

    @classmethod
    def blank(cls) -> "Ledgers":
        return cls(Ledger(), Ledger("robust"))


@dataclass(frozen=True)
class Asked:
    chapter: Chapter
    point: Point | None = None
    setups: tuple[Setup, ...] = ()
    """Those that the point's claim compares."""


def same_work(bench: Bench, plays: int) -> Plays:
    """For any rules, the plays that take as long as so many under the bench's."""
    return lambda setup: max(1, round(plays * bench.setup.effort / setup.effort))


def ask(question: Question, plan: Plan, bench: Bench, ledgers: Ledgers, plays: Plays) -> Asked:
    if not plan.contrasts:
        return Asked(unanswered_chapter(question, plan))
    played = _play(plan, plan.setups, bench, ledgers.first, question.name, plays)
    changes = change_rows(plan.contrasts, played)
    tables = {
        question.name: conditions_table(question.gauges, plan, played),
        question.changes: pd.DataFrame([*changes.values()]).drop(columns="subject"),
        **question.more_tables(bench.setup, played),
    }
    found = Evidence(bench.setup, changes, tables)
    answer = question.judge(found)
    main, *others = (key for key in answer.told if key in changes)
    size = told([changes[key] for key in (main, *others[:1])])
    claims = _claims(question, plan, main, changes[main], ledgers.again)
    return Asked(
        answer_chapter(question, plan, found, answer),
        Point(question.topic, Advice(answer.headline, size, answer.suggestion), claims),
        tuple(plan.setups[name] for name in plan.contrasts[main].conditions),
    )


def _play(
    plan: Plan, names: Iterable[str], bench: Bench, ledger: Ledger, study: str, plays: Plays
) -> Played:
    setups = {name: plan.setups[name] for name in names}
    return {
        name: ledger.games(bench.under(setup), f"{study.replace('_', ' ')}: {name}", plays(setup))
        for name, setup in setups.items()
    }


def _claims(question: Question, plan: Plan, key: str, row: Row, ledger: Ledger) -> Claims:
    """That the change goes the way that it was found to go, or stays small."""
    subject, of = row["subject"], row["of"]
    claim = {
        RISES: Claim(f"{subject} raises {of}", "the change", low=0, is_share=True),
        FALLS: Claim(f"{subject} lowers {of}", "the change", high=0, is_share=True),
        SAME: Claim(f"{subject} does little to {of}", "the change", -NEAR, NEAR, is_share=True),
    }.get(row["verdict"])

    def measure(under: Bench, condition: str, plays: int) -> list[Estimate]:
        again = plan_of(question, under.setup)
        if (contrast := again.contrasts.get(key)) is None:
            return [Estimate()]
        study, work = f"{condition}: {question.name}", same_work(under, plays)
        return [contrast.difference(_play(again, contrast.conditions, under, ledger, study, work))]

    return Claims([claim] if claim else [], measure, len(plan.contrasts[key].conditions))
