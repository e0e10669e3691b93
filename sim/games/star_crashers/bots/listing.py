"""The legal actions of the seat that is to act. Only interpreted code lists them."""

from collections.abc import Iterator

from ..rules.action import Action, Verb, act, end_turn
from ..rules.legal import is_legal
from ..rules.pieces import NOBODY, Encounter, Ship, Status
from ..rules.queries import adjacent, can_act, is_docked
from ..rules.state import GameState, Scans, Table
from .choices import likely_items, menu_item


def legal_actions(game: GameState) -> list[Action]:
    """Ship by ship, the one that is part-way through its actions first; then ending the turn."""
    table, seat = game.table, game.table.now.seat
    player, scans = table.players[seat], game.scans[seat]
    fleet = sorted(player.ships[: player.ship_count], key=lambda ship: ship != table.now.acting)
    actions = [action for ship in fleet for action in _of_ship(table, scans, table.ships[ship])]
    return [*actions, end_turn()]


def _of_ship(table: Table, scans: Scans, ship: Ship) -> Iterator[Action]:
    if not can_act(ship):
        if is_legal(table, deploy := act(Verb.DEPLOY, ship)):
            yield deploy
        return
    for item in likely_items(table, ship):
        order = menu_item(table, scans, ship, item)
        if is_legal(table, order) and not _is_idle(table, ship, order):
            yield order


def is_in_storm(table: Table, ship: Ship) -> bool:
    return ship.trap != NOBODY and table.blips[ship.trap].encounter == Encounter.RAYSTORM


def _is_idle(table: Table, ship: Ship, order: Action) -> bool:
    """A move to where the ship already is, or to where a blip no longer is."""
    if order.verb == Verb.MOVE:
        return is_docked(table, ship)
    if order.verb != Verb.APPROACH and (order.verb != Verb.ESCAPE or order.target == NOBODY):
        return False
    if order.verb == Verb.ESCAPE and is_in_storm(table, ship):
        return True  # it stays where it is, so the way out with no target stands for all
    blip = table.blips[order.target]
    return blip.status == Status.HELD or (order.verb == Verb.APPROACH and adjacent(ship, blip))
