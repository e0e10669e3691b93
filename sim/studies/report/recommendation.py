"""The recommendation: the one thing that a report tells a designer to do, and its files."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import pandas as pd

from sim.commands.fixes import FAIRNESS, Edit, Fix, Shift
from sim.commands.topics import Draft
from sim.page.input_files import RULES_FILE, SHIPS_FILE
from sim.page.outline import MOST_PROBLEMS, Outline
from sim.page.sections import (
    Chapter,
    Concern,
    Finding,
    Recommendation,
    Section,
    StyleName,
    View,
    chart_of,
)
from sim.page.wording import MORE_GAMES, counted, listed, sentences
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.balance.files import patched_files
from sim.studies.report.brief import BRIEF, brief_page

TOPIC = "What to change"


def recommendation_chapter(chapters: Sequence[Chapter], draft: Draft) -> Chapter:
    outline, game = Outline([chapter.section for chapter in chapters]), draft.context.runner.game
    setup = draft.fix.setup if draft.fix else draft.context.setup
    files, options = patched_files(setup, game, "The game as blipsim's report recommends it.")
    chapter = _tested(draft.fix, outline, options) if draft.fix else _untested(outline)
    steps = _steps(draft.fix) if draft.fix else ()
    files[BRIEF] = brief_page(draft, outline, steps, options)
    links = {BRIEF: "One page for playtesters"}
    if draft.fix:
        links[RULES_FILE] = f"New rules, for blipsim ({RULES_FILE})"
        if SHIPS_FILE in files and any(edit.unit for edit in draft.fix.edits):
            links[SHIPS_FILE] = f"New {setup.words.unit}s ({SHIPS_FILE})"
    recommendation = Recommendation(steps or _ideas(outline), links)
    return Chapter(replace(chapter.section, recommendation=recommendation), chapter.tables, files)


def _steps(fix: Fix) -> tuple[str, ...]:
    """All that changes in one unit is one step."""
    grouped = groupby(fix.edits, lambda edit: edit.unit or edit.key)
    return tuple(dict.fromkeys(_step([*edits], fix.shifts) for _, edits in grouped))


def _step(edits: Sequence[Edit], shifts: Sequence[Shift]) -> str:
    """It starts with what the test showed it to do, since a unit may both gain and lose."""
    if not (unit := edits[0].unit):
        return edits[0].in_words
    first, *others = (f"It{edit.in_words.removeprefix(unit)}" for edit in edits)
    at_same_cost = (each for each in shifts if each.unit == unit and each.band == each.old_band)
    if moved := [shift for shift in at_same_cost if shift.is_better]:
        return sentences(
            f"{'Strengthen' if moved[0].rise > 0 else 'Weaken'} {unit}.", first, *others
        )
    return sentences(edits[0].in_words, *others)


def _problems(outline: Outline) -> list[tuple[str, Finding]]:
    found = ((section.topic, section.finding) for section in outline.unfolded + outline.folded)
    return [(topic, f) for topic, f in found if f and f.advice and f.concern == Concern.ACT]


def _ideas(outline: Outline) -> tuple[str, ...]:
    ideas = (finding.advice.suggestion for _, finding in _problems(outline) if finding.advice)
    return tuple(dict.fromkeys(ideas))[:MOST_PROBLEMS]


def _untested(outline: Outline) -> Chapter:
    if _problems(outline):
        headline = "What to try next"
        detail = "This report has no set of changes that clearly helped in a test."
    elif any(section.finding and section.finding.advice for section in outline.unsettled):
        headline, detail = "Change nothing yet", f"Some questions are still open. {MORE_GAMES}"
    else:
        headline, detail = "Change nothing", "The next step is to play it with people."
    return Chapter(Section(TOPIC, Finding(headline, detail, Concern.NOTE, is_remark=True)), {})


def _tested(fix: Fix, outline: Outline, options: str) -> Chapter:
    count, mended = len(_steps(fix)), {topic for e in fix.edits for topic in e.topics}
    left = (finding for topic, finding in _problems(outline) if topic not in mended)
    ideas = dict.fromkeys(finding.advice.suggestion for finding in left if finding.advice)
    detail = sentences(
        f"We tested {'this' if count == 1 else 'them only together,'} in",
        f"{counted(fix.games, 'new game')}.",
        *_results(fix.shifts),
        fix.remark,
        f"For the rest: {sentences(*ideas)}" if ideas else "",
    )
    headline = "Make this change" if count == 1 else f"Make these {count} changes"
    chart = chart_of(
        "shifts",
        "patch_results",
        "name",
        "after",
        "",
        name="patch",
        title="Before and after the changes",
        panels=dict(zip(("under", "within", "over"), fix.sides, strict=True)),
    )
    views = (
        View("patch", ("in_words", "why"), headings={"in_words": "Change", "why": "It is for"}),
        View(
            "patch_results",
            ("name", "before", "after", "verdict"),
            styles=_NUMBERS,
            headings={"verdict": "Verdict after"},
        ),
    )
    method = sentences(
        fix.method,
        "The games of the test played no part in choosing the changes. The figures for before are "
        f"those of the findings on this page. To study the new game, add {options} to any command. "
        "The files are in this page's folder.",
    )
    tables = {
        "patch": pd.DataFrame(fix.edits).drop(columns=["topics", "unit"]),
        "patch_results": pd.DataFrame(map(_shift_row, fix.shifts)),
    }
    finding = Finding(headline, detail, Concern.ACT)
    return Chapter(Section(TOPIC, finding, method, (chart,), views), tables)


def _shift_row(shift: Shift) -> dict[str, object]:
    return {
        "name": shift.name,
        **dict(zip(("before", "before_low", "before_high"), shift.before, strict=True)),
        **shift.after.columns("after"),
        **shift.band.judged(shift.after),
        **shift.band._asdict(),
        **{f"before_{name}": figure for name, figure in shift.old_band._asdict().items()},
        "is_share": shift.is_share,
    }


def _results(shifts: Sequence[Shift]) -> Iterator[str]:
    """A sentence for each way that things turned out."""
    by_outcome: dict[str, list[str]] = {outcome: [] for outcome in _OUTCOMES}
    for noun in dict.fromkeys(shift.noun for shift in shifts):
        by_outcome[_outcome([shift for shift in shifts if shift.noun == noun])].append(noun)
    for outcome, nouns in by_outcome.items():
        if nouns:
            yield f"{outcome}: {listed(nouns)}."


def _outcome(shifts: Sequence[Shift]) -> str:
    fair, nearly, better, unsettled, overshot, off = _OUTCOMES
    verdicts = {shift.verdict for shift in shifts}
    if verdicts == {FAIRNESS.within}:
        return fair
    if any(shift.overshoots for shift in shifts):
        return overshot
    is_better = any(shift.is_better for shift in shifts)
    if verdicts <= {FAIRNESS.within, TOO_CLOSE}:
        return nearly if is_better else unsettled
    return better if is_better else off


_OUTCOMES = (
    "Fair after that",
    f"Better, but whether it is now fair is {TOO_CLOSE}",
    "Better, but not yet fair",
    f"Whether it is fair is {TOO_CLOSE}",
    "Now unfair the other way",
    "Not fair",
)
_NUMBERS: dict[str, StyleName] = {"before": "number", "after": "number"}
