"""Legality: which actions the rules allow."""

from sim.engine.geometry import is_free

from ..options import TurnOrder
from .action import Action, Verb, is_move, is_use, targets_a_blip
from .blips.salvage import ammunition_for
from .blips.wrecks import can_activate
from .dice import shot_dice
from .effects.allowed import can_use
from .pieces import NOBODY, Blip, Encounter, Role, Ship, Status, is_crippled, is_hostile
from .queries import (
    actions_left,
    can_act,
    can_deploy,
    can_interact,
    can_move,
    can_ram,
    can_scan,
    has_room_for,
    is_rival,
    is_station_open,
    may_repair,
)
from .ranges import adjacent, aim_at, within_a_stick
from .state import Ending, Table
from .variants import can_loot


def is_legal(table: Table, action: Action) -> bool:
    if table.now.ending != Ending.PLAYING:
        return False
    if action.verb == Verb.END_TURN:
        return True
    if not Verb.PASS <= action.verb <= Verb.PICK_UP or not 0 <= action.ship < table.ship_count:
        return False
    ship = table.ships[action.ship]
    if ship.role != Role.FLEET or ship.seat != table.now.seat:
        return False
    if action.verb == Verb.DEPLOY:
        return can_deploy(ship)
    another_acts = table.now.acting != NOBODY and table.now.acting != ship.id
    if not can_act(ship) or (another_acts and table.rules.turn_order == TurnOrder.ALTERNATE_SHIPS):
        return False
    if action.verb == Verb.PASS:
        return True
    able = can_move(table.rules, ship) or not is_move(action.verb)
    return able and has_action_for(ship, action.verb) and is_legal_for(table, ship, action)


def has_action_for(ship: Ship, verb: int) -> bool:
    """With none left, it may still end a move, or use an effect that takes none."""
    return actions_left(ship) > 0 or is_use(verb) or (is_move(verb) and ship.move_left > 0.0)


def is_legal_for(table: Table, ship: Ship, action: Action) -> bool:
    """Whether a ship that is free to act can do this, to that target."""
    verb = action.verb
    if verb == Verb.MOVE or verb == Verb.APPROACH:
        return is_free(table.space, action.spot, 0.0)
    if verb == Verb.ESCAPE:
        return can_escape(table, ship, action)
    if verb == Verb.SELL:
        return ship.hulk != NOBODY and is_station_open(table)
    if verb == Verb.REPAIR_CARGO:
        return not is_crippled(ship) and has_cargo_to_repair(table, ship)
    if is_use(verb):
        return can_use(table, ship, action.extra, action.target, verb == Verb.USE_ON_BLIP)
    if targets_a_blip(verb):
        exists = 0 <= action.target < table.blip_count
        return exists and is_legal_on_blip(table, ship, table.blips[action.target], action)
    exists = 0 <= action.target < table.ship_count
    return exists and is_legal_on_ship(table, ship, table.ships[action.target], action)


def is_legal_on_blip(table: Table, ship: Ship, blip: Blip, action: Action) -> bool:
    verb = action.verb
    if verb == Verb.ENTER:
        return blip.status == Status.OPEN and blip.encounter == Encounter.BLACK_HOLE
    if verb == Verb.LEAVE:
        return blip.encounter == Encounter.EXIT
    if is_crippled(ship) or ship.carrier != NOBODY or ship.trap != NOBODY:
        return False
    if verb == Verb.FLIP:
        return blip.status == Status.FACE_DOWN
    if verb == Verb.SCAN:
        able = can_scan(ship) and blip.status == Status.FACE_DOWN
        return able and within_a_stick(table.rules, ship, blip)
    if blip.status != Status.OPEN or not adjacent(ship, blip):
        return False
    if verb == Verb.RESCUE:
        return blip.encounter == Encounter.RAYSTORM
    if verb == Verb.SALVAGE:
        return blip.encounter == Encounter.SALVAGE
    if verb == Verb.PICK_UP and blip.encounter == Encounter.SURVIVOR:
        marks = 0 <= action.extra < table.blip_count
        marks = marks and table.blips[action.extra].status == Status.FACE_DOWN
        return marks or action.extra == NOBODY
    return verb == Verb.PICK_UP and blip.encounter == Encounter.EMISSARY


def is_legal_on_ship(table: Table, ship: Ship, other: Ship, action: Action) -> bool:
    verb = action.verb
    if verb == Verb.BOARD:
        return has_room_for(table, other, ship)
    if verb == Verb.COLLECT:
        return has_room_for(table, ship, other)
    if verb == Verb.DROP_OFF:
        aboard = other.carrier == ship.id and can_deploy(other)
        return aboard and is_free(table.space, action.spot, 0.0)
    if verb == Verb.REPAIR and other.id == ship.id:
        return ship.damage > 0
    if is_crippled(ship) or ship.carrier != NOBODY or not can_interact(ship, other):
        return False
    aim = aim_at(table, ship, other)
    if verb == Verb.SHOOT or verb == Verb.RAM:
        if not may_attack(table, ship, other) or action.extra > ammunition_for(table, ship, other):
            return False
        return can_ram(table, ship, other) if verb == Verb.RAM else shot_dice(table, ship, aim) > 0
    if not adjacent(ship, aim):
        return False
    if verb == Verb.REPAIR:
        return other.role <= Role.DISABLED_STATION and other.damage > 0 and may_repair(ship, other)
    if verb == Verb.SEND_BOARDERS:
        abandoned = other.role == Role.DERELICT or other.role == Role.DISABLED_STATION
        return abandoned and 1 <= action.extra <= ship.dice
    return can_activate(other) if verb == Verb.ACTIVATE else can_loot(table, ship, other)


def may_attack(table: Table, ship: Ship, other: Ship) -> bool:
    allowed = is_hostile(other) or (table.rules.adversity and is_rival(table, ship, other))
    return allowed and other.cloaks <= 0


def can_escape(table: Table, ship: Ship, action: Action) -> bool:
    if ship.trap == NOBODY or ship.carrier != NOBODY:
        return False
    stays_put = table.blips[ship.trap].encounter == Encounter.RAYSTORM
    return stays_put or is_free(table.space, action.spot, 0.0)


def has_cargo_to_repair(table: Table, transport: Ship) -> bool:
    for index in range(table.ship_count):
        ship = table.ships[index]
        if ship.carrier == transport.id and ship.damage > 0:
            return may_repair(transport, ship)
    return False
