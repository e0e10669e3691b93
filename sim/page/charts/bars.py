"""Amounts side by side, a row for each thing measured."""

import math
from collections.abc import Sequence
from itertools import cycle

from matplotlib.figure import Figure

from sim.page.charts import look
from sim.page.sections import Chart
from sim.page.wording import Row, number, percent


def series(figure: Figure, chart: Chart, measured: Sequence[Row], frame: look.Frame) -> float:
    """A row for each label, with a stem in it for each series."""
    axes = figure.subplots()
    labels = look.distinct(measured, chart.labels)
    names = look.distinct(measured, chart.series)
    for place, (name, colour, shape) in enumerate(
        zip(names, cycle(look.SERIES), cycle(look.SHAPES))
    ):
        own = [row for row in measured if row[chart.series] == name]
        ys = [labels.index(row[chart.labels]) + (place + 1) / (len(names) + 1) - 0.5 for row in own]
        xs, lows, highs = look.with_intervals(own, chart.estimate)
        axes.hlines(ys, 0, xs, color=colour, linewidth=5, alpha=0.3)
        axes.hlines(ys, lows, highs, color=colour, linewidth=1.8)
        axes.plot(xs, ys, shape, color=colour, markersize=5, label=look.wrap(name, 20))
    axes.axvline(0, color=look.FAINT, linewidth=1)
    look.name_rows(axes, [label.replace("_", " ").capitalize() for label in labels], frame)
    axes.xaxis.set_major_locator(look.round_ticks(4 if frame == look.NARROW else 7))
    axes.xaxis.set_major_formatter(look.percent_tick)
    axes.grid(axis="x")
    axes.set_xlabel(chart.axis)
    return 1.2 + len(labels) * 0.1 * (len(names) + 1)


def bars(figure: Figure, chart: Chart, measured: Sequence[Row], frame: look.Frame) -> float:
    """A panel for each of the chart's columns."""
    ys = range(len(measured))
    panels = figure.subplots(1, len(chart.panels), sharey=True, squeeze=False)[0]
    for axes, (column, title) in zip(panels, chart.panels.items(), strict=True):
        xs, lows, highs = look.with_intervals(measured, column)
        axes.barh(ys, xs, 0.6, color=look.SERIES[0], alpha=0.35)
        axes.hlines(ys, lows, highs, color=look.SERIES[0], linewidth=1.8)
        for y, x, high in zip(ys, xs, highs, strict=True):
            end = (max(0.0, x if math.isnan(high) else high), y)
            text = "" if math.isnan(x) else (percent if column in chart.shares else number)(x)
            axes.annotate(
                text, end, (3, 0), textcoords="offset points", va="center", size=look.TEXT - 1
            )
        axes.margins(x=0.7 if frame == look.NARROW else 0.3)
        if column in chart.shares:  # one scale for all, with room for the figure at its end
            axes.set_xlim(0, 2 if frame == look.NARROW else 1.4)
        axes.set_title(title)
        axes.set_xticks([])
        axes.spines["bottom"].set_visible(False)
    lines = look.name_rows(
        panels[0], [look.heading(chart.labels, row[chart.labels]) for row in measured], frame
    )
    panels[0].plot([], [], color=look.SERIES[0], linewidth=1.8, label=look.ERROR_KEY)
    return 0.9 + max(0.3, 0.06 + 0.17 * lines) * len(measured)


def moves(figure: Figure, chart: Chart, measured: Sequence[Row], frame: look.Frame) -> float:
    """From the first of the chart's two columns to the second. Neither is an estimate."""
    axes, ys = figure.subplots(), range(len(measured))
    (before, was), (after, now) = chart.panels.items()
    starts, ends = ([row[column] for row in measured] for column in (before, after))
    axes.hlines(ys, starts, ends, color=look.SERIES[0], linewidth=5, alpha=0.3)
    axes.plot(starts, ys, linestyle="", markersize=8, label=was, **look.UNSURE)
    axes.plot(ends, ys, "o", color=look.SERIES[0], markersize=5, label=now)
    for y, start, end in zip(ys, starts, ends, strict=True):
        text = f"{end:g}" if start == end or math.isnan(start) else f"{start:g} → {end:g}"
        look.write_at_right(axes, y, text)
    look.name_rows(axes, [look.heading(chart.labels, row[chart.labels]) for row in measured], frame)
    axes.set_xlim(left=-0.03 * axes.get_xlim()[1])
    whole = all(isinstance(end, int) for end in ends)
    axes.xaxis.set_major_locator(look.round_ticks(6, integer=whole))
    axes.grid(axis="x")
    axes.set_xlabel(chart.axis)
    return 1.2 + 0.32 * len(measured)
