"""What to say of a question's figures."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, repeat

import pandas as pd

from sim.experiment.effects import CANNOT_TELL
from sim.kit.contract import CAPPED
from sim.page.sections import Chapter, Concern, Finding, Section, StyleName, View, chart_of
from sim.page.wording import Row, finding_of, listed, percent, sentences, signed_in_100
from sim.stats.verdicts import TOO_CLOSE

from .evidence import CLEAR, SAME, Evidence, sure_way
from .questions import MATTERS, Answer, Plan, Question

UNIT = "percentage points"
"""In full, since this game has points of its own."""
MARGIN = f"{100 * MATTERS:g} {UNIT}"
SIZES = (
    f"A share rises or falls if it surely moves by over {MARGIN}. It is much the same if it surely "
    "moves by less, and if it did respond to a planted change: a much fuller ship, or for one seat "
    f"against another, a player who moves at random. If it did not, the verdict is “{CANNOT_TELL}”."
)
METRICS_A_VIEW = 3
"""As many estimates as fit across the page."""
CEILING = 0.95
"""Beyond this share, or under what it leaves, a rule has little room to show what it does."""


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
        f"{row.quoted('difference', signed_in_100, unit)}{_judgement(row)}."
    )


def _judgement(row: Row) -> str:
    if row["verdict"] == SAME:
        return ", too small to matter"
    if row["verdict"] == CANNOT_TELL:
        return ", but this measure did not respond to a planted change either"
    if row["verdict"] in CLEAR:
        return ""
    return ", which is real but may be small" if sure_way(row) else f", {TOO_CLOSE}"


def answer_chapter(question: Question, plan: Plan, found: Evidence, answer: Answer) -> Chapter:
    said = [found.changes[key] for key in answer.told if key in found.changes]
    detail = sentences(
        told(said),
        answer.remark,
        _no_room(said),
    )
    figure = said[0].key_figure(f"change in {said[0]['of']}: {said[0]['change']}", "difference")
    chart = chart_of(
        "dots", question.changes, "change", "difference", question.axis, title=answer.headline
    ).around(0, MATTERS, f"Under {MARGIN}: too small to matter")
    section = Section(
        question.topic,
        finding_of(answer.headline, detail, answer.concern, figure),
        sentences(question.method, plan.note, SIZES, *_left_out(plan)),
        (chart, *(each for each in question.charts if each.table in found.tables)),
        (
            *_views(question, found.tables[question.name]),
            *(each for each in question.views if each.table in found.tables),
        ),
    )
    return Chapter(section, found.tables)


def unanswered_chapter(question: Question, plan: Plan) -> Chapter:
    finding = Finding(
        "These rules leave no way to answer this",
        sentences(*_left_out(plan)) or "They allow nothing to compare.",
        Concern.OPEN,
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
    for start in range(0, len(question.metrics), METRICS_A_VIEW):
        metrics = question.metrics[start : start + METRICS_A_VIEW]
        styles: dict[str, StyleName] = {
            m.name: "percent" if m.kind == "share" else "number" for m in metrics
        }
        counts = () if start else ("plays", CAPPED) if any_capped else ("plays",)
        yield View(
            question.name,
            ("condition", *styles, *counts),
            "" if start else "What was played",
            styles,
            headings={metric.name: metric.meaning for metric in metrics},
        )


def _no_room(said: list[Row]) -> str:
    unclear = [row for row in said if row["verdict"] not in CLEAR]
    ends = {
        "always": any(min(row["before"], row["after"]) > CEILING for row in unclear),
        "never": any(max(row["before"], row["after"]) < 1 - CEILING for row in unclear),
    }
    near = " or ".join(word for word, is_near in ends.items() if is_near)
    return f"A share so near to {near} has little room to move." if near else ""


def _left_out(plan: Plan) -> Iterator[str]:
    for why in dict.fromkeys(plan.refused.values()):
        names = [f"“{name}”" for name, its in plan.refused.items() if its == why]
        yield f"{listed(names)} could not be played. {why}"
