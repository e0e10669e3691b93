"""Nebula of Blood: Avast There, and the last phase. Its exits and wrecks are in `blips`."""

from math import inf

from sim.engine import rolls
from sim.engine.geometry import distance_squared
from sim.engine.kernels import checked_kernel, rare_kernel
from sim.engine.records import copy_into
from sim.engine.streams import branch
from sim.kit.events import log

from ..blips.ambush import bring_in_pirate, brings_galleon
from ..events import Event
from ..ledger import set_status
from ..losses import lose
from ..pieces import NOBODY, Blip, Encounter, Role, Status, is_crippled
from ..reveal import flip
from ..state import GameState, Table


def pirates_out(table: Table, with_galleon: bool) -> int:
    count = 0
    for index in range(table.station, table.ship_count):
        ship = table.ships[index]
        is_out = ship.role == Role.PIRATE and ship.in_play
        count += is_out and (with_galleon or index != table.now.galleon)
    return count


@rare_kernel
def avast_there(game: GameState) -> None:
    table, limit = game.table, inf
    while pirates_out(table, False) < table.rules.pirate_models:
        index = most_remote(table, limit)
        if index == NOBODY:
            return
        blip = table.blips[index]
        limit = distance_squared(blip, table.ships[table.station])
        pool = rolls.throw(game.avast_dice, table.now.round_number, table.rules.die_sides)
        log(game, Event.AVAST, blip, pool)
        if rolls.highest(pool, table.rules.die_sides) >= table.rules.avast_on:
            marker = mark_place(game, blip)
            flip(game, blip, bring_in_pirate(game, marker, brings_galleon(game, blip)))


def most_remote(table: Table, limit: float) -> int:
    """The face-down blip furthest from the station, of those nearer than the squared limit."""
    furthest, most = NOBODY, 0.0
    for index in range(table.hidden_count):
        squared = distance_squared(table.blips[table.live[index]], table.ships[table.station])
        if most < squared < limit:
            furthest, most = table.live[index], squared
    return furthest


@checked_kernel
def mark_place(game: GameState, blip: Blip) -> Blip:
    """A stand-in blip for a pirate that came without one. It earns nothing for itself."""
    table = game.table
    marker = table.blips[table.blip_count]
    copy_into(marker, game.blank.blip)
    marker.id, marker.x, marker.y = table.blip_count, blip.x, blip.y
    marker.type, marker.encounter = table.rules.pirate_type, Encounter.AMBUSH
    marker.status, marker.rewarded = Status.DONE, True
    table.blip_count += 1
    branch(game.blip_dice[marker.id], game.avast_dice)
    set_status(game, marker, Status.OPEN)
    return marker


def is_won(table: Table) -> bool:
    return table.hidden_count == 0 and pirates_out(table, True) == 0


def lose_cripples(game: GameState) -> None:
    table = game.table
    for index in range(table.ship_count if table.hidden_count == 0 else 0):
        ship = table.ships[index]
        own = ship.in_play and ship.role == Role.FLEET and ship.seat == table.now.seat
        if own and is_crippled(ship):
            lose(game, ship)
