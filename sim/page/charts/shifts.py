"""Before and after: an arrow for each figure, towards the band that is near enough to fair."""

from collections.abc import Sequence
from math import isnan

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from sim.page.charts import look
from sim.page.sections import Chart
from sim.page.wording import Row, number, percent

COLOUR = look.SERIES[0]
ROW_HEIGHT = 0.27
SURROUND, NARROW_SURROUND = 0.85, 1.3
"""The height of the headings and the key, which take more lines on a phone."""
SHORTEST_ARROW = 0.08
"""Of the width of the chart."""


def shifts(figure: Figure, chart: Chart, measured: Sequence[Row], frame: look.Frame) -> float:
    """The figures have units of their own, so each is drawn in half-widths of its own band."""
    axes, ys = figure.subplots(), range(len(measured))
    starts = [_place(row["before"], row, "before_") for row in measured]
    ends = [_place(row["after"], row) for row in measured]
    lows, highs = np.array([[_place(e, row) for e in row.ends("after")] for row in measured]).T
    reach = 1.12 * np.nanmax(np.abs([*starts, *ends, *lows, *highs, 2]))
    axes.axvspan(-1, 1, color=look.BAND, linewidth=0)
    for y, start, end, row in zip(ys, starts, ends, measured, strict=True):
        if abs(end - start) > SHORTEST_ARROW * 2 * reach:
            _draw_arrow(axes, y, start, end)
        look.write_at_right(axes, y, _figures(row, frame), size=look.TEXT - (frame == look.NARROW))
    axes.plot(starts, ys, linestyle="", markersize=7, label="Before", **look.UNSURE)
    axes.hlines(ys, lows, highs, color=COLOUR, linewidth=1.8)
    axes.plot(ends, ys, "o", color=COLOUR, markersize=7)
    axes.plot([], [], "o-", color=COLOUR, label="After, with its margin of error")
    lines = look.name_rows(axes, [row[chart.labels] for row in measured], frame)
    _name_sides(axes, chart, reach, frame)
    is_narrow = frame == look.NARROW
    row_height = max(ROW_HEIGHT, 0.06 + 0.16 * max(lines, 1 + is_narrow))
    return (NARROW_SURROUND if is_narrow else SURROUND) + len(measured) * row_height


def _place(figure: float, row: Row, when: str = "") -> float:
    """Under a ceiling, the band stands for all from nothing up to it."""
    fair, leeway = row[f"{when}fair"], row[f"{when}leeway"]
    if row[f"{when}is_ceiling"] and figure < fair + leeway:
        return float(2 * figure / (fair + leeway) - 1)
    return float((figure - fair) / leeway)


def _draw_arrow(axes: Axes, y: int, start: float, end: float) -> None:
    arrow = {"arrowstyle": "->", "color": look.FAINT, "shrinkA": 4, "shrinkB": 5, "linewidth": 0.9}
    axes.annotate("", (end, y), (start, y), arrowprops=arrow, zorder=1)


def _figures(row: Row, frame: look.Frame) -> str:
    style = percent if row["is_share"] else number
    if isnan(row["before"]):
        return style(row["after"])
    return (
        f"{style(row['before'])}{chr(10) if frame == look.NARROW else ' '}→ {style(row['after'])}"
    )


def _name_sides(axes: Axes, chart: Chart, reach: float, frame: look.Frame) -> None:
    """`panels` names the left side, the band and the right side."""
    names = [*chart.panels.values()]
    names = [name.replace(" ", "\n") for name in names] if frame == look.NARROW else names
    axes.set_xlim(-reach, reach)
    axes.set_xticks([-0.72 * reach, 0, 0.72 * reach], names, size=look.TEXT - 1)
    axes.xaxis.tick_top()
    axes.spines["bottom"].set_visible(False)
