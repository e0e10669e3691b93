"""Throws, flips, and what becomes of a ship that is hit."""

from sim.engine.streams import Stream, below, between
from sim.kit.events import log

from .events import Event
from .pieces import MOTHER, MOTHER_HP, SCOUT, START
from .queries import clock
from .state import GameState
from .track import has


def throw(game: GameState, stream: Stream) -> int:
    """Rock, paper, scissors until it is not a tie. Returns the seat that wins."""
    game.result.throws += 1
    while below(stream, 3) == 0:
        game.result.throws += 1
    winner = 0 if between(stream, 0.0, 1.0) < game.table.rules.throw_skill else 1
    game.result.seats[winner].throws_won += 1
    return winner


def gets_to_act(game: GameState, seat: int, kind: int, space: int) -> bool:
    """On an asteroid field that takes a flip, and a lost one does damage."""
    if not has(game.table.rules.asteroids, space):
        return True
    won = below(game.flips[seat], 2) == 1
    if not won and kind == SCOUT:
        uncloak(game, seat)
    log(game, Event.FLIP, seat, kind, won)
    if not won:
        wound(game, seat, kind)
    return won


def wound(game: GameState, seat: int, kind: int) -> None:
    """A hit from a mine or an asteroid, which a mother ship keeps through the next combat."""
    ship = game.table.teams[seat].ships[kind]
    if ship.hp > 1:
        ship.hp -= 1
        ship.hurt_until = game.table.round_number + 1
        log(game, Event.DAMAGED, seat, kind)
    else:
        beat(game, seat, kind)


def beat(game: GameState, seat: int, kind: int) -> None:
    table = game.table
    ship = table.teams[seat].ships[kind]
    if kind == MOTHER:
        ship.space = max(START, ship.space - table.rules.retreat)
        ship.hp, ship.hurt_until, ship.withdrawn = MOTHER_HP, 0, True
        ship.arrived = clock(table)
        game.result.seats[seat].retreats += 1
        log(game, Event.RETREAT, seat, kind, ship.space)
    else:
        ship.hp, ship.hurt_until = 0, table.round_number + 1
        game.result.seats[seat].drones_disabled += 1
        log(game, Event.DISABLED, seat, kind)


def uncloak(game: GameState, seat: int) -> None:
    scout = game.table.teams[seat].ships[SCOUT]
    if scout.cloaked:
        scout.cloaked, scout.space = False, game.secrets[seat].scout
        scout.arrived = clock(game.table)
