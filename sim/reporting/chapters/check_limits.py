"""What to say of all that a few games cannot show."""

import math
from collections.abc import Sequence

import pandas as pd

from sim.reporting.sections import Chapter, Concern, Finding, Section, View
from sim.reporting.wording import Row, counted, listed, rows, sentences
from sim.stats.power import POWER, games_for_edge
from sim.studies.bench import WIN_SHARE_THAT_MATTERS
from sim.studies.logbook.limits import FLEET, OF_MEAN, SEAT, even_share
from sim.studies.logbook.playing import METRICS, Match

WORDS = {metric.name: metric.words for metric in METRICS} | {
    SEAT: "a seat's wins",
    FLEET: "the most-flown fleet's wins",
}


def limits_chapter(limits: pd.DataFrame, matches: Sequence[Match]) -> Chapter:
    each = rows(limits)
    means = [row for row in each if row["unit"] == OF_MEAN and not math.isnan(row["games_needed"])]
    (seat,) = (row for row in each if row["metric"] == SEAT)
    fine = games_for_edge(WIN_SHARE_THAT_MATTERS, even_share(matches))
    needed = [f"{row['games_needed']:,.0f} for {WORDS[row['metric']]}" for row in means]
    detail = sentences(
        f"To catch a difference of {_size(means[0], 'difference')} takes about this many games: "
        f"{listed(needed)}."
        if means
        else "",
        f"A seat or a fleet that wins {_size(seat, 'difference')} more than its share takes about "
        f"{seat['games_needed']:,.0f} games to show, and the {100 * WIN_SHARE_THAT_MATTERS:g} "
        f"points that our verdicts on balance go by take about {round(fine, -2):,.0f}.",
    )
    method = (
        f"To catch a difference is to have a chance of {POWER:.0%} that its interval leaves out "
        "zero. Saying that it is large enough to matter takes more games. An edge is that of one "
        "seat or fleet, named beforehand, in percentage points of win share."
    )
    words = limits.assign(
        figure=[WORDS[row["metric"]].removeprefix("the ") for row in each],
        would_catch=[_size(row, "smallest_caught") for row in each],
        needs=[_needs(row) for row in each],
    )
    headings = {"would_catch": "Would catch", "needs": "Games needed"}
    view = View("limits", ("figure", "games", "would_catch", "needs"), headings=headings)
    finding = Finding(_headline(each, len(matches)), detail, Concern.NOTE)
    section = Section("What these games cannot show", finding, method, views=(view,))
    return Chapter(section, {"limits": words})


def _headline(limits: Sequence[Row], games: int) -> str:
    """Of the first mean and the seats."""
    blind = [
        f"any difference in {WORDS[row['metric']]}"
        if math.isnan(row["smallest_caught"])
        else f"a difference of under {_size(row, 'smallest_caught')} in {WORDS[row['metric']]}"
        for row in limits
        if row is limits[0] or (row["metric"] == SEAT and row["games"])
    ]
    return f"{counted(games, 'game')} could well miss {', or '.join(blind)}"


def _size(row: Row, column: str) -> str:
    if math.isnan(row[column]):
        return "none"
    size = 100 * row[column]
    figure = f"{size:,.0f}" if size >= 9.95 else f"{size:.1f}"
    return f"{figure}%" if row["unit"] == OF_MEAN else f"{figure} points"


def _needs(row: Row) -> str:
    if math.isnan(row["games_needed"]):
        return "–"
    return f"{row['games_needed']:,.0f} for {_size(row, 'difference')}"
