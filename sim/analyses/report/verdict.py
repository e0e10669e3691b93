"""The verdict: each of its points, with how it fared under other bots and readings."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sim.analyses.report.draft import Draft, Point
from sim.core.contract import READING
from sim.reporting.sections import Advice, Chapter
from sim.reporting.wording import Row, counted, listed, rows, some_of
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.robustness import BOT, DEPENDS, FAILS, HOLDS
from sim.studies.variants import BASELINE

NOT_OVERTURNED, NOT_SETTLED, NOT_TRIED = "not overturned", "not settled", "not tried"
MOST_NAMED = 3


def with_verdict(chapters: Sequence[Chapter], draft: Draft) -> list[Chapter]:
    trials = rows(draft.tables["robustness"]) if "robustness" in draft.tables else []
    advice = {point.topic: _tried(point, trials) for point in draft.points}
    return [_advised(chapter, advice.get(chapter.section.topic)) for chapter in chapters]


def _advised(chapter: Chapter, advice: Advice | None) -> Chapter:
    if advice is None or (finding := chapter.section.finding) is None:
        return chapter
    section = replace(chapter.section, finding=replace(finding, advice=advice))
    return replace(chapter, section=section)


def _tried(point: Point, trials: Sequence[Row]) -> Advice:
    if point.advice.standing:  # it rests on no games
        return point.advice
    about = {claim.finding: claim.about for claim in point.claims.claims}
    own = [
        {**row, "about": about[row["finding"]] * (len(about) > 1)}
        for row in trials
        if row["finding"] in about and row["played"]
    ]
    if all(row["condition"] == BASELINE for row in own):
        why = "No other bot or reading was played." if about else "There is nothing sure to try."
        return replace(point.advice, standing=NOT_TRIED, evidence=why)
    failed = [row for row in own if row["verdict"] == FAILS]
    own = [row for row in own if row["condition"] != BASELINE]
    sure = sum(row["verdict"] == HOLDS for row in own)
    tally = f"Confirmed in {sure} of {len(own)} trials"
    if failed:
        unsure = sum(row["verdict"] == TOO_CLOSE for row in own)
        tally += f", with {unsure} {TOO_CLOSE}" * bool(unsure)
        return replace(point.advice, standing=DEPENDS, evidence=f"{_overturned(failed)} {tally}.")
    if sure == len(own):
        return replace(point.advice, standing=HOLDS, evidence=f"Confirmed with {_others(own)}.")
    evidence = f"{tally} with {_others(own)}. The rest were {TOO_CLOSE}."
    standing = NOT_OVERTURNED if 2 * sure >= len(own) else NOT_SETTLED
    return replace(point.advice, standing=standing, evidence=evidence)


def _others(trials: Sequence[Row]) -> str:
    kinds = Counter({row["condition"]: row["kind"] for row in trials}.values())
    return listed(counted(kinds[kind], f"other {kind}") for kind in (BOT, READING) if kinds[kind])


def _overturned(failed: Sequence[Row]) -> str:
    causes = []
    for condition, kind in {row["condition"]: row["kind"] for row in failed}.items():
        subjects = [row["about"] for row in failed if row["condition"] == condition]
        named = f"the {kind} {condition.removeprefix(f'{BOT}=')}"
        cause = "fresh deals" if kind == BASELINE else named
        causes.append(f"{cause} (for {some_of(subjects)})" if any(subjects) else cause)
    spared = " or ".join(k for k in (BOT, READING) if all(row["kind"] != k for row in failed))
    but = f", but by no {spared}" * bool(spared)
    return f"Overturned by {some_of(causes, MOST_NAMED)}{but}."
