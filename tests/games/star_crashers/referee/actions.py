"""Which ship may act, and how many actions it has."""

from . import counts, transport
from .deeds import DEEDS
from .effects import effect_used, go_off, has_free_action
from .log import Rule
from .moves import MOVES


def follow_action(table, seat, action):
    ship, verb, require = table.ships[action["ship"]], action["verb"], table.log.require
    require(ship in table.fleet(seat), Rule.TURNS, f"seat {seat} does not command this ship")
    if verb == "deploy":
        transport.check_deploy(table, ship)
        transport.deploy(table, ship.carrier, [ship])
        go_off(table)
        return
    require(not ship.done, Rule.ACTIONS, "this ship has finished its turn")
    if table.acting not in (None, ship):
        one_each = table.options["turn_order"] == "alternate-ships"
        require(not one_each, Rule.TURNS, "a player uses one ship at a time")
        _finish(table, table.acting)
    table.acting = ship
    if verb == "pass":
        _finish(table, ship)
        return
    cost = effect_used(table, action)["takes"] if verb == "use" else 1
    was_crippled = ship.crippled and cost > 0
    paid = _spend(table, ship, verb, table.ram_cost if verb == "ram" else cost)
    counts.spend(table, ship, action, paid)
    (MOVES | DEEDS)[verb](table, ship, action)
    transport.deliver_at_station(table)
    go_off(table)
    spent = was_crippled or not (ship.actions_left or has_free_action(table, ship))
    if ship.done or not ship.in_play or (spent and not ship.move_left):
        _finish(table, ship, was_crippled)


def _spend(table, ship, verb, cost):
    require = table.log.require
    if verb in MOVES:
        require(not ship.carrier, Rule.TRANSPORT, "a carried ship cannot move")
        require(not ship.trap, Rule.TRAPS, "a trapped ship cannot move")
        able = table.options["crippled_moves"] or not ship.crippled
        require(able, Rule.ACTIONS, "cripples do not move under this reading")
        cost -= ship.move_left > 0
    else:
        ship.move_left = 0.0
    require(cost <= ship.actions_left, Rule.ACTIONS, "it has too few actions left")
    ship.actions += cost
    return cost


def _finish(table, ship, was_crippled=False):
    counts.forgo(table, ship, was_crippled)
    ship.done, ship.move_left, table.acting = True, 0.0, None
