"""Ambush: a pirate that fights, loots cripples and runs for the edge. Also the Galleon of Death."""

from sim.core import rolls
from sim.core.compiling import kernel
from sim.core.geometry import Point, Space, at, within
from sim.games.star_crashers.rules.combat import ram, shoot
from sim.games.star_crashers.rules.enemies import Prey, bring_in, enemy_of, nearest_prey
from sim.games.star_crashers.rules.events import Event, log
from sim.games.star_crashers.rules.ledger import pay, set_status
from sim.games.star_crashers.rules.movement import approach, travel
from sim.games.star_crashers.rules.pieces import NOBODY, Blip, Ship, Status
from sim.games.star_crashers.rules.queries import (
    adjacent,
    can_ram,
    gun_dice,
    is_crippled,
    shot_dice,
)
from sim.games.star_crashers.rules.state import ACTIONS_PER_TURN, Game, Source, Table

GALLEON_ON = 6
FULL_HOLD = 2
"""The loot with which a pirate runs."""
AT_THE_EDGE = 1e-9


@kernel
def reveal(game: Game, blip: Blip, revealer: Ship) -> None:
    pirate = bring_in_pirate(game, blip)
    shoot(game, pirate, revealer, gun_dice(game.table.rules, pirate))


@kernel
def bring_in_pirate(game: Game, blip: Blip) -> Ship:
    table = game.table
    pirate = bring_in(game, blip, enemy_of(table, blip))
    if table.rules.galleon_of_death and not table.now.galleon_seen:
        face = rolls.d6(game.galleon_dice)
        log(game, Event.DIE, blip, face)
        if face == GALLEON_ON:
            table.now.galleon_seen = True
            pirate.dice = table.rules.galleon_dice
            pirate.hull = table.rules.galleon_hits
            log(game, Event.GALLEON, pirate)
    return pirate


@kernel
def take_turn(game: Game, pirate: Ship) -> None:
    pirate.actions_used = 0
    pirate.rammed = False
    if pirate.loot < FULL_HOLD:
        target = nearest_prey(game, pirate, Prey.WORTH_RAIDING)
        if target != NOBODY:
            raid(game, pirate, game.table.ships[target])
    if pirate.loot >= FULL_HOLD and pirate.actions_used < ACTIONS_PER_TURN:
        flee(game, pirate)


@kernel
def raid(game: Game, pirate: Ship, target: Ship) -> None:
    owner = game.table.players[target.seat]
    while pirate.in_play and pirate.actions_used < ACTIONS_PER_TURN and pirate.loot < FULL_HOLD:
        if not is_crippled(target):
            attack(game, pirate, target)
        elif owner.credits == 0:
            return
        elif adjacent(pirate, target):
            log(game, Event.LOOT, pirate, target)
            pay(game, target.seat, -1, Source.LOOTED + 0)
            pirate.loot += 1
        else:
            approach(game, pirate, at(target))
        pirate.actions_used += 1


@kernel
def attack(game: Game, pirate: Ship, target: Ship) -> None:
    """One action against a ship that can still fight."""
    table = game.table
    wants_to_ram = pirate.damage > 0 and not pirate.rammed
    if wants_to_ram and can_ram(table, pirate, target):
        approach(game, pirate, at(target))
        pirate.rammed = True
        pirate.actions_used += table.rules.ram_actions - 1
        ram(game, pirate, target)
        return
    closes_to_ram = (
        wants_to_ram and pirate.actions_used + table.rules.ram_actions < ACTIONS_PER_TURN
    )
    dice = 0 if closes_to_ram else pirate_shot_dice(table, pirate, target)
    if dice > 0:
        shoot(game, pirate, target, dice)
    else:
        approach(game, pirate, at(target))


@kernel
def pirate_shot_dice(table: Table, pirate: Ship, target: Ship) -> int:
    in_range = table.rules.pirates_shoot_long or within(pirate, target, table.rules.stick)
    return shot_dice(table, pirate, at(target)) if in_range else 0


@kernel
def flee(game: Game, pirate: Ship) -> None:
    space = game.table.space
    travel(game, pirate, nearest_edge(space, pirate), 0.0)
    if within(pirate, nearest_edge(space, pirate), AT_THE_EDGE):
        pirate.in_play = False
        log(game, Event.LEAVE, pirate)
        set_status(game, game.table.blips[pirate.blip], Status.DONE)


@kernel
def nearest_edge(space: Space, ship: Ship) -> Point:
    x = 0.0 if 2 * ship.x < space.length else space.length
    y = 0.0 if 2 * ship.y < space.width else space.width
    return Point(x, ship.y) if abs(x - ship.x) < abs(y - ship.y) else Point(ship.x, y)
