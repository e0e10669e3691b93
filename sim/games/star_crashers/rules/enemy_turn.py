"""The enemy turn: who goes when."""

from sim.kit.events import log

from .blips import ambush, comet, derelict, leviathan, mines, prisoners, probe
from .blips.emissary import deliver_at_station
from .effect_records import Until, When
from .effects.boosts import end_boosts
from .events import Event
from .firing.going_off import mark_time, settle
from .pieces import NOBODY, Role, Ship
from .scenarios import hostile_takeover, nebula
from .state import GameState, Scenario


def enemy_turn(game: GameState) -> None:
    table = game.table
    log(game, Event.ENEMY_TURN)
    table.now.enemies_act = True
    end_boosts(table, Until.ENEMY_TURN + 0)
    mark_time(game, When.ENEMY_TURN + 0, NOBODY + 0)
    if table.rules.scenario == Scenario.NEBULA:
        nebula.avast_there(game)
    if table.now.probe != NOBODY:
        probe.take_turn(game, table.ships[table.now.probe])
    if table.now.comet != NOBODY:
        comet.advance(game, table.ships[table.now.comet])
    hostile_takeover.station_turn(game)
    settle(game)
    everyone, arrivals = range(table.ship_count), range(table.station + 1, table.ship_count)
    for index in arrivals:
        if is_playing(table.ships[index], Role.LEVIATHAN):
            leviathan.take_turn(game, table.ships[index])
            settle(game)
    for index in everyone:
        if is_playing(table.ships[index], Role.PIRATE):
            ambush.take_turn(game, table.ships[index])
            settle(game)
        elif is_playing(table.ships[index], Role.TAKEN):
            prisoners.take_turn(game, table.ships[index])
            settle(game)
    for index in arrivals:
        if is_playing(table.ships[index], Role.MINES):
            mines.take_turn(game, table.ships[index])
            settle(game)
    for index in arrivals:
        if table.ships[index].hulk != NOBODY:
            derelict.risk_curse(game, table.ships[index])
    deliver_at_station(game)
    settle(game)
    mark_time(game, When.ROUND_END + 0, NOBODY + 0)
    end_boosts(table, Until.TURN_END + 0)
    table.now.enemies_act = False


def is_playing(ship: Ship, role: Role) -> bool:
    return ship.role == role and ship.in_play
