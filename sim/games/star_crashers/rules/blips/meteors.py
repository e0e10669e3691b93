"""Meteors: one attack, and a credit whatever comes of it."""

from ..combat import shoot
from ..control import remove
from ..enemies import bring_in
from ..ledger import pay_of, resolve
from ..pieces import Blip, Ship
from ..state import GameState


def reveal(game: GameState, blip: Blip, revealer: Ship) -> None:
    meteors = bring_in(game, blip, blip.type)
    if revealer.id != game.table.station:
        shoot(game, meteors, revealer, meteors.dice)
    remove(game, meteors)
    resolve(game, blip, revealer, pay_of(game, blip))
