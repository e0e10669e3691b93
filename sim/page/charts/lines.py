"""Estimates along a number, or along the values of an option."""

import math
from collections.abc import Sequence
from itertools import cycle

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from sim.page.cells import as_typed
from sim.page.charts import look
from sim.page.sections import Chart
from sim.page.wording import Row, number, percent, tenths

PANEL_HEIGHT = 1.75
MOST_TICKS = 7


def line(figure: Figure, chart: Chart, measured: Sequence[Row], frame: look.Frame) -> float:
    axes = figure.subplots()
    xs = [row[chart.labels] for row in measured]
    ys, lows, highs = look.with_intervals(measured, chart.estimate)
    colour = look.UNDER["color"]
    axes.plot(xs, ys, "o-", color=colour, markersize=4, label=look.INTERVAL_KEY)
    for x, y, low, high in zip(xs, ys, lows, highs, strict=True):
        axes.plot([x, x], [low, high], color=colour, linewidth=1.8, solid_capstyle="butt")
        top = y if pd.isna(high) else high
        axes.annotate(
            tenths(y), (x, top), (-3, 9), textcoords="offset points", ha="center", c=look.INK
        )
    if chart.reference is not None:
        axes.axvline(chart.reference, color=look.BAND, linewidth=14, zorder=0)
        axes.fill_between([], [], color=look.BAND, label=chart.key)
    axes.set_xticks(xs)
    axes.margins(x=0.1)
    axes.set_ylim(0, 1.15 * axes.get_ylim()[1])
    axes.grid(axis="y")
    axes.set_xlabel(_axis_name(chart.labels))
    axes.set_ylabel(chart.axis)
    return 3.3


def steps(figure: Figure, chart: Chart, measured: Sequence[Row], frame: look.Frame) -> float:
    """One figure at each of some counts, with any second estimate, against a goal."""
    axes, xs = figure.subplots(), np.array([row[chart.labels] for row in measured])
    style = percent if chart.estimate in chart.shares else number
    for column, label in chart.beside.items():
        ys, lows, highs = look.with_intervals(measured, column)
        axes.vlines(xs + 0.12, lows, highs, color=look.FAINT, linewidth=0.8)
        axes.plot(xs + 0.12, ys, "D", color=look.FAINT, mfc="white", markersize=3.5, label=label)
    ys, lows, highs = look.with_intervals(measured, chart.estimate)
    axes.vlines(xs, lows, highs, color=look.SERIES[0], linewidth=1.8)
    axes.plot(xs, ys, "o-", color=look.SERIES[0], markersize=4, label=look.INTERVAL_KEY)
    for x, y in zip([*xs[:1], *xs[-1:]], [*ys[:1], *ys[-1:]], strict=True):
        note = axes.annotate(style(y), (x, y), (-7, -10), textcoords="offset points", ha="right")
        note.set_bbox({"facecolor": "white", "linewidth": 0, "pad": 1})
    axes.axhline(chart.reference or 0, color=look.SERIES[1], ls="--", lw=1, label=chart.key)
    axes.set_xticks(xs)
    axes.margins(x=0.2 if frame == look.NARROW else 0.1, y=0.15)
    axes.yaxis.set_major_locator(look.round_ticks(5))
    if chart.estimate in chart.shares:
        axes.yaxis.set_major_formatter(look.percent_tick)
    axes.grid(axis="y")
    axes.set_xlabel(_axis_name(chart.labels))
    return 2.9


def lines(figure: Figure, chart: Chart, measured: Sequence[Row], frame: look.Frame) -> float:
    """A small panel for each of the chart's columns, with a line in it for each series."""
    across = min(len(chart.panels), 2 if frame == look.NARROW else 3)
    down = math.ceil(len(chart.panels) / across)
    for place, (column, title) in enumerate(chart.panels.items()):
        axes = figure.add_subplot(down, across, place + 1)
        _panel(axes, chart, measured, column, keyed=place == 0)
        axes.set_title(look.wrap(title, 24))
        if place >= len(chart.panels) - across:
            axes.set_xlabel(chart.axis, size=look.TEXT - 1)
    return 0.8 + PANEL_HEIGHT * down


def panels(figure: Figure, chart: Chart, measured: Sequence[Row], frame: look.Frame) -> float:
    """A small panel for each value of one column, all on one scale."""
    (column,) = chart.panels
    names = look.distinct(measured, column)
    across = max(1, min(len(names), 2 if frame == look.NARROW or len(names) == 4 else 3))
    down = math.ceil(len(names) / across)
    for place, name in enumerate(names):
        axes = figure.add_subplot(down, across, place + 1)
        own = [row for row in measured if row[column] == name]
        _draw_beside(axes, chart, measured, own, keyed=place == 0)
        _panel(axes, chart, measured, chart.estimate, keyed=place == 0, only=own)
        axes.set_title(look.wrap(name, 24))
        if place >= len(names) - across:
            axes.set_xlabel(look.wrap(_axis_name(chart.labels), 24), size=look.TEXT - 1)
    limits = np.array([axes.get_ylim() for axes in figure.axes] or [(0, 1)])
    for axes in figure.axes:
        axes.set_ylim(limits.min(), limits.max())
    figure.supylabel(chart.axis, size=look.TEXT - 1, color=look.FAINT)
    return 0.9 + PANEL_HEIGHT * down


def _draw_beside(
    axes: Axes, chart: Chart, measured: Sequence[Row], own: Sequence[Row], keyed: bool
) -> None:
    """Figures that are known exactly, as dashes."""
    labels = look.distinct(measured, chart.labels)
    for column, key in chart.beside.items():
        xs, ys = _places(chart, own, labels), [row[column] for row in own]
        axes.plot(xs, ys, "_", color=look.FAINT, markersize=14, label=key if keyed else None)


def _is_numeric(labels: Sequence[object]) -> bool:
    return not any(isinstance(label, bool | str) for label in labels)


def _places(chart: Chart, own: Sequence[Row], labels: Sequence[object]) -> list[float]:
    cells = [row[chart.labels] for row in own]
    return cells if _is_numeric(labels) else [labels.index(cell) for cell in cells]


def _panel(
    axes: Axes,
    chart: Chart,
    measured: Sequence[Row],
    column: str,
    keyed: bool,
    only: Sequence[Row] = (),
) -> None:
    """If it draws `only` some rows, its ticks and colours are still those of them all."""
    labels = look.distinct(measured, chart.labels)
    numeric = _is_numeric(labels)
    names = dict.fromkeys(_series_of(chart, row) for row in measured)
    for name, colour, shape in zip(names, cycle(look.SERIES), cycle(look.SHAPES)):
        own = [row for row in only or measured if _series_of(chart, row) == name]
        own.sort(key=lambda row: row[chart.labels] if numeric else 0)
        xs = _places(chart, own, labels)
        ys, lows, highs = look.with_intervals(own, column)
        key = (name or look.INTERVAL_KEY) if keyed else None
        marks = f"{shape}-" if numeric else shape
        axes.plot(xs, ys, marks, color=colour, markersize=3.5, lw=1.2, label=key)
        axes.vlines(xs, lows, highs, color=colour, linewidth=1.4)
    if not numeric:
        ticks = [look.wrap(as_typed(label), 16) for label in labels]
        axes.set_xticks(range(len(labels)), ticks, rotation=30, ha="right")
    elif (np.diff(sorted(labels)) >= np.ptp(labels) / MOST_TICKS).all():
        axes.set_xticks(labels, map(as_typed, labels))
    # With zero in sight, a slope that is only noise looks as flat as it is.
    low, high = axes.get_ylim()
    axes.set_ylim(min(0.0, low), max(0.0, 1.1 * high))
    axes.margins(x=0.12)
    axes.yaxis.set_major_locator(look.round_ticks(4))
    if column in chart.shares:
        axes.yaxis.set_major_formatter(look.percent_tick)
    axes.tick_params(labelsize=look.TEXT - 1.5, pad=3)
    axes.grid(axis="y")


def _series_of(chart: Chart, row: Row) -> str:
    return f"{_axis_name(chart.series)}: {as_typed(row[chart.series])}" if chart.series else ""


def _axis_name(key: str) -> str:
    """A dotted key may hold a name of the user's."""
    return key if "." in key else key.replace("_", " ").capitalize()
