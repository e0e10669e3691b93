"""Spaceship Graveyard: the station must be boarded before it works."""

from ..blips.derelict import boarders_win
from ..control import change_role
from ..ledger import pay
from ..pieces import NOBODY, Role, Ship
from ..state import GameState, Source, Table

RESISTANCE = 2


def set_up(table: Table) -> None:
    table.ships[table.station].role = Role.DISABLED_STATION


def board_station(game: GameState, ship: Ship, station: Ship, party: int) -> None:
    if boarders_win(game, ship, station, party, RESISTANCE):
        change_role(game, station, Role.STATION + 0, NOBODY)
        pay(game, ship.seat, station.bounty, Source.BLIPS + station.blip_type)
