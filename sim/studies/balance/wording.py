"""What to say of the smallest change that meets some goals."""

import math
import shlex
from collections.abc import Mapping, Sequence

from sim.commands.game_studies import Family
from sim.experiment.context import Tables
from sim.experiment.teams import even_share
from sim.kit.contract import Setup
from sim.optimize.targets import MET, MISPRICING, MISSED, Target
from sim.page.input_files import RULES_FILE, SHIPS_FILE
from sim.page.sections import Chapter, Concern, Finding, Section, StyleName, View, chart_of
from sim.page.wording import (
    MORE_GAMES,
    Row,
    counted,
    listed,
    number,
    opening,
    percent,
    rows,
    sentences,
)
from sim.studies.balance.tables import column_of

MOST_ADVISED = 3
Further = Mapping[Target, Sequence[Family]]
"""For each goal that is missed, what might move it and was not free."""


def balance_chapters(
    tables: Tables,
    goals: Sequence[Target],
    patched: Setup,
    further: Further,
    files: Mapping[str, str],
    most: int,
) -> list[Chapter]:
    results = dict(zip(goals, rows(tables["goals"]), strict=True))
    steps = rows(tables["steps"])
    finding = _finding(results, steps, further, most)
    views = [View("changes", ("in_words", "key", "after"), headings={"in_words": "Change"})]
    views = views if len(tables["changes"]) else []
    section = Section(
        "Balance", finding, _method(patched, files), (), (*views, _goals_view(results))
    )
    chapters = [Chapter(section, {name: tables[name] for name in ("changes", "goals")}, files)]
    return [*chapters, _steps_chapter(tables, results), *_parts_chapters(tables, goals, patched)]


def _finding(
    results: Mapping[Target, Row], steps: Sequence[Row], further: Further, most: int
) -> Finding:
    advised = next(step for step in steps if step["advised"])
    missed = [goal for goal, row in results.items() if not row["met"]]
    unsure = [goal for goal, row in results.items() if row["verdict"] not in (MET, MISSED)]
    is_out_of_reach = any(row["verdict"] == MISSED for row in results.values())
    detail = sentences(
        advised["in_words"] if advised["changes"] else "",
        *(_achieved(goal, row, advised["changes"]) for goal, row in results.items()),
        _second_bot(results),
        f"Whether it meets {_asked(unsure)} is too close to call. {MORE_GAMES}" if unsure else "",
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
        headline += f", though not when {results[first]['other_bot']} plays"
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
            f"the nearest is {counted(changes, 'change')}" if changes else "none clearly helps"
        )
        return f"We found no patch that gives {_asked(missed)}: {nearest}"
    if not (
        changes or all(goal.is_surely_near(*r.ends("achieved")) for goal, r in results.items())
    ):
        return "These are too few games to tell whether the game needs a change"
    if not changes and was_searched:
        return "No patch that we found clearly does better than the rules as they stand"
    if not changes:
        why = "it misses no goal clearly" if is_unsure else f"it already meets {what}"
        return f"The game is best left alone: {why}"
    if missed:
        return f"{patch} come{'s' if one else ''} close to {what}"
    meets = f"seem{'s' if one else ''} to meet" if is_unsure else f"meet{'s' if one else ''}"
    return f"{patch} {meets} {what}"


def _asked(goals: Sequence[Target]) -> str:
    return listed(goal.in_words for goal in goals)


def _noun(goal: Target) -> str:
    return goal.name if goal.percentile else goal.metric.words


def _is_share(goal: Target) -> bool:
    return goal.metric.kind != "amount"


def _achieved(goal: Target, row: Row, changes: int) -> str:
    style = percent if _is_share(goal) else number
    if math.isnan(row["achieved"]):
        return f"{opening(_noun(goal))} could not be measured from so few games."
    if not changes:
        return f"{opening(_noun(goal))}: {row.quoted('achieved', style)}."
    before, after = style(row["before"]), row.quoted("achieved", style)
    return f"{opening(_noun(goal))} goes from {before} to {after}."


def _second_bot(results: Mapping[Target, Row]) -> str:
    if not (bot := next(iter(results.values())).get("other_bot")):
        return ""
    figures = [
        f"{_noun(goal)} is {row.quoted('other', percent if _is_share(goal) else number)}"
        for goal, row in results.items()
        if not math.isnan(row["other"])
    ]
    return f"When {bot} plays instead, {listed(figures)}." if figures else ""


def _advice(further: Further, is_at_most: bool) -> str:
    families = list({each.words: each for own in further.values() for each in own}.values())
    told = [
        f"{each.words} ({' '.join(f'--free {shlex.quote(key)}' for key in each.keys[:4])})"
        for each in families[:MOST_ADVISED]
    ]
    return sentences(
        "More changes (--max-changes) may get further." if is_at_most else "",
        f"Next, try freeing {'; or '.join(told)}." if told else "Wider ranges in --free may help.",
    )


def _goals_view(results: Mapping[Target, Row]) -> View:
    bot = next(iter(results.values())).get("other_bot")
    style: StyleName = "percent" if all(map(_is_share, results)) else "number"
    columns = ("goal", "before", "achieved", "verdict")
    return View(
        "goals",
        (*columns, "other") if bot else columns,
        styles=dict.fromkeys(("before", "achieved", "other"), style),
        headings={"other": f"With {bot}"},
    )


def _method(setup: Setup, files: Mapping[str, str]) -> str:
    return sentences(
        "Games with many edits at once showed what each edit does. The most promising patches "
        "were then played at length, round by round. Every figure here comes "
        "from fresh deals, played after the patches were chosen.",
        setup.words.say("No patch takes away what a {unit} is known for, or makes two alike."),
        "The search can miss a better patch, and a check can miss the very best fleet.",
        f"Give {RULES_FILE} to --rules to play or print the result,",
        f"with {SHIPS_FILE} to --ships." if SHIPS_FILE in files else "with any command.",
    )


def _steps_chapter(tables: Tables, results: Mapping[Target, Row]) -> Chapter:
    bot = next(iter(results.values())).get("other_bot")
    own = {column_of(goal): goal for goal in results}
    goals = own | ({f"other_{column}": goal for column, goal in own.items()} if bot else {})
    titles = {
        column: opening(_noun(goal)) + ("" if column in own else f", with {bot}")
        for column, goal in goals.items()
    }
    shares = tuple(column for column, goal in goals.items() if _is_share(goal))
    styles: dict[str, StyleName] = {c: "percent" if c in shares else "number" for c in goals}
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
            key=f"The goal: {goal.in_words}",
            beside={f"other_{column}": f"With {bot}"} if bot else {},
            shares=shares,
        )
        for number, (column, goal) in enumerate(own.items(), 1)
    )
    view = View(
        "steps",
        ("changes", "in_words", *own),
        "The best patch of each size. A larger one need not contain a smaller.",
        styles,
        headings={"in_words": "Patch", **titles},
    )
    return Chapter(Section("Step by step", None, "", charts, (view,)), {"steps": tables["steps"]})


def _parts_chapters(tables: Tables, goals: Sequence[Target], setup: Setup) -> list[Chapter]:
    if "parts" not in tables:
        return []
    caption = sentences(
        setup.words.say("For mispricing, each {unit}'s value is so much above its cost, or below.")
        if MISPRICING.name in set(tables["parts"]["metric"])
        else "",
        f"An even share of the wins is {percent(even_share(setup))}.",
    )
    view = View(
        "parts",
        ("metric", "name", "before", "achieved"),
        caption,
        {"before": "percent", "achieved": "percent"},
        headings={"metric": "Goal", "achieved": "After"},
    )
    return [Chapter(Section("Behind the goals", views=(view,)), {"parts": tables["parts"]})]
