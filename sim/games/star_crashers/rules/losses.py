"""Losing a player's ship for good: in the last phase of the Nebula, or by a designer's effect."""

from sim.engine.kernels import rare_kernel

from .blips.traps import blow_over_if_empty
from .control import remove
from .movement import deploy_all, drop_emissaries
from .pieces import NOBODY, Ship
from .state import GameState


@rare_kernel
def lose(game: GameState, ship: Ship) -> None:
    table, trap = game.table, ship.trap
    deploy_all(game, ship)
    drop_emissaries(game, ship)
    if ship.carrier != NOBODY:
        table.ships[ship.carrier].cargo -= 1
    ship.carrier = ship.trap = NOBODY
    remove(game, ship)
    if trap != NOBODY:
        blow_over_if_empty(game, table.blips[trap])
