"""`greedy`: fly to the nearest blip and deal with it. The fixed baseline: do not improve it."""

from math import inf

from sim.core.compiling import kernel, unchecked_kernel
from sim.core.geometry import Point, at, distance_squared
from sim.games.star_crashers.bots.errands import (
    beside,
    go_home,
    next_ship,
    ram_odds,
    recover,
    shot_odds,
    work,
)
from sim.games.star_crashers.bots.mind import Mind, head_for
from sim.games.star_crashers.rules.action import Action, Verb, act, act_at, act_on, end_turn
from sim.games.star_crashers.rules.pieces import NOBODY, Ship, Status
from sim.games.star_crashers.rules.queries import (
    adjacent,
    can_deploy,
    can_ram,
    dock_for,
    gun_dice,
    is_crippled,
    repair_dice,
    shot_dice,
)
from sim.games.star_crashers.rules.state import Scans, Table

LAST = 1e12
"""Added to a squared distance, puts a blip after all others."""


@kernel
def choose(table: Table, scans: Scans, mind: Mind) -> Action:
    passenger = ready_to_deploy(table)
    if passenger != NOBODY:
        return act(Verb.DEPLOY, table.ships[passenger])
    index = next_ship(table)
    if index == NOBODY:
        return end_turn()
    ship = table.ships[index]
    head_for(mind, ship, NOBODY)

    if ship.carrier != NOBODY:
        return idle(ship)
    if ship.trap != NOBODY:
        return act_at(Verb.ESCAPE, ship, way_out(table, mind, ship))
    if is_crippled(ship):
        return recover(table, ship, 2.0 if repair_dice(ship) == 1 else 1.0)
    if ship.emissaries > 0:
        return go_home(table, ship)
    target = nearest_blip(table, mind, ship)
    if target == NOBODY or (ship.damage > 0 and gun_dice(table.rules, ship) == 0):
        return idle(ship)
    head_for(mind, ship, target)
    blip = table.blips[target]
    if blip.ship != NOBODY:
        return fight(table, mind, ship, table.ships[blip.ship])
    return work(table, scans, ship, blip)


@unchecked_kernel
def ready_to_deploy(table: Table) -> int:
    """A carried ship that needs no repair first."""
    player = table.players[table.now.seat]
    for index in range(player.ship_count):
        ship = table.ships[player.ships[index]]
        if can_deploy(ship) and ship.damage == 0:
            return ship.id
    return NOBODY


@kernel
def idle(ship: Ship) -> Action:
    return act_on(Verb.REPAIR, ship, ship.id) if ship.damage > 0 else act(Verb.PASS, ship)


@unchecked_kernel
def nearest_blip(table: Table, mind: Mind, ship: Ship) -> int:
    nearest, least = NOBODY, inf
    for index in range(table.live_count):
        blip = table.blips[table.live[index]]
        claimed = (blip.status == Status.FACE_DOWN) & (mind.notes[blip.id].claims > 0)
        squared = distance_squared(ship, blip) + LAST * claimed
        if (squared < least) & (blip.status != Status.HELD) & (blip.id != ship.trap):
            nearest, least = blip.id, squared
    return nearest


@kernel
def way_out(table: Table, mind: Mind, ship: Ship) -> Point:
    target = nearest_blip(table, mind, ship)
    if target == NOBODY or ship.emissaries > 0 or is_crippled(ship):
        return dock_for(table, ship)
    return beside(table, table.blips[target])


@kernel
def fight(table: Table, mind: Mind, ship: Ship, enemy: Ship) -> Action:
    dice = shot_dice(table, ship, at(enemy))
    shot = shot_odds(mind.lore, ship, dice, enemy).win if dice > 0 else 0.0
    if ram_odds(mind.lore, table.rules, ship, enemy).win > shot and can_ram(table, ship, enemy):
        return act_on(Verb.RAM, ship, enemy.id)
    if dice > 0:
        return act_on(Verb.SHOOT, ship, enemy.id)
    return idle(ship) if adjacent(ship, enemy) else act_at(Verb.APPROACH, ship, at(enemy))
