"""A strip for each finding, on a scale of its own, with its figure under every condition."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from sim.page.charts import look
from sim.page.sections import Chart
from sim.page.wording import Row
from sim.stats.fits import Floats
from sim.stats.verdicts import FAILS, HOLDS, TOO_CLOSE

LOOKS: dict[str, dict[str, Any]] = {
    HOLDS: look.UNDER | {"marker": "o", "markersize": 2.6},
    TOO_CLOSE: look.UNSURE | {"markersize": 2.6, "markeredgewidth": 0.7},
    FAILS: look.OVER | {"marker": "X", "markersize": 6, "markeredgewidth": 0},
}
TOP, BOTTOM = 0.24, 0.8
"""Of a row. Its name goes above, and its scale below."""
MOST_NAMED = 3
SPARE, MOST_FOR_NAMES = 0.05, 0.6
"""Of a strip. A failed trial is named on its far side, clear of the lines of the others."""
LETTER_INCHES = 0.075


class Scale(NamedTuple):
    least: float
    most: float

    def place(self, figures: Any) -> Floats:
        """From 0 to 1, across the strip."""
        return np.asarray((np.asarray(figures) - self.least) / (self.most - self.least))


def trials(figure: Figure, chart: Chart, measured: Sequence[Row], frame: look.Frame) -> float:
    axes = figure.subplots()
    findings = look.distinct(measured, chart.series)
    for y, finding in enumerate(findings):
        own = [row for row in measured if row[chart.series] == finding]
        scale = _scale(own, chart, frame)
        title = look.wrap(f"{finding}: {own[0]['measure']}", round(14 * frame.inches))
        _text(
            axes,
            0,
            y + TOP - 0.03,
            title,
            color=look.INK,
            size=look.TEXT - (frame == look.NARROW),
            va="bottom",
        )
        _draw_scale(axes, y, own[0], scale, frame)
        _draw_trials(axes, y, own, scale, chart)
    axes.set(xlim=(0, 1), ylim=(max(1, len(findings)), 0))
    axes.set_axis_off()
    axes.fill_between([], [], color=look.BAND, label=chart.key)
    for verdict, marks in LOOKS.items():
        axes.plot([], [], linewidth=0.8, label=verdict.capitalize(), **marks)
    return 0.5 + 1.3 * len(findings)


def _scale(trials: Sequence[Row], chart: Chart, frame: look.Frame) -> Scale:
    columns = ("estimate", "holds_from", "holds_to")
    figures = np.array([[*map(row.get, columns), *row.ends("estimate")] for row in trials])
    least, most = np.nanmin(figures), np.nanmax(figures)
    failed = [row for row in trials if row["verdict"] == FAILS]
    before, after = (
        _room([row[chart.labels] for row in failed if _is_below(row) == side], frame)
        for side in (True, False)
    )
    whole = (most - least or 1.0) / max(0.2, 1 - before - after)
    return Scale(least - before * whole, most + after * whole)


def _room(names: Sequence[str], frame: look.Frame) -> float:
    letters = max(map(len, names), default=0)
    return min(MOST_FOR_NAMES, SPARE + letters * LETTER_INCHES / frame.inches)


def _is_below(trial: Row) -> bool:
    return bool(trial["estimate"] < trial["holds_from"])


def _draw_scale(axes: Axes, y: int, claim: Row, scale: Scale, frame: look.Frame) -> None:
    """The range in which the finding holds, and the ticks."""
    start, stop = np.where(
        np.isnan(edges := scale.place([claim["holds_from"], claim["holds_to"]])), [0, 1], edges
    )
    axes.fill_between([start, stop], y + TOP, y + BOTTOM, color=look.BAND, linewidth=0, alpha=0.7)
    locator = look.round_ticks(4 if frame == look.NARROW else 6)
    ticks = [t for t in locator.tick_values(*scale) if 0.03 < scale.place(t) < 0.97]
    axes.vlines(scale.place(ticks), y + TOP, y + BOTTOM, color=look.RULE, linewidth=0.8, zorder=0)
    for tick in ticks:
        words = look.percent_tick(tick, 0) if claim["is_share"] else f"{round(tick, 9):g}"
        _text(axes, float(scale.place(tick)), y + BOTTOM + 0.02, words, ha="center", va="top")


def _draw_trials(axes: Axes, y: int, trials: Sequence[Row], scale: Scale, chart: Chart) -> None:
    ys = y + np.linspace(TOP, BOTTOM, len(trials) + 2)[1:-1]
    xs = scale.place([row[chart.estimate] for row in trials])
    lows, highs = scale.place([row.ends(chart.estimate) for row in trials]).T
    verdicts = np.array([row["verdict"] for row in trials])
    axes.hlines(ys, lows, highs, [LOOKS[each]["color"] for each in verdicts], linewidth=0.7)
    for verdict in dict.fromkeys(verdicts):
        axes.plot(xs[verdicts == verdict], ys[verdicts == verdict], ls="", **LOOKS[verdict])
    failed = np.flatnonzero(verdicts == FAILS)
    # Names on neighbouring lines would overlap. The table has them all.
    for n in failed[np.diff(ys[failed], prepend=-1) > 0.1][:MOST_NAMED]:
        x, side = (lows[n] - 0.01, "right") if _is_below(trials[n]) else (highs[n] + 0.01, "left")
        name = trials[n][chart.labels]
        _text(axes, x, ys[n], name, ha=side, va="center", color=look.OVER["color"], weight="bold")


def _text(axes: Axes, x: float, y: float, words: str, **marks: Any) -> None:
    usual: dict[str, Any] = {"size": look.TEXT - 2, "color": look.FAINT}
    axes.text(x, y, words, in_layout=False, **usual | marks)
