"""The live blips in columns, so that the processor can measure to several at once."""

from dataclasses import dataclass

from sim.core.compiling import kernel
from sim.core.geometry import Point, at
from sim.core.records import slots
from sim.games.star_crashers.rules.state import BLIP_SLOTS, Table

LANES = 16
"""Rows that a vectorized loop takes in one pass. A remainder would go one by one."""
NO_SHIP = 1e7
"""A squared distance beyond any table."""


@dataclass(slots=True)
class Chart:
    rows: int = 0
    """Rounded up to whole `LANES`. The spare rows are worked on and never read."""
    x: list[float] = slots(float, BLIP_SLOTS)
    y: list[float] = slots(float, BLIP_SLOTS)
    neighbours: list[float] = slots(float, BLIP_SLOTS)
    """Face-down blips one move away."""
    density: list[float] = slots(float, BLIP_SLOTS)
    """Face-down blips round about, the nearer counting for more."""
    rival: list[float] = slots(float, BLIP_SLOTS)
    waiting: list[float] = slots(float, BLIP_SLOTS)
    done: list[float] = slots(float, BLIP_SLOTS)
    """Squared distances to the nearest rival, own ship yet to act, and own ship that has."""
    friend: list[float] = slots(float, BLIP_SLOTS)
    """The moves in which another own ship could be there, counting those that it must sit out."""


@kernel
def plot_blips(table: Table, chart: Chart) -> None:
    chart.rows = (table.live_count + LANES - 1) // LANES * LANES
    for row in range(table.live_count):
        chart.x[row], chart.y[row] = at(table.blips[table.live[row]])
    for row in range(chart.rows):
        chart.rival[row] = NO_SHIP
        chart.neighbours[row] = chart.density[row] = 0.0


@kernel
def squared_to(chart: Chart, row: int, spot: Point) -> float:
    dx, dy = chart.x[row] - spot.x, chart.y[row] - spot.y
    return dx * dx + dy * dy


@kernel
def plot_rival(chart: Chart, spot: Point) -> None:
    for row in range(chart.rows):
        chart.rival[row] = lesser(chart.rival[row], squared_to(chart, row, spot))


@kernel
def plot_friend(chart: Chart, spot: Point, done: bool) -> None:
    if done:
        for row in range(chart.rows):
            chart.done[row] = lesser(chart.done[row], squared_to(chart, row, spot))
    else:
        for row in range(chart.rows):
            chart.waiting[row] = lesser(chart.waiting[row], squared_to(chart, row, spot))


@kernel
def plot_neighbour(chart: Chart, spot: Point, move: float, region: float) -> None:
    fading = 1.0 / (region * region)
    for row in range(chart.rows):
        squared = squared_to(chart, row, spot)
        chart.neighbours[row] += 1.0 if squared <= move * move else 0.0
        chart.density[row] += greater(1.0 - squared * fading, 0.0)


@kernel
def lesser(a: float, b: float) -> float:
    """By arithmetic: storing a `min` compiles to a masked store, which some processors crawl at."""
    return (a + b - abs(a - b)) * 0.5


@kernel
def greater(a: float, b: float) -> float:
    return (a + b + abs(a - b)) * 0.5
