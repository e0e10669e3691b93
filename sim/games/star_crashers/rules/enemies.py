"""What all enemies share: coming into play, and choosing a target."""

from enum import IntEnum
from math import inf

from sim.core.compiling import kernel
from sim.core.geometry import at, distance_squared
from sim.core.records import copy_into
from sim.core.streams import below
from sim.games.star_crashers.rules.events import Event, log
from sim.games.star_crashers.rules.movement import put
from sim.games.star_crashers.rules.pieces import NOBODY, Blip, Role, Ship
from sim.games.star_crashers.rules.queries import is_crippled, is_in_space
from sim.games.star_crashers.rules.state import Game, Table

SAME_DISTANCE = 1e-9
"""In square inches. Ships that stopped to touch one blip differ only by rounding."""


class Prey(IntEnum):
    UNCRIPPLED = 0
    WORTH_RAIDING = 1
    """Uncrippled, or crippled with an owner who has credits."""
    ANY_SHIP = 2
    """Pirates too."""


@kernel
def bring_in(game: Game, blip: Blip, figures: Ship) -> Ship:
    """Put an enemy on the blip. It rolls the blip's dice, whenever and by whom it was found."""
    table = game.table
    enemy = table.ships[table.ship_count]
    copy_into(enemy, figures)
    enemy.id = table.ship_count
    enemy.model = blip.type
    table.ship_count += 1
    copy_into(game.ship_dice[enemy.id], game.blip_dice[blip.id])
    stand_on(game, enemy, blip)
    return enemy


@kernel
def stand_on(game: Game, enemy: Ship, blip: Blip) -> None:
    enemy.in_play = True
    enemy.blip = blip.id
    blip.ship = enemy.id
    put(game.table, enemy, at(blip))
    log(game, Event.APPEAR, enemy, blip)


@kernel
def enemy_of(table: Table, blip: Blip) -> Ship:
    return table.rules.blip_types[blip.type].enemy


@kernel
def is_prey(table: Table, ship: Ship, prey: Prey) -> bool:
    if not is_in_space(ship):
        return False
    if ship.role != Role.FLEET:
        return prey == Prey.ANY_SHIP and ship.role == Role.PIRATE
    if prey == Prey.ANY_SHIP or not is_crippled(ship):
        return True
    return prey == Prey.WORTH_RAIDING and table.players[ship.seat].credits > 0


@kernel
def nearest_prey(game: Game, enemy: Ship, prey: Prey) -> int:
    """The nearest such ship in a straight line, with ties settled at random; or `NOBODY`."""
    table = game.table
    nearest, least, tied = NOBODY, inf, 0
    for index in range(table.ship_count):
        ship = table.ships[index]
        squared = distance_squared(enemy, ship)
        if squared > least + SAME_DISTANCE or not is_prey(table, ship, prey):
            continue
        tied = tied + 1 if squared >= least - SAME_DISTANCE else 1
        if tied == 1 or below(game.ship_dice[enemy.id], tied) == 0:
            nearest, least = index, squared
    return nearest
