"""A designer's own blip, which does nothing but pay and bear effects. Its piece is a *feature*."""

from ..control import remove
from ..enemies import bring_in
from ..ledger import pay_of, resolve
from ..pieces import Blip, Ship, Status
from ..state import GameState


def reveal(game: GameState, blip: Blip, revealer: Ship, owner: int) -> None:
    feature = bring_in(game, blip, blip.type)
    feature.seat = owner
    game.table.now.services += feature.abilities & game.table.rules.action_effects != 0
    game.table.now.arrivals += 1
    if not game.table.rules.blip_types[blip.type].needs_work:
        resolve(game, blip, revealer, pay_of(game, blip))


def use_up(game: GameState, feature: Ship, by: Ship) -> None:
    remove(game, feature)
    blip = game.table.blips[feature.blip]
    if blip.status == Status.OPEN:
        resolve(game, blip, by, pay_of(game, blip))
