"""Nebula of Blood: hiding from pirates beside terrain."""

from sim.engine import rolls
from sim.engine.compiling import kernel
from sim.engine.geometry import at, is_free
from sim.kit.events import log

from ..events import Event
from ..pieces import NOBODY, Ship
from ..queries import adjacent, can_ram, is_crippled, within_a_stick
from ..state import ADJACENT, GameState, Table


@kernel
def has_cover(table: Table, ship: Ship) -> bool:
    by_comet = table.now.comet != NOBODY and adjacent(ship, table.ships[table.now.comet])
    return by_comet or not is_free(table.space, at(ship), ADJACENT)


@kernel
def hides(game: GameState, ship: Ship, pirate: Ship) -> bool:
    """Roll to hide, if the ship may and has not yet against this pirate. Trying costs nothing,
    so every ship that may does."""
    table = game.table
    if not table.rules.hiding or ship.attacked or ship.sought_in == table.now.pirate_turns:
        return False
    # A ram can start from just beyond a stick, and comes within one on the way.
    may_ram = pirate.damage > 0 and not is_crippled(ship) and can_ram(table, pirate, ship)
    if not (may_ram or within_a_stick(table.rules, pirate, ship)) or not has_cover(table, ship):
        return False
    pool = rolls.throw(game.ship_dice[ship.id], ship.dice)
    log(game, Event.HIDE, ship, pirate, pool)
    ship.sought_in = table.now.pirate_turns
    ship.hidden = rolls.showing(pool, 1) == 0
    return ship.hidden
