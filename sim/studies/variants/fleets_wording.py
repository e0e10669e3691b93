"""What to say of how the win shares of named fleets, or of unlike players, move."""

from collections.abc import Sequence

import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.effects import EFFECT
from sim.page.players import side_noun, who_is_seated
from sim.page.sections import Chapter, Chart, Concern, Finding, Section, StyleName, View, chart_of
from sim.page.wording import (
    IN_100,
    Row,
    finding_of,
    judged,
    percent,
    rows,
    sentences,
    signed_in_100,
    some_of,
)
from sim.studies.seats.wording import MARGIN

TABLE = "fleet_effects"
MOST_NAMED, MOST_IN_FULL = 3, 16
CLEAR = (EFFECT.over, EFFECT.under)
HEADINGS = {"baseline": "Before", "win_share": "After"}
STYLES: dict[str, StyleName] = {
    "baseline": "percent",
    "win_share": "percent",
    "difference": "signed points",
}


def fleets_chapter(tables: Tables, context: StudyContext) -> Chapter:
    moves, noun = rows(tables[TABLE]), side_noun(context)
    topic = f"Effects on each {noun}'s wins"
    measured = {row["change"] for row in moves}
    played = (row["change"] for row in rows(tables["changes"]) if row["played"])
    others = [change for change in played if change not in measured]
    left_out = _not_compared(others) if others else ""
    if not moves:
        return Chapter(Section(topic, method=left_out), {})
    table = tables[TABLE].assign(move=[f"{row['fleet']}, under {row['change']}" for row in moves])
    in_full = len(moves) <= MOST_IN_FULL
    view = View(
        TABLE,
        ("change", "fleet", *STYLES, "verdict"),
        f"{'Each move' if in_full else 'The moves that clearly matter'}, in percentage points",
        STYLES,
        verdicts=() if in_full else CLEAR,
        headings=HEADINGS | {"fleet": noun.capitalize()},
    )
    method = (
        f"{who_is_seated(context)} played the same deals, in every seating order, under the rules "
        f"in force and under each change. A move of under {MARGIN} counts as none."
    )
    charts = (_chart(table, noun),)
    section = Section(topic, shares_finding(moves, noun, left_out), method, charts, (view,))
    return Chapter(section, {TABLE: table})


def _chart(table: pd.DataFrame, noun: str) -> Chart:
    """A row for each move; or a grid, where they are many."""
    axis = f"The change in each {noun}'s win share, in percentage points"
    if len(table) <= MOST_IN_FULL:
        chart = chart_of("dots", TABLE, "move", "difference", axis)
        return chart.around(0, WIN_SHARE_THAT_MATTERS, f"No change ± {MARGIN}")
    # The longer list reads best downwards.
    across, down = sorted(("change", "fleet"), key=lambda column: table[column].nunique())
    chart = chart_of("heat", TABLE, down, "difference", axis, series=across, style="signed points")
    return chart.around(0, 2 * WIN_SHARE_THAT_MATTERS)


def shares_finding(moves: Sequence[Row], noun: str, remark: str) -> Finding:
    """Each row's `change` says what it was played under."""
    ranked = sorted(moves, key=lambda row: -round(abs(row["difference"]), 9))
    clear = judged(ranked, *CLEAR)
    # One side's gain is the others' loss, so each change is told by its largest move alone.
    largest = {row["change"]: row for row in reversed(clear)}
    told = [row for row in clear if row is largest[row["change"]]][:MOST_NAMED] or ranked[:1]
    detail = sentences("" if clear else "The largest move:", *map(_in_words, told), remark)
    first = told[0]
    measure = f"change in the win share of “{first['fleet']}” under {first['change']}"
    figure = first.key_figure(measure, "difference")
    if clear:
        way = "raises" if first["verdict"] == EFFECT.over else "lowers"
        headline = f"{first['change']} {way} the win share of “{first['fleet']}”"
        return Finding(headline, detail, Concern.NOTE, figure)
    if all(row["verdict"] == EFFECT.within for row in moves):
        return Finding(
            f"No {noun}'s win share moves by {MARGIN} or more", detail, Concern.NOTE, figure
        )
    return finding_of(f"No {noun}'s win share clearly moves", detail, Concern.OPEN, figure)


def _not_compared(changes: Sequence[str]) -> str:
    return (
        f"Win shares cannot be compared under {some_of(changes)}, with another number of players "
        "or teams. The sweep command shows them as they are."
    )


def _in_words(row: Row) -> str:
    ends = f"from {percent(row['baseline'])} to {percent(row['win_share'])}"
    move = row.quoted("difference", signed_in_100, IN_100)
    return f"{row['change']} takes “{row['fleet']}” {ends}, a change of {move}."
