"""Enemies: what they all share, in coming into play, choosing a target and going for it."""

from enum import IntEnum
from math import inf

from sim.engine.geometry import at, distance_squared, within
from sim.engine.kernels import separate_kernel
from sim.engine.records import copy_into
from sim.engine.streams import below
from sim.kit.events import log

from .combat import ram, shoot
from .control import add_ship
from .dice import shot_dice
from .effects.boosts import refresh
from .events import Event
from .movement import approach, put
from .pieces import NOBODY, Blip, Role, Ship, is_crippled, is_in_space
from .queries import can_ram, has_ram_left
from .ranges import ROUNDING, in_inches, in_short_range
from .state import GameState, Table

SAME_DISTANCE = 1e-9
"""In square inches. Ships that stopped to touch one blip differ only by rounding."""
LURED = 4e6
"""Taken from a squared distance, puts a ship before all others on the largest table."""


class Prey(IntEnum):
    UNCRIPPLED = 0
    WORTH_RAIDING = 1
    """Uncrippled, or crippled with an owner who has credits; and not hidden from this pirate."""
    PLAYERS = 2
    ANY_SHIP = 3
    """Pirates and taken ships too."""


@separate_kernel
def bring_in(game: GameState, blip: Blip, blip_type: int) -> Ship:
    """Put an enemy on the blip. It rolls the blip's dice, whenever and by whom it was found."""
    enemy = add_ship(game.table, game.table.rules.blip_types[blip_type].enemy)
    copy_into(game.ship_dice[enemy.id], game.blip_dice[blip.id])
    stand_on(game, enemy, blip)
    return enemy


def stand_on(game: GameState, enemy: Ship, blip: Blip) -> None:
    enemy.in_play = True
    enemy.blip = blip.id
    blip.ship = enemy.id
    put(game.table, enemy, at(blip))
    log(game, Event.APPEAR, enemy, blip)
    refresh(game.table)


def is_prey(table: Table, ship: Ship, prey: Prey) -> bool:
    if not is_in_space(ship) or ship.cloaks > 0:
        return False
    if ship.role != Role.FLEET:
        return prey == Prey.ANY_SHIP and (ship.role == Role.PIRATE or ship.role == Role.TAKEN)
    if prey == Prey.WORTH_RAIDING:
        hidden = ship.hidden and ship.sought_in == table.now.pirate_turns
        return not hidden and (not is_crippled(ship) or table.players[ship.seat].credits > 0)
    return prey != Prey.UNCRIPPLED or not is_crippled(ship)


@separate_kernel
def nearest_prey(game: GameState, enemy: Ship, prey: Prey) -> int:
    """The nearest such ship in a straight line, lures first, with ties at random; or `NOBODY`."""
    table = game.table
    nearest, least, tied = NOBODY, inf, 0
    for index in range(table.ship_count):
        ship = table.ships[index]
        squared = distance_squared(enemy, ship)
        if ship.lure > 0 and within(enemy, ship, in_inches(table.rules, ship.lure) + ROUNDING):
            squared -= LURED
        if squared > least + SAME_DISTANCE or not is_prey(table, ship, prey):
            continue
        tied = tied + 1 if squared >= least - SAME_DISTANCE else 1
        if tied == 1 or below(game.ship_dice[enemy.id], tied) == 0:
            nearest, least = index, squared
    return nearest


def attack(game: GameState, raider: Ship, target: Ship, wants_to_ram: bool) -> None:
    """One action of a pirate or a taken ship: ram, shoot or close in."""
    table = game.table
    wants_to_ram = wants_to_ram and has_ram_left(raider)
    rams = wants_to_ram and can_ram(table, raider, target)
    has_time = raider.actions_used + table.rules.ram_actions < raider.allowance
    closes_to_ram = wants_to_ram and has_time
    in_range = table.rules.pirates_shoot_long or in_short_range(table.rules, raider, target)
    dice = shot_dice(table, raider, at(target)) if in_range and not (rams or closes_to_ram) else 0
    raider.actions_used += table.rules.ram_actions if rams else 1
    if dice > 0:
        shoot(game, raider, target, dice)
    elif approach(game, raider, at(target)) and rams:
        ram(game, raider, target)
