"""Travelling and repairing."""

from sim.engine.rolls import FACES, d6, throw, total
from sim.kit.events import log

from .events import Event
from .state import STAR_FORCE, WARP_DICE, GameState, Table

REPAIRS_UP_TO = 3
"""The highest face that repairs."""


def warp_dice(table: Table) -> int:
    return WARP_DICE - table.damage


def parsecs_left(table: Table) -> int:
    return table.rules.distance - table.parsecs


def warp(game: GameState) -> None:
    pool = throw(game.warp_dice, warp_dice(game.table), FACES)
    game.table.parsecs += total(pool, FACES)
    log(game, Event.WARP, STAR_FORCE, pool)


def move_further(game: GameState) -> None:
    face = d6(game.warp_dice)
    game.table.parsecs += face
    game.table.move_cards_used += 1
    log(game, Event.EXTRA_MOVE, STAR_FORCE, face)


def repair(game: GameState) -> None:
    game.table.damage -= 1
    game.result.repairs += 1
    log(game, Event.REPAIRED, STAR_FORCE)


def roll_to_repair(game: GameState) -> None:
    face = d6(game.warp_dice)
    log(game, Event.REPAIR_ROLL, STAR_FORCE, face, face <= REPAIRS_UP_TO)
    if face <= REPAIRS_UP_TO:
        repair(game)
