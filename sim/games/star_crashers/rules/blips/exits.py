"""Escape routes, in the Nebula of Blood: ships that leave by one are paid for."""

from ..control import remove
from ..ledger import earner, pay, pay_of, reward
from ..pieces import NOBODY, Blip, Ship
from ..state import GameState, Source
from .derelict import pay_for_selling
from .emissary import deliver

FOR_EACH_SHIP = 1


def reveal(game: GameState, blip: Blip, revealer: Ship) -> None:
    reward(game, blip, earner(revealer), pay_of(game, blip))


def leave(game: GameState, ship: Ship) -> None:
    """The route stands in for the station: Emissaries and derelicts are turned in."""
    deliver(game, ship)
    if ship.hulk != NOBODY:
        pay_for_selling(game, ship)
    for index in range(game.table.ship_count):
        leaving = game.table.ships[index]
        if leaving.id == ship.id or leaving.carrier == ship.id:
            leaving.carrier, leaving.cargo = NOBODY, 0
            pay(game, leaving.seat, FOR_EACH_SHIP, Source.SHIPS_SAVED + 0)
            remove(game, leaving)
