"""The survey: what `tactician` notes of the table as its turn starts, and as each ship's does."""

from sim.engine.geometry import at, within

from ..rules.pieces import ACTIONS_PER_TURN, NOBODY, Ship, is_crippled
from ..rules.queries import same_team
from ..rules.state import ADJACENT, Scans, Table
from .chart import NO_SHIP, Chart, closeness, in_sticks, plot_friend, plot_rival
from .density import plot_density
from .mind import Mind
from .using import is_feature, worth_of_being_at
from .worth import weigh_deck


def survey(table: Table, scans: Scans, mind: Mind) -> None:
    chart = mind.chart
    weigh_deck(table, scans, mind)
    plot_density(table, mind)
    mind.surveyed, mind.arrivals = table.now.turn, table.now.arrivals
    mind.surveys += 1
    mind.charted_for = NOBODY
    if mind.en_route != table.now.acting:
        mind.en_route = NOBODY

    for seat in range(table.rules.players):
        player = table.players[seat]
        for number in range(0 if same_team(table, seat, table.now.seat) else player.ship_count):
            ship = table.ships[player.ships[number]]
            plot_rival(chart, at(ship), is_able(ship))
    take_notes(table, mind)


def is_able(ship: Ship) -> bool:
    """Whether it could go for a blip: it is neither trapped nor crippled."""
    return (ship.trap == NOBODY) & (not is_crippled(ship))


def take_notes(table: Table, mind: Mind) -> None:
    weights, chart, per_stick = mind.style.weights, mind.chart, 1.0 / table.rules.stick
    cluster, rival_near = weights.cluster, weights.rival_near
    for row in range(chart.rows):
        chart.rival_sticks[row] = sticks = in_sticks(chart.rival[row], per_stick)
        chart.appeal[row] = cluster * chart.density[row] + rival_near * closeness(sticks)
    probe = table.now.probe
    for row in range(table.live_count):
        blip = table.blips[table.live[row]]
        mind.notes[blip.id].row = row
        # A face-down blip has been counted among its own neighbours.
        chart.appeal[row] -= cluster * (row < table.hidden_count)
        if probe != NOBODY and within(blip, table.ships[probe], table.rules.stick):
            chart.appeal[row] += weights.near_probe
    for index in range(table.station + 1, table.ship_count if table.rules.triggers != 0 else 0):
        for row in range(table.live_count if is_feature(table.ships[index]) else 0):
            worth = worth_of_being_at(table, table.ships[index], at(table.blips[table.live[row]]))
            chart.appeal[row] += weights.work_now * worth


def chart_friends(table: Table, mind: Mind, ship: Ship) -> None:
    """Note how near the player's other ships are to each blip."""
    chart, player = mind.chart, table.players[ship.seat]
    mind.charted_for = ship.id
    # Listed first, without a branch: the processor could not guess which ships count.
    waiting = finished = 0
    for number in range(player.ship_count):
        friend = table.ships[player.ships[number]]
        mind.yet_to_act[waiting] = mind.have_acted[finished] = friend.id
        counts = is_able(friend) & (friend.id != ship.id) & (friend.carrier != ship.id)
        waiting += counts & (not friend.finished)
        finished += counts & friend.finished
    for row in range(chart.rows):
        chart.friend[row] = NO_SHIP
    for number in range(waiting):
        plot_friend(chart, at(table.ships[mind.yet_to_act[number]]))
    for row in range(chart.rows):
        chart.waiting[row] = chart.friend[row]
    for number in range(finished):
        plot_friend(chart, at(table.ships[mind.have_acted[number]]))


def is_backed_up(chart: Chart, row: int, stick: float) -> bool:
    """Whether another own ship can still get to the blip this turn."""
    reach = ACTIONS_PER_TURN * stick + ADJACENT
    return chart.waiting[row] <= reach * reach
