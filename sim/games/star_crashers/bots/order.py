"""The order in which `tactician`'s ships act."""

from sim.engine.compiling import kernel
from sim.engine.geometry import distance

from ..rules.pieces import NOBODY, Ship, Status
from ..rules.queries import can_act, gun_dice, is_crippled
from ..rules.state import Table
from .chart import closeness
from .mind import Mind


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
    if mind.heading[ship.id] == NOBODY:
        return urgency
    goal = table.blips[mind.heading[ship.id]]
    errand = weights.first_explorer * (goal.status == Status.FACE_DOWN)
    errand += weights.first_worker * (goal.status == Status.OPEN)
    return urgency + errand * closeness(distance(ship, goal) / table.rules.stick)


@kernel
def next_in_order(table: Table, mind: Mind) -> int:
    while mind.waiting > 0:
        ship = table.ships[mind.to_act[mind.waiting - 1]]
        if can_act(ship):
            return ship.id
        mind.waiting -= 1
    return NOBODY
