"""The enemy turn: who goes when."""

from sim.kit.events import log

from .blips import ambush, comet, derelict, leviathan, mines, prisoners, probe
from .events import Event
from .pieces import NOBODY, Role, Ship
from .scenarios import hostile_takeover, nebula
from .state import GameState, Scenario


def enemy_turn(game: GameState) -> None:
    table = game.table
    log(game, Event.ENEMY_TURN)
    if table.rules.scenario == Scenario.NEBULA:
        nebula.avast_there(game)
    if table.now.probe != NOBODY:
        probe.take_turn(game, table.ships[table.now.probe])
    if table.now.comet != NOBODY:
        comet.advance(game, table.ships[table.now.comet])
    hostile_takeover.station_turn(game)
    arrivals = range(table.station + 1, table.ship_count)
    for index in arrivals:
        if is_playing(table.ships[index], Role.LEVIATHAN):
            leviathan.take_turn(game, table.ships[index])
    for index in range(table.ship_count):
        if is_playing(table.ships[index], Role.PIRATE):
            ambush.take_turn(game, table.ships[index])
        elif is_playing(table.ships[index], Role.TAKEN):
            prisoners.take_turn(game, table.ships[index])
    for index in arrivals:
        if is_playing(table.ships[index], Role.MINES):
            mines.take_turn(game, table.ships[index])
    for index in arrivals:
        if table.ships[index].hulk != NOBODY:
            derelict.risk_curse(game, table.ships[index])


def is_playing(ship: Ship, role: Role) -> bool:
    return ship.role == role and ship.in_play
