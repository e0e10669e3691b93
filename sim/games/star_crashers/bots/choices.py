"""A finite menu of actions for a ship: every verb with every target, legal or not.

The table is continuous, so moves are offered only towards blips, ships and the starbase.
"""

from sim.core.compiling import kernel
from sim.core.geometry import at
from sim.games.star_crashers.bots.errands import beside, nearest_unseen
from sim.games.star_crashers.rules.action import Action, Verb
from sim.games.star_crashers.rules.pieces import NOBODY, Ship
from sim.games.star_crashers.rules.queries import dock_for
from sim.games.star_crashers.rules.scenarios.ammunition import ammunition_for
from sim.games.star_crashers.rules.state import Scans, Table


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
