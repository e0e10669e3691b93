"""What to say of the smallest change that meets some goals."""

import math
import shlex
from collections.abc import Mapping, Sequence

from sim.commands.game_studies import Family
from sim.experiment.context import Tables
from sim.experiment.teams import even_share
from sim.kit.contract import Setup
from sim.optimize.targets import BEST_FLEET, MET, MISPRICING, MISSED, PLAYER_GAP, SEAT_GAP, Target
from sim.page.names import Names
from sim.page.sections import Chapter, Concern, Finding, Section, StyleName, View, chart_of
from sim.page.wording import (
    IN_100,
    MORE_GAMES,
    Row,
    counted,
    in_100,
    listed,
    number,
    opening,
    percent,
    rows,
    sentences,
)
from sim.studies.balance.files import PatchedFiles
from sim.studies.balance.tables import column_of

MOST_ADVISED = 3
PARTS = {
    MISPRICING.name: "worth against cost",
    **{each.name: "games won" for each in (BEST_FLEET, SEAT_GAP, PLAYER_GAP)},
}
Further = Mapping[Target, Sequence[Family]]
"""For each goal that is missed, what might move it and was not free."""


def balance_chapters(
    tables: Tables,
    goals: Sequence[Target],
    patched: Setup,
    further: Further,
    files: PatchedFiles,
    most: int,
    names: Names,
) -> list[Chapter]:
    results = dict(zip(goals, rows(tables["goals"]), strict=True))
    steps = rows(tables["steps"])
    others = names.player(next(iter(results.values())).get("other_bot", ""))
    finding = _finding(results, steps, further, most, others)
    headings = {"in_words": "Change", "key": "Its name in the files", "after": "Set to"}
    views = [View("changes", ("in_words", "key", "after"), headings=headings)]
    views = views if len(tables["changes"]) else []
    section = Section(
        "Balance",
        finding,
        _method(patched, files.options),
        (),
        (*views, _goals_view(results, others)),
    )
    chapters = [
        Chapter(section, {name: tables[name] for name in ("changes", "goals")}, files.texts)
    ]
    return [
        *chapters,
        _steps_chapter(tables, goals, others),
        *_parts_chapters(tables, goals, patched),
    ]


def _finding(
    results: Mapping[Target, Row], steps: Sequence[Row], further: Further, most: int, others: str
) -> Finding:
    """`others` are the second kind of player, if one played."""
    advised = next(step for step in steps if step["advised"])
    missed = [goal for goal, row in results.items() if not row["met"]]
    unsure = [goal for goal, row in results.items() if row["verdict"] not in (MET, MISSED)]
    is_out_of_reach = any(row["verdict"] == MISSED for row in results.values())
    detail = sentences(
        advised["in_words"] if advised["changes"] else "",
        *(_achieved(goal, row, advised["changes"]) for goal, row in results.items()),
        f"It is too close to call whether this meets {_asked(unsure)}. {MORE_GAMES}"
        if unsure
        else "",
        _second_bot(results, others),
        _advice(further, advised["changes"] == most) if is_out_of_reach else "",
    )
    first = (missed or [*results])[0]
    is_fine = not (advised["changes"] or unsure or missed)
    concern = Concern.FINE if is_fine else Concern.ACT
    concern = Concern.OPEN if unsure and not (advised["changes"] or is_out_of_reach) else concern
    headline = _headline(
        results, advised["changes"], missed, bool(unsure), is_out_of_reach, len(steps) > 1
    )
    if not missed and any(row.get("other_verdict") == MISSED for row in results.values()):
        headline += f", though not with {others}"
    return Finding(headline, detail, concern, results[first].key_figure(first.name, "achieved"))


def _headline(
    results: Mapping[Target, Row],
    changes: int,
    missed: Sequence[Target],
    is_unsure: bool,
    is_out_of_reach: bool,
    was_searched: bool,
) -> str:
    what = "every goal" if len(results) > 1 else "the goal"
    patch, one = opening(counted(changes, "change")), changes == 1
    if is_out_of_reach:
        nearest = (
            f"the nearest takes {counted(changes, 'change')}"
            if changes
            else "no change clearly helps"
        )
        return f"We found no way to meet {_asked(missed)}: {nearest}"
    if not (
        changes or all(goal.is_surely_near(*r.ends("achieved")) for goal, r in results.items())
    ):
        return "These are too few games to tell whether the game needs a change"
    if not changes and was_searched:
        return "No change that we found clearly does better than the rules as they stand"
    if not changes:
        why = "it misses no goal clearly" if is_unsure else f"it already meets {what}"
        return f"The game is best left alone: {why}"
    if missed:
        return f"{patch} come{'s' if one else ''} close to {what}"
    meets = f"seem{'s' if one else ''} to meet" if is_unsure else f"meet{'s' if one else ''}"
    return f"{patch} {meets} {what}"


def _asked(goals: Sequence[Target]) -> str:
    return f"the goal{'s' * (len(goals) > 1)} {listed(f'“{goal.in_words}”' for goal in goals)}"


def _is_share(goal: Target) -> bool:
    return goal.metric.kind != "amount"


def _quoted(goal: Target, row: Row, column: str) -> str:
    if goal.is_gap:
        return row.quoted(column, in_100, IN_100)
    return row.quoted(column, percent if _is_share(goal) else number)


def _achieved(goal: Target, row: Row, changes: int) -> str:
    subject = opening(goal.noun)
    if math.isnan(row["achieved"]):
        return f"{subject} could not be measured from so few games."
    if not changes:
        return f"{subject} is {_quoted(goal, row, 'achieved')}."
    style = in_100 if goal.is_gap else percent if _is_share(goal) else number
    return f"{subject} goes from {style(row['before'])} to {_quoted(goal, row, 'achieved')}."


def _second_bot(results: Mapping[Target, Row], others: str) -> str:
    figures = [
        f"{goal.noun} is {_quoted(goal, row, 'other')}"
        for goal, row in results.items()
        if others and not math.isnan(row["other"])
    ]
    return f"With {others} instead, {listed(figures)}." if figures else ""


def _advice(further: Further, is_at_most: bool) -> str:
    families = list({each.words: each for own in further.values() for each in own}.values())
    told = [
        f"{each.words} ({' '.join(f'--free {shlex.quote(key)}' for key in each.keys[:4])})"
        for each in families[:MOST_ADVISED]
    ]
    return sentences(
        "More changes (--max-changes) may get further." if is_at_most else "",
        f"Next, let it change {'; or '.join(told)}."
        if told
        else "Wider ranges in --free may help.",
    )


def _goals_view(results: Mapping[Target, Row], others: str) -> View:
    style: StyleName = "percent" if all(map(_is_share, results)) else "number"
    columns = ("goal", "before", "achieved", "verdict")
    return View(
        "goals",
        (*columns, "other") if others else columns,
        styles=dict.fromkeys(("before", "achieved", "other"), style),
        headings={"achieved": "After", "other": f"After, with {others}"},
    )


def _method(setup: Setup, options: str) -> str:
    return sentences(
        "Games with many changes at once showed what each one does. The most promising sets of "
        "changes then played many more. Every figure here comes from new games, played after the "
        "changes were chosen.",
        setup.words.say("No change takes away what a {unit} is known for, or makes two alike."),
        "The search can miss a better answer, and the test can miss the very strongest fleet.",
        f"To play or print the result, add {options} to any command.",
    )


def _steps_chapter(tables: Tables, goals: Sequence[Target], others: str) -> Chapter:
    own = {column_of(goal): goal for goal in goals}
    titles = {column: opening(goal.noun) for column, goal in own.items()}
    shares = tuple(column for column, goal in own.items() if _is_share(goal))
    styles: dict[str, StyleName] = {c: "percent" if c in shares else "number" for c in own}
    if len(tables["steps"]) == 1:
        return Chapter(Section("Step by step"), {"steps": tables["steps"]})
    charts = tuple(
        chart_of(
            "steps",
            "steps",
            "changes",
            column,
            titles[column],
            name=f"steps_{number}",
            title=f"{titles[column]}, with each further change",
            reference=goal.figure,
            key="The goal",
            beside={f"other_{column}": f"With {others}"} if others else {},
            shares=shares,
        )
        for number, (column, goal) in enumerate(own.items(), 1)
    )
    view = View(
        "steps",
        ("changes", "in_words", *own),
        "The best set of changes of each size. A larger one need not contain a smaller.",
        styles,
        headings={"changes": "How many", "in_words": "Changes", **titles},
    )
    return Chapter(Section("Step by step", None, "", charts, (view,)), {"steps": tables["steps"]})


def _parts_chapters(tables: Tables, goals: Sequence[Target], setup: Setup) -> list[Chapter]:
    if "parts" not in tables:
        return []
    caption = sentences(
        setup.words.say("Each {unit}'s figure is how far its worth is above its cost, or below.")
        if MISPRICING.name in set(tables["parts"]["metric"])
        else "",
        f"A fair share of the wins is {percent(even_share(setup))}.",
    )
    view = View(
        "parts",
        ("metric", "name", "before", "achieved"),
        caption,
        {"before": "percent", "achieved": "percent"},
        headings={"metric": "Measure", "achieved": "After"},
        names={"metric": PARTS},
    )
    return [Chapter(Section("Behind the goals", views=(view,)), {"parts": tables["parts"]})]
