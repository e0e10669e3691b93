"""Fighting: how `tactician` takes on an enemy, a derelict or a rival, or keeps out of harm's way.

Each search for cover gives the ship's own spot if there is nowhere better.
"""

from math import inf

from sim.engine.geometry import Point, at, distance, path_end, towards, within

from ..rules.action import Action, Verb, act_at
from ..rules.combat import has_backlash
from ..rules.dice import gun_dice, shot_dice
from ..rules.pieces import Role, Ship
from ..rules.queries import actions_left, can_ram
from ..rules.ranges import aim_at, move_length
from ..rules.state import ADJACENT, STARBASE, Table
from .errands import approach_or_pass, attack, work_on
from .mind import Mind
from .odds import ram_odds, shot_odds
from .worth import boarding_odds

STAND_OFF = ADJACENT / 2


def engage(table: Table, mind: Mind, ship: Ship, enemy: Ship) -> Action:
    """Ram, shoot, board, take cover or close in, whichever promises most."""
    weights, rules, aim = mind.style.weights, table.rules, aim_at(table, ship, enemy)
    if enemy.cloaks > 0:
        return approach_or_pass(ship, aim)
    dice = shot_dice(table, ship, aim) if actions_left(ship) > 0 else 0
    shot = -inf
    if dice > 0:
        odds = shot_odds(mind.odds_tables, ship, dice, enemy)
        bites = enemy.role == Role.MINES and within(ship, enemy, rules.stick)
        shot = odds.win - weights.backlash * odds.lose * bites
    odds = ram_odds(mind.odds_tables, rules, ship, enemy)
    ram = odds.win - weights.backlash * odds.lose * has_backlash(ship, enemy) + weights.ram_bias

    if enemy.role == Role.DERELICT:
        party, capture = best_party(mind, ship, enemy.dice)
        if capture > weights.scuttle * (1 + enemy.damage) * max(shot, ram):
            return work_on(table, ship, enemy, party)
    elif enemy.role == Role.HELD_STATION and actions_left(ship) == 1 and shot < weights.take_cover:
        spot = cover_from_station(table, ship)
        if spot != at(ship):
            return act_at(Verb.MOVE, ship, spot)

    if ram > shot * rules.ram_actions and can_ram(table, ship, enemy):
        return attack(table, Verb.RAM, ship, enemy)
    at_best = gun_dice(rules, ship)
    if dice > 0 and (
        dice == at_best
        or shot_odds(mind.odds_tables, ship, at_best, enemy).win - shot < weights.close_in
    ):
        return attack(table, Verb.SHOOT, ship, enemy)
    return approach_or_pass(ship, aim)


def best_party(mind: Mind, ship: Ship, resistance: int) -> tuple[int, float]:
    """How many boarders to send, and what that attempt is worth."""
    best, top = 1, -inf
    for party in range(1, ship.dice + 1):
        odds = boarding_odds(mind, ship, party, resistance)
        worth = odds.win - mind.style.weights.contamination * odds.lose * party
        if worth > top:
            best, top = party, worth
    return best, top


def cover_from_station(table: Table, ship: Ship) -> Point:
    """The spot behind scenery that is nearest to the station. A ship that has not attacked must
    gain ground, or it would never get there."""
    station = at(table.space.obstacles[STARBASE])
    best = at(ship)
    least = distance(ship, station) + (table.rules.stick / 2 if ship.attacked else -ADJACENT)
    for index in range(STARBASE + 1, table.space.obstacle_count):
        scenery = table.space.obstacles[index]
        spot = towards(at(scenery), station, -scenery.radius - STAND_OFF)
        if distance(spot, station) < least and can_stop_at(table, ship, spot):
            best, least = spot, distance(spot, station)
    return best


def should_hide(table: Table, mind: Mind, ship: Ship) -> bool:
    if actions_left(ship) != 1 or ship.attacked:
        return False
    for index in range(table.station, table.ship_count):
        other = table.ships[index]
        near = within(ship, other, max(0.0, mind.style.weights.hide_within) * table.rules.stick)
        if near and other.role == Role.PIRATE and other.in_play:
            return True
    return False


def hiding_place(table: Table, ship: Ship, goal: Point) -> Point:
    """The spot beside terrain that gains most on the goal, and at least half a stick."""
    best, least = at(ship), distance(ship, goal) - table.rules.stick / 2
    for index in range(table.space.obstacle_count):
        terrain = table.space.obstacles[index]
        for side in (goal, at(ship)):
            spot = towards(at(terrain), side, terrain.radius + STAND_OFF)
            if distance(spot, goal) < least and can_stop_at(table, ship, spot):
                best, least = spot, distance(spot, goal)
    return best


def can_stop_at(table: Table, ship: Ship, spot: Point) -> bool:
    length = move_length(table.rules, ship)
    if not within(ship, spot, length):
        return False
    return within(path_end(table.space, at(ship), spot, 0.0, length), spot, STAND_OFF / 10)
