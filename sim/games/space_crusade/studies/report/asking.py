"""Playing a question, and its answer as a point of the verdict that can be tried again."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial

import pandas as pd

from sim.commands.topics import Point
from sim.experiment.claims import Claim, Claims
from sim.experiment.context import StudyContext
from sim.games.space_crusade.studies.report.answers import (
    FALLS,
    RISES,
    SAME,
    answer_chapter,
    sure_way,
    told,
    unanswered_chapter,
)
from sim.games.space_crusade.studies.report.gauges import weighed
from sim.games.space_crusade.studies.report.ledger import Ledger
from sim.games.space_crusade.studies.report.plants import ground_of, plant_for, responds
from sim.games.space_crusade.studies.report.questions import (
    MATTERS,
    Evidence,
    Plan,
    Played,
    Question,
    Term,
    change_rows,
    conditions_table,
    plan_of,
)
from sim.kit.contract import Setup
from sim.page.sections import Advice, Chapter
from sim.page.wording import Row
from sim.stats.estimates import Estimate

MOST_SIZED = 3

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
    """Those that the point's claims compare."""


def same_work(context: StudyContext, plays: int) -> Plays:
    """For any rules, the plays that take as long as so many under the context's."""
    return lambda setup: max(1, round(plays * context.setup.effort / setup.effort))


def ask(
    question: Question, plan: Plan, context: StudyContext, ledgers: Ledgers, plays: Plays
) -> Asked:
    if not plan.contrasts:
        return Asked(unanswered_chapter(question, plan))
    played = _play(plan, plan.setups, context, ledgers.first, question.name, plays)

    def is_responsive(term: Term) -> bool:
        plant = plant_for(context, ground_of(plan.setups[term.condition]), term.gauge)
        if plant is None:
            return False
        study = f"{question.name.replace('_', ' ')}: planted change"
        before, after = (ledgers.first.games(each, study, plays(each.setup)) for each in plant)
        return responds(term.gauge, weighed([(1, term.gauge, after), (-1, term.gauge, before)]))

    changes = change_rows(plan.contrasts, played, is_responsive)
    tables = {
        question.name: conditions_table(question.gauges, plan, played),
        question.changes: pd.DataFrame([*changes.values()]).drop(columns="subject"),
        **question.more_tables(context.setup, played),
    }
    found = Evidence(context.setup, changes, tables)
    answer = question.judge(found)
    size = told([changes[key] for key in answer.told if key in changes][:MOST_SIZED])
    claimed = {key: changes[key] for key in answer.rests_on}
    return Asked(
        answer_chapter(question, plan, found, answer),
        Point(
            question.topic,
            Advice(answer.headline, size, answer.suggestion),
            _claims(question, plan, claimed, ledgers.again),
        ),
        tuple(plan.setups[name] for name in _conditions(plan, claimed)),
    )


def _conditions(plan: Plan, keys: Iterable[str]) -> list[str]:
    contrasts = (plan.contrasts[key] for key in keys if key in plan.contrasts)
    return list(dict.fromkeys(name for contrast in contrasts for name in contrast.conditions))


def _play(
    plan: Plan,
    names: Iterable[str],
    context: StudyContext,
    ledger: Ledger,
    study: str,
    plays: Plays,
) -> Played:
    setups = {name: plan.setups[name] for name in names}
    return {
        name: ledger.games(context.under(setup), f"{study.replace('_', ' ')}: {name}", plays(setup))
        for name, setup in setups.items()
    }


def _claims(question: Question, plan: Plan, claimed: Mapping[str, Row], ledger: Ledger) -> Claims:
    def measure(under: StudyContext, condition: str, plays: int) -> list[Estimate]:
        again, study = plan_of(question, under.setup), f"{condition}: {question.name}"
        names, work = _conditions(again, claimed), same_work(under, plays)
        played = _play(again, names, under, ledger, study, work)
        contrasts = map(again.contrasts.get, claimed)
        return [contrast.difference(played) if contrast else Estimate() for contrast in contrasts]

    has_one_subject = len({row["subject"] for row in claimed.values()}) == 1
    claims = [_claim(row, row["of" if has_one_subject else "change"]) for row in claimed.values()]
    return Claims(claims, measure, len(_conditions(plan, claimed)))


def _claim(change: Row, about: str) -> Claim:
    """That the change goes the way that it was found to go, or stays too small to matter."""
    subject, of = change["subject"], change["of"]
    claim = partial(Claim, measure="the change", is_share=True, about=about)
    return {
        RISES: claim(f"{subject} raises {of}", low=0),
        FALLS: claim(f"{subject} lowers {of}", high=0),
        SAME: claim(f"{subject} does little to {of}", low=-MATTERS, high=MATTERS),
    }[SAME if change["verdict"] == SAME else sure_way(change)]
