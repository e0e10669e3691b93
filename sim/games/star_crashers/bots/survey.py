"""What `tactician` notes of the table: at the start of a turn, and as each ship's turn comes."""

from math import sqrt

from sim.core.compiling import kernel
from sim.core.geometry import Point, at, within
from sim.games.star_crashers.bots.chart import (
    NO_SHIP,
    lesser,
    plot_blips,
    plot_friend,
    plot_neighbour,
    plot_rival,
)
from sim.games.star_crashers.bots.mind import Mind, Note
from sim.games.star_crashers.bots.worth import escape_chance, weigh_deck
from sim.games.star_crashers.rules.pieces import NOBODY, Ship
from sim.games.star_crashers.rules.queries import is_crippled, same_team
from sim.games.star_crashers.rules.state import ACTIONS_PER_TURN, ADJACENT, Scans, Table

FAR = 3.0
"""Sticks beyond which one ship or blip is as far off as another."""


@kernel
def survey(table: Table, scans: Scans, mind: Mind) -> None:
    chart, stick = mind.chart, table.rules.stick
    weigh_deck(table, scans, mind)
    mind.surveyed = table.now.turn
    mind.charted_for = NOBODY
    if mind.en_route != table.now.acting:
        mind.en_route = NOBODY

    plot_blips(table, chart)
    for row in range(table.hidden_count):
        plot_neighbour(chart, Point(chart.x[row], chart.y[row]), stick + ADJACENT, FAR * stick)
    for seat in range(table.rules.players):
        player = table.players[seat]
        for number in range(0 if same_team(table, seat, table.now.seat) else player.ship_count):
            ship = table.ships[player.ships[number]]
            if is_at_large(ship):
                plot_rival(chart, at(ship))
    take_notes(table, mind)
    note_trapped_rivals(table, mind)


@kernel
def is_at_large(ship: Ship) -> bool:
    return (ship.trap == NOBODY) & (not is_crippled(ship))


@kernel
def take_notes(table: Table, mind: Mind) -> None:
    weights, chart, per_stick = mind.style.weights, mind.chart, 1.0 / table.rules.stick
    for row in range(table.live_count):
        blip = table.blips[table.live[row]]
        note, itself = mind.notes[blip.id], row < table.hidden_count
        note.row = row
        note.rival_distance = (sqrt(chart.rival[row]) - ADJACENT) * per_stick
        note.second_flip = weights.second_flip * (chart.neighbours[row] > itself)
        note.appeal = weights.cluster * (chart.density[row] - itself)
        note.appeal += weights.rival_near * (1.0 - lesser(note.rival_distance, FAR) * (1.0 / FAR))
        probe = table.now.probe
        if probe != NOBODY and within(blip, table.ships[probe], table.rules.stick):
            note.appeal += weights.near_probe


@kernel
def note_trapped_rivals(table: Table, mind: Mind) -> None:
    weights = mind.style.weights
    for index in range(table.station):
        ship = table.ships[index]
        if ship.trap != NOBODY and not same_team(table, ship.seat, table.now.seat):
            about_to_go = weights.rival_escapes * escape_chance(mind, ship)
            mind.notes[ship.trap].appeal += weights.rival_trapped - about_to_go


@kernel
def chart_friends(table: Table, mind: Mind, ship: Ship) -> None:
    """Note how soon the player's other ships could get to each blip."""
    chart, player, per_stick = mind.chart, table.players[ship.seat], 1.0 / table.rules.stick
    mind.charted_for = ship.id
    for row in range(chart.rows):
        chart.waiting[row] = chart.done[row] = NO_SHIP
    for number in range(player.ship_count):
        friend = table.ships[player.ships[number]]
        if is_at_large(friend) & (friend.id != ship.id) & (friend.carrier != ship.id):
            plot_friend(chart, at(friend), friend.finished)
    wait = ACTIONS_PER_TURN * mind.style.weights.friend_waits
    for row in range(chart.rows):
        sooner = lesser(sqrt(chart.waiting[row]), sqrt(chart.done[row]) + wait * table.rules.stick)
        chart.friend[row] = (sooner - ADJACENT) * per_stick


@kernel
def is_backed_up(table: Table, mind: Mind, note: Note) -> bool:
    """Whether another own ship can still get to the blip this turn."""
    reach = ACTIONS_PER_TURN * table.rules.stick + ADJACENT
    return mind.chart.waiting[note.row] <= reach * reach
