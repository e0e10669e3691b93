"""The game as a state machine: `table.now.seat` is to act, and `apply` takes their action."""

from sim.core.compiling import kernel
from sim.games.star_crashers.rules.action import Action, Verb, is_move
from sim.games.star_crashers.rules.blips.emissary import deliver
from sim.games.star_crashers.rules.enemy_turn import enemy_turn
from sim.games.star_crashers.rules.events import Event, log
from sim.games.star_crashers.rules.legal import is_legal
from sim.games.star_crashers.rules.movement import deploy
from sim.games.star_crashers.rules.perform import perform_in_place, perform_move
from sim.games.star_crashers.rules.pieces import NOBODY, Ship
from sim.games.star_crashers.rules.queries import (
    actions_left,
    can_act,
    can_deploy,
    is_crippled,
    is_docked,
)
from sim.games.star_crashers.rules.repair import free_starbase_repair
from sim.games.star_crashers.rules.state import Ending, Game, Table


class IllegalAction(Exception):
    """A bot chose something that the rules do not allow."""


@kernel
def apply(game: Game, action: Action) -> None:
    """Do the action, and play on until a player has something to decide or the game is over."""
    table = game.table
    if not is_legal(table, action):
        raise IllegalAction("The rules do not allow this action now.")
    log(game, Event.ACTION, action)
    if action.verb == Verb.DEPLOY:
        deploy(game, table.ships[action.ship])
    elif action.verb != Verb.END_TURN:
        take_action(game, table.ships[action.ship], action)
    if action.verb == Verb.END_TURN or not has_choices(table):
        finish_turn(game)


@kernel
def take_action(game: Game, ship: Ship, action: Action) -> None:
    table = game.table
    if table.now.acting != NOBODY and table.now.acting != ship.id:
        finish(table, table.ships[table.now.acting])
    table.now.acting = ship.id
    if action.verb == Verb.PASS:
        finish(table, ship)
        return

    cost = action_cost(table, ship, action.verb)
    # A crippled ship's one action is its last, even if that action repairs it.
    last_action = is_crippled(ship)
    ship.actions_used += cost
    game.tally.seats[ship.seat].actions += cost
    if is_move(action.verb):
        perform_move(game, ship, action)
    else:
        perform_in_place(game, ship, action)
    if (ship.emissaries > 0 or ship.cargo > 0) and is_docked(table, ship):
        deliver(game, ship)
    if ship.move_left == 0.0 and (last_action or actions_left(ship) == 0):
        finish(table, ship)


@kernel
def action_cost(table: Table, ship: Ship, verb: int) -> int:
    cost = table.rules.ram_actions if verb == Verb.RAM else 1
    already_moving = is_move(verb) and ship.move_left > 0.0
    return cost - already_moving


@kernel
def finish(table: Table, ship: Ship) -> None:
    ship.finished = True
    ship.move_left = 0.0
    table.now.acting = NOBODY


@kernel
def has_choices(table: Table) -> bool:
    if table.now.acting != NOBODY:
        return True
    player = table.players[table.now.seat]
    for index in range(player.ship_count - 1, -1, -1):
        ship = table.ships[player.ships[index]]
        if can_act(ship) or can_deploy(ship):
            return True
    return False


@kernel
def begin_turn(game: Game, seat: int) -> None:
    table = game.table
    table.now.turn += 1
    table.now.seat = seat
    table.now.acting = NOBODY
    player = table.players[seat]
    for index in range(player.ship_count):
        ship = table.ships[player.ships[index]]
        ship.actions_used = 0
        ship.finished = ship.rammed = ship.deployed = False
        ship.move_left = 0.0
    log(game, Event.TURN, seat)


@kernel
def finish_turn(game: Game) -> None:
    table, now = game.table, game.table.now
    if table.rules.free_starbase_repair:
        player = table.players[now.seat]
        for index in range(player.ship_count):
            free_starbase_repair(game, table.ships[player.ships[index]])

    round_over = now.seat == table.rules.players - 1
    if round_over and table.live_count > 0:
        enemy_turn(game)
    if table.live_count == 0:
        end_game(game, Ending.CLEARED)
    elif round_over and now.round_number == table.rules.round_cap:
        end_game(game, Ending.CAPPED)
    else:
        now.round_number += round_over
        begin_turn(game, 0 if round_over else now.seat + 1)


@kernel
def end_game(game: Game, ending: Ending) -> None:
    table, tally = game.table, game.tally
    table.now.ending = ending
    tally.ending = ending
    tally.rounds = table.now.round_number
    tally.galleon = table.now.galleon_seen
    for seat in range(table.rules.players):
        tally.seats[seat].score = table.players[seat].credits
    log(game, Event.END)
