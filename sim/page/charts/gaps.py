"""Gaps as bars to either side of nothing, in a panel for each unit."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from sim.page.charts import look
from sim.page.sections import Chart
from sim.page.wording import Row, opening, signed


def gaps(figure: Figure, chart: Chart, measured: Sequence[Row], frame: look.Frame) -> float:
    """`panels` gives the title over each value of the `series`. Those of one title share a panel.

    A row that follows others of another series there is their total.
    """
    panels: dict[str, list[Row]] = {}
    for row in measured:
        panels.setdefault(chart.panels[row[chart.series]], []).append(row)
    heights = [len(own) for own in panels.values()]
    every = figure.subplots(len(panels), squeeze=False, height_ratios=heights)[:, 0]
    lines = 1
    for axes, (title, own) in zip(every, panels.items(), strict=True):
        _draw_bars(axes, chart, own)
        names = [opening(row[chart.labels]) for row in own]
        lines = max(lines, look.name_rows(axes, names, frame))
        axes.set_title(title)
        axes.xaxis.set_major_locator(look.round_ticks(3 if frame == look.NARROW else 6))
    every[-1].set_xlabel(look.wrap(chart.axis, 2 * frame.label_letters - 10))
    every[-1].plot([], [], color=look.INK, linewidth=1.8, label=look.ERROR_KEY)
    return 0.7 + 0.6 * len(panels) + (0.16 + 0.12 * lines) * len(measured)


def _draw_bars(axes: Axes, chart: Chart, measured: Sequence[Row]) -> None:
    xs, lows, highs = look.with_intervals(measured, chart.estimate)
    for y, (row, x, low, high) in enumerate(zip(measured, xs, lows, highs, strict=True)):
        marks = look.OVER if low > 0 else look.UNDER if high < 0 else look.UNSURE
        is_total = row[chart.series] != measured[0][chart.series]
        colour = look.INK if is_total else marks["color"]
        axes.barh(y, x, 0.6, color=colour, alpha=0.35)
        axes.hlines(y, low, high, color=colour, linewidth=1.8)
        look.write_at_right(axes, y, signed(x), colour)
        if is_total:
            axes.axhline(y - 0.5, color=look.FAINT, linewidth=0.6)
    axes.axvline(0, color=look.FAINT, linewidth=1)
    axes.use_sticky_edges = False
    axes.grid(axis="x")
