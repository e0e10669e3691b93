"""Amounts side by side, a row for each thing measured."""

import math
from collections.abc import Sequence
from itertools import cycle
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from sim.page.charts.look import (
    FAINT,
    INK,
    NARROW,
    RULE,
    SERIES,
    SHAPES,
    TEXT,
    UNSURE,
    Frame,
    heading,
    percent_tick,
    plain_axes,
    quieten,
    wrap,
)
from sim.page.sections import Chart
from sim.page.wording import Row, number


def series(figure: Figure, chart: Chart, measured: Sequence[Row], frame: Frame) -> float:
    """A row for each label, with a stem in it for each series."""
    axes = plain_axes(figure)
    labels = list(dict.fromkeys(row[chart.labels] for row in measured))
    names = list(dict.fromkeys(row[chart.series] for row in measured))
    for place, (name, colour, shape) in enumerate(zip(names, cycle(SERIES), cycle(SHAPES))):
        own = [row for row in measured if row[chart.series] == name]
        ys = [labels.index(row[chart.labels]) + (place + 1) / (len(names) + 1) - 0.5 for row in own]
        xs, lows, highs = ([r[chart.estimate + end] for r in own] for end in ("", "_low", "_high"))
        axes.hlines(ys, 0, xs, color=colour, linewidth=5, alpha=0.3)
        axes.hlines(ys, lows, highs, color=colour, linewidth=1.8)
        axes.plot(xs, ys, shape, color=colour, markersize=5, label=wrap(name, 20))
    axes.axvline(0, color=FAINT, linewidth=1)
    wrapped = [wrap(label.replace("_", " ").capitalize(), frame.label_letters) for label in labels]
    axes.set_yticks(range(len(labels)), wrapped)
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.xaxis.set_major_locator(MaxNLocator(4 if frame == NARROW else 7, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(percent_tick)
    axes.grid(axis="x", color=RULE)
    axes.set_xlabel(chart.axis, size=TEXT, color=FAINT)
    return 1.2 + len(labels) * 0.1 * (len(names) + 1)


def bars(figure: Figure, chart: Chart, measured: Sequence[Row], frame: Frame) -> float:
    """A panel for each of the chart's columns."""
    ys = range(len(measured))
    panels = figure.subplots(1, len(chart.panels), sharey=True, squeeze=False)[0]
    for axes, (column, title) in zip(panels, chart.panels.items(), strict=True):
        quieten(axes)
        xs, lows, highs = ([row[column + end] for row in measured] for end in ("", "_low", "_high"))
        axes.barh(ys, xs, 0.6, color=SERIES[0], alpha=0.35)
        axes.hlines(ys, lows, highs, color=SERIES[0], linewidth=1.8)
        for y, x, high in zip(ys, xs, highs, strict=True):
            end = (max(0.0, x if math.isnan(high) else high), y)
            text = "" if math.isnan(x) else number(x)
            axes.annotate(text, end, (3, 0), textcoords="offset points", va="center", size=TEXT - 1)
        axes.margins(x=0.7 if frame == NARROW else 0.3)
        axes.set_title(title, loc="left", size=TEXT, color=INK)
        axes.set_xticks([])
        axes.spines["bottom"].set_visible(False)
    _name_rows(panels[0], chart, measured, frame)
    panels[0].plot(
        [], [], color=SERIES[0], linewidth=1.8, label="95% interval, if wide enough to see"
    )
    return 0.9 + 0.3 * len(measured)


def moves(figure: Figure, chart: Chart, measured: Sequence[Row], frame: Frame) -> float:
    """From the first of the chart's two columns to the second. Neither is an estimate."""
    axes, ys = plain_axes(figure), range(len(measured))
    (before, was), (after, now) = chart.panels.items()
    starts, ends = ([row[column] for row in measured] for column in (before, after))
    axes.hlines(ys, starts, ends, color=SERIES[0], linewidth=5, alpha=0.3)
    axes.plot(starts, ys, linestyle="", markersize=8, label=was, **UNSURE)
    axes.plot(ends, ys, "o", color=SERIES[0], markersize=5, label=now)
    for y, start, end in zip(ys, starts, ends, strict=True):
        text = f"{end:g}" if start == end or math.isnan(start) else f"{start:g} → {end:g}"
        place: dict[str, Any] = {
            "xycoords": ("axes fraction", "data"),
            "textcoords": "offset points",
        }
        axes.annotate(text, (1, y), (6, 0), va="center", size=TEXT, color=INK, **place)
    _name_rows(axes, chart, measured, frame)
    axes.set_xlim(left=-0.03 * axes.get_xlim()[1])
    whole = all(isinstance(end, int) for end in ends)
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10], integer=whole))
    axes.grid(axis="x", color=RULE)
    axes.set_xlabel(chart.axis, size=TEXT, color=FAINT)
    return 1.2 + 0.32 * len(measured)


def _name_rows(axes: Axes, chart: Chart, measured: Sequence[Row], frame: Frame) -> None:
    labels = [wrap(heading(chart.labels, r[chart.labels]), frame.label_letters) for r in measured]
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(max(1, len(labels)) - 0.5, -0.5)
