"""How long is a game, and how does that change with the number of blips?"""

from collections.abc import Sequence
from fractions import Fraction

import pandas as pd

from sim.commands.topics import NO_CHANGE, Draft, Point
from sim.experiment.claims import length_claims
from sim.experiment.context import StudyContext, rule_value, those_that_fit
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import CAPPED_THAT_SHORTENS, MINUTES, ROUNDS
from sim.kit.contract import Setup
from sim.kit.plays import CAPPED
from sim.page.sections import Advice, Chapter, Concern, Finding, Section, StyleName, View, chart_of
from sim.page.wording import Row, counted, listed, opening, percent, rows, sentences, tenths

from .endings import ENDINGS, endings_table, how_games_end
from .metrics import CREDITS

TOPIC = "Game length"
MULTIPLES = [Fraction(thirds, 3) for thirds in range(1, 6)]
MEASURED = (ROUNDS, MINUTES, CREDITS)
STYLES: dict[str, StyleName] = {each.name: "tenths" for each in MEASURED}


def length_experiment(context: StudyContext) -> Experiment:
    """Its conditions go by their numbers of blips."""
    setups = those_that_fit(context.setup, {n: {"blip_count": n} for n in _counts(context.setup)})
    metrics = (*MEASURED, *ENDINGS.values())
    return Experiment(context.conditions_together("game length", setups, label=""), metrics)


def _counts(setup: Setup) -> list[int]:
    return sorted({max(1, round(rule_value(setup, "blip_count") * times)) for times in MULTIPLES})


def length_chapter(context: StudyContext, plays: int) -> Chapter:
    in_force, experiment = int(rule_value(context.setup, "blip_count")), length_experiment(context)
    results = experiment.run(context, plays)
    counts = results.table("blip_count", (*MEASURED, ENDINGS[CAPPED]))
    endings = endings_table(results, in_force)
    finding = _finding(rows(counts), in_force, rows(endings))
    chart = chart_of(
        "line",
        "counts",
        "blip_count",
        "minutes",
        "Minutes at the table",
        name="length",
        reference=in_force,
        key="These rules",
    )
    method = _method(
        context.setup, [n for n in _counts(context.setup) if n not in experiment.conditions]
    )
    views = _views(rows(counts), rows(endings), in_force)
    section = Section(TOPIC, finding, method, (chart,), views)
    return Chapter(section, {"counts": counts, "endings": endings})


def as_counted(counts: pd.DataFrame, blips: int) -> dict[str, float]:
    """The figures in `counts` for so many blips, if any. Other sections must show the same."""
    found = [row for row in rows(counts) if row["blip_count"] == blips]
    columns = [metric.name + end for metric in MEASURED for end in ("", "_low", "_high")]
    return {column: row[column] for row in found for column in columns}


def length_point(draft: Draft) -> Point:
    setup, counts = draft.context.setup, rows(draft.tables["counts"])
    place = [row["blip_count"] for row in counts].index(rule_value(setup, "blip_count"))
    usual, nearby = counts[place], [*counts[:place][-1:], *counts[place + 1 :][:1]]
    pace = rule_value(setup, "seconds_per_action")
    size = f"{opening(_on_average(usual))} We assume {pace:g} seconds for each action."
    others = (
        f"{counted(row['blip_count'], 'blip')} for {tenths(row['minutes'])} minutes"
        for row in nearby
    )
    suggestion = sentences(
        NO_CHANGE, f"For another length, lay {' or '.join(others)}." if nearby else ""
    )
    if _cut_short(usual):
        suggestion = "Raise round_cap, or replay a game that was cut off to see what stalls it."
    advice = Advice(draft.finding(TOPIC).headline, size, suggestion, watch="Does the game drag?")
    return Point(TOPIC, advice, length_claims(usual["rounds"], is_minor=True))


def _on_average(count: Row) -> str:
    return f"it averages {count.quoted('rounds', tenths, 'rounds')}, or {_minutes(count)}."


def _views(counts: Sequence[Row], endings: Sequence[Row], in_force: int) -> tuple[View, ...]:
    capped = (CAPPED,) if any(map(_cut_short, counts)) else ()
    columns = ("blip_count", *(metric.name for metric in MEASURED), *capped)
    lengths = View(
        "counts", columns, styles=STYLES | {CAPPED: "percent"}, headings={"blip_count": "Blips"}
    )
    if len(endings) == 1:
        return (lengths,)
    caption = f"How games of {counted(in_force, 'blip')} end"
    return lengths, View("endings", ("ending", "meaning", "share"), caption, {"share": "percent"})


def _finding(counts: Sequence[Row], in_force: int, endings: Sequence[Row]) -> Finding:
    """It leads with the rounds, since the minutes follow from an assumed pace."""
    usual = next(row for row in counts if row["blip_count"] == in_force)
    ends = [row for row in (counts[0], counts[-1]) if row is not usual]
    headline = (
        "A game lasts "
        f"{'at least' if _cut_short(usual) else 'about'} "
        f"{counted(round(usual['rounds']), 'round')}"
    )
    detail = sentences(
        f"With its {counted(in_force, 'blip')}, {_on_average(usual)}",
        *(f"With {counted(row['blip_count'], 'blip')} it takes {_minutes(row)}." for row in ends),
        how_games_end(endings, f"the games of {counted(in_force, 'blip')}"),
    )
    figure = usual.key_figure("minutes a game", "minutes")
    return Finding(headline, detail, Concern.NOTE, figure)


def _cut_short(count: Row) -> bool:
    return bool(count[CAPPED] > CAPPED_THAT_SHORTENS)


def _minutes(count: Row) -> str:
    minutes = count.quoted("minutes", tenths, "minutes")
    if _cut_short(count):
        return f"{minutes}, with {percent(count[CAPPED])} of games cut off unfinished"
    return minutes


def _method(setup: Setup, left_out: Sequence[int]) -> str:
    method = (
        "The same random fleets played with each number of blips. Minutes assume "
        f"{rule_value(setup, 'seconds_per_action'):g} seconds an action, so time a real game "
        "before relying on them. Credits are per player."
    )
    if left_out:
        method += f" These rules have no room for {listed(map(str, left_out))} blips."
    return method
