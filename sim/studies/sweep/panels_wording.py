"""What to say of each fleet's wins and each unit's value along a sweep."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import pandas as pd

from sim.commands.game_studies import names_of
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext
from sim.experiment.effects import FAIR_WITHIN
from sim.kit.parts import Words
from sim.page.names import Names
from sim.page.players import side_noun, who_is_seated
from sim.page.sections import Chapter, Chart, Concern, Finding, Section, View, chart_of
from sim.page.wording import IN_100, Row, finding_of, number, rows, sentences, some_of
from sim.studies.seats.wording import MARGIN
from sim.studies.sweep.wording import (
    MOST_LINES,
    if_at,
    joined_key,
    key_headings,
    swept,
    with_joined_key,
)
from sim.studies.variants.fleets_wording import CHANGE, STYLES, shares_finding

FLEETS, VALUES = "sweep_fleets", "sweep_values"
MOST_SHOWN, MOST_NAMED = 60, 3


def fleets_chapter(table: pd.DataFrame, keys: Sequence[str], context: StudyContext) -> Chapter:
    noun, table = side_noun(context), with_joined_key(table, keys)
    moves = [Row(row, change=row["at"]) for row in rows(table) if row["at"] != row["against"]]
    names = names_of(context.runner.game)
    when, starts = _settings(table, keys, names), list(dict.fromkeys(table["against"]))
    apart = "Wins among different numbers of players or teams are not set against each other."
    against = f"Changes are from the game {some_of(when[at] for at in starts)}." if moves else ""
    remark = sentences(against, apart if len(starts) > 1 else "")
    headline = f"What each {noun} wins, as you change {swept(keys)}"
    finding = (
        shares_finding(moves, noun, remark, when.__getitem__)
        if moves
        else Finding(headline, remark, Concern.NOTE, is_remark=True)
    )
    chart = _panels(table, FLEETS, keys, "fleet", "win_share", f"Games that each {noun} wins")
    chart = replace(chart, shares=("win_share",), style="percent", names={"at": when})
    if chart.kind == "heat":  # its cells are marked by their verdicts, which judge the moves
        axis = f"The change in each {noun}'s wins, in {IN_100}"
        chart = replace(chart, estimate="difference", axis=axis, style="signed points")
        chart = chart.around(0, 2 * WIN_SHARE_THAT_MATTERS)
    view = View(
        FLEETS,
        (*keys, "fleet", "win_share", *(("difference",) if moves else ())),
        styles=STYLES,
        most_rows=MOST_SHOWN,
        headings=key_headings(keys) | {"fleet": noun.capitalize(), "difference": CHANGE},
    )
    method = (
        f"{who_is_seated(context, names)} played the same deals with each setting, in every "
        f"seating order. A change of under {MARGIN} counts as much the same."
    )
    section = Section(f"Each {noun}'s wins", finding, method, (chart,), (view,))
    return Chapter(section, {FLEETS: table})


def values_chapter(table: pd.DataFrame, keys: Sequence[str], words: Words, names: Names) -> Chapter:
    by_unit = [own for _, own in with_joined_key(table, keys).groupby("name", sort=False)]
    table = pd.concat(by_unit, ignore_index=True)
    when = _settings(table, keys, names)
    finding = _values_finding([rows(own) for own in by_unit], keys, words.unit, when)
    if len({len(own) for own in by_unit}) > 1:
        rescaled = words.say("Some settings leave out some {units}, which can shift the rest.")
        finding = replace(finding, detail=sentences(finding.detail, rescaled))
    chart = _panels(table, VALUES, keys, "name", "value", "Worth, in points")
    chart = replace(chart, beside={"cost": "Its cost"}, names={"at": when})
    view = View(
        VALUES,
        ("name", *keys, "value", "cost"),
        most_rows=MOST_SHOWN,
        headings=key_headings(keys),
    )
    method = words.say(
        "We measured each {unit}'s worth with random fleets, on the same deals with each setting. "
        "Worth is relative: the rulebook's {units} in play always add up to their costs, so when "
        f"one rises, others fall. A change of under {FAIR_WITHIN:.0%} counts as much the same."
    )
    charts = (chart,) if table["value"].notna().any() else ()
    section = Section(words.say("Each {unit}'s value"), finding, method, charts, (view,))
    return Chapter(section, {VALUES: table})


def _settings(table: pd.DataFrame, keys: Sequence[str], names: Names) -> dict[str, str]:
    """The words for each cell of the column `at`."""
    return {row["at"]: if_at(row, keys, names) for row in rows(table)}


def _panels(
    table: pd.DataFrame, name: str, keys: Sequence[str], each: str, column: str, what: str
) -> Chart:
    """A panel for each; or a grid of figures, where a panel would have too many lines."""
    if table["at"].nunique() // table[keys[0]].nunique() > MOST_LINES:
        return chart_of("heat", name, "at", column, what, series=each)
    series = joined_key(keys)
    return chart_of("panels", name, keys[0], column, what, series=series, panels={each: each})


def _values_finding(
    by_unit: Sequence[Sequence[Row]], keys: Sequence[str], unit: str, when: Mapping[str, str]
) -> Finding:
    """The ends are picked from many points, so a value moves only if they are well apart."""
    measured = ([row for row in own if not math.isnan(row["value_low"])] for own in by_unit)
    ranked = (sorted(own, key=lambda row: row["value"]) for own in measured if len(own) > 1)
    ends = sorted(((own[0], own[-1]) for own in ranked), key=lambda pair: -_least_move(*pair))
    if not ends:
        headline = f"The games were too few to say how any {unit}'s worth depends on {swept(keys)}"
        return finding_of(headline, "", Concern.OPEN)
    moving = [pair for pair in ends if _least_move(*pair) > 0]
    detail = sentences(
        "" if moving else "This comes nearest to a clear change.",
        *(
            f"{low['name']} is worth from {low.quoted('value', number)} {when[low['at']]} to "
            f"{high.quoted('value', number)} {when[high['at']]}."
            for low, high in moving[:MOST_NAMED] or ends[:1]
        ),
    )
    top = ends[0][1]
    figure = top.key_figure(f"value of {top['name']} at {top['at']}", "value")
    if not moving:
        headline = f"No {unit}'s worth clearly depends on {swept(keys)}"
        return Finding(headline, detail, Concern.NOTE, figure)
    names = some_of(low["name"] for low, _ in moving)
    return Finding(f"The worth of {names} depends on {swept(keys)}", detail, Concern.NOTE, figure)


def _least_move(low: Row, high: Row) -> float:
    """How far the gap between their intervals is beyond the size that matters."""
    return float(high["value_low"] - low["value_high"] - FAIR_WITHIN * abs(low["value"]))
