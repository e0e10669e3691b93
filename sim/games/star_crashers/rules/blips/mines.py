"""Mines: they drift at the nearest ship that can still be hurt."""

from sim.engine.geometry import at

from ..combat import shoot
from ..control import ready
from ..dice import gun_dice
from ..enemies import Prey, bring_in, nearest_prey
from ..movement import approach
from ..pieces import NOBODY, Blip, Role, Ship
from ..state import GameState


def reveal(game: GameState, blip: Blip, revealer: Ship) -> None:
    mines = bring_in(game, blip, blip.type)
    if revealer.role == Role.FLEET:
        shoot(game, mines, revealer, gun_dice(game.table.rules, mines))


def take_turn(game: GameState, mines: Ship) -> None:
    table = game.table
    ready(mines)
    prey = nearest_prey(game, mines, Prey.UNCRIPPLED)
    for _ in range(0 if prey == NOBODY else mines.allowance):
        if approach(game, mines, at(table.ships[prey])):
            shoot(game, mines, table.ships[prey], gun_dice(table.rules, mines))
            return
