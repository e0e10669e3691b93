"""The effect of each legal action."""

from sim.engine.geometry import Point, at, within

from .action import Action, Verb, is_use, targets_a_blip
from .blips import derelict, emissary, exits, salvage, survivor, traps, wrecks
from .blips.salvage import spend_ammunition
from .combat import land_ram, land_shot, roll_ram, roll_shot
from .counting import count_reached, count_repair
from .dice import shot_dice
from .effects.allowed import use_of
from .effects.before_rolls import shot_at
from .effects.boosts import refresh
from .firing.going_off import use
from .movement import board, deploy, travel
from .pieces import Encounter, Ship
from .ranges import CONTACT, adjacent, aim_at
from .repair import repair, repair_cargo
from .reveal import flip
from .scenarios import graveyard
from .state import GameState, Table
from .variants import loot

ARRIVED = 1e-9


def perform_move(game: GameState, ship: Ship, action: Action) -> None:
    table, verb = game.table, action.verb
    goal = goal_of(table, ship, action)
    exact = verb == Verb.MOVE or verb == Verb.DROP_OFF
    unused = travel(game, ship, goal, 0.0 if exact else CONTACT)
    if not (within(ship, goal, ARRIVED) if exact else adjacent(ship, goal)):
        return
    if verb == Verb.FLIP or verb == Verb.RAM:
        refresh(table)
    if verb == Verb.FLIP:
        game.result.seats[ship.seat].flips += 1
        count_reached(game, ship, table.blips[action.target])
        flip(game, table.blips[action.target], ship)
    elif verb == Verb.RAM:
        target = table.ships[action.target]
        contest = roll_ram(game, ship, target)
        land_ram(game, ship, target, spend_ammunition(game, ship, contest, action.extra))
    elif verb == Verb.SELL:
        derelict.sell(game, ship)
    elif verb == Verb.LEAVE:
        exits.leave(game, ship)
    elif verb == Verb.ENTER:
        count_reached(game, ship, table.blips[action.target])
        traps.trap(game, table.blips[action.target], ship)
    elif verb == Verb.BOARD:
        board(game, ship, table.ships[action.target])
    elif verb == Verb.COLLECT:
        board(game, table.ships[action.target], ship)
        ship.move_left = unused
    elif verb == Verb.DROP_OFF:
        deploy(game, table.ships[action.target])
        ship.move_left = unused


def goal_of(table: Table, ship: Ship, action: Action) -> Point:
    if action.verb == Verb.MOVE or action.verb == Verb.APPROACH or action.verb == Verb.DROP_OFF:
        return action.spot
    if targets_a_blip(action.verb):
        return at(table.blips[action.target])
    target = table.station if action.verb == Verb.SELL else action.target
    return aim_at(table, ship, table.ships[target])


def perform_in_place(game: GameState, ship: Ship, action: Action) -> None:
    table, verb = game.table, action.verb
    ship.move_left = 0.0
    if verb == Verb.SHOOT:
        target = table.ships[action.target]
        dice = shot_dice(table, ship, aim_at(table, ship, target))
        target = table.ships[shot_at(game, target)]
        contest = roll_shot(game, ship, target, dice)
        land_shot(game, ship, target, spend_ammunition(game, ship, contest, action.extra))
    elif verb == Verb.SEND_BOARDERS and action.target == table.station:
        graveyard.board_station(game, ship, table.ships[action.target], action.extra)
    elif verb == Verb.SEND_BOARDERS:
        derelict.board(game, ship, table.ships[action.target], action.extra)
    elif is_use(verb):
        use(game, use_of(ship, action.extra, action.target))
    elif verb == Verb.ACTIVATE:
        wrecks.activate(game, ship, table.ships[action.target])
    elif verb == Verb.LOOT:
        loot(game, ship, table.ships[action.target])
    elif verb == Verb.REPAIR:
        count_repair(game, ship, table.ships[action.target])
        repair(game, ship, table.ships[action.target])
    elif verb == Verb.REPAIR_CARGO:
        count_repair(game, ship, ship)
        repair_cargo(game, ship)
    elif verb == Verb.ESCAPE:
        traps.escape(game, ship, action.spot)
    elif verb == Verb.SCAN:
        survivor.scan(game, ship, table.blips[action.target], ship.seat)
    elif verb == Verb.RESCUE:
        game.result.seats[ship.seat].lost_to_traps += 1
        count_reached(game, ship, table.blips[action.target])
        traps.rescue(game, ship, table.blips[action.target])
    elif verb == Verb.SALVAGE:
        count_reached(game, ship, table.blips[action.target])
        salvage.salvage(game, ship, table.blips[action.target])
    elif table.blips[action.target].encounter == Encounter.EMISSARY:
        count_reached(game, ship, table.blips[action.target])
        emissary.pick_up(game, ship, table.blips[action.target])
    else:
        count_reached(game, ship, table.blips[action.target])
        survivor.pick_up(game, ship, table.blips[action.target], action.extra)
