"""The menu: a finite choice of actions for a ship, which is every verb with every target.

The table is continuous, so moves are offered only towards blips, ships and the starbase.
`random` draws from the menu. Only interpreted code lists all of it that is legal.
"""

from collections.abc import Iterator, Sequence

from sim.engine.geometry import at

from ..rules.action import END_TURN, Action, Verb, act
from ..rules.blips.salvage import ammunition_for
from ..rules.effect_records import Pick, When
from ..rules.effects.allowed import offers, use_code
from ..rules.effects.noting import listens
from ..rules.effects.targets import candidates
from ..rules.legal import is_legal, may_attack
from ..rules.pieces import NOBODY, Blip, Encounter, Role, Ship, Status
from ..rules.queries import can_act, is_friend
from ..rules.ranges import adjacent, aim_at, dock_for, is_docked
from ..rules.state import GameState, Scans, Table
from .errands import beside, nearest_unseen
from .using import as_action


def _numbers(*verbs: Verb) -> tuple[int, ...]:
    return tuple(verb.value for verb in verbs)


ALONE = _numbers(Verb.PASS, Verb.DEPLOY, Verb.REPAIR_CARGO, Verb.MOVE, Verb.ESCAPE, Verb.SELL)
ON_BLIPS = (
    *_numbers(Verb.APPROACH, Verb.FLIP, Verb.ENTER, Verb.LEAVE, Verb.ESCAPE),
    *_numbers(Verb.SCAN, Verb.RESCUE, Verb.SALVAGE, Verb.PICK_UP),
)
ON_SHIPS = (
    *_numbers(Verb.BOARD, Verb.COLLECT, Verb.DROP_OFF, Verb.RAM, Verb.SHOOT),
    *_numbers(Verb.REPAIR, Verb.SEND_BOARDERS, Verb.ACTIVATE, Verb.LOOT),
)
_FLIPPING = _numbers(Verb.APPROACH, Verb.FLIP)
_SCANNING = _numbers(Verb.APPROACH, Verb.FLIP, Verb.SCAN)
_FROM_AFAR = _numbers(Verb.APPROACH, Verb.ENTER, Verb.LEAVE)
_FERRYING = _numbers(Verb.BOARD, Verb.COLLECT, Verb.DROP_OFF)
_ATTACKING = _numbers(Verb.RAM, Verb.SHOOT)


def menu_size(table: Table) -> int:
    """The printed game's actions, and then one for each of a designer's effects."""
    return printed_items(table) + table.rules.effect_count * listens(table.rules, When.ACTION + 0)


def printed_items(table: Table) -> int:
    return len(ALONE) + len(ON_BLIPS) * table.live_count + len(ON_SHIPS) * table.ship_count


def menu_item(table: Table, scans: Scans, ship: Ship, item: int) -> Action:
    """One of the printed game's."""
    if item < len(ALONE):
        return Action(ALONE[item], ship.id, NOBODY, NOBODY, dock_for(table, ship))
    target, choice = divmod(item - len(ALONE), len(ON_BLIPS))
    if target < table.live_count:
        verb, blip = ON_BLIPS[choice], table.blips[table.live[target]]
        extra = nearest_unseen(table, scans, ship) if verb == Verb.PICK_UP else NOBODY
        spot = beside(table, blip) if verb == Verb.ESCAPE else at(blip)
        return Action(verb, ship.id, blip.id, extra, spot)
    target, choice = divmod(item - len(ALONE) - len(ON_BLIPS) * table.live_count, len(ON_SHIPS))
    verb, other = ON_SHIPS[choice], table.ships[target]
    extra = ship.dice if verb == Verb.SEND_BOARDERS else ammunition_for(table, ship, other)
    return Action(verb, ship.id, target, extra, dock_for(table, ship))


def likely_items(table: Table, ship: Ship) -> Iterator[int]:
    """The menu less most of what cannot be legal: trying it all is slow when interpreted."""
    yield from range(len(ALONE))
    for place in range(table.live_count if ship.carrier == NOBODY else 0):
        start = len(ALONE) + place * len(ON_BLIPS)
        for verb in _likely_on_blip(ship, table.blips[table.live[place]]):
            yield start + ON_BLIPS.index(verb)
    for other in table.ships[: table.ship_count]:
        start = len(ALONE) + table.live_count * len(ON_BLIPS) + other.id * len(ON_SHIPS)
        for verb in _likely_on_ship(table, ship, other):
            yield start + ON_SHIPS.index(verb)


def _likely_on_blip(ship: Ship, blip: Blip) -> Sequence[int]:
    if ship.trap == NOBODY and blip.status == Status.FACE_DOWN:
        return _SCANNING if ship.scans else _FLIPPING
    return ON_BLIPS if ship.trap != NOBODY or adjacent(ship, blip) else _FROM_AFAR


def _likely_on_ship(table: Table, ship: Ship, other: Ship) -> Sequence[int]:
    if not other.in_play:
        return ()
    needs_work = other.damage > 0 or other.role not in (Role.FLEET, Role.STATION)
    if needs_work and adjacent(ship, aim_at(table, ship, other)):
        return ON_SHIPS
    if may_attack(table, ship, other):
        return _ATTACKING
    fits = (ship.small and other.berths) or (other.small and ship.berths)
    return _FERRYING if fits and is_friend(table, ship, other) else ()


def legal_actions(game: GameState) -> list[Action]:
    """Ship by ship, the one that is part-way through its actions first; then ending the turn."""
    table, seat = game.table, game.table.now.seat
    player, scans = table.players[seat], game.scans[seat]
    fleet = sorted(player.ships[: player.ship_count], key=lambda ship: ship != table.now.acting)
    actions = [action for ship in fleet for action in _of_ship(table, scans, table.ships[ship])]
    return [*actions, END_TURN]


def _of_ship(table: Table, scans: Scans, ship: Ship) -> Iterator[Action]:
    if not can_act(ship):
        if is_legal(table, deploy := act(Verb.DEPLOY, ship)):
            yield deploy
        return
    for item in likely_items(table, ship):
        order = menu_item(table, scans, ship, item)
        if is_legal(table, order) and not _is_idle(table, ship, order):
            yield order
    yield from legal_uses(table, ship)


def legal_uses(table: Table, ship: Ship) -> Iterator[Action]:
    for index, effect in enumerate(table.rules.effects[: table.rules.effect_count]):
        targets = range(candidates(table, effect)) if effect.pick == Pick.CHOSEN else [NOBODY]
        for bearer in table.ships[: table.ship_count]:
            if offers(table, bearer, index, ship):
                uses = (as_action(table, ship, use_code(bearer.id, index), t) for t in targets)
                yield from (use for use in uses if is_legal(table, use))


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
