"""Single games, each against the range of the simulated games like it. A panel for each metric."""

import math
from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from sim.page.charts import look
from sim.page.sections import Chart
from sim.page.wording import Row

MOST_ROWS = 20
MIDDLE = "#a9bccd"
LOOKS = {
    "Logged game": look.WITHIN,
    "Logged, above the range": look.OVER,
    "Logged, below the range": look.UNDER,
}


def ranges(figure: Figure, chart: Chart, measured: Sequence[Row], frame: look.Frame) -> float:
    games = look.distinct(measured, chart.labels)
    drawn = games[:MOST_ROWS]
    labels = [look.wrap(game[:24] + ("…" if len(game) > 24 else ""), 12) for game in drawn]
    across = min(len(chart.panels), 2 if frame == look.NARROW else 4)
    down = math.ceil(len(chart.panels) / across)
    for place, (metric, title) in enumerate(chart.panels.items()):
        axes = figure.add_subplot(down, across, place + 1)
        own = [row for row in measured if row["metric"] == metric and row[chart.labels] in drawn]
        _panel(axes, own, [drawn.index(row[chart.labels]) for row in own])
        axes.set_title(title)
        axes.set_ylim(len(drawn) - 0.4, -0.6)
        axes.set_yticks([])
        if place % across == 0:
            axes.set_yticks(range(len(drawn)), labels)
            some = f"The first {len(drawn)} of {len(games):,} games"
            axes.set_ylabel(chart.axis if drawn == games else some)
    _key(figure.axes[0], chart, [row for row in measured if row[chart.labels] in drawn])
    lines = max(len(label.splitlines()) for label in labels)
    return 0.35 + down * (0.7 + len(drawn) * (0.1 + 0.16 * lines))


def _panel(axes: Axes, games: Sequence[Row], ys: Sequence[int]) -> None:
    for ends, colour in (
        (("simulated_low", "simulated_high"), look.BAND),
        (("lower_quartile", "upper_quartile"), MIDDLE),
    ):
        lows, highs = ([game[end] for game in games] for end in ends)
        widths = [high - low for low, high in zip(lows, highs, strict=True)]
        # The edge keeps a range of one whole number in sight.
        axes.barh(ys, widths, 0.55, lows, color=colour, edgecolor=colour, linewidth=1.5)
    for game, y in zip(games, ys, strict=True):
        axes.plot(game["logged"], y, markersize=5.5, **_look(game))
    axes.use_sticky_edges = False
    axes.margins(x=0.09)
    axes.xaxis.set_major_locator(look.round_ticks(4, integer=True))
    axes.tick_params(labelsize=look.TEXT - 1, pad=4)
    axes.grid(axis="x")


def _look(game: Row) -> dict[str, Any]:
    if not game["outside"]:
        return look.WITHIN
    return look.OVER if game["logged"] > game["simulated"] else look.UNDER


def _key(axes: Axes, chart: Chart, games: Sequence[Row]) -> None:
    axes.fill_between([], [], color=look.BAND, label=chart.key)
    axes.fill_between([], [], color=MIDDLE, label="Their middle half")
    for label, marks in LOOKS.items():
        if any(_look(game) is marks for game in games):
            axes.plot([], [], linestyle="", markersize=5.5, label=label, **marks)
