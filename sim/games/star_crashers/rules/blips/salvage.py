"""Salvage: a repair roll that pays for each success."""

from sim.engine.compiling import kernel
from sim.games.star_crashers.rules.ledger import pay_of, resolve
from sim.games.star_crashers.rules.pieces import Blip, Ship
from sim.games.star_crashers.rules.repair import repair_roll
from sim.games.star_crashers.rules.scenarios.ammunition import keep_as_ammunition
from sim.games.star_crashers.rules.state import GameState


@kernel
def salvage(game: GameState, ship: Ship, blip: Blip) -> None:
    found = repair_roll(game, ship)
    if found > 0:
        resolve(game, blip, ship.seat, found * pay_of(game, blip))
        keep_as_ammunition(game, ship.seat)
