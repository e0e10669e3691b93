"""The verdict: each of its points, with how it fared under other bots and readings."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from sim.commands.topics import Draft, Point
from sim.page.sections import Advice, Chapter
from sim.studies.robustness.standing import NOT_TRIED, standing
from sim.studies.robustness.wording import evidence


def with_verdict(chapters: Sequence[Chapter], draft: Draft) -> list[Chapter]:
    trials = draft.tables.get("robustness", pd.DataFrame(columns=["finding"]))
    advice = {point.topic: _tried(point, trials) for point in draft.points}
    return [_advised(chapter, advice.get(chapter.section.topic)) for chapter in chapters]


def _advised(chapter: Chapter, advice: Advice | None) -> Chapter:
    if advice is None or (finding := chapter.section.finding) is None:
        return chapter
    section = replace(chapter.section, finding=replace(finding, advice=advice))
    return replace(chapter, section=section)


def _tried(point: Point, trials: pd.DataFrame) -> Advice:
    if point.advice.standing:  # it rests on no games
        return point.advice
    about = {claim.finding: claim.about for claim in point.claims.claims}
    own = trials[trials["finding"].isin(about)]
    if own.empty or standing(own).verdict == NOT_TRIED:
        why = "No other bot or reading was played." if about else "There is nothing sure to try."
        return replace(point.advice, standing=NOT_TRIED, evidence=why)
    return replace(point.advice, standing=standing(own).verdict, evidence=evidence(own, about))
