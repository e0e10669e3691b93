"""Which ship may act, and how many actions it has."""

from . import transport
from .deeds import DEEDS
from .log import Rule
from .moves import MOVES


def follow_action(table, seat, action):
    ship, verb, require = table.ships[action["ship"]], action["verb"], table.log.require
    require(ship in table.fleet(seat), Rule.TURNS, f"seat {seat} does not command this ship")
    if verb == "deploy":
        transport.check_deploy(table, ship)
        transport.deploy(table, ship.carrier, [ship])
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
    was_crippled = ship.crippled
    _spend(table, ship, verb)
    (MOVES | DEEDS)[verb](table, ship, action)
    transport.deliver_at_station(table)
    spent = was_crippled or ship.actions >= _allowance(ship)
    if ship.done or not ship.in_play or (spent and not ship.move_left):
        _finish(table, ship)


def _allowance(ship):
    return 1 if ship.crippled else 2


def _spend(table, ship, verb):
    require, cost = table.log.require, table.ram_cost if verb == "ram" else 1
    if verb in MOVES:
        require(not ship.carrier, Rule.TRANSPORT, "a carried ship cannot move")
        require(not ship.trap, Rule.TRAPS, "a trapped ship cannot move")
        able = table.options["crippled_moves"] or not ship.crippled
        require(able, Rule.ACTIONS, "cripples do not move under this reading")
        cost -= ship.move_left > 0
    else:
        ship.move_left = 0.0
    ship.actions += cost
    require(ship.actions <= _allowance(ship), Rule.ACTIONS, "it has too few actions left")


def _finish(table, ship):
    ship.done, ship.move_left, table.acting = True, 0.0, None
