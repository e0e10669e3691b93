"""Ambush: a pirate that fights, loots cripples and runs. Also the Galleon, and hiding from both."""

from sim.engine import rolls
from sim.engine.geometry import Point, Space, at, is_free, within
from sim.engine.kernels import separate_kernel
from sim.engine.streams import below
from sim.kit.events import log

from ..control import ready, remove
from ..enemies import Prey, attack, bring_in, nearest_prey
from ..events import Event
from ..ledger import pay, set_status
from ..movement import approach, travel
from ..pieces import NOBODY, Blip, Encounter, Ship, Status, is_crippled
from ..queries import can_ram, pirates_hold_station
from ..ranges import adjacent, aim_at, within_a_stick
from ..repair import mend
from ..state import ADJACENT, GameState, Source, Table

FULL_HOLD = 2
"""The loot with which a pirate runs."""
AT_THE_EDGE = 1e-9


def brings_galleon(game: GameState, blip: Blip) -> bool:
    rules, result = game.table.rules, game.result
    if game.table.now.galleon != NOBODY:
        return False
    if not rules.galleon_of_death:  # nobody rolls, but the face that would have come is known
        result.rolled_galleon |= 1 + below(game.galleon_dice, rules.die_sides) >= rules.galleon_on
        return False
    face = rolls.die(game.galleon_dice, rules.die_sides)
    log(game, Event.DIE, blip, "galleon", face)
    result.rolled_galleon |= face >= rules.galleon_on
    return face >= rules.galleon_on


def bring_in_pirate(game: GameState, blip: Blip, galleon: bool) -> Ship:
    table, rules = game.table, game.table.rules
    its_own = blip.encounter == Encounter.AMBUSH
    pirate = bring_in(game, blip, blip.type if its_own else rules.pirate_type)
    if galleon:
        table.now.galleon = pirate.id
        pirate.dice, pirate.hull = rules.galleon_dice, rules.galleon_hits
        log(game, Event.GALLEON, pirate)
    if rules.loop_caps:
        pirate.paying_hits = pirate.hull
    return pirate


@separate_kernel
def take_turn(game: GameState, pirate: Ship) -> None:
    table = game.table
    table.now.pirate_turns += 1
    ready(pirate)
    prey = nearest_prey(game, pirate, Prey.WORTH_RAIDING) if pirate.loot < FULL_HOLD else NOBODY
    while prey != NOBODY and can_raid(pirate):
        target = table.ships[prey]
        if is_crippled(target) and table.players[target.seat].credits == 0:
            break
        if hides(game, target, pirate):
            prey = nearest_prey(game, pirate, Prey.WORTH_RAIDING)
        elif is_crippled(target):
            close_in_and_loot(game, pirate, target)
        else:
            attack(game, pirate, target, pirate.damage > 0)
    if pirate.loot >= FULL_HOLD and pirate.actions_used < pirate.allowance:
        flee(game, pirate)


def can_raid(pirate: Ship) -> bool:
    return pirate.in_play and pirate.actions_used < pirate.allowance and pirate.loot < FULL_HOLD


def close_in_and_loot(game: GameState, pirate: Ship, cripple: Ship) -> None:
    pirate.actions_used += 1
    if adjacent(pirate, cripple):
        log(game, Event.LOOT, pirate, cripple)
        pay(game, cripple.seat, -1, Source.LOOTED + 0)
        pirate.loot += 1
    else:
        approach(game, pirate, at(cripple))


def flee(game: GameState, pirate: Ship) -> None:
    space = game.table.space
    if pirates_hold_station(game.table):
        bank_loot(game, pirate)
        return
    travel(game, pirate, nearest_edge(space, pirate), 0.0)
    if within(pirate, nearest_edge(space, pirate), AT_THE_EDGE):
        remove(game, pirate)
        set_status(game, game.table.blips[pirate.blip], Status.DONE)


def bank_loot(game: GameState, pirate: Ship) -> None:
    station = game.table.ships[game.table.station]
    if approach(game, pirate, aim_at(game.table, pirate, station)):
        log(game, Event.BANK, pirate, pirate.loot)
        station.loot += pirate.loot
        pirate.loot = 0
        mend(game, pirate, pirate.damage)


def nearest_edge(space: Space, ship: Ship) -> Point:
    x = 0.0 if 2 * ship.x < space.length else space.length
    y = 0.0 if 2 * ship.y < space.width else space.width
    return Point(x, ship.y) if abs(x - ship.x) < abs(y - ship.y) else Point(ship.x, y)


def has_cover(table: Table, ship: Ship) -> bool:
    by_comet = table.now.comet != NOBODY and adjacent(ship, table.ships[table.now.comet])
    return by_comet or not is_free(table.space, at(ship), ADJACENT)


def hides(game: GameState, ship: Ship, pirate: Ship) -> bool:
    """In the Nebula, roll to hide, if the ship may and has not yet against this pirate. Trying
    costs nothing, so every ship that may does."""
    table = game.table
    if not table.rules.hiding or ship.attacked or ship.sought_in == table.now.pirate_turns:
        return False
    # A ram can start from just beyond a stick, and comes within one on the way.
    may_ram = pirate.damage > 0 and not is_crippled(ship) and can_ram(table, pirate, ship)
    if not (may_ram or within_a_stick(table.rules, pirate, ship)) or not has_cover(table, ship):
        return False
    pool = rolls.throw(game.ship_dice[ship.id], ship.dice, table.rules.die_sides)
    log(game, Event.HIDE, ship, pirate, pool)
    ship.sought_in = table.now.pirate_turns
    ship.hidden = rolls.showing(pool, 1, table.rules.die_sides) == 0
    return ship.hidden
