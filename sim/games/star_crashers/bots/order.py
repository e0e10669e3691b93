"""The order in which `tactician`'s ships act."""

from math import sqrt

from sim.core.compiling import kernel
from sim.core.geometry import at
from sim.games.star_crashers.bots.chart import squared_to
from sim.games.star_crashers.bots.mind import Mind
from sim.games.star_crashers.bots.survey import FAR
from sim.games.star_crashers.rules.pieces import NOBODY, Ship
from sim.games.star_crashers.rules.queries import can_act, gun_dice, is_crippled
from sim.games.star_crashers.rules.state import Table


@kernel
def plan_order(table: Table, mind: Mind) -> None:
    """Sort the ships by urgency. Equals keep their places in the fleet."""
    player = table.players[table.now.seat]
    mind.damaged_ships = 0
    for number in range(player.ship_count):
        ship = table.ships[player.ships[number]]
        mind.damaged_ships += ship.damage > 0
        place, urgency = number, urgency_of(table, mind, ship)
        while place > 0 and mind.urgency[place - 1] >= urgency:
            mind.to_act[place] = mind.to_act[place - 1]
            mind.urgency[place] = mind.urgency[place - 1]
            place -= 1
        mind.to_act[place], mind.urgency[place] = ship.id, urgency
    mind.waiting = player.ship_count


@kernel
def urgency_of(table: Table, mind: Mind, ship: Ship) -> float:
    weights = mind.style.weights
    if ship.trap != NOBODY:
        return weights.first_trapped
    if is_crippled(ship):
        return weights.first_cripple
    urgency = weights.first_transport * (ship.berths > 0) + weights.first_scout * ship.scans
    urgency += weights.first_passenger * (ship.carrier != NOBODY)
    urgency += weights.first_gunner * gun_dice(table.rules, ship)
    hidden, live = table.hidden_count, table.live_count
    urgency += weights.first_explorer * nearness(table, mind, ship, 0, hidden)
    return urgency + weights.first_worker * nearness(table, mind, ship, hidden, live)


@kernel
def nearness(table: Table, mind: Mind, ship: Ship, first: int, end: int) -> float:
    """From 0 to 1, for the nearest of the blips in these rows of the chart."""
    far = FAR * table.rules.stick
    least = far * far
    for row in range(first, end):
        squared = squared_to(mind.chart, row, at(ship))
        least = squared if squared < least else least
    return 1.0 - sqrt(least) / far


@kernel
def next_in_order(table: Table, mind: Mind) -> int:
    while mind.waiting > 0:
        ship = table.ships[mind.to_act[mind.waiting - 1]]
        if can_act(ship):
            return ship.id
        mind.waiting -= 1
    return NOBODY
