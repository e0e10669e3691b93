"""A grid of estimates, each written in its cell, so that colour is never the only cue."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from sim.reporting.cells import STYLES
from sim.reporting.charts.look import (
    FAINT,
    INK,
    NARROW,
    RULE,
    TEXT,
    Frame,
    heading,
    plain_axes,
    wrap,
)
from sim.reporting.sections import Chart
from sim.reporting.wording import Row, number, percent, sentences
from sim.stats.verdicts import TOO_CLOSE

LOW, HIGH = "#6db3dd", "#eb9c62"
DIVERGING = LinearSegmentedColormap.from_list("diverging", [LOW, "white", HIGH])
FULL_COLOUR = 4
"""The margins from the reference at which a cell's colour is full."""
MOST_WRITTEN = 14
"""With more columns than this, cells have no room for their figures."""


def heat(figure: Figure, chart: Chart, measured: Sequence[Row], frame: Frame) -> float:
    axes = plain_axes(figure)
    down = list(dict.fromkeys(row[chart.labels] for row in measured))
    across = list(dict.fromkeys(row[chart.series] for row in measured))
    if set(across) == set(down):
        across = down
    size = TEXT - 1 - 3 * (frame == NARROW and len(across) > 5)
    # Marks on most of the cells would only be clutter.
    marked = 2 * sum(map(_is_unsure, measured)) <= len(measured)
    for row, tone in zip(measured, _tones(chart, measured), strict=True):
        x, y = across.index(row[chart.series]), down.index(row[chart.labels])
        axes.add_patch(Rectangle((x - 0.5, y - 0.5), 1, 1, fc=DIVERGING((tone + 1) / 2), ec=RULE))
        if len(across) <= MOST_WRITTEN:
            unsure = marked and _is_unsure(row)
            text = _text(chart, row) + "?" * unsure
            fitted = size * min(1.0, (frame.inches * 6.5) / len(across) / len(text))
            axes.text(x, y, text, ha="center", va="center", size=fitted, c=FAINT if unsure else INK)
    _label(axes, chart, down, across, frame)
    _key(axes, chart, measured, marked)
    tall = max(len(label.get_text().splitlines()) for label in axes.get_yticklabels())
    longest = max(len(line) for x in axes.get_xticklabels() for line in x.get_text().splitlines())
    return 1.2 + 0.055 * longest + len(down) * (0.14 + 0.15 * tall)


def _tones(chart: Chart, measured: Sequence[Row]) -> list[float]:
    """From -1, the deepest blue, to 1, the deepest orange."""
    if chart.tones:
        return [chart.tones.get(row["verdict"], 0.0) for row in measured]
    values = np.array([row[chart.estimate] for row in measured])
    if chart.reference is None:
        return list((values - values.min()) / (np.ptp(values) or 1.0))
    return list(np.clip((values - chart.reference) / (FULL_COLOUR * chart.margin), -1, 1))


def _text(chart: Chart, row: Row) -> str:
    style = percent if row.get("is_share") else STYLES.get(chart.style, number)
    return style(row[chart.estimate]) + " ✕" * (chart.tones.get(row.get("verdict", ""), 0) > 0)


def _label(
    axes: Axes, chart: Chart, down: Sequence[object], across: Sequence[object], frame: Frame
) -> None:
    size = TEXT - 1 - 1.5 * (frame == NARROW)
    names = [wrap(heading(chart.labels, cell), frame.label_letters) for cell in down]
    axes.set_yticks(range(len(down)), names, parse_math=False, size=size)
    names = [wrap(heading(chart.series, cell), 28) for cell in across]
    fits = sum(len(name) + 2 for name in names) < (20 if frame == NARROW else 60)
    slant: dict[str, Any] = {} if fits else {"rotation": 90, "ha": "center", "ma": "left"}
    axes.xaxis.tick_top()
    axes.set_xticks(range(len(across)), names, parse_math=False, size=size, **slant)
    axes.tick_params(length=0)
    axes.set(xlim=(-0.5, len(across) - 0.5), ylim=(len(down) - 0.5, -0.5))
    axes.spines["bottom"].set_visible(False)
    if chart.panels:
        axes.set_ylabel(chart.panels[chart.labels], size=size, color=FAINT, parse_math=False)
        axes.set_title(chart.panels[chart.series], size=size, color=FAINT, parse_math=False)


def _is_unsure(row: Row) -> bool:
    return bool(row.get("verdict") == TOO_CLOSE)


def _key(axes: Axes, chart: Chart, measured: Sequence[Row], marked: bool) -> None:
    doubt = f"“?” is {TOO_CLOSE}." if marked else f"Most are {TOO_CLOSE}."
    widths = [row[f"{chart.estimate}_high"] - row[f"{chart.estimate}_low"] for row in measured]
    typical = "" if chart.tones else STYLES[chart.style](float(np.median(widths)) / 2).lstrip("+")
    words = sentences(
        f"{chart.axis}.",
        doubt * any(map(_is_unsure, measured)),
        f"A typical 95% interval is ±{typical}." * (bool(typical) and not np.isnan(widths).any()),
    )
    axes.plot([], [], linestyle="", label=words)
