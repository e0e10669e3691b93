"""The moments at which a scenario steps in. Only this module asks which one is being played."""

from sim.engine.compiling import kernel

from ..state import Ending, GameState, Scenario, Table
from . import graveyard, hostile_takeover, nebula


@kernel
def set_up(game: GameState) -> None:
    if game.table.rules.scenario == Scenario.GRAVEYARD:
        graveyard.set_up(game.table)
    elif game.table.rules.scenario == Scenario.HOSTILE_TAKEOVER:
        hostile_takeover.set_up(game)


@kernel
def after_turn(game: GameState) -> None:
    if game.table.rules.scenario == Scenario.NEBULA:
        nebula.lose_cripples(game)


@kernel
def before_enemies(game: GameState) -> None:
    if game.table.rules.scenario == Scenario.NEBULA:
        nebula.avast_there(game)


@kernel
def station_turn(game: GameState) -> None:
    if game.table.rules.scenario == Scenario.HOSTILE_TAKEOVER:
        hostile_takeover.station_turn(game)


@kernel
def ending(table: Table) -> Ending:
    ships = 0
    for seat in range(table.rules.players):
        ships += table.players[seat].ship_count
    if ships == 0:
        return Ending.NO_SHIPS
    if table.rules.scenario == Scenario.NEBULA:
        return Ending.NO_PIRATES if nebula.is_won(table) else Ending.PLAYING
    if table.rules.scenario == Scenario.HOSTILE_TAKEOVER and not hostile_takeover.is_restored(
        table
    ):
        return Ending.PLAYING
    return Ending.CLEARED if table.live_count == 0 else Ending.PLAYING
