"""A line of squares for each finding: one for each time that it was tested again."""

import textwrap
from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from sim.experiment.effects import BASELINE
from sim.page.charts import look
from sim.page.sections import Chart
from sim.page.wording import Row
from sim.stats.verdicts import FAILS, HOLDS, TOO_CLOSE

KEYS = {HOLDS: "Still true", TOO_CLOSE: "Too close to call", FAILS: "No longer true"}
LOOKS: dict[str, dict[str, Any]] = {
    HOLDS: {"marker": "s", "color": look.UNDER["color"]},
    TOO_CLOSE: look.UNSURE | {"marker": "s", "markeredgewidth": 0.8},
    FAILS: {"marker": "X", "color": look.OVER["color"]},
}
GROUPS = {
    "bot": "Tested with other kinds of player",
    "reading": "Tested with a rule read another way",
}
SECOND_GROUP = 0.4
"""Where it starts, across the figure."""
LINE, SQUARES, GAP = 0.17, 0.24, 0.14
"""Inches: of a line of text, of a line of squares, and between findings."""
WIDEST_STEP = 0.2
LETTERS_AN_INCH = 12


def trials(figure: Figure, chart: Chart, measured: Sequence[Row], frame: look.Frame) -> float:
    """It is drawn in inches, from the top down."""
    axes, letters = figure.subplots(), round(LETTERS_AN_INCH * frame.inches)
    starts = dict(zip(GROUPS, (0, SECOND_GROUP), strict=True))
    titles = [textwrap.fill(title, round(0.4 * letters)) for title in GROUPS.values()]
    y = GAP + max(
        _write(axes, x, 0, title, color=look.FAINT)
        for x, title in zip(starts.values(), titles, strict=True)
    )
    for finding in look.distinct(measured, chart.series):
        own = [row for row in measured if row[chart.series] == finding]
        y += _write(axes, 0, y, textwrap.fill(finding, letters), color=look.INK)
        for kind, start in starts.items():
            room = (SECOND_GROUP - 0.05 if start == 0 else 1 - start) * frame.inches
            verdicts = [row["verdict"] for row in own if row["kind"] == kind]
            _draw_squares(axes, verdicts, start, y + SQUARES / 2, room, frame)
        y += SQUARES
        for row in (row for row in own if row["verdict"] == FAILS):
            x = starts.get(row["kind"], 0)
            words = textwrap.fill(_exception(row, chart), round((1 - x) * letters))
            y += _write(axes, x, y, words, color=look.OVER["color"])
        y += GAP
    axes.set(xlim=(-0.005, 1), ylim=(y, 0), xticks=[], yticks=[])
    axes.spines["bottom"].set_visible(False)
    for verdict, marks in LOOKS.items():
        axes.plot([], [], linestyle="", markersize=8, label=KEYS[verdict], **marks)
    return y + 0.5


def _draw_squares(
    axes: Axes, verdicts: Sequence[str], start: float, y: float, room: float, frame: look.Frame
) -> None:
    ordered = sorted((each for each in verdicts if each in LOOKS), key=list(LOOKS).index)
    step = min(WIDEST_STEP, room / max(1, len(ordered)))
    for verdict, marks in LOOKS.items():
        places = (place for place, each in enumerate(ordered) if each == verdict)
        xs = [start + (place + 0.4) * step / frame.inches for place in places]
        axes.plot(xs, [y] * len(xs), linestyle="", markersize=46 * step, **marks)


def _exception(trial: Row, chart: Chart) -> str:
    name = trial[chart.labels]
    if trial["kind"] == BASELINE:
        return "Not true in a second set of games"
    return f"Not true {name[:1].lower()}{name[1:]}" if chart.names else f"Not true under {name}"


def _write(axes: Axes, x: float, y: float, words: str, **marks: Any) -> float:
    """Returns the height that it takes."""
    axes.text(x, y, words, va="top", size=look.TEXT - 0.5, in_layout=False, **marks)
    return LINE * len(words.splitlines())
