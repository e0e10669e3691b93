"""The outlook: how near the rivals' ships, and the player's others, are to each blip."""

from sim.engine.geometry import at

from ...rules.dice import gun_dice
from ...rules.pieces import NOBODY, Ship, Status
from ...rules.queries import same_team
from ...rules.ranges import full_move
from ...rules.state import ADJACENT, Table
from ..chart import squared_to
from ..decision import Presence
from ..errands import fights_back
from ..mind import Mind
from ..survey import is_able
from ..worth import repair_chance

ALL_FREE = 64


def reach_squared(length: float) -> float:
    """Of the blips that a ship gets adjacent to by going so far."""
    return (length + ADJACENT) * (length + ADJACENT)


def look_out(table: Table, mind: Mind, ship: int) -> None:
    """Bring it up to date. The acting ship, if one is chosen, is left out of its own friends."""
    outlook, chart = mind.decision.outlook, mind.chart
    note_blips(table, mind)
    if outlook.surveyed != mind.surveys:
        plot_rivals(table, mind)
        wipe(outlook.finished, chart.rows)
    if outlook.surveyed != mind.surveys or outlook.ship != ship or ship == NOBODY:
        plot_friends(table, mind, ship)
    outlook.surveyed, outlook.ship = mind.surveys, ship
    for row in range(0 if ship == NOBODY else chart.live_count):
        crowd = outlook.rivals.attention[row] + outlook.waiting.attention[row]
        crowd += outlook.finished.attention[row]
        free = int(ALL_FREE / (1.0 + 4.0 * crowd * crowd))
        outlook.free[row] = free * (outlook.hidden[row] + outlook.open[row])


def note_blips(table: Table, mind: Mind) -> None:
    outlook, chart = mind.decision.outlook, mind.chart
    for row in range(chart.rows):
        outlook.hidden[row] = outlook.open[row] = outlook.free[row] = 0
        outlook.live[row] = 0.0
    for index in range(table.hidden_count):
        row = mind.notes[table.live[index]].row
        outlook.hidden[row], outlook.live[row] = 1, 1.0
    outlook.enemies = 0
    for index in range(table.hidden_count, table.live_count):
        blip = table.blips[table.live[index]]
        row, is_open = mind.notes[blip.id].row, blip.status == Status.OPEN
        outlook.open[row], outlook.live[row] = is_open + 0, 1.0 * is_open
        outlook.enemy_rows[outlook.enemies] = row
        outlook.enemies += is_open and fights_back(table, blip)


def plot_rivals(table: Table, mind: Mind) -> None:
    rivals = mind.decision.outlook.rivals
    wipe(rivals, mind.chart.rows)
    for seat in range(table.rules.players):
        player = table.players[seat]
        for number in range(0 if same_team(table, seat, table.now.seat) else player.ship_count):
            if is_able(table.ships[player.ships[number]]):
                plot(table, mind, rivals, table.ships[player.ships[number]])


def plot_friends(table: Table, mind: Mind, but: int) -> None:
    """A ship that has acted stays where it is, so it is plotted only once."""
    outlook, player = mind.decision.outlook, table.players[table.now.seat]
    wipe(outlook.waiting, mind.chart.rows)
    for number in range(player.ship_count):
        friend = table.ships[player.ships[number]]
        is_new = not friend.finished or outlook.plotted[friend.id] != mind.surveys
        if is_able(friend) and friend.id != but and is_new:
            plot(table, mind, outlook.finished if friend.finished else outlook.waiting, friend)
            outlook.plotted[friend.id] = mind.surveys if friend.finished else 0


def wipe(presence: Presence, rows: int) -> None:
    presence.ships = 0
    for row in range(rows):
        presence.in_one[row] = presence.in_two[row] = presence.attention[row] = 0.0
        presence.guns[row] = presence.tools[row] = 0.0


def plot(table: Table, mind: Mind, presence: Presence, ship: Ship) -> None:
    outlook, chart, spot = mind.decision.outlook, mind.chart, at(ship)
    move = full_move(table.rules, ship)
    one, two = reach_squared(move), reach_squared(2 * move)
    guns, tools = 1.0 * gun_dice(table.rules, ship), repair_chance(mind, ship)
    presence.ships += 1
    for row in range(chart.rows):
        squared = squared_to(chart, row, spot)
        in_one = 1.0 * (squared <= one)
        presence.in_one[row] += in_one
        presence.in_two[row] += 1.0 * (squared <= two)
        presence.guns[row] += in_one * guns
        presence.tools[row] += in_one * tools
        nearness = one / (one + squared)
        outlook.pull[row] = nearness * nearness * nearness * outlook.live[row]
    total = 1e-9
    for row in range(chart.live_count):
        total += outlook.pull[row]
    share = 1.0 / total
    for row in range(chart.rows):
        presence.attention[row] += share * outlook.pull[row]
