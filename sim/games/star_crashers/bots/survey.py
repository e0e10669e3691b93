"""What `tactician` notes at the start of a turn: who and what is near each blip.

The loops run over whole columns of the chart, so that the processor takes several blips at once.
"""

from math import sqrt

from sim.core.compiling import kernel
from sim.core.geometry import Point, at, within
from sim.games.star_crashers.bots.mind import LANES, Chart, Mind
from sim.games.star_crashers.bots.worth import worth_of_pay, worth_seen
from sim.games.star_crashers.rules.pieces import NOBODY
from sim.games.star_crashers.rules.queries import (
    is_crippled,
    is_in_space,
)
from sim.games.star_crashers.rules.state import ADJACENT, Table

FAR = 3.0
"""Sticks beyond which one ship is as far off as another."""
NO_SHIP = 1e7
"""A squared distance beyond any table."""


@kernel
def survey(table: Table, mind: Mind) -> None:
    weights, chart = mind.style.weights, mind.chart
    for blip_type in range(0 if mind.surveyed else table.rules.blip_type_count):
        worth = worth_seen(table, weights, blip_type) + worth_of_pay(table, weights, blip_type)
        mind.face_down_worth[blip_type] = worth
    mind.surveyed = table.now.turn
    if mind.en_route != table.now.acting:
        mind.en_route = NOBODY
    mind.damaged_ships = 0

    plot_blips(table, chart)
    for seat in range(table.rules.players):
        player, own = table.players[seat], seat == table.now.seat
        for number in range(player.ship_count):
            ship = table.ships[player.ships[number]]
            mind.damaged_ships += own & (ship.damage > 0)
            if is_in_space(ship) & (not is_crippled(ship)):
                if own:
                    plot_own_ship(chart, at(ship))
                else:
                    plot_rival(chart, at(ship))
    for index in range(table.hidden_count):
        count_neighbour(chart, Point(chart.x[index], chart.y[index]), table.rules.stick + ADJACENT)
    take_notes(table, mind)


@kernel
def plot_blips(table: Table, chart: Chart) -> None:
    chart.rows = (table.live_count + LANES - 1) // LANES * LANES
    for row in range(table.live_count):
        chart.x[row], chart.y[row] = at(table.blips[table.live[row]])
    for row in range(chart.rows):
        chart.nearest[row] = chart.second[row] = chart.rival[row] = NO_SHIP
        chart.neighbours[row] = 0.0


@kernel
def squared_to(chart: Chart, row: int, spot: Point) -> float:
    dx, dy = chart.x[row] - spot.x, chart.y[row] - spot.y
    return dx * dx + dy * dy


@kernel
def plot_own_ship(chart: Chart, spot: Point) -> None:
    for row in range(chart.rows):
        squared, nearest = squared_to(chart, row, spot), chart.nearest[row]
        chart.second[row] = lesser(chart.second[row], greater(nearest, squared))
        chart.nearest[row] = lesser(nearest, squared)


@kernel
def plot_rival(chart: Chart, spot: Point) -> None:
    for row in range(chart.rows):
        chart.rival[row] = lesser(chart.rival[row], squared_to(chart, row, spot))


@kernel
def count_neighbour(chart: Chart, spot: Point, reach: float) -> None:
    for row in range(chart.rows):
        chart.neighbours[row] += 1.0 if squared_to(chart, row, spot) <= reach * reach else 0.0


@kernel
def take_notes(table: Table, mind: Mind) -> None:
    weights, chart, per_stick = mind.style.weights, mind.chart, 1.0 / table.rules.stick
    for row in range(table.live_count):
        blip = table.blips[table.live[row]]
        note = mind.notes[blip.id]
        note.nearest_distance = (sqrt(chart.nearest[row]) - ADJACENT) * per_stick
        note.second_distance = (sqrt(chart.second[row]) - ADJACENT) * per_stick
        note.rival_distance = lesser(sqrt(chart.rival[row]) * per_stick, FAR)
        neighbours = chart.neighbours[row] - (row < table.hidden_count)
        note.appeal = weights.cluster * neighbours + weights.marker * blip.markers
        note.appeal += weights.rival_near * (1.0 - note.rival_distance * (1.0 / FAR))
        probe = table.now.probe
        if probe != NOBODY and within(blip, table.ships[probe], table.rules.stick):
            note.appeal += weights.near_probe


@kernel
def lesser(a: float, b: float) -> float:
    """By arithmetic: storing a `min` compiles to a masked store, which some processors crawl at."""
    return (a + b - abs(a - b)) * 0.5


@kernel
def greater(a: float, b: float) -> float:
    return (a + b + abs(a - b)) * 0.5
