"""Errands: the steps that more than one bot takes."""

from math import inf

from sim.engine.geometry import Point, at, distance, distance_squared, is_free, towards

from ..rules.action import NOWHERE, Action, Verb, act, act_at, act_fully, act_on
from ..rules.blips.salvage import ammunition_for
from ..rules.blips.wrecks import can_activate
from ..rules.pieces import NOBODY, Blip, Encounter, Role, Ship, Status
from ..rules.queries import can_act, can_move, has_room_for, starbase_can_repair
from ..rules.ranges import CONTACT, MARGIN, adjacent, aim_at, can_reach, dock_for, is_docked
from ..rules.state import ADJACENT, STARBASE, STARBASE_RADIUS, Scans, Table
from .using import clear


def next_ship(table: Table) -> int:
    """The ship that is acting, or else the first that still can; or `NOBODY`."""
    if table.now.acting != NOBODY:
        return table.now.acting
    player = table.players[table.now.seat]
    for index in range(player.ship_count):
        if can_act(table.ships[player.ships[index]]):
            return player.ships[index]
    return NOBODY


def go_home(table: Table, ship: Ship) -> Action:
    return act_at(Verb.MOVE, ship, dock_for(table, ship))


def approach_or_pass(ship: Ship, goal: Point) -> Action:
    return act(Verb.PASS, ship) if adjacent(ship, goal) else act_at(Verb.APPROACH, ship, goal)


def sticks_from_home(table: Table, spot: Point) -> float:
    to_go = distance(spot, table.space.obstacles[STARBASE]) - STARBASE_RADIUS - ADJACENT
    return to_go / table.rules.stick


def beside(table: Table, blip: Blip) -> Point:
    """A free spot adjacent to the blip, or else the blip's own."""
    spot = towards(at(blip), at(table.space.obstacles[STARBASE]), CONTACT)
    return spot if is_free(table.space, spot, MARGIN) else at(blip)


def nearest_unseen(table: Table, scans: Scans, ship: Ship) -> int:
    """The nearest face-down blip, taking those that the player has already seen last."""
    nearest, least = NOBODY, inf
    whole_table = table.space.length * table.space.length + table.space.width * table.space.width
    for index in range(table.hidden_count):
        blip = table.blips[table.live[index]]
        squared = distance_squared(ship, blip) + whole_table * (scans.types[blip.id] != NOBODY)
        if squared < least:
            nearest, least = blip.id, squared
    return nearest


def work(table: Table, scans: Scans, ship: Ship, blip: Blip) -> Action:
    """The next step in dealing with a blip that does not fight."""
    if blip.status == Status.FACE_DOWN:
        return act_on(Verb.FLIP, ship, blip.id)
    if blip.encounter == Encounter.BLACK_HOLE:
        return act_on(Verb.ENTER, ship, blip.id)
    if blip.encounter == Encounter.EXIT:
        return act_on(Verb.LEAVE, ship, blip.id)
    if blip.encounter == Encounter.BLANK:
        return clear(table, ship, table.ships[blip.ship])
    if blip.ship != NOBODY:
        return work_on(table, ship, table.ships[blip.ship], ship.dice)
    if not adjacent(ship, blip):
        return act_at(Verb.APPROACH, ship, at(blip))
    if blip.encounter == Encounter.RAYSTORM:
        return act_on(Verb.RESCUE, ship, blip.id)
    if blip.encounter == Encounter.SALVAGE:
        return act_on(Verb.SALVAGE, ship, blip.id)
    tip_off = nearest_unseen(table, scans, ship) if blip.encounter == Encounter.SURVIVOR else NOBODY
    return act_fully(Verb.PICK_UP, ship, blip.id, tip_off, NOWHERE)


def work_on(table: Table, ship: Ship, other: Ship, party: int) -> Action:
    """The next step in boarding, activating or repairing a ship or the station."""
    aim = aim_at(table, ship, other)
    if not adjacent(ship, aim):
        return act_at(Verb.APPROACH, ship, aim)
    if other.role == Role.DERELICT or other.role == Role.DISABLED_STATION:
        return act_fully(Verb.SEND_BOARDERS, ship, other.id, party, NOWHERE)
    return act_on(Verb.ACTIVATE if can_activate(other) else Verb.REPAIR, ship, other.id)


def attack(table: Table, verb: Verb, ship: Ship, target: Ship) -> Action:
    """Ammunition is good for nothing else, so all of it is always offered."""
    return act_fully(verb, ship, target.id, ammunition_for(table, ship, target), NOWHERE)


def fights_back(table: Table, blip: Blip) -> bool:
    return blip.ship != NOBODY and table.ships[blip.ship].role > Role.DERELICT


def exit_in_reach(table: Table, ship: Ship) -> int:
    for index in range(table.hidden_count, table.live_count):
        blip = table.blips[table.live[index]]
        if blip.encounter == Encounter.EXIT and can_reach(table, ship, at(blip)):
            return blip.id
    return NOBODY


def recover(table: Table, ship: Ship, limp_sticks: float) -> Action:
    """A cripple's action: limp to safety if it is near enough, or else repair."""
    starbase = starbase_can_repair(table)
    if can_move(table.rules, ship) and not (starbase and is_docked(table, ship)):
        way_out = exit_in_reach(table, ship) if table.hidden_count == 0 else NOBODY
        if way_out != NOBODY:
            return act_on(Verb.LEAVE, ship, way_out)
        if starbase and sticks_from_home(table, at(ship)) <= limp_sticks:
            return go_home(table, ship)
        player = table.players[ship.seat]
        for index in range(player.ship_count if ship.small else 0):
            transport = table.ships[player.ships[index]]
            if has_room_for(table, transport, ship) and can_reach(table, ship, at(transport)):
                return act_on(Verb.BOARD, ship, transport.id)
    return act_on(Verb.REPAIR, ship, ship.id)
