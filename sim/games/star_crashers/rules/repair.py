"""Repairs: by dice, aboard a transport, and at the starbase."""

from sim.core.compiling import kernel
from sim.core.rolls import REPAIR_ON, against_number, at_least, roll
from sim.games.star_crashers.rules.events import Event, log
from sim.games.star_crashers.rules.pieces import NOBODY, Ship
from sim.games.star_crashers.rules.queries import is_docked, repair_dice
from sim.games.star_crashers.rules.state import Game, Table


@kernel
def successes(game: Game, ship: Ship, dice: int, reroll: bool, needed: int) -> int:
    attempt = roll(game.ship_dice[ship.id], dice, reroll)
    pool = against_number(attempt, needed)
    log(game, Event.ROLL, ship, attempt, pool, needed)
    return at_least(pool, needed)


@kernel
def repair_roll(game: Game, ship: Ship) -> int:
    return successes(game, ship, repair_dice(ship), ship.rerolls.repair, REPAIR_ON)


@kernel
def mend(game: Game, ship: Ship, hits: int) -> None:
    hits = min(hits, ship.damage)
    if hits > 0:
        ship.damage -= hits
        log(game, Event.REPAIRED, ship, hits)


@kernel
def repairs_surely(table: Table, ship: Ship) -> bool:
    """Whether one action of its own would remove all its damage, with no roll."""
    at_starbase = is_docked(table, ship) and not table.rules.free_starbase_repair
    return ship.carrier != NOBODY or at_starbase


@kernel
def repair(game: Game, ship: Ship, patient: Ship) -> None:
    sure = patient.id == ship.id and repairs_surely(game.table, ship)
    mend(game, patient, patient.damage if sure else repair_roll(game, ship))


@kernel
def repair_cargo(game: Game, transport: Ship) -> None:
    for index in range(game.table.ship_count):
        ship = game.table.ships[index]
        if ship.carrier == transport.id:
            mend(game, ship, ship.damage)


@kernel
def free_starbase_repair(game: Game, ship: Ship) -> None:
    if ship.carrier == NOBODY and is_docked(game.table, ship):
        mend(game, ship, 1)
