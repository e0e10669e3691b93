"""Legality: whether an action is allowed, judged only on what the acting team knows."""

from sim.engine.kernels import inlined_kernel

from .action import Action, Verb, goal_of
from .pieces import IN_ORDERS, MOTHER, NOWHERE, SCOUT, SHIPS, SUPPORT, SWEEPER, Ability
from .queries import (
    arrival,
    barred,
    can_fight,
    fights,
    held,
    hp_on,
    is_active,
    may,
    place_of,
    pool_of,
    shared,
)
from .state import REPAIR_COST, Secrets, Step, Table
from .track import furthest, has, hindmost, move_cost, safe_spaces


def is_legal(table: Table, secrets: Secrets, action: Action) -> bool:
    verb, kind = action.verb, action.ship
    if not 0 <= kind < SHIPS:
        return False
    if table.step == Step.DRONES:
        return verb == Verb.ORDERS and _are_legal_orders(table, secrets, action)
    if table.step == Step.MOTHERS:
        team = table.teams[table.seat]
        start, points = team.ships[MOTHER].space, team.mother_points
        return verb == Verb.MOVE_MOTHER and _may_go(table, MOTHER, start, action.space, points)
    if table.step == Step.ATTACKS:
        if verb == Verb.ATTACK:
            return can_attack(table, kind)
        return verb == Verb.PASS or (verb == Verb.AMBUSH and can_ambush(table, secrets))
    if table.step == Step.JUMPS:
        if verb == Verb.AID:
            return can_aid(table, secrets, kind)
        return verb == Verb.PASS or (verb == Verb.DEFEND and can_defend(table))
    if table.step == Step.FIGHTS and verb == Verb.TAKE_HIT:
        return hp_on(table.teams[table.seat].ships[kind], table.fight) > 0
    return False


@inlined_kernel
def _may_go(table: Table, kind: int, start: int, goal: int, points: int) -> bool:
    rules, team = table.rules, table.teams[table.seat]
    if goal > start:
        in_reach = goal <= furthest(rules, team, kind, start, points)
    else:
        in_reach = goal >= hindmost(rules, team, kind, start, points)
    return goal == start or (in_reach and not has(barred(table, table.seat), goal))


def _are_legal_orders(table: Table, secrets: Secrets, action: Action) -> bool:
    rules, team = table.rules, table.teams[table.seat]
    points, cost = pool_of(rules, team), price(action.uses) if action.uses else 0
    if action.ship == MOTHER or (action.uses != 0 and not _may_use(table, secrets, action)):
        return False
    if rules.pay_this_round:
        points -= cost
    elif cost > secrets.bank:
        return False
    for kind in range(SWEEPER, SHIPS):
        start, goal = place_of(team, secrets, kind), goal_of(action, kind)
        able = is_active(team.ships[kind]) or (
            kind == SUPPORT and action.uses & Ability.REPAIR != 0
        )
        if goal != start and not (able and _may_go(table, kind, start, goal, points)):
            return False
        points -= move_cost(kind, start, goal)
    return points >= 0


@inlined_kernel
def price(uses: int) -> int:
    singles = (
        int(uses & Ability.LAY != 0)
        + int(uses & Ability.DISARM != 0)
        + int(uses & Ability.CLOAK != 0)
    )
    return singles + REPAIR_COST * int(uses & Ability.REPAIR != 0)


def _may_use(table: Table, secrets: Secrets, action: Action) -> bool:
    uses = action.uses
    return (
        uses & ~IN_ORDERS == 0
        and (uses & Ability.LAY == 0 or can_lay(table, action.sweeper, action.space))
        and (uses & Ability.DISARM == 0 or can_disarm(table))
        and (uses & Ability.REPAIR == 0 or can_repair(table))
        and (uses & Ability.CLOAK == 0 or can_cloak(table, secrets, action.scout))
    )


def can_lay(table: Table, goal: int, space: int) -> bool:
    """With the Minesweeper bound for `goal`. Like the next three, it leaves the price aside."""
    rules, team = table.rules, table.teams[table.seat]
    start = team.ships[SWEEPER].space if rules.mines_on_path else goal
    return (
        may(team, Ability.LAY)
        and is_active(team.ships[SWEEPER])
        and max(0, min(start, goal)) <= space <= min(rules.colony, max(start, goal))
        and not has(safe_spaces(rules), space)
    )


def can_disarm(table: Table) -> bool:
    """Where mines are hidden, it may sweep on a guess."""
    team, mine = table.teams[table.seat], table.teams[1 - table.seat].mine
    in_reach = mine != NOWHERE and abs(mine - team.ships[SWEEPER].space) <= 1
    able = may(team, Ability.DISARM) and is_active(team.ships[SWEEPER])
    return able and (in_reach or table.rules.hidden_mines)


def can_repair(table: Table) -> bool:
    team = table.teams[table.seat]
    return may(team, Ability.REPAIR) and team.ships[SUPPORT].flying and team.ships[SUPPORT].hp == 0


def can_cloak(table: Table, secrets: Secrets, goal: int) -> bool:
    team = table.teams[table.seat]
    stays_cloaked = team.ships[SCOUT].cloaked and goal == secrets.scout
    able = may(team, Ability.CLOAK) and is_active(team.ships[SCOUT])
    return able and goal < table.rules.colony and not stays_cloaked


def can_attack(table: Table, kind: int) -> bool:
    """On an asteroid field, for a ship that did not come in an earlier stage than the enemy."""
    team, enemy = table.teams[table.seat], table.teams[1 - table.seat]
    space = team.ships[kind].space
    return (
        has(table.rules.asteroids & ~(table.engaged | team.flipped), space)
        and may(team, Ability.PICK_FIGHTS)
        and can_fight(team.ships[kind])
        and has(shared(table), space)
        and team.ships[kind].arrived >> 1 >= arrival(enemy, space) >> 1
    )


def can_ambush(table: Table, secrets: Secrets) -> bool:
    team = table.teams[table.seat]
    return (
        table.rules.ambush
        and team.ships[SCOUT].cloaked
        and may(team, Ability.PICK_FIGHTS)
        and has(held(table.teams[1 - table.seat]) & ~safe_spaces(table.rules), secrets.scout)
    )


def _is_under_attack(table: Table, kind: int) -> bool:
    """By ships, and in a fight to which its team may bring help."""
    team, enemy = table.teams[table.seat], table.teams[1 - table.seat]
    space = team.ships[kind].space
    if not (can_fight(team.ships[kind]) and has(fights(table), space)):
        return False
    return not table.rules.first_arrival_jumps or arrival(team, space) < arrival(enemy, space)


def can_defend(table: Table) -> bool:
    team, away = table.teams[table.seat], False
    for kind in range(SWEEPER, SHIPS):
        drone = team.ships[kind]
        away = away or (is_active(drone) and hp_on(drone, team.ships[MOTHER].space) == 0)
    able = may(team, Ability.DEFEND) and not team.has_defended
    return able and away and _is_under_attack(table, MOTHER)


@inlined_kernel
def can_aid(table: Table, secrets: Secrets, kind: int) -> bool:
    team = table.teams[table.seat]
    support, mother, ally = team.ships[SUPPORT], team.ships[MOTHER], team.ships[kind]
    if secrets.bank < 1 or kind == SUPPORT or team.has_aided or not may(team, Ability.AID):
        return False
    if not (is_active(support) and is_active(ally) and mother.flying):
        return False
    # It has only just recovered, in a round whose abilities it misses.
    if support.hurt_until == table.round_number:
        return False
    if kind != MOTHER and abs(support.space - mother.space) > 1:
        return False
    return ally.mined or (ally.space != support.space and _is_under_attack(table, kind))


def has_choice(table: Table, secrets: Secrets) -> bool:
    """Whether the team whose turn it is has anything to decide in this step."""
    ships = table.teams[table.seat].ships
    if table.step == Step.DRONES:
        return ships[SWEEPER].flying or ships[SUPPORT].flying or ships[SCOUT].flying
    if table.step == Step.MOTHERS:
        return ships[MOTHER].flying
    attacking = table.step == Step.ATTACKS
    for kind in range(SHIPS):
        if can_attack(table, kind) if attacking else can_aid(table, secrets, kind):
            return True
    return can_ambush(table, secrets) if attacking else can_defend(table)
