"""A small panel for each finding, on a scale of its own, with its figure for each bot in turn."""

import math
import textwrap
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from sim.page.charts import look
from sim.page.charts.trials import KEYS
from sim.page.sections import Chart
from sim.page.wording import Row
from sim.stats.verdicts import FAILS, HOLDS, TOO_CLOSE

PANEL_HEIGHT = 2.15
MARKS: dict[str, dict[str, Any]] = {
    HOLDS: look.UNDER | {"marker": "o"},
    TOO_CLOSE: look.UNSURE,
    FAILS: look.OVER | {"marker": "X", "markersize": 7, "markeredgewidth": 0},
}


def rungs(figure: Figure, chart: Chart, measured: Sequence[Row], frame: look.Frame) -> float:
    findings, bots = (look.distinct(measured, column) for column in (chart.series, chart.labels))
    across = max(1, min(len(findings), 1 if frame == look.NARROW else 2))
    down = max(1, math.ceil(len(findings) / across))
    for place, finding in enumerate(findings):
        axes = figure.add_subplot(down, across, place + 1)
        own = [row for row in measured if row[chart.series] == finding]
        _draw_figures(axes, own, [bots.index(row[chart.labels]) for row in own], chart.estimate)
        _draw_band(axes, own[0], chart.key if place == 0 else None)
        axes.set_xticks(range(len(bots)), [textwrap.fill(bot, 12) for bot in bots])
        axes.set_xlim(-0.4, len(bots) - 0.6)
        axes.set_title(look.wrap(finding, 34))
        axes.set_ylabel(look.wrap(own[0]["measure"], 22), size=look.TEXT - 2)
    for axes in figure.axes[:1] or [figure.subplots()]:
        for verdict, marks in MARKS.items():
            axes.plot([], [], lw=1.4, label=KEYS[verdict], **marks)
    return 0.4 + PANEL_HEIGHT * down


def _draw_figures(axes: Axes, own: Sequence[Row], places: Sequence[int], column: str) -> None:
    axes.plot(places, [row[column] for row in own], color=look.FAINT, linewidth=0.8)
    for x, row in zip(places, own, strict=True):
        marks = MARKS[row["verdict"]]
        axes.plot([x, x], row.ends(column), color=marks["color"], lw=1.4, solid_capstyle="butt")
        axes.plot(x, row[column], **marks)
    axes.yaxis.set_major_locator(look.round_ticks(4))
    if own[0]["is_share"]:
        axes.yaxis.set_major_formatter(look.percent_tick)
    axes.tick_params(labelsize=look.TEXT - 1.5, pad=3)
    axes.grid(axis="y")


def _draw_band(axes: Axes, claim: Row, key: str | None) -> None:
    """With its edges in sight, so that the reader sees how near each figure is to failing."""
    edges = np.array([claim["holds_from"], claim["holds_to"]])
    known = [*axes.get_ylim(), *edges[~np.isnan(edges)]]
    room = 0.1 * (max(known) - min(known))
    limits = min(known) - room, max(known) + room
    start, stop = np.where(np.isnan(edges), limits, edges)
    axes.axhspan(start, stop, color=look.BAND, linewidth=0, alpha=0.7, zorder=0, label=key)
    axes.set_ylim(limits)
