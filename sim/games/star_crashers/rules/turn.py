"""The game as a state machine: `table.now.seat` is to act, and `apply` takes their action."""

from sim.kit.events import log

from ..options import TurnOrder
from .action import Action, Verb, is_move, is_use
from .blips.emissary import deliver_at_station
from .counting import count_lost, count_unused
from .effect_records import MAX_EFFECTS
from .effects.allowed import has_free_action
from .events import Event
from .firing.going_off import settle
from .legal import is_legal
from .movement import deploy
from .perform import perform_in_place, perform_move
from .pieces import NOBODY, Ship, is_crippled
from .queries import actions_left
from .rounds import has_choices, pass_play
from .state import GameState, Table


def apply(game: GameState, action: Action) -> None:
    """Do the action, and play on until a player has something to decide or the game is over."""
    if not is_legal(game.table, action):
        raise ValueError("The rules do not allow this action now.")
    carry_out(game, action)


def carry_out(game: GameState, action: Action) -> None:
    """Without asking whether it is legal, as an imagined game need not."""
    table = game.table
    log(game, Event.ACTION, action)
    if action.verb == Verb.DEPLOY:
        deploy(game, table.ships[action.ship])
        settle(game)
    elif action.verb != Verb.END_TURN:
        take_action(game, table.ships[action.ship], action)
    else:
        player = table.players[table.now.seat]
        for index in range(player.ship_count):
            count_unused(game, table.ships[player.ships[index]], False)
    turn_over = action.verb == Verb.END_TURN or not has_choices(table)
    one_ship_each = table.rules.turn_order == TurnOrder.ALTERNATE_SHIPS
    if turn_over or (one_ship_each and action.verb != Verb.DEPLOY and table.now.acting == NOBODY):
        pass_play(game, turn_over)


def take_action(game: GameState, ship: Ship, action: Action) -> None:
    table = game.table
    if table.now.acting != NOBODY and table.now.acting != ship.id:
        finish(game, table.ships[table.now.acting], False)
    table.now.acting = ship.id
    if action.verb == Verb.PASS:
        finish(game, ship, False)
        return

    cost = action_cost(table, ship, action)
    # A crippled ship's one action is its last, even if that action repairs it.
    last_action = is_crippled(ship) and not (is_use(action.verb) and cost == 0)
    count_lost(game, ship, cost, is_crippled(ship))
    ship.actions_used += cost
    game.result.seats[ship.seat].actions += cost
    if is_move(action.verb):
        perform_move(game, ship, action)
    else:
        perform_in_place(game, ship, action)
    deliver_at_station(game)
    settle(game)
    if ship.finished or (ship.move_left == 0.0 and (last_action or is_spent(table, ship))):
        finish(game, ship, last_action)


def is_spent(table: Table, ship: Ship) -> bool:
    if actions_left(ship) > 0:
        return False
    return table.rules.free_actions == 0 or not has_free_action(table, ship)


def action_cost(table: Table, ship: Ship, action: Action) -> int:
    verb = action.verb
    if is_use(verb):
        return table.rules.effects[action.extra % MAX_EFFECTS].takes
    cost = table.rules.ram_actions if verb == Verb.RAM else 1
    already_moving = is_move(verb) and ship.move_left > 0.0
    return cost - already_moving


def finish(game: GameState, ship: Ship, was_crippled: bool) -> None:
    count_unused(game, ship, was_crippled)
    ship.finished = True
    ship.move_left = 0.0
    game.table.now.acting = NOBODY
