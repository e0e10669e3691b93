"""What to say of a question's figures."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import pandas as pd

from sim.experiment.context import Tables
from sim.experiment.effects import CANNOT_TELL
from sim.kit.plays import CAPPED
from sim.page.sections import Chapter, Chart, Concern, Finding, Section, StyleName, View, chart_of
from sim.page.wording import (
    IN_100,
    Row,
    Style,
    finding_of,
    in_100,
    listed,
    percent,
    sentences,
    signed_in_100,
)
from sim.stats.verdicts import TOO_CLOSE

from .evidence import CLEAR, OF_HARDNESS, SAME, Evidence, sure_way
from .metrics import SURVIVAL
from .questions import MATTERS, Answer, Plan, Question

MARGIN = f"{100 * MATTERS:g} {IN_100}"
SIZES = (
    f"We say that a figure rises or falls only if it surely moves by over {MARGIN}. If it surely "
    "moves by less, we check that it can move at all: we deal many more blips or, where one seat "
    "is set against another, let one player move at random. If that moves it, the verdict is "
    f"“{SAME}”, and if not, “{CANNOT_TELL}”."
)
MAIN = "is_main"
FEW_ROWS = 3
"""So many need no shorter chart before them."""
METRICS_A_VIEW = 3
"""As many estimates as fit across the page."""
CEILING = 0.95
"""Beyond this share, or under what it leaves, a rule has little room to show what it does."""


def told(rows: Sequence[Row]) -> str:
    """A sentence for each, which names a subject only the first time."""
    subjects = [
        "It" if before and before["subject"] == row["subject"] else row["subject"]
        for before, row in pairwise([None, *rows])
        if row
    ]
    return sentences(*map(_sentence, subjects, rows))


def size_of(rows: Sequence[Row]) -> str:
    """One sentence with no ranges, on changes that have one subject."""
    if math.isnan(rows[0]["difference"]):
        return told(rows)
    return f"{rows[0]['subject']} takes {listed(map(_move, rows))}."


def _sentence(subject: str, row: Row) -> str:
    if math.isnan(row["difference"]):
        return f"No game gave a figure for {row['of']}."
    change = row.quoted("difference", signed_in_100, IN_100 if row["is_share"] else "")
    return f"{subject} takes {_move(row)}: {change}{_judgement(row)}."


def _move(row: Row) -> str:
    style: Style = percent if row["is_share"] else in_100
    return f"{row['of']} from {style(row['before'])} to {style(row['after'])}"


def _judgement(row: Row) -> str:
    if row["verdict"] == SAME:
        return ", too small to matter"
    if row["verdict"] == CANNOT_TELL:
        return (
            ". We cannot tell much from that, since even a drastic change did not clearly move it"
        )
    if row["verdict"] in CLEAR:
        return ""
    return (
        f". That is real, but whether it matters is {TOO_CLOSE}"
        if sure_way(row)
        else f", {TOO_CLOSE}"
    )


def answer_chapter(question: Question, plan: Plan, found: Evidence, answer: Answer) -> Chapter:
    keys, folded = [key for key in answer.told if key in found.changes], ""
    remark = sentences(answer.remark, _no_room([found.changes[key] for key in keys]))
    if answer.concern == Concern.ACT:  # it is shown unfolded, so the rest goes under its fold
        main = answer.main(found.changes)
        rest = told([found.changes[key] for key in keys if key not in main])
        keys, remark, folded = main, "", sentences(rest, remark)
    said = [found.changes[key] for key in keys]
    detail = sentences(question.background, told(said), remark)
    figure = said[0].key_figure(f"change in {said[0]['of']}: {said[0]['change']}", "difference")
    tables = found.tables | _marked(question, plan, found, keys)
    charts = (*_charts(question, plan), *question.charts)
    views = (*_views(question, tables[question.name]), *question.views)
    section = Section(
        question.topic,
        finding_of(answer.headline, detail, answer.concern, figure),
        sentences(folded, question.method, plan.note, SIZES, *_left_out(plan)),
        tuple(each for each in charts if each.table in tables),
        tuple(each for each in views if each.table in tables),
    )
    return Chapter(section, tables)


def _marked(question: Question, plan: Plan, found: Evidence, keys: Sequence[str]) -> Tables:
    """Its two tables, with a column that picks out these comparisons and their conditions."""
    played, changes = found.tables[question.name], found.tables[question.changes]
    names = [*plan.pictured, *(name for key in keys for name, _ in plan.comparisons[key].terms)]
    return {
        question.name: played.assign(**{MAIN: played["condition"].isin(names)}),
        question.changes: changes.assign(**{MAIN: [key in keys for key in found.changes]}),
    }


def _charts(question: Question, plan: Plan) -> list[Chart]:
    """The first shows only what the finding speaks of: if it can, as shares and not as changes."""
    changes = chart_of("dots", question.changes, "change", "difference", question.axis)
    changes = changes.around_no_gap(MATTERS, f"Under {MARGIN}: too small to matter")
    every = replace(changes, title="What each change does")
    if not next(iter(plan.comparisons.values())).between_seats:
        panels = {metric.name: metric.meaning.replace(" ", "\n") for metric in OF_HARDNESS}
        levels = chart_of("bars", question.name, "condition", SURVIVAL.name, "", panels=panels)
        return [replace(levels, shares=(*panels,), where=MAIN), every]
    if len(plan.comparisons) <= FEW_ROWS:
        return [changes]
    return [replace(changes, name=question.name, where=MAIN), every]


def unanswered_chapter(question: Question, plan: Plan) -> Chapter:
    finding = Finding(
        "These rules leave no way to answer this",
        sentences(*_left_out(plan)) or "They allow nothing to compare.",
        Concern.OPEN,
    )
    return Chapter(Section(question.topic, finding), {})


def _views(question: Question, played: pd.DataFrame) -> list[View]:
    are_shares = question.metrics[0].kind == "share"
    level: StyleName = "percent" if are_shares else "points"
    changes = View(
        question.changes,
        ("change", "before", "after", "difference", "verdict"),
        styles={"before": level, "after": level, "difference": "signed points"},
        headings={
            "change": "What changes",
            "before": "From",
            "after": "To",
            "difference": f"Change ({IN_100})" if are_shares else "Change",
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
            headings={"condition": "Rules", "plays": "Times played"}
            | {m.name: m.meaning for m in metrics},
        )


def _no_room(said: list[Row]) -> str:
    unclear = [row for row in said if row["verdict"] not in CLEAR]
    ends = {
        "always": any(min(row["before"], row["after"]) > CEILING for row in unclear),
        "never": any(max(row["before"], row["after"]) < 1 - CEILING for row in unclear),
    }
    near = " or ".join(word for word, is_near in ends.items() if is_near)
    return f"What almost {near} happens has little room to change." if near else ""


def _left_out(plan: Plan) -> Iterator[str]:
    for why in dict.fromkeys(plan.refused.values()):
        names = [f"“{name}”" for name, its in plan.refused.items() if its == why]
        yield f"{listed(names)} could not be played. {why}"
