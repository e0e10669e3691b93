"""Counts that explain a score, and that no rule reads: blips reached, and actions lost.

An action is lost if it is spent on a trap or on damage, or left unused because of one. A trapped
cripple's go to the trap.
"""

from .pieces import NOBODY, Blip, Ship, is_crippled
from .queries import is_friend
from .state import GameState


def count_reached(game: GameState, ship: Ship, blip: Blip) -> None:
    """To flip it, enter it or work on it. Each counts once for each player."""
    game.result.seats[ship.seat].reached += 1 - (blip.reached_by >> ship.seat & 1)
    blip.reached_by |= 1 << ship.seat


def count_lost(game: GameState, ship: Ship, actions: int, crippled: bool) -> None:
    """These are lost if it is trapped or crippled. Every action comes here, so it has no branch."""
    result, trapped = game.result.seats[ship.seat], ship.trap != NOBODY
    result.lost_to_traps += actions * trapped
    result.lost_to_damage += actions * (crippled > trapped)


def count_unused(game: GameState, ship: Ship, was_crippled: bool) -> None:
    """As its turn ends. A cripple that has just mended itself still goes without the rest."""
    if ship.actions_used < ship.allowance and not ship.finished:
        count_lost(game, ship, ship.allowance - ship.actions_used, was_crippled | is_crippled(ship))


def count_repair(game: GameState, ship: Ship, patient: Ship) -> None:
    """Unless the action is lost already. To mend the station or a rival is work, and no loss."""
    if ship.trap == NOBODY and not is_crippled(ship) and is_friend(game.table, ship, patient):
        game.result.seats[ship.seat].lost_to_damage += 1
