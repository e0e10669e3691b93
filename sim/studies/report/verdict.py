"""The verdict: each of its points, with how sure it is after other bots and readings tried it."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from sim.commands.game_studies import names_of
from sim.commands.topics import Draft, Point
from sim.page.names import Names
from sim.page.sections import Advice, Chapter, Finding, Statement, Sureness
from sim.page.wording import sentences
from sim.studies.robustness.standing import NOT_TRIED, standing
from sim.studies.robustness.wording import evidence, exceptions


def with_verdict(chapters: Sequence[Chapter], draft: Draft) -> list[Chapter]:
    """Those that the fix changes most come first."""
    points = {point.topic: point for point in draft.points}
    advised = [_advised(each, points.get(each.section.topic), draft) for each in chapters]
    return sorted(advised, key=lambda each: -len(_edits_for(each.section.topic, draft)))


def _edits_for(topic: str, draft: Draft) -> list[str]:
    return [edit.in_words for edit in draft.fix.edits if topic in edit.topics] if draft.fix else []


def _advised(chapter: Chapter, point: Point | None, draft: Draft) -> Chapter:
    if point is None or (finding := chapter.section.finding) is None:
        return chapter
    trials = draft.tables.get("robustness", pd.DataFrame(columns=["finding"]))
    trials = trials[trials["finding"].isin([claim.finding for claim in point.claims.claims])]
    advice = _tried(point, finding, trials, names_of(draft.context.runner.game))
    advice = replace(
        advice, suggestion=sentences(*_edits_for(point.topic, draft)) or advice.suggestion
    )
    chapter = replace(
        chapter, section=replace(chapter.section, finding=replace(finding, advice=advice))
    )
    return _rated(chapter, advice.statements, *point.rated) if point.rated else chapter


def _tried(point: Point, finding: Finding, trials: pd.DataFrame, names: Names) -> Advice:
    advice, claims = point.advice, point.claims.claims
    untried = advice.statements or replace(finding, advice=advice).statements
    if advice.standing:  # it rests on no games
        return replace(advice, statements=untried)
    if trials.empty or standing(trials).verdict == NOT_TRIED:
        why = "We did not test this with other players or readings." if claims else ""
        return replace(advice, standing=NOT_TRIED, evidence=why, statements=untried)

    def tried(statement: Statement) -> Statement:
        about = {c.finding: c.about for c in claims if statement.about in ("", c.about)}
        if (own := trials[trials["finding"].isin(about)]).empty:
            return statement
        told = exceptions(own, names, about)
        sureness = standing(own).sureness
        if advice.is_aside and sureness == Sureness.SURE:  # its own readings were not tried
            sureness = Sureness.LIKELY
        return replace(statement, sureness=sureness, exceptions=told)

    main = {claim.finding: claim.about for claim in claims if not claim.is_minor}
    trials_of_main = trials[trials["finding"].isin(main)] if main else trials
    return replace(
        advice,
        standing=standing(trials_of_main).verdict,
        evidence="" if point.rated else evidence(trials_of_main, names, main),
        statements=tuple(map(tried, untried)),
    )


def _rated(chapter: Chapter, statements: Sequence[Statement], name: str, key: str) -> Chapter:
    """With each unit's sureness and exceptions in that table, and in its first view."""
    table, by_unit = chapter.tables[name], {each.about: each for each in statements}
    own = [by_unit.get(unit) for unit in table[key]]
    table = table.assign(
        sureness=[str(each.sureness) if each else "" for each in own],
        exceptions=[each.exceptions if each else "" for each in own],
    )
    more = ("sureness", "exceptions") if table["exceptions"].any() else ("sureness",)
    first, *others = chapter.section.views
    views = (replace(first, columns=(*first.columns, *more)), *others)
    return Chapter(
        replace(chapter.section, views=views), chapter.tables | {name: table}, chapter.files
    )
