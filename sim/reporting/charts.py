"""Drawing a chart from its table. No pyplot, so no window opens and no global style changes."""

import re
import textwrap
from collections.abc import Sequence
from itertools import cycle
from typing import Any, NamedTuple

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.ticker import MaxNLocator

from sim.reporting.sections import Chart
from sim.reporting.wording import Row, Style, number, percent, rows, signed_percent, tenths
from sim.stats.verdicts import TOO_CLOSE

INK, FAINT, RULE, BAND = "#1c2430", "#566070", "#e3e6ea", "#d9e2ea"
# Okabe and Ito's colours, each with a shape of its own, so that colour is never the only cue.
OVER: dict[str, Any] = {"color": "#c25200", "marker": "^"}
UNDER: dict[str, Any] = {"color": "#0072b2", "marker": "v"}
WITHIN: dict[str, Any] = {"color": INK, "marker": "o"}
UNSURE: dict[str, Any] = {"color": FAINT, "marker": "o", "markerfacecolor": "white"}
SERIES = ("#0072b2", "#c25200", "#009e73", "#cc79a7", INK, "#e69f00", "#56b4e9")
SHAPES = "os^Dv"
TEXT = 10
INTERVAL_KEY = "95% interval, if wider than its dot"


class Frame(NamedTuple):
    inches: float
    label_letters: int
    titled: bool
    edge: float = 0.03


ALONE = Frame(7.6, 30, titled=True, edge=0.18)
WIDE = Frame(7.6, 30, titled=False)
NARROW = Frame(3.9, 20, titled=False)


class Dot(NamedTuple):
    label: str
    value: float
    low: float
    high: float
    centre: float
    margin: float
    verdict: str


def draw(chart: Chart, table: pd.DataFrame, frame: Frame = ALONE) -> Figure:
    figure = Figure(
        layout=ConstrainedLayoutEngine(w_pad=frame.edge, h_pad=0.08), dpi=150, facecolor="white"
    )
    axes = figure.subplots()
    _quieten(axes)
    picked = table[table[chart.where]] if chart.where else table
    measured = rows(picked.dropna(subset=[chart.estimate]))
    height = {"line": _line, "series": _series}.get(chart.kind, _dots)(axes, chart, measured, frame)
    if frame.titled:
        title = textwrap.fill(chart.title, 62)
        figure.suptitle(
            title,
            x=frame.edge / frame.inches,
            ha="left",
            size=13,
            weight="bold",
            c=INK,
            parse_math=False,
        )
        height += 0.15 + 0.25 * len(title.splitlines())
    columns = (1 if frame == NARROW else 2) * (2 if chart.kind == "series" else 1)
    legend = figure.legend(loc="outside lower center", ncols=columns, frameon=False, fontsize=9)
    for text in legend.get_texts():
        text.set(color=FAINT, parse_math=False)
    figure.set_size_inches(frame.inches, height + 0.2 * (frame == NARROW))
    return figure


def _quieten(axes: Axes) -> None:
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(FAINT)
    axes.tick_params(length=0, pad=6, labelsize=TEXT, labelcolor=INK)
    axes.set_axisbelow(True)


def _dots(axes: Axes, chart: Chart, measured: Sequence[Row], frame: Frame) -> float:
    dots = [_dot(chart, row) for row in measured]
    if chart.ranked:
        dots.sort(key=lambda dot: -dot.value)
    for y, dot in enumerate(dots):
        _draw_dot(axes, y, dot)
        if chart.kind == "costs":
            _draw_band(axes, dot, y - 0.34, y + 0.34)
    if dots and chart.kind != "costs":
        _draw_band(axes, dots[0], -0.5, len(dots) - 0.5)
    labels = [_wrap(dot.label, frame.label_letters) for dot in dots]
    axes.set_yticks(range(len(dots)), labels, parse_math=False)
    axes.set_ylim(max(1, len(dots)) - 0.5, -0.5)
    style = number if chart.kind == "costs" else percent if chart.reference else signed_percent
    _figures_at_right(axes, dots, style, frame)
    axes.use_sticky_edges = False
    axes.margins(x=0.07)
    axes.xaxis.set_major_locator(MaxNLocator(3 if frame == NARROW else 6, steps=[1, 2, 5, 10]))
    if chart.kind != "costs":
        axes.xaxis.set_major_formatter(_percent_tick)
    axes.grid(axis="x", color=RULE)
    axes.set_xlabel(chart.axis, size=TEXT, color=FAINT)
    axes.fill_between([], [], color=BAND, label=chart.key)
    axes.plot([], [], label=INTERVAL_KEY, **WITHIN)
    lines = max((len(label.splitlines()) for label in labels), default=1)
    return 1.2 + len(dots) * max(0.36, 0.06 + 0.17 * lines)


def _percent_tick(share: float, _position: float) -> str:
    return f"{round(100 * share, 6):zg}%".replace("-", "−")


def _dot(chart: Chart, row: Row) -> Dot:
    label = str(row[chart.labels])
    if chart.labels in ("seat", "seats"):
        label = f"{chart.labels.capitalize()} {label}"
    elif chart.labels in ("metric", "ability"):
        label = label.capitalize()
    value, low, high = (row[chart.estimate + end] for end in ("", "_low", "_high"))
    centre, margin = chart.reference or 0, chart.margin
    if chart.kind == "costs":
        centre, margin = row["printed"], margin * row["printed"]
    return Dot(label, value, low, high, centre, margin, row["verdict"])


def _draw_band(axes: Axes, dot: Dot, *edges: float) -> None:
    band = dot.centre - dot.margin, dot.centre + dot.margin
    axes.fill_betweenx(edges, *band, color=BAND, linewidth=0)
    axes.plot([dot.centre] * 2, edges, color=FAINT, linewidth=1, solid_capstyle="butt", zorder=1)


def _draw_dot(axes: Axes, y: int, dot: Dot) -> None:
    look = _look(dot)
    axes.plot(
        [dot.low, dot.high], [y, y], color=look["color"], linewidth=1.8, solid_capstyle="butt"
    )
    axes.plot(dot.value, y, markersize=6, **look)


def _look(dot: Dot) -> dict[str, Any]:
    if dot.verdict == TOO_CLOSE:
        return UNSURE
    if dot.value > dot.centre + dot.margin:
        return OVER
    return UNDER if dot.value < dot.centre - dot.margin else WITHIN


def _figures_at_right(axes: Axes, dots: Sequence[Dot], style: Style, frame: Frame) -> None:
    for y, dot in enumerate(dots):
        figure = style(dot.value)
        axes.annotate(
            figure if frame == NARROW else f"{figure}  {dot.verdict}",
            (1, y),
            xycoords=("axes fraction", "data"),
            xytext=(6, 0),
            textcoords="offset points",
            va="center",
            size=TEXT,
            color=_look(dot)["color"],
        )


def _wrap(label: str, letters: int) -> str:
    """A count stays on the same line as its ship."""
    glued = re.sub(r"(^|, |& )(\S+) (?!&)", "\\1\\2\xa0", label)
    return textwrap.fill(glued, letters, max_lines=4, placeholder="…").replace("\xa0", " ")


def _line(axes: Axes, chart: Chart, measured: Sequence[Row], frame: Frame) -> float:
    xs = [row[chart.labels] for row in measured]
    ys, lows, highs = ([r[chart.estimate + end] for r in measured] for end in ("", "_low", "_high"))
    colour = UNDER["color"]
    axes.plot(xs, ys, "o-", color=colour, markersize=4, label=INTERVAL_KEY)
    for x, y, low, high in zip(xs, ys, lows, highs, strict=True):
        axes.plot([x, x], [low, high], color=colour, linewidth=1.8, solid_capstyle="butt")
        top = y if pd.isna(high) else high
        axes.annotate(
            tenths(y), (x, top), (-3, 9), textcoords="offset points", ha="center", size=TEXT, c=INK
        )
    if chart.reference is not None:
        axes.axvline(chart.reference, color=BAND, linewidth=14, zorder=0)
        axes.fill_between([], [], color=BAND, label=chart.key)
    axes.set_xticks(xs)
    axes.margins(x=0.1)
    axes.set_ylim(0, 1.15 * axes.get_ylim()[1])
    axes.grid(axis="y", color=RULE)
    axes.set_xlabel(chart.labels.replace("_", " ").capitalize(), size=TEXT, color=FAINT)
    axes.set_ylabel(chart.axis, size=TEXT, color=FAINT)
    return 3.3


def _series(axes: Axes, chart: Chart, measured: Sequence[Row], frame: Frame) -> float:
    """A row for each label, with a stem in it for each series."""
    labels = list(dict.fromkeys(row[chart.labels] for row in measured))
    names = list(dict.fromkeys(row[chart.series] for row in measured))
    for place, (name, colour, shape) in enumerate(zip(names, cycle(SERIES), cycle(SHAPES))):
        own = [row for row in measured if row[chart.series] == name]
        ys = [labels.index(row[chart.labels]) + (place + 1) / (len(names) + 1) - 0.5 for row in own]
        xs, lows, highs = ([r[chart.estimate + end] for r in own] for end in ("", "_low", "_high"))
        axes.hlines(ys, 0, xs, color=colour, linewidth=5, alpha=0.3)
        axes.hlines(ys, lows, highs, color=colour, linewidth=1.8)
        axes.plot(xs, ys, shape, color=colour, markersize=5, label=_wrap(name, 20))
    axes.axvline(0, color=FAINT, linewidth=1)
    wrapped = [_wrap(label.replace("_", " ").capitalize(), frame.label_letters) for label in labels]
    axes.set_yticks(range(len(labels)), wrapped, parse_math=False)
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.xaxis.set_major_locator(MaxNLocator(4 if frame == NARROW else 7, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(_percent_tick)
    axes.grid(axis="x", color=RULE)
    axes.set_xlabel(chart.axis, size=TEXT, color=FAINT)
    return 1.2 + len(labels) * 0.1 * (len(names) + 1)
