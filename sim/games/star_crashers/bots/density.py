"""Density: how thickly the face-down blips lie round each blip of the chart."""

from sim.engine.geometry import Point, at

from ..rules.pieces import Status
from ..rules.state import Table
from .chart import FAR, plot_blips, plot_neighbour, pull
from .mind import Mind

FEW_BLIPS = 32
"""So few are measured afresh sooner than the last chart is brought up to date."""


def plot_density(table: Table, mind: Mind) -> None:
    """Plot the blips. With many, measuring every pair each turn would be most of the bot's work."""
    chart, region = mind.chart, FAR * table.rules.stick
    # Effects can move blips.
    afresh = mind.surveyed == 0 or table.hidden_count <= FEW_BLIPS or table.rules.triggers != 0
    if not afresh:
        note_density(table, mind, region)
    plot_blips(table, chart)
    for row in range(table.hidden_count if afresh else 0):
        plot_neighbour(chart, Point(chart.x[row], chart.y[row]), region, 1.0)
    for row in range(0 if afresh else table.live_count):
        note, spot = mind.notes[chart.blip[row]], Point(chart.x[row], chart.y[row])
        stands = note.chart == mind.charts and at(note) == spot
        chart.density[row] = note.density if stands else density_at(table, mind, spot, region)


def note_density(table: Table, mind: Mind, region: float) -> None:
    """From the last chart, less the blips that have been flipped since. No others can come."""
    chart = mind.chart
    mind.charts += 1
    for row in range(chart.hidden_count):
        if table.blips[chart.blip[row]].status != Status.FACE_DOWN:
            plot_neighbour(chart, Point(chart.x[row], chart.y[row]), region, -1.0)
    for row in range(chart.live_count):
        note = mind.notes[chart.blip[row]]
        note.x, note.y = chart.x[row], chart.y[row]
        note.density, note.chart = chart.density[row], mind.charts


def density_at(table: Table, mind: Mind, spot: Point, region: float) -> float:
    density, fading = 0.0, 1.0 / (region * region)
    for row in range(table.hidden_count):
        density += pull(mind.chart, row, spot, fading)
    return density
