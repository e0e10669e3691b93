"""A grid of estimates. Each cell has its figure and its interval, so colour is not the only cue."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

from sim.page.cells import STYLES
from sim.page.charts import look
from sim.page.sections import Chart
from sim.page.wording import Row, sentences
from sim.stats.verdicts import TOO_CLOSE

LOW, HIGH = "#6db3dd", "#eb9c62"
DIVERGING = LinearSegmentedColormap.from_list("diverging", [LOW, "white", HIGH])
FULL_COLOUR = 4
"""The margins from the reference at which a cell's colour is full."""
MOST_STRETCH = 2
"""The scale grows to take in every interval, but not so far that a few cells pale all the rest."""
MOST_ACROSS, MOST_ON_A_PHONE = 14, 6
"""With more columns than this, cells have no room for their figures, so the grid is cut up."""
MOST_PARTS = 6
CORNERS = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
BAR, BAR_REACH = 0.3, 0.42
"""Where in its cell an interval is drawn, and how far it may go to each side."""

Scale = tuple[float, float]
"""The figures at the two ends of a cell."""


def heat(figure: Figure, chart: Chart, measured: Sequence[Row], frame: look.Frame) -> float:
    down = look.distinct(measured, chart.labels)
    across = look.distinct(measured, chart.series)
    if set(across) == set(down):
        across = down
    most = MOST_ON_A_PHONE if frame == look.NARROW else MOST_ACROSS
    parts = min(math.ceil(len(across) / most), MOST_PARTS) or 1
    width = math.ceil(len(across) / parts)
    # Marks on most of the cells would only be clutter.
    marked = 2 * sum(map(_is_unsure, measured)) <= len(measured)
    scale, height = _scale(chart, measured), 0.8
    for part, axes in enumerate(figure.subplots(parts, squeeze=False)[:, 0]):
        columns = across[part * width : (part + 1) * width]
        cells = [row for row in measured if row[chart.series] in columns]
        xs = np.array([columns.index(row[chart.series]) for row in cells])
        ys = np.array([down.index(row[chart.labels]) for row in cells])
        _paint(axes, chart, cells, xs, ys, scale)
        if width <= most:
            _write(axes, chart, cells, xs, ys, marked, 60 * frame.inches / width)
        height += _label(axes, chart, down, columns, frame)
        axes.set_xlim(-0.5, width - 0.5)
    _key(figure.axes[0], chart, measured, marked, scale)
    return height


def _scale(chart: Chart, measured: Sequence[Row]) -> Scale:
    if chart.reference is not None:
        ends = [end for row in measured for end in row.ends(chart.estimate)]
        usual = FULL_COLOUR * chart.margin
        furthest = np.nanmax([usual, *np.abs(np.subtract(ends, chart.reference))])
        reach = float(furthest) if furthest <= MOST_STRETCH * usual else usual
        return chart.reference - reach, chart.reference + reach
    values = [row[chart.estimate] for row in measured] or [0]
    return min(values), max(values) + (max(values) == min(values))


def _paint(axes: Axes, chart: Chart, cells: Sequence[Row], xs: Any, ys: Any, scale: Scale) -> None:
    values, lows, highs = np.interp(look.with_intervals(cells, chart.estimate), scale, (-1, 1))
    tones = (values + 1) / 2 if chart.reference is not None else (values + 3) / 4
    squares = np.column_stack([xs, ys])[:, None] + CORNERS
    axes.add_collection(PolyCollection(squares, facecolors=DIVERGING(tones), edgecolors=look.RULE))
    bars = ys + BAR
    axes.hlines(bars, xs - BAR_REACH, xs + BAR_REACH, color=look.INK, linewidth=0.5, alpha=0.18)
    axes.hlines(bars, xs + BAR_REACH * lows, xs + BAR_REACH * highs, color=look.INK, linewidth=1.1)
    axes.plot(xs + BAR_REACH * values, bars, "|", color=look.INK, markersize=3.5)


def _write(
    axes: Axes, chart: Chart, cells: Sequence[Row], xs: Any, ys: Any, marked: bool, room: float
) -> None:
    """`room` is in letters of a size of one point."""
    for row, x, y in zip(cells, xs, ys, strict=True):
        unsure = marked and _is_unsure(row)
        text = STYLES[chart.style](row[chart.estimate]) + ("?" if unsure else "")
        marks: dict[str, Any] = {"ha": "center", "va": "center", "in_layout": False}
        size = min(look.TEXT - 1, room / len(text))
        axes.text(x, y - 0.1, text, size=size, c=look.FAINT if unsure else look.INK, **marks)


def _label(
    axes: Axes, chart: Chart, down: Sequence[object], across: Sequence[object], frame: look.Frame
) -> float:
    """Returns the height that the part needs."""
    size = look.TEXT - 1 - 1.5 * (frame == look.NARROW)
    tall = look.name_rows(axes, [look.heading(chart.labels, cell) for cell in down], frame)
    above = [look.wrap(look.heading(chart.series, cell), 28) for cell in across]
    fits = sum(len(name) + 2 for name in above) < (20 if frame == look.NARROW else 60)
    slant: dict[str, Any] = {} if fits else {"rotation": 90, "ha": "center", "ma": "left"}
    axes.xaxis.tick_top()
    axes.set_xticks(range(len(across)), above, **slant)
    axes.tick_params(labelsize=size)
    axes.spines["bottom"].set_visible(False)
    if chart.panels:
        axes.set_ylabel(chart.panels[chart.labels], size=size)
        axes.set_title(chart.panels[chart.series], loc="center", size=size, color=look.FAINT)
    longest = max((len(line) for name in above for line in name.splitlines()), default=0)
    return 0.35 + 0.055 * longest + len(down) * max(0.34, 0.08 + 0.15 * tall)


def _is_unsure(row: Row) -> bool:
    return bool(row.get("verdict") == TOO_CLOSE)


def _key(axes: Axes, chart: Chart, measured: Sequence[Row], marked: bool, scale: Scale) -> None:
    doubt = f"“?” is {TOO_CLOSE}." if marked else f"Most are {TOO_CLOSE}."
    least, most = map(STYLES[chart.style], scale)
    words = sentences(
        f"{chart.axis}.",
        doubt if any(map(_is_unsure, measured)) else "",
        f"The bar in a cell is its margin of error, on a line from {least} to {most}. "
        "Anything beyond that is drawn at its end.",
    )
    axes.plot([], [], linestyle="", label=words)
