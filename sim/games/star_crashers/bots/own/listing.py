"""The legal actions that a user's bot is offered."""

from collections.abc import Iterator

from sim.games.star_crashers.bots.choices import likely_items, menu_item
from sim.games.star_crashers.bots.own.actions import Action, from_menu
from sim.games.star_crashers.bots.own.pieces import Scene
from sim.games.star_crashers.rules import action as engine
from sim.games.star_crashers.rules.action import Verb, act, end_turn
from sim.games.star_crashers.rules.legal import is_legal
from sim.games.star_crashers.rules.pieces import NOBODY, Encounter, Ship, Status
from sim.games.star_crashers.rules.queries import adjacent, can_act, is_docked
from sim.games.star_crashers.rules.state import Table


def legal_actions(scene: Scene) -> list[Action]:
    """Ship by ship, the one that is part-way through its actions first; then ending the turn."""
    table, player = scene.table, scene.table.players[scene.seat]
    fleet = sorted(player.ships[: player.ship_count], key=lambda ship: ship != table.now.acting)
    actions = [action for ship in fleet for action in _of_ship(scene, table.ships[ship])]
    return [*actions, Action(scene, end_turn(), None)]


def _of_ship(scene: Scene, ship: Ship) -> Iterator[Action]:
    table = scene.table
    if not can_act(ship):
        if is_legal(table, deploy := act(Verb.DEPLOY, ship)):
            yield Action(scene, deploy, None)
        return
    in_storm = ship.trap != NOBODY and table.blips[ship.trap].encounter == Encounter.RAYSTORM
    for item in likely_items(table, ship):
        order = menu_item(table, scene.scans, ship, item)
        if not is_legal(table, order) or _is_idle(table, ship, order):
            continue
        if not (in_storm and order.verb == Verb.ESCAPE):
            yield from_menu(scene, order)
        elif order.target == NOBODY:  # it stays where it is, so all ways out are the same
            yield Action(scene, order, None)


def _is_idle(table: Table, ship: Ship, order: engine.Action) -> bool:
    """A move to where the ship already is, or to where a blip no longer is."""
    if order.verb == Verb.MOVE:
        return is_docked(table, ship)
    if order.verb != Verb.APPROACH and (order.verb != Verb.ESCAPE or order.target == NOBODY):
        return False
    blip = table.blips[order.target]
    return blip.status == Status.HELD or (order.verb == Verb.APPROACH and adjacent(ship, blip))
