"""What to say of how the wins of named fleets, or of unlike players, move."""

from collections.abc import Callable, Sequence

import pandas as pd

from sim.commands.game_studies import names_of
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.effects import EFFECT
from sim.page.names import Names
from sim.page.players import side_noun, who_is_seated
from sim.page.sections import Chapter, Chart, Concern, Finding, Section, StyleName, View, chart_of
from sim.page.wording import (
    IN_100,
    Row,
    finding_of,
    judged,
    opening,
    percent,
    rows,
    sentences,
    signed_in_100,
)
from sim.studies.seats.wording import MARGIN
from sim.studies.variants.phrases import expect, if_any

TABLE = "fleet_effects"
MOST_NAMED, MOST_IN_FULL = 3, 16
CLEAR = (EFFECT.over, EFFECT.under)
CHANGE = f"Change, in {IN_100}"
HEADINGS = {"change": "Rules", "baseline": "Before", "win_share": "After", "difference": CHANGE}
STYLES: dict[str, StyleName] = {
    "baseline": "percent",
    "win_share": "percent",
    "difference": "signed points",
}


def fleets_chapter(tables: Tables, context: StudyContext) -> Chapter:
    moves, noun, names = rows(tables[TABLE]), side_noun(context), names_of(context.runner.game)
    topic = f"Effects on each {noun}'s wins"
    measured = {row["change"] for row in moves}
    played = (row["change"] for row in rows(tables["changes"]) if row["played"])
    others = [change for change in played if change not in measured]
    left_out = _not_compared(others, names) if others else ""
    if not moves:
        return Chapter(Section(topic, method=left_out), {})
    table = tables[TABLE].assign(move=[f"{row['fleet']}, under {row['change']}" for row in moves])
    in_full = len(moves) <= MOST_IN_FULL
    view = View(
        TABLE,
        ("change", "fleet", *STYLES, "verdict"),
        f"The games that each {noun} wins" if in_full else "The changes that clearly matter",
        STYLES,
        verdicts=() if in_full else CLEAR,
        headings=HEADINGS | {"fleet": noun.capitalize()},
    )
    method = (
        f"{who_is_seated(context, names)} played the same deals, in every seating order, as the "
        f"rules stand and with each change. A change of under {MARGIN} counts as much the same."
    )
    finding = shares_finding(moves, noun, left_out, names.condition)
    section = Section(topic, finding, method, (_chart(table, noun, names),), (view,))
    return Chapter(section, {TABLE: table})


def _chart(table: pd.DataFrame, noun: str, names: Names) -> Chart:
    """A row for each move; or a grid, where they are many."""
    axis = f"The change in each {noun}'s wins, in {IN_100}"
    if len(table) <= MOST_IN_FULL:
        moves = {r["move"]: f"{r['fleet']}, {names.condition(r['change'])}" for r in rows(table)}
        chart = chart_of("dots", TABLE, "move", "difference", axis, names={"move": moves})
        return chart.around_no_gap(WIN_SHARE_THAT_MATTERS, f"No change, give or take {MARGIN}")
    # The longer list reads best downwards.
    across, down = sorted(("change", "fleet"), key=lambda column: table[column].nunique())
    chart = chart_of("heat", TABLE, down, "difference", axis, series=across, style="signed points")
    return chart.around(0, 2 * WIN_SHARE_THAT_MATTERS)


def shares_finding(
    moves: Sequence[Row], noun: str, remark: str, when: Callable[[str], str]
) -> Finding:
    """Each row's `change` says what it was played under, and `when` puts that into words."""
    ranked = sorted(moves, key=lambda row: -round(abs(row["difference"]), 9))
    clear = judged(ranked, *CLEAR)
    # One side's gain is the others' loss, so each change is told by its largest move alone.
    largest = {row["change"]: row for row in reversed(clear)}
    told = [row for row in clear if row is largest[row["change"]]][:MOST_NAMED] or ranked[:1]
    detail = sentences(
        "" if clear else "This is the largest change that we saw.",
        *(_in_words(row, when(row["change"])) for row in told),
        remark,
    )
    first = told[0]
    measure = f"change in the win share of “{first['fleet']}” under {first['change']}"
    figure = first.key_figure(measure, "difference")
    if clear:
        rises, wins = first["verdict"] == EFFECT.over, f"the wins of “{first['fleet']}”"
        headline = expect(rises, wins, when(first["change"]))
        return Finding(headline, detail, Concern.NOTE, figure)
    if all(row["verdict"] == EFFECT.within for row in moves):
        return Finding(f"No {noun}'s wins change by {MARGIN} or more", detail, Concern.NOTE, figure)
    return finding_of(f"No {noun}'s wins clearly change", detail, Concern.OPEN, figure)


def _not_compared(changes: Sequence[str], names: Names) -> str:
    return (
        f"Wins cannot be compared {if_any(names, changes)}, since the number of players or teams "
        "then differs. The sweep command shows them as they are."
    )


def _in_words(row: Row, when: str) -> str:
    ends = f"from winning {percent(row['baseline'])} of games to {percent(row['win_share'])}"
    move = row.quoted("difference", signed_in_100, IN_100)
    return f"{opening(when)}, “{row['fleet']}” goes {ends}, a change of {move}."
