"""Salvage: a repair roll that pays for each success."""

from sim.engine.compiling import kernel

from ..ledger import pay_of, resolve
from ..pieces import Blip, Ship
from ..repair import repair_roll
from ..scenarios.ammunition import keep_as_ammunition
from ..state import GameState


@kernel
def salvage(game: GameState, ship: Ship, blip: Blip) -> None:
    found = repair_roll(game, ship)
    if found > 0:
        resolve(game, blip, ship.seat, found * pay_of(game, blip))
        keep_as_ammunition(game, ship.seat)
