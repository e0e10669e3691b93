"""A player's moves, and what each does on arriving."""

from . import derelicts, transport
from .books import owe
from .combat import ram
from .deeds import check_attack
from .log import Rule
from .movement import travel
from .reveal import flip
from .traps import trap


def move(table, ship, action):
    travel(table, ship, tuple(action["spot"]), 0.0)


def approach(table, ship, action):
    travel(table, ship, tuple(action["spot"]))


def go_and_flip(table, ship, action):
    blip = table.blips[action["blip"]]
    table.log.require(not ship.crippled, Rule.ACTIONS, "a crippled ship flips nothing")
    table.log.require(blip.status == "face-down", Rule.BLIPS, "the blip is face up already")
    if travel(table, ship, blip.at)[0]:
        table.flips[ship.seat] += 1
        table.reached.add((ship.seat, blip.id))
        flip(table, ship, blip)
    elif table.log.next_is("flip"):
        table.log.refuse_next(Rule.RANGE, "the ship has not reached the blip")


def enter(table, ship, action):
    blip = _open_blip(table, action, "black-hole")
    if travel(table, ship, blip.at)[0]:
        table.reached.add((ship.seat, blip.id))
        trap(table, ship, blip)


def board(table, ship, action):
    carrier = table.ships[action["target"]]
    transport.check_room(table, carrier, ship)
    if travel(table, ship, carrier.at)[0]:
        transport.board(table, ship, carrier)


def collect(table, ship, action):
    passenger = table.ships[action["target"]]
    transport.check_room(table, ship, passenger)
    arrived, left = travel(table, ship, passenger.at)
    if arrived:
        transport.board(table, passenger, ship)
        ship.move_left = left


def drop_off(table, ship, action):
    passenger = table.ships[action["target"]]
    table.log.require(passenger.carrier is ship, Rule.TRANSPORT, "that ship is not aboard")
    transport.check_deploy(table, passenger)
    arrived, left = travel(table, ship, tuple(action["spot"]), 0.0)
    if arrived:
        transport.deploy(table, ship, [passenger])
        ship.move_left = left


def sell(table, ship, action):
    possible = ship.hulk and table.station_is_open
    table.log.require(possible, Rule.ACTIONS, "only a derelict is sold, to a working station")
    if travel(table, ship, table.edge_of(table.station, ship))[0]:
        derelicts.sell(table, ship)


def leave(table, ship, action):
    if not travel(table, ship, _open_blip(table, action, "exit").at)[0]:
        return
    transport.deliver(table, ship)
    if ship.hulk:
        derelicts.owe_price(table, ship)
    leaving = [ship, *table.cargo(ship)]
    table.log.take_each("leave", Rule.TRANSPORT, "it takes the way out", leaving)
    for each in leaving:
        each.in_play, each.carrier = False, None
        owe(table, each.seat, 1, "ships_saved")


def go_and_ram(table, ship, action):
    table.log.require(ship.may_ram, Rule.ACTIONS, "a ship rams once a turn")
    target, ammunition = check_attack(table, ship, action)
    arrived, _ = travel(table, ship, table.edge_of(target, ship))
    table.log.require(arrived, Rule.RANGE, "a ram needs contact")
    ram(table, ship, target, ammunition)


def _open_blip(table, action, encounter):
    blip = table.blips[action["blip"]]
    fits = blip.status == "open" and blip.encounter == encounter
    table.log.require(fits, Rule.BLIPS, f"that is no face-up {encounter}")
    return blip


MOVES = {
    "move": move,
    "approach": approach,
    "flip": go_and_flip,
    "enter": enter,
    "board": board,
    "collect": collect,
    "drop-off": drop_off,
    "sell": sell,
    "leave": leave,
    "ram": go_and_ram,
}
