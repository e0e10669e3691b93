"""What to say of a question's figures."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, repeat

import pandas as pd

from sim.analyses.space_crusade.report.questions import (
    MATTERS,
    Answer,
    Evidence,
    Plan,
    Question,
    survival,
)
from sim.core.contract import CAPPED
from sim.reporting.sections import Chapter, Chart, Concern, Finding, Section, StyleName, View
from sim.reporting.wording import (
    MORE_GAMES,
    Row,
    key_figure,
    listed,
    percent,
    quoted,
    sentences,
    signed_points,
)
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.effects import EFFECT

FALLS, SAME, RISES = EFFECT.under, EFFECT.within, EFFECT.over
CLEAR = (FALLS, RISES)
UNIT = "percentage points"
"""In full, since this game has points of its own."""
MARGIN = f"{100 * MATTERS:g} {UNIT}"
NO_CHANGE, UNSETTLED = "No change.", "No change yet. Play more games first."
SIZES = (
    f"A share is much the same if it surely moves by under {MARGIN}. It rises or falls if the "
    "estimate is beyond that and the direction is sure."
)
GAUGES_A_VIEW = 3
"""As many estimates as fit across the page."""
CEILING = 0.9
"""Beyond this share of wins, or of losses, a rule has little room to show what it does."""


def concern_of(verdict: str, if_clear: Concern = Concern.ACT) -> Concern:
    """For a change that the texts mean to be small."""
    return {SAME: Concern.FINE, TOO_CLOSE: Concern.OPEN}.get(verdict, if_clear)


def danger_of(found: Evidence, key: str) -> str:
    """What something does to the marines, as it follows its name in a sentence."""
    wins, lives = found.verdict(key), found.verdict(survival(key))
    return {
        (FALLS, FALLS): "costs the marines both wins and lives",
        (FALLS, RISES): "costs the marines wins but saves lives",
        (FALLS, SAME): "costs the marines wins but few lives",
        (FALLS, TOO_CLOSE): "costs the marines wins",
        (RISES, FALLS): "costs the marines lives but brings them more wins",
        (RISES, RISES): "brings the marines more wins and saves lives",
        (RISES, SAME): "brings the marines more wins",
        (RISES, TOO_CLOSE): "brings the marines more wins",
        (SAME, FALLS): "costs the marines lives but few wins",
        (SAME, RISES): "saves lives but changes few wins",
        (SAME, SAME): "changes little",
        (SAME, TOO_CLOSE): "changes few wins",
        (TOO_CLOSE, FALLS): "costs the marines lives",
        (TOO_CLOSE, RISES): "saves the marines lives",
    }.get((wins, lives), "has no clear effect")


def clear_first(found: Evidence, *keys: str) -> list[str]:
    """Of those that were played, with the clear ones leading."""
    return sorted(filter(found.verdict, keys), key=lambda key: found.verdict(key) not in CLEAR)


def told(rows: Sequence[Row]) -> str:
    """A sentence for each, which names a subject and the unit only the first time."""
    subjects = [
        "It" if before and before["subject"] == row["subject"] else row["subject"]
        for before, row in pairwise([None, *rows])
        if row
    ]
    units = chain([UNIT], repeat(""))
    return sentences(*map(_sentence, subjects, rows, units))


def _sentence(subject: str, row: Row, unit: str) -> str:
    if math.isnan(row["difference"]):
        return f"{subject} could not be measured by {row['of']}: no game gave a figure."
    return (
        f"{subject} takes {row['of']} from {percent(row['before'])} to {percent(row['after'])}: "
        f"{quoted(row, 'difference', signed_points, unit)}{_judgement(row)}."
    )


def _judgement(row: Row) -> str:
    ends = row["corrected_from"], row["corrected_to"]
    if row["verdict"] == SAME:
        return ", too small to matter"
    if ends[0] * ends[1] <= 0:
        return f", {TOO_CLOSE}"
    return ", which is real but may be small" if min(map(abs, ends)) <= MATTERS else ""


def answer_chapter(question: Question, plan: Plan, found: Evidence, answer: Answer) -> Chapter:
    said = [found.changes[key] for key in answer.told if key in found.changes]
    detail = sentences(
        told(said),
        answer.remark,
        _no_room(said),
        MORE_GAMES * any(row["verdict"] == TOO_CLOSE for row in said),
    )
    figure = key_figure(f"change in {said[0]['of']}: {said[0]['change']}", said[0], "difference")
    chart = Chart(
        question.changes,
        "dots",
        answer.headline,
        table=question.changes,
        labels="change",
        estimate="difference",
        axis=question.axis,
        reference=0,
        margin=MATTERS,
        key=f"Under {MARGIN}: too small to matter",
    )
    section = Section(
        question.topic,
        Finding(answer.headline, detail, answer.concern, figure),
        sentences(question.method, plan.design.note, SIZES, *_left_out(plan)),
        (chart, *(each for each in question.charts if each.table in found.tables)),
        (
            *_views(question, found.tables[question.name]),
            *(each for each in question.views if each.table in found.tables),
        ),
    )
    return Chapter(section, found.tables)


def unanswered_chapter(question: Question, plan: Plan) -> Chapter:
    finding = Finding(
        "These rules leave no way to answer this", sentences(*_left_out(plan)), Concern.OPEN
    )
    return Chapter(Section(question.topic, finding), {})


def _views(question: Question, played: pd.DataFrame) -> list[View]:
    changes = View(
        question.changes,
        ("change", "before", "after", "difference", "verdict"),
        styles={"before": "percent", "after": "percent", "difference": "signed points"},
        headings={
            "change": "What changes",
            "before": "From",
            "after": "To",
            "difference": "Change, in 100",
        },
    )
    return [changes, *_played_views(question, bool(played[CAPPED].any()))]


def _played_views(question: Question, any_capped: bool) -> Iterator[View]:
    for start in range(0, len(question.gauges), GAUGES_A_VIEW):
        gauges = question.gauges[start : start + GAUGES_A_VIEW]
        styles: dict[str, StyleName] = {
            g.name: "percent" if g.is_share else "number" for g in gauges
        }
        counts = () if start else ("plays", *(CAPPED,) * any_capped)
        yield View(
            question.name,
            ("condition", *styles, *counts),
            "" if start else "What was played",
            styles,
            headings={gauge.name: gauge.heading for gauge in gauges},
        )


def _no_room(said: list[Row]) -> str:
    unclear = [row for row in said if row["verdict"] not in CLEAR]
    ends = {
        "always": any(min(row["before"], row["after"]) > CEILING for row in unclear),
        "never": any(max(row["before"], row["after"]) < 1 - CEILING for row in unclear),
    }
    near = " or ".join(word for word, is_near in ends.items() if is_near)
    return f"A share so near to {near} has little room to move." * bool(near)


def _left_out(plan: Plan) -> Iterator[str]:
    for why in dict.fromkeys(plan.refused.values()):
        names = [f"“{name}”" for name, its in plan.refused.items() if its == why]
        yield f"{listed(names)} could not be played. {why}"
