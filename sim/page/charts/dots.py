"""A row for each estimate, against the band that is near enough."""

import textwrap
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from sim.experiment.effects import CANNOT_TELL
from sim.page.charts import look
from sim.page.sections import Chart
from sim.page.wording import (
    IN_100,
    Row,
    Style,
    number,
    percent,
    sentences,
    signed_in_100,
    signed_percent,
)
from sim.stats.verdicts import BY_COMPANY, TOO_CLOSE

VERDICT_LETTERS = 15
"""To a line, on a phone."""
AXIS_LETTERS = 8
"""To each inch of the figure."""


class Dot(NamedTuple):
    label: str
    value: float
    low: float
    high: float
    centre: float
    margin: float
    verdict: str
    verdict_words: str


def dots(figure: Figure, chart: Chart, measured: Sequence[Row], frame: look.Frame) -> float:
    axes = figure.subplots()
    if chart.ranked:
        measured = sorted(measured, key=lambda row: -row[chart.estimate])
    dots = [_dot(chart, row) for row in measured]
    for y, dot in enumerate(dots):
        _draw_dot(axes, y, dot)
        if chart.kind == "costs":
            _draw_band(axes, dot, y - 0.34, y + 0.34)
    if dots and chart.kind != "costs":
        _draw_band(axes, dots[0], -0.5, len(dots) - 0.5)
    lines = look.name_rows(axes, [dot.label for dot in dots], frame)
    style = _style(chart)
    _figures_at_right(axes, dots, style, frame)
    axes.use_sticky_edges = False
    axes.margins(x=0.07)
    axes.xaxis.set_major_locator(look.round_ticks(3 if frame == look.NARROW else 6))
    if style in (percent, signed_percent):
        axes.xaxis.set_major_formatter(look.percent_tick)
    elif style is signed_in_100:
        axes.xaxis.set_major_formatter(lambda share, _: look.percent_tick(share, 0).rstrip("%"))
    axes.grid(axis="x")
    unit = f", in {IN_100}" if style is signed_in_100 and IN_100 not in chart.axis else ""
    axes.set_xlabel(textwrap.fill(chart.axis + unit, round(AXIS_LETTERS * frame.inches)))
    axes.fill_between([], [], color=look.BAND, label=chart.key)
    axes.plot([], [], color=look.FAINT, linewidth=1.8, label=look.ERROR_KEY)
    _draw_beside(axes, chart, measured)
    is_tall = chart.beside or frame == look.NARROW
    return 1.2 + len(dots) * max(0.46 if is_tall else 0.36, 0.06 + 0.17 * lines)


def _style(chart: Chart) -> Style:
    if chart.kind == "costs":
        return number
    if chart.reference:
        return percent
    return signed_in_100 if chart.style == "signed points" else signed_percent


def _dot(chart: Chart, row: Row) -> Dot:
    label = look.heading(chart.labels, row[chart.labels])
    value, (low, high) = row[chart.estimate], row.ends(chart.estimate)
    centre, margin = chart.reference or 0, chart.margin
    if chart.kind == "costs":
        centre, margin = row["printed"], margin * row["printed"]
    verdict = row["verdict"] if row.judged_column() == chart.estimate else ""
    words = chart.names.get("verdict", {}).get(verdict, verdict)
    return Dot(label, value, low, high, centre, margin, verdict, words)


def _draw_band(axes: Axes, dot: Dot, *edges: float) -> None:
    band = dot.centre - dot.margin, dot.centre + dot.margin
    axes.fill_betweenx(edges, *band, color=look.BAND, linewidth=0)
    axes.plot(
        [dot.centre] * 2, edges, color=look.FAINT, linewidth=1, solid_capstyle="butt", zorder=1
    )


def _draw_dot(axes: Axes, y: int, dot: Dot) -> None:
    marks = _look(dot)
    axes.plot(
        [dot.low, dot.high], [y, y], color=marks["color"], linewidth=1.8, solid_capstyle="butt"
    )
    axes.plot(dot.value, y, markersize=6, **marks)


def _draw_beside(axes: Axes, chart: Chart, measured: Sequence[Row]) -> None:
    """Other estimates of the same thing, smaller, above and below each dot."""
    for (column, label), shift, shape in zip(
        chart.beside.items(), (-0.24, 0.24), "Ds", strict=False
    ):
        ys = np.arange(len(measured)) + shift
        xs, lows, highs = look.with_intervals(measured, column)
        axes.hlines(ys, lows, highs, color=look.FAINT, linewidth=0.8)
        axes.plot(
            xs, ys, shape, color=look.FAINT, markerfacecolor="white", markersize=3.5, label=label
        )


def _look(dot: Dot) -> dict[str, Any]:
    if dot.verdict in (TOO_CLOSE, BY_COMPANY, CANNOT_TELL):
        return look.UNSURE
    if dot.value > dot.centre + dot.margin:
        return look.OVER
    return look.UNDER if dot.value < dot.centre - dot.margin else look.WITHIN


def _figures_at_right(axes: Axes, dots: Sequence[Dot], style: Style, frame: look.Frame) -> None:
    for y, dot in enumerate(dots):
        text = sentences(style(dot.value), f"({dot.verdict_words})" if dot.verdict else "")
        size = look.TEXT
        if frame == look.NARROW:
            text, size = textwrap.fill(text, VERDICT_LETTERS), look.TEXT - 1
        look.write_at_right(axes, y, text, _look(dot)["color"], size)
