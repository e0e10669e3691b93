"""What each legal action does."""

from sim.core.compiling import kernel
from sim.core.geometry import Point, at, within
from sim.games.star_crashers.rules.action import Action, Verb
from sim.games.star_crashers.rules.blips import emissary, salvage, survivor, traps
from sim.games.star_crashers.rules.combat import ram, shoot
from sim.games.star_crashers.rules.legal import targets_a_blip
from sim.games.star_crashers.rules.movement import board, deploy, travel
from sim.games.star_crashers.rules.pieces import Encounter, Ship
from sim.games.star_crashers.rules.queries import CONTACT, adjacent, shot_dice
from sim.games.star_crashers.rules.repair import repair, repair_cargo
from sim.games.star_crashers.rules.reveal import flip
from sim.games.star_crashers.rules.state import Game, Table

ARRIVED = 1e-9


@kernel
def perform_move(game: Game, ship: Ship, action: Action) -> None:
    table, verb = game.table, action.verb
    goal = goal_of(table, action)
    exact = verb == Verb.MOVE or verb == Verb.DROP_OFF
    unused = travel(game, ship, goal, 0.0 if exact else CONTACT)
    if not (within(ship, goal, ARRIVED) if exact else adjacent(ship, goal)):
        return
    if verb == Verb.FLIP:
        flip(game, table.blips[action.target], ship)
    elif verb == Verb.RAM:
        ship.rammed = True
        ram(game, ship, table.ships[action.target])
    elif verb == Verb.ENTER:
        traps.trap(game, table.blips[action.target], ship)
    elif verb == Verb.BOARD:
        board(game, ship, table.ships[action.target])
    elif verb == Verb.COLLECT:
        board(game, table.ships[action.target], ship)
        ship.move_left = unused
    elif verb == Verb.DROP_OFF:
        deploy(game, table.ships[action.target])
        ship.move_left = unused


@kernel
def goal_of(table: Table, action: Action) -> Point:
    if action.verb == Verb.MOVE or action.verb == Verb.APPROACH or action.verb == Verb.DROP_OFF:
        return action.spot
    if targets_a_blip(action.verb):
        return at(table.blips[action.target])
    return at(table.ships[action.target])


@kernel
def perform_in_place(game: Game, ship: Ship, action: Action) -> None:
    table, verb = game.table, action.verb
    ship.move_left = 0.0
    if verb == Verb.SHOOT:
        target = table.ships[action.target]
        shoot(game, ship, target, shot_dice(table, ship, at(target)))
    elif verb == Verb.REPAIR:
        repair(game, ship, table.ships[action.target])
    elif verb == Verb.REPAIR_CARGO:
        repair_cargo(game, ship)
    elif verb == Verb.ESCAPE:
        traps.escape(game, ship, action.spot)
    elif verb == Verb.SCAN:
        survivor.scan(game, ship, table.blips[action.target])
    elif verb == Verb.RESCUE:
        traps.rescue(game, ship, table.blips[action.target])
    elif verb == Verb.SALVAGE:
        salvage.salvage(game, ship, table.blips[action.target])
    elif table.blips[action.target].encounter == Encounter.EMISSARY:
        emissary.pick_up(game, ship, table.blips[action.target])
    else:
        survivor.pick_up(game, ship, table.blips[action.target], action.extra)
