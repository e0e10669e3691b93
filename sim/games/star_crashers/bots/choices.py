"""A finite menu of actions for a ship: every verb with every target, legal or not.

The table is continuous, so moves are offered only towards blips, ships and the starbase.
"""

from collections.abc import Iterator, Sequence

from sim.engine.compiling import kernel
from sim.engine.geometry import at

from ..rules.action import Action, Verb
from ..rules.legal import may_attack
from ..rules.pieces import NOBODY, Blip, Role, Ship, Status
from ..rules.queries import adjacent, aim_at, dock_for, is_friend
from ..rules.scenarios.ammunition import ammunition_for
from ..rules.state import Scans, Table
from .errands import beside, nearest_unseen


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


@kernel
def menu_size(table: Table) -> int:
    return len(ALONE) + len(ON_BLIPS) * table.live_count + len(ON_SHIPS) * table.ship_count


@kernel
def menu_item(table: Table, scans: Scans, ship: Ship, item: int) -> Action:
    if item < len(ALONE):
        return Action(ALONE[item], ship.id, NOBODY, NOBODY, dock_for(table, ship))
    target, choice = divmod(item - len(ALONE), len(ON_BLIPS))
    if target < table.live_count:
        verb, blip = ON_BLIPS[choice], table.blips[table.live[target]]
        extra = nearest_unseen(table, scans, ship) if verb == Verb.PICK_UP else NOBODY
        spot = beside(table, blip) if verb == Verb.ESCAPE else at(blip)
        return Action(verb, ship.id, blip.id, extra, spot)
    target, choice = divmod(item - len(ALONE) - len(ON_BLIPS) * table.live_count, len(ON_SHIPS))
    verb = ON_SHIPS[choice]
    extra = (
        ship.dice
        if verb == Verb.SEND_BOARDERS
        else ammunition_for(table, ship, table.ships[target])
    )
    return Action(verb, ship.id, target, extra, dock_for(table, ship))


def _places(verbs: tuple[int, ...], *chosen: Verb) -> list[int]:
    return [verbs.index(verb) for verb in chosen]


_FLIPPING = _places(ON_BLIPS, Verb.APPROACH, Verb.FLIP)
_SCANNING = _places(ON_BLIPS, Verb.APPROACH, Verb.FLIP, Verb.SCAN)
_FROM_AFAR = _places(ON_BLIPS, Verb.APPROACH, Verb.ENTER, Verb.LEAVE)
_FERRYING = _places(ON_SHIPS, Verb.BOARD, Verb.COLLECT, Verb.DROP_OFF)
_ATTACKING = _places(ON_SHIPS, Verb.RAM, Verb.SHOOT)


def likely_items(table: Table, ship: Ship) -> Iterator[int]:
    """The menu less most of what cannot be legal: trying it all is slow when interpreted."""
    yield from range(len(ALONE))
    for place in range(table.live_count if ship.carrier == NOBODY else 0):
        start = len(ALONE) + place * len(ON_BLIPS)
        for choice in _likely_on_blip(ship, table.blips[table.live[place]]):
            yield start + choice
    for other in table.ships[: table.ship_count]:
        start = len(ALONE) + table.live_count * len(ON_BLIPS) + other.id * len(ON_SHIPS)
        for choice in _likely_on_ship(table, ship, other):
            yield start + choice


def _likely_on_blip(ship: Ship, blip: Blip) -> Sequence[int]:
    if ship.trap == NOBODY and blip.status == Status.FACE_DOWN:
        return _SCANNING if ship.scans else _FLIPPING
    return range(len(ON_BLIPS)) if ship.trap != NOBODY or adjacent(ship, blip) else _FROM_AFAR


def _likely_on_ship(table: Table, ship: Ship, other: Ship) -> Sequence[int]:
    if not other.in_play:
        return ()
    needs_work = other.damage > 0 or other.role not in (Role.FLEET, Role.STATION)
    if needs_work and adjacent(ship, aim_at(table, ship, other)):
        return range(len(ON_SHIPS))
    if may_attack(table, ship, other):
        return _ATTACKING
    fits = (ship.small and other.berths) or (other.small and ship.berths)
    return _FERRYING if fits and is_friend(table, ship, other) else ()
