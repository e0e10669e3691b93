"""The options that `search` weighs: `tactician`'s own choice, and the likely alternatives."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from sim.engine.geometry import at, distance

from ...rules.action import Action, Verb, act, act_on
from ...rules.legal import is_legal
from ...rules.pieces import NOBODY, Blip, Ship, Status, is_crippled, is_in_space
from ...rules.queries import can_act
from ...rules.ranges import can_reach
from ...rules.state import Scans, Table
from .. import tactician
from ..errands import attack, go_home, nearest_unseen
from ..listing import legal_uses
from ..mind import Mind, head_for
from .rollouts import Option

NEAREST_BLIPS = 4
"""Of each sort, face down and face up."""
OTHER_SHIPS = 3
MOST_USES = 8
"""Of a designer's effects."""


def candidates(table: Table, scans: Scans, mind: Mind, ship: Ship) -> list[Option]:
    """Distinct legal options, with `tactician`'s choice for this ship first."""
    orders = [(ship, partial(tactician.command, table, scans, mind, ship))]
    for blip in errands(table, ship):
        orders.append((ship, partial(set_out, table, scans, mind, ship, blip)))
    for action in immediate_actions(table, scans, mind, ship):
        orders.append((ship, partial(without_a_plan, mind, ship, action)))
    for other in could_go_first(table, ship):
        orders.append((other, partial(tactician.command, table, scans, mind, other)))
    options: dict[Action, Option] = {}
    for actor, order in orders:
        heading, en_route = mind.heading[actor.id], mind.en_route
        action = order()
        if is_legal(table, action):
            option = Option(*action[:4], *action.spot, mind.heading[actor.id], mind.en_route)
            options.setdefault(action, option)
        head_for(mind, actor, heading)
        mind.en_route = en_route
    # The chart may show the friends of a ship that is not chosen, and they are about to move.
    mind.charted_for = NOBODY
    return list(options.values())


def set_out(table: Table, scans: Scans, mind: Mind, ship: Ship, blip: Blip) -> Action:
    head_for(mind, ship, blip.id)
    return tactician.pursue(table, scans, mind, ship, blip)


def without_a_plan(mind: Mind, ship: Ship, action: Action) -> Action:
    head_for(mind, ship, NOBODY)
    mind.en_route = NOBODY
    return action


def nearest_blips(table: Table, ship: Ship, status: Status) -> list[Blip]:
    blips = [table.blips[index] for index in table.live[: table.live_count]]
    blips = [blip for blip in blips if blip.status == status and blip.id != ship.trap]
    return sorted(blips, key=partial(distance, ship))[:NEAREST_BLIPS]


def errands(table: Table, ship: Ship) -> list[Blip]:
    if not is_in_space(ship) or is_crippled(ship):
        return []
    return nearest_blips(table, ship, Status.FACE_DOWN) + nearest_blips(table, ship, Status.OPEN)


def immediate_actions(table: Table, scans: Scans, mind: Mind, ship: Ship) -> Iterator[Action]:
    """Actions that bear fruit at once, legal or not."""
    yield act(Verb.PASS, ship)
    yield act(Verb.DEPLOY, ship)
    yield act(Verb.REPAIR_CARGO, ship)
    yield act(Verb.SELL, ship)
    yield act_on(Verb.SCAN, ship, nearest_unseen(table, scans, ship))
    yield from islice(legal_uses(table, ship), MOST_USES)
    if ship.damage > 0 or ship.emissaries > 0:
        yield go_home(table, ship)
    for blip in nearest_blips(table, ship, Status.FACE_DOWN):
        if can_reach(table, ship, at(blip)):
            yield act_on(Verb.FLIP, ship, blip.id)
    for blip in nearest_blips(table, ship, Status.OPEN):
        yield act_on(Verb.ENTER, ship, blip.id)
        yield act_on(Verb.LEAVE, ship, blip.id)
    for other in table.ships[: table.ship_count]:
        yield attack(table, Verb.SHOOT, ship, other)
        yield attack(table, Verb.RAM, ship, other)
        yield act_on(Verb.REPAIR, ship, other.id)
        yield act_on(Verb.LOOT, ship, other.id)
        if other.in_play and can_reach(table, ship, at(other)):
            yield act_on(Verb.BOARD, ship, other.id)
            yield act_on(Verb.COLLECT, ship, other.id)


def could_go_first(table: Table, ship: Ship) -> list[Ship]:
    if table.now.acting != NOBODY:
        return []
    player = table.players[ship.seat]
    fleet = [table.ships[index] for index in player.ships[: player.ship_count]]
    others = [other for other in fleet if other is not ship and can_act(other)]
    return sorted(others, key=partial(distance, ship))[:OTHER_SHIPS]
