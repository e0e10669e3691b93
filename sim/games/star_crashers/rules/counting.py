"""Counts that explain a score, and that no rule reads: blips reached, and actions lost.

An action is lost if it is spent on a trap or on damage, or left unused because of one. A trapped
cripple's go to the trap.
"""

from .action import Action, Verb
from .pieces import NOBODY, Blip, Ship, is_crippled
from .queries import is_friend
from .state import GameState


def count_reached(game: GameState, ship: Ship, blip: Blip) -> None:
    """To flip it, enter it or work on it. Each counts once for each player."""
    game.result.seats[ship.seat].reached += 1 - (blip.reached_by >> ship.seat & 1)
    blip.reached_by |= 1 << ship.seat


def count_spent(game: GameState, ship: Ship, action: Action, cost: int) -> None:
    """Before the action is taken. To mend the station or a rival is paid work, and no loss."""
    table, verb = game.table, action.verb
    if ship.trap != NOBODY or verb == Verb.RESCUE:
        game.result.seats[ship.seat].lost_to_traps += cost
    elif (
        is_crippled(ship)
        or verb == Verb.REPAIR_CARGO
        or (verb == Verb.REPAIR and is_friend(table, ship, table.ships[action.target]))
    ):
        game.result.seats[ship.seat].lost_to_damage += cost


def count_unused(game: GameState, ship: Ship, was_crippled: bool) -> None:
    """As its turn ends. A cripple that has just mended itself still goes without the rest."""
    if ship.finished or ship.actions_used >= ship.allowance:
        return
    if ship.trap != NOBODY:
        game.result.seats[ship.seat].lost_to_traps += ship.allowance - ship.actions_used
    elif was_crippled or is_crippled(ship):
        game.result.seats[ship.seat].lost_to_damage += ship.allowance - ship.actions_used
