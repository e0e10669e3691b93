"""Repairs: by dice, aboard a transport, and at the starbase."""

from sim.engine.rolls import against_number, at_least, roll
from sim.kit.events import log

from .dice import repair_dice, rerolls
from .effect_records import When
from .effects.noting import note, note_dice
from .events import Event
from .ledger import pay
from .luck import Happening, Pool, Work, note_work
from .pieces import NOBODY, Ship, is_crippled
from .queries import starbase_can_repair
from .ranges import is_docked
from .state import GameState, Source, Table
from .variants import earns_goodwill, pay_goodwill


def successes(game: GameState, ship: Ship, dice: int, reroll: bool, needed: int, work: Work) -> int:
    sides = game.table.rules.die_sides
    needed = max(1, min(needed, sides))
    reroll = rerolls(ship, reroll)
    attempt = roll(game.ship_dice[ship.id], dice, reroll, sides)
    pool = against_number(attempt, needed, sides)
    log(game, Event.ROLL, ship, attempt, pool, needed)
    count = at_least(pool, needed, sides)
    if game.luck.is_kept:
        note_work(game, ship, work, Pool(dice, reroll), needed, count)
    if count == 0:
        since = game.pending.count
        note(game, When.FAILED + 0, ship, NOBODY + 0)
        note_dice(game, since, ship, pool)
    return count


def repair_roll(game: GameState, ship: Ship, work: Work) -> int:
    needed = game.table.rules.repair_on - ship.easy_repair
    return successes(game, ship, repair_dice(ship), ship.rerolls.repair, needed, work)


def mend(game: GameState, ship: Ship, hits: int) -> int:
    """Returns the hits that were there to mend."""
    hits = min(hits, ship.damage)
    if hits > 0:
        ship.damage -= hits
        ship.hurt_by = ship.hurt_by if ship.damage > 0 else 0
        log(game, Event.REPAIRED, ship, hits)
    return hits


def repairs_surely(table: Table, ship: Ship) -> bool:
    """Whether one action of its own would remove all its damage, with no roll."""
    at_starbase = is_docked(table, ship) and starbase_can_repair(table)
    return ship.carrier != NOBODY or (at_starbase and not table.rules.free_starbase_repair)


def repair(game: GameState, ship: Ship, patient: Ship) -> None:
    table = game.table
    if patient.id == ship.id and repairs_surely(table, ship):
        mend(game, ship, ship.damage)
        note(game, When.REPAIRED + 0, ship, patient.id)
        return
    hits = repair_roll(game, ship, Work(Happening.REPAIR + 0, (patient.id == table.station) + 0, 0))
    if hits > 0:
        note(game, When.REPAIRED + 0, ship, patient.id)
    if patient.id == table.station:
        pay_for_station_repairs(game, ship.seat, patient, mend(game, patient, hits))
    elif hits > 0:
        deserved = earns_goodwill(table, ship, patient)
        one_die = table.rules.cripples_get_one_die and is_crippled(patient)
        mend(game, patient, 1 if one_die else hits)
        if deserved:
            pay_goodwill(game, ship, patient)


def pay_for_station_repairs(game: GameState, seat: int, station: Ship, hits: int) -> None:
    """A credit a hit. Loot that pirates left there goes one a hit, and the rest with the last."""
    pay(game, seat, hits, Source.STATION_REPAIRS + 0)
    loot = station.loot if station.damage == 0 else min(hits, station.loot)
    station.loot -= loot
    pay(game, seat, loot, Source.LOOT_RECOVERED + 0)


def repair_cargo(game: GameState, transport: Ship) -> None:
    for index in range(game.table.ship_count):
        ship = game.table.ships[index]
        if ship.carrier == transport.id:
            mend(game, ship, ship.damage)


def free_starbase_repair(game: GameState, ship: Ship) -> None:
    if ship.carrier == NOBODY and is_docked(game.table, ship) and starbase_can_repair(game.table):
        mend(game, ship, 1)
