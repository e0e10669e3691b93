"""Drawing a chart from its table. No pyplot, so no window opens and no global style changes."""

import io
import math
import textwrap

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine

from sim.page.charts.bars import bars, moves, series
from sim.page.charts.dots import dots
from sim.page.charts.gaps import gaps
from sim.page.charts.heat import heat
from sim.page.charts.lines import line, lines, panels, steps
from sim.page.charts.look import ALONE, FAINT, INK, NARROW, Frame, our_style
from sim.page.charts.ranges import ranges
from sim.page.charts.rungs import rungs
from sim.page.charts.shifts import shifts
from sim.page.charts.trials import trials
from sim.page.sections import Chart
from sim.page.wording import Row, opening, rows

KINDS = {
    "dots": dots,
    "costs": dots,
    "line": line,
    "lines": lines,
    "panels": panels,
    "series": series,
    "bars": bars,
    "gaps": gaps,
    "moves": moves,
    "steps": steps,
    "heat": heat,
    "trials": trials,
    "ranges": ranges,
    "rungs": rungs,
    "shifts": shifts,
}
"""Each draws on the figure, and returns the inches of height that it needs."""
SCREEN_DPI = 110


class NotebookFigure(Figure):
    """A figure that a notebook can show. It shows a plain one only once pyplot has started."""

    def _repr_png_(self) -> bytes:
        image = io.BytesIO()
        self.savefig(image, format="png", dpi=SCREEN_DPI)
        return image.getvalue()


@our_style()
def draw(chart: Chart, table: pd.DataFrame, frame: Frame = ALONE) -> Figure:
    layout = ConstrainedLayoutEngine(w_pad=frame.edge, h_pad=0.08)
    figure = NotebookFigure(layout=layout, dpi=150, facecolor="white")
    picked = table[table[chart.where]] if chart.where else table
    measured = [_in_words(chart, row) for row in rows(picked.dropna(subset=[chart.estimate]))]
    height = KINDS[chart.kind](figure, chart, measured, frame)
    if frame.titled:
        title = textwrap.fill(chart.title, 62)
        figure.suptitle(
            title, x=frame.edge / frame.inches, ha="left", size=13, weight="bold", c=INK
        )
        height += title_height(title) + 0.05
    height += _legend(figure, chart, frame)
    figure.set_size_inches(frame.inches, height)
    # Laid out once and for all. Otherwise each saving draws the figure twice.
    layout.execute(figure)
    figure.set_layout_engine(None)
    return figure


def _in_words(chart: Chart, row: Row) -> Row:
    """Its verdict stays as it is, since the marks go by that."""
    named = (column for column in chart.names if column != "verdict")
    words = {c: opening(chart.names[c][row[c]]) for c in named if row[c] in chart.names[c]}
    return Row(row | words)


def title_height(title: str) -> float:
    """Inches from the top of the figure to just under it."""
    return 0.1 + 0.21 * len(title.splitlines())


def _legend(figure: Figure, chart: Chart, frame: Frame) -> float:
    """Returns the height that it needs beyond one line's."""
    columns = (1 if frame == NARROW else 2) * (2 if chart.series and chart.kind != "heat" else 1)
    is_note = chart.kind == "heat"
    legend = figure.legend(
        loc="outside lower center",
        ncols=columns,
        frameon=False,
        fontsize=9,
        handlelength=0 if is_note else 2,
    )
    texts = legend.get_texts()
    for text in texts:
        words = (
            textwrap.fill(text.get_text(), round(13 * frame.inches)) if is_note else text.get_text()
        )
        text.set(color=FAINT, text=words)
    count = sum(len(text.get_text().splitlines()) for text in texts)
    return 0.2 * ((count if is_note else math.ceil(count / columns)) - 1)
