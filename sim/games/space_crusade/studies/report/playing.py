"""Playing a question, and its answer as a point of the verdict that can be tried again."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import pandas as pd

from sim.commands.topics import Point
from sim.experiment.claims import Claim, Claims
from sim.experiment.context import Condition, StudyContext
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import Metric, Together, ended
from sim.experiment.outcome_cache import OutcomeCache
from sim.kit.contract import Setup
from sim.kit.plays import CAPPED
from sim.page.sections import Advice, Chapter
from sim.page.wording import Row, sentences
from sim.stats.estimates import Estimate

from .answers import answer_chapter, size_of, unanswered_chapter
from .conditions import as_settings, is_in_mode
from .evidence import FALLS, RISES, SAME, Evidence, sure_way
from .planted_changes import responds
from .questions import FOR_WORDS, MATTERS, Answer, Comparison, Plan, Question, change_rows
from .sample_sizes import PlaysOf, same_work

FRESH = "robust"
"""The label of the deals on which findings are tried again. The first are those of `simulate`."""


@dataclass(frozen=True)
class Answered:
    """A section of the report, with what it adds to the verdict."""

    chapter: Chapter
    point: Point | None = None
    setups: tuple[Setup, ...] = ()
    """Those that the point's claims compare."""
    plays: int = 0
    """Of the rules in force, if it plays only those."""


def conditions_of(
    context: StudyContext, study: str, setups: Mapping[str, Setup], label: str = ""
) -> dict[str, Condition]:
    return {
        name: context.under(setup).condition(f"{study.replace('_', ' ')}: {name}", label)
        for name, setup in setups.items()
    }


def ask(question: Question, context: StudyContext, cache: OutcomeCache, plays: PlaysOf) -> Answered:
    plan = question.plan(context.setup)
    if not plan.comparisons:
        return Answered(unanswered_chapter(question, plan))
    conditions = conditions_of(context, question.name, plan.setups)
    compared = _metrics(plan.comparisons.values())
    metrics = dict.fromkeys([*question.metrics, *plan.metrics, *compared])
    experiment = Experiment(conditions, [*metrics, Together(compared)], cache=cache)
    results = experiment.run(context, plays)
    played = {
        name: cache.outcomes(context.runner, each, range(plays(each.setup)))
        for name, each in conditions.items()
    }
    is_responsive = partial(responds, context, cache, plays, question.name, plan)
    changes = change_rows(plan.comparisons, results, is_responsive)
    tables = {
        question.name: results.table("condition", question.metrics).assign(
            plays=[*map(plays, plan.setups.values())],
            capped=[int(ended(CAPPED)(games).sum()) for games in played.values()],
            settings=[*map(as_settings, plan.setups.values())],
        ),
        question.changes: pd.DataFrame([*changes.values()]).drop(columns=FOR_WORDS),
        **question.more_tables(context.setup, results, played),
    }
    found = Evidence(context.setup, changes, tables)
    answer = question.judge(found)
    claimed = {key: changes[key] for key in answer.rests_on}
    _, setups = _narrowed(plan, claimed)
    claims = Claims(_claims(claimed), partial(_measure, question, [*claimed], cache), len(setups))
    point = Point(question.topic, _advice(question, plan, found, answer), claims)
    return Answered(answer_chapter(question, plan, found, answer), point, (*setups.values(),))


def _advice(question: Question, plan: Plan, found: Evidence, answer: Answer) -> Advice:
    keys = answer.main(found.changes)
    size = sentences(question.background, size_of([found.changes[key] for key in keys]))
    _, setups = _narrowed(plan, keys)
    is_aside = not is_in_mode(found.setup, setups.values())
    return Advice(answer.headline, size, answer.suggestion, watch=question.watch, is_aside=is_aside)


def _metrics(comparisons: Iterable[Comparison]) -> list[Metric]:
    return list(dict.fromkeys(metric for each in comparisons for _, metric in each.terms))


def _narrowed(plan: Plan, keys: Iterable[str]) -> tuple[dict[str, Comparison], dict[str, Setup]]:
    """Those of these comparisons that it has, and their conditions."""
    chosen = {key: plan.comparisons[key] for key in keys if key in plan.comparisons}
    return chosen, {name: plan.setups[name] for each in chosen.values() for name, _ in each.terms}


def _measure(
    question: Question,
    keys: Sequence[str],
    cache: OutcomeCache,
    under: StudyContext,
    name: str,
    plays: int,
) -> list[Estimate]:
    comparisons, setups = _narrowed(question.plan(under.setup), keys)
    if not comparisons:
        return [Estimate() for _ in keys]
    conditions = conditions_of(under, f"{name}: {question.name}", setups, FRESH)
    experiment = Experiment(conditions, [Together(_metrics(comparisons.values()))], cache=cache)
    results = experiment.run(under, same_work(under, plays))
    return [each(results) if each else Estimate() for each in map(comparisons.get, keys)]


def _claims(claimed: Mapping[str, Row]) -> list[Claim]:
    has_one_subject = len({row["subject"] for row in claimed.values()}) == 1
    return [_claim(row, row["of" if has_one_subject else "change"]) for row in claimed.values()]


def _claim(change: Row, about: str) -> Claim:
    """That the change goes the way that it was found to go, or stays too small to matter."""
    subject, of = change["subject"], change["of"]
    claim = partial(Claim, measure="the change", is_share=True, about=about)
    return {
        RISES: claim(f"{subject} raises {of}", low=0),
        FALLS: claim(f"{subject} lowers {of}", high=0),
        SAME: claim(f"{subject} does little to {of}", low=-MATTERS, high=MATTERS),
    }[SAME if change["verdict"] == SAME else sure_way(change)]
