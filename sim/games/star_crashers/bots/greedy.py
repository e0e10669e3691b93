"""`greedy`: fly to the nearest blip and deal with it. The fixed baseline: do not improve it."""

from math import inf

from sim.engine.geometry import Point, distance_squared
from sim.engine.kernels import separate_kernel

from ..rules.action import END_TURN, Action, Verb, act, act_at, act_on
from ..rules.dice import gun_dice, repair_dice, shot_dice
from ..rules.pieces import NOBODY, Blip, Encounter, Ship, Status, is_crippled, is_hostile
from ..rules.queries import can_deploy, can_ram, is_station_open, station_needs_work
from ..rules.ranges import adjacent, aim_at, dock_for
from ..rules.state import Scans, Table
from .errands import attack, beside, fights_back, go_home, next_ship, recover, work, work_on
from .mind import Mind, head_for
from .odds import ram_odds, shot_odds
from .prices import ACTION
from .using import best_site, go_to_site, settled, way_to_clear

LAST = 1e12
"""Added to a squared distance, puts a blip after all others."""


@separate_kernel
def choose(table: Table, scans: Scans, mind: Mind) -> Action:
    action = plan(table, scans, mind)
    return action if table.rules.triggers == 0 else settled(table, scans, mind, action)


def plan(table: Table, scans: Scans, mind: Mind) -> Action:
    passenger = ready_to_deploy(table)
    if passenger != NOBODY:
        return act(Verb.DEPLOY, table.ships[passenger])
    index = next_ship(table)
    if index == NOBODY:
        return END_TURN
    ship = table.ships[index]
    head_for(mind, ship, NOBODY)

    if ship.carrier != NOBODY:
        return idle(ship)
    if ship.trap != NOBODY:
        return act_at(Verb.ESCAPE, ship, way_out(table, mind, ship))
    if is_crippled(ship):
        return recover(table, ship, 2.0 if repair_dice(ship) == 1 else 1.0)
    if ship.emissaries > 0 and is_station_open(table):
        return go_home(table, ship)
    if table.rules.site_effects != 0:
        site = best_site(table, scans, mind, ship)
        # For as much as an Emissary pays, or else for what pays its way.
        if site.worth >= min(1.0, ACTION * (2.0 + site.sticks)):
            return go_to_site(table, ship, site.number)
    if ship.damage > 0 and gun_dice(table.rules, ship) == 0:
        return idle(ship)
    target = nearest_blip(table, mind, ship)
    if station_needs_work(table) and station_is_nearer(table, ship, target):
        enemy = table.ships[table.station]
        if not is_hostile(enemy):
            return work_on(table, ship, enemy, ship.dice)
    elif target == NOBODY:
        return idle(ship)
    else:
        head_for(mind, ship, target)
        if not fights_back(table, table.blips[target]):
            return work(table, scans, ship, table.blips[target])
        enemy = table.ships[table.blips[target].ship]
    return fight(table, mind, ship, enemy)


def station_is_nearer(table: Table, ship: Ship, blip: int) -> bool:
    """While it is held, disabled or damaged, the station counts as an unresolved blip."""
    rim = aim_at(table, ship, table.ships[table.station])
    return blip == NOBODY or distance_squared(ship, rim) < distance_squared(ship, table.blips[blip])


def ready_to_deploy(table: Table) -> int:
    """A carried ship that needs no repair first."""
    player = table.players[table.now.seat]
    for index in range(player.ship_count):
        ship = table.ships[player.ships[index]]
        if can_deploy(ship) and ship.damage == 0:
            return ship.id
    return NOBODY


def idle(ship: Ship) -> Action:
    return act_on(Verb.REPAIR, ship, ship.id) if ship.damage > 0 else act(Verb.PASS, ship)


def nearest_blip(table: Table, mind: Mind, ship: Ship) -> int:
    nearest, least = NOBODY, inf
    for index in range(table.live_count):
        blip = table.blips[table.live[index]]
        claimed = (blip.status == Status.FACE_DOWN) & (mind.notes[blip.id].claims > 0)
        squared = distance_squared(ship, blip) + LAST * claimed
        # Nobody leaves by an escape route while there is exploring to do.
        too_soon = (blip.encounter == Encounter.EXIT) & (table.hidden_count > 0)
        available = (blip.status != Status.HELD) & (blip.id != ship.trap) & (not too_soon)
        if (squared < least) & available and not is_closed_to(table, ship, blip):
            nearest, least = blip.id, squared
    return nearest


def is_closed_to(table: Table, ship: Ship, blip: Blip) -> bool:
    if blip.encounter != Encounter.BLANK:
        return False
    return way_to_clear(table, ship, table.ships[blip.ship]) == NOBODY


def way_out(table: Table, mind: Mind, ship: Ship) -> Point:
    target = nearest_blip(table, mind, ship)
    if target == NOBODY or ship.emissaries > 0 or is_crippled(ship):
        return dock_for(table, ship)
    return beside(table, table.blips[target])


def fight(table: Table, mind: Mind, ship: Ship, enemy: Ship) -> Action:
    aim = aim_at(table, ship, enemy)
    dice = shot_dice(table, ship, aim) * (enemy.cloaks <= 0)
    shot = shot_odds(mind.odds_tables, ship, dice, enemy).win if dice > 0 else 0.0
    ram = ram_odds(mind.odds_tables, table.rules, ship, enemy).win
    if ram > shot and enemy.cloaks <= 0 and can_ram(table, ship, enemy):
        return attack(table, Verb.RAM, ship, enemy)
    if dice > 0:
        return attack(table, Verb.SHOOT, ship, enemy)
    return idle(ship) if adjacent(ship, aim) else act_at(Verb.APPROACH, ship, aim)
