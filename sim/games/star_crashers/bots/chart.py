"""The live blips in columns, so that the processor can measure to several at once.

A loop over `chart.rows` compiles to vector instructions if it has no branches, and reads nothing
from a record but the columns: the compiler fears that any other field changes as the loop writes.
"""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from sim.engine.geometry import Point, at
from sim.engine.records import slots

from ..rules.state import ADJACENT, BLIP_SLOTS, Table

_VECTORS = np.show_config(mode="dicts")["SIMD Extensions"].get("found", ())
LANES = 8 if {"X86_V4", "AVX512F"} & set(_VECTORS) else 4
"""The rows that this processor takes in one pass. A remainder would go one by one."""
ROWS = BLIP_SLOTS + 40
"""Columns exactly 4 kB apart would compete for the same few places in the processor's cache."""
NO_SHIP = 1e7
"""A squared distance beyond any table."""
FAR = 3.0
"""Sticks beyond which one ship or blip is as far off as another."""
ROUNDER = 1.5 * 2.0**52
"""A sum with this has no room for a fraction."""


@dataclass(slots=True)
class Chart:
    rows: int = 0
    """Rounded up to whole `LANES`. The spare rows are worked on and never read."""
    hidden_count: int = 0
    live_count: int = 0
    blip: list[int] = slots(int, ROWS)
    x: list[float] = slots(float, ROWS)
    y: list[float] = slots(float, ROWS)
    density: list[float] = slots(float, ROWS)
    """Face-down blips round about, the nearer counting for more."""
    rival: list[float] = slots(float, ROWS)
    friend: list[float] = slots(float, ROWS)
    waiting: list[float] = slots(float, ROWS)
    """Squared distances to the nearest rival, other own ship, and such a ship yet to act."""
    rival_sticks: list[float] = slots(float, ROWS)
    appeal: list[float] = slots(float, ROWS)
    """The part of a score that is the same for every ship."""
    sticks: list[float] = slots(float, ROWS)
    spare: list[float] = slots(float, ROWS)
    behind_friend: list[float] = slots(float, ROWS)
    behind_rival: list[float] = slots(float, ROWS)
    worth: list[float] = slots(float, ROWS)
    """The acting ship's `Trip` to each."""
    exploring: list[float] = slots(float, ROWS)
    """The worth of the acting ship's trip there, were the blip face down."""


def in_lanes(rows: int) -> int:
    return (rows + LANES - 1) // LANES * LANES


def plot_blips(table: Table, chart: Chart) -> None:
    chart.hidden_count, chart.live_count = table.hidden_count, table.live_count
    chart.rows = in_lanes(table.live_count)
    for row in range(table.live_count):
        chart.blip[row] = table.live[row]
        chart.x[row], chart.y[row] = at(table.blips[table.live[row]])
    for row in range(chart.rows):
        chart.rival[row], chart.density[row] = NO_SHIP, 0.0


def squared_to(chart: Chart, row: int, spot: Point) -> float:
    dx, dy = chart.x[row] - spot.x, chart.y[row] - spot.y
    return dx * dx + dy * dy


def plot_rival(chart: Chart, spot: Point, counts: bool) -> None:
    absent = NO_SHIP * (not counts)
    for row in range(chart.rows):
        chart.rival[row] = lesser(chart.rival[row], squared_to(chart, row, spot) + absent)


def plot_friend(chart: Chart, spot: Point) -> None:
    for row in range(chart.rows):
        chart.friend[row] = lesser(chart.friend[row], squared_to(chart, row, spot))


def plot_neighbour(chart: Chart, spot: Point, region: float, weight: float) -> None:
    fading = 1.0 / (region * region)
    for row in range(chart.rows):
        chart.density[row] += weight * pull(chart, row, spot, fading)


def pull(chart: Chart, row: int, spot: Point, fading: float) -> float:
    return up_to(1.0 - squared_to(chart, row, spot) * fading, 1.0)


def in_sticks(squared: float, per_stick: float) -> float:
    """The way to get adjacent. Without `abs`, the root would be a call to the C library."""
    return (sqrt(abs(squared)) - ADJACENT) * per_stick


def closeness(sticks: float) -> float:
    """From 1 when adjacent, down to 0 when `FAR` off."""
    return 1.0 - up_to(sticks, FAR) * (1.0 / FAR)


def lesser(a: float, b: float) -> float:
    """Without the sum, storing it over `a` is a masked store, which some processors crawl at."""
    a += 0.0
    return a if a < b else b


def up_to(value: float, most: float) -> float:
    """The value, kept between 0 and `most`."""
    floored = value if value > 0.0 else 0.0
    return floored if floored < most else most + 0.0


def whole(value: float) -> float:
    """Rounded down, to 0 at least. `int` would stop a loop from being vectorized."""
    return (up_to(value, NO_SHIP) - 0.5 + ROUNDER) - ROUNDER
