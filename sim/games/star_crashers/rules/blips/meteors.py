"""Meteors: one attack, and a credit whatever comes of it."""

from sim.engine.compiling import kernel
from sim.games.star_crashers.rules.combat import shoot
from sim.games.star_crashers.rules.control import remove
from sim.games.star_crashers.rules.enemies import bring_in, enemy_of
from sim.games.star_crashers.rules.ledger import earner, pay_of, resolve
from sim.games.star_crashers.rules.pieces import Blip, Ship
from sim.games.star_crashers.rules.state import GameState


@kernel
def reveal(game: GameState, blip: Blip, revealer: Ship) -> None:
    meteors = bring_in(game, blip, enemy_of(game.table, blip))
    shoot(game, meteors, revealer, meteors.dice)
    remove(game, meteors)
    resolve(game, blip, earner(revealer), pay_of(game, blip))
