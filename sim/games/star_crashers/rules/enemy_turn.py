"""The enemy turn: who goes when."""

from sim.engine.compiling import kernel
from sim.games.star_crashers.rules.blips import ambush, comet, derelict, leviathan, mines, probe
from sim.games.star_crashers.rules.events import Event
from sim.games.star_crashers.rules.pieces import NOBODY, Role, Ship
from sim.games.star_crashers.rules.scenarios import hooks, prison_break
from sim.games.star_crashers.rules.state import GameState
from sim.kit.events import log


@kernel
def enemy_turn(game: GameState) -> None:
    table = game.table
    log(game, Event.ENEMY_TURN)
    hooks.before_enemies(game)
    if table.now.probe != NOBODY:
        probe.take_turn(game, table.ships[table.now.probe])
    if table.now.comet != NOBODY:
        comet.advance(game, table.ships[table.now.comet])
    hooks.station_turn(game)
    arrivals = range(table.station + 1, table.ship_count)
    for index in arrivals:
        if is_playing(table.ships[index], Role.LEVIATHAN):
            leviathan.take_turn(game, table.ships[index])
    for index in range(table.ship_count):
        if is_playing(table.ships[index], Role.PIRATE):
            ambush.take_turn(game, table.ships[index])
        elif is_playing(table.ships[index], Role.TAKEN):
            prison_break.take_turn(game, table.ships[index])
    for index in arrivals:
        if is_playing(table.ships[index], Role.MINES):
            mines.take_turn(game, table.ships[index])
    for index in arrivals:
        if table.ships[index].hulk != NOBODY:
            derelict.risk_curse(game, table.ships[index])


@kernel
def is_playing(ship: Ship, role: Role) -> bool:
    return ship.role == role and ship.in_play
