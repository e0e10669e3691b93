"""`tactician`: the bot that weighs its choices, by tactician.toml. Its orders are in `planning`."""

from ..rules.action import PASS, Action, Verb, act
from ..rules.legal import can_aid, can_ambush, can_attack, can_defend
from ..rules.pieces import MOTHER, NOWHERE, SCOUT, SHIPS, SUPPORT, SWEEPER, Ability
from ..rules.queries import barred, fights, hp_on, may, place_of, sitting_targets
from ..rules.state import Secrets, Step, Table
from ..rules.track import has, safe_spaces, sets_off
from .mind import Mind, jitter
from .planning import write_orders
from .worth import WORST, drones_on, enemy_drones, fight_worth, heading, is_fit, progress, setback


def choose(table: Table, secrets: Secrets, mind: Mind) -> Action:
    if table.step == Step.DRONES:
        return write_orders(table, secrets, mind)
    if table.step == Step.MOTHERS:
        return move_mother(table, secrets, mind)
    if table.step == Step.ATTACKS:
        return start_fight(table, secrets, mind)
    if table.step == Step.JUMPS:
        return jump(table, secrets, mind)
    return take_hit(table, mind)


def move_mother(table: Table, secrets: Secrets, mind: Mind) -> Action:
    rules, weights, seat = table.rules, mind.style.weights, table.seat
    team, enemy = table.teams[seat], table.teams[1 - seat]
    mother, rival = team.ships[MOTHER], enemy.ships[MOTHER]
    calm, targets = safe_spaces(rules) | rules.asteroids, sitting_targets(table, seat)
    reach = heading(table, 1 - seat) if seat == table.first and rival.flying else NOWHERE
    best, best_goal, off_limits = WORST, mother.space, barred(table, seat)
    for goal in range(mother.space, heading(table, seat) + 1):
        if goal != mother.space and has(off_limits, goal):
            continue
        worth = progress(rules, weights, goal) + jitter(mind)
        if has(targets, goal):
            their_mother = hp_on(rival, goal) if seat != table.first else 0
            worth += _worth_of_meeting(table, secrets, mind, goal, their_mother)
        elif goal == reach and not has(calm, goal):
            worth += weights.threat * _worth_of_meeting(table, secrets, mind, goal, rival.hp)
        if sets_off(enemy.mine, MOTHER, mother.space, goal) and not enemy.mine_sprung:
            risk = setback(rules, weights, goal, rules.retreat) if mother.hp == 1 else 1.0
            worth -= weights.mine_fear * risk / 2
        if worth > best:
            best, best_goal = worth, goal
    return act(Verb.MOVE_MOTHER + 0, MOTHER, best_goal)


def _worth_of_meeting(
    table: Table, secrets: Secrets, mind: Mind, goal: int, their_mother: int
) -> float:
    team = table.teams[table.seat]
    mother, theirs = team.ships[MOTHER], enemy_drones(table, goal, their_mother > 0)
    there = drones_on(table, table.seat, goal)
    worth = fight_worth(table, mind, goal, mother.hp, there, their_mother, theirs)
    if may(team, Ability.DEFEND) and not table.rules.first_arrival_jumps:
        borrows = goal - mother.space == team.mother_points
        defended = _worth_defended(table, secrets, mind, goal, their_mother, theirs, borrows)
        worth = max(worth, defended)
    return worth if may(team, Ability.PICK_FIGHTS) else min(worth, 0.0)


def _worth_defended(
    table: Table,
    secrets: Secrets,
    mind: Mind,
    space: int,
    their_mother: int,
    theirs: int,
    borrows: bool,
) -> float:
    """The fight with every drone pulled in, and the spaces that the pull wins or loses."""
    rules, weights, team = table.rules, mind.style.weights, table.teams[table.seat]
    drones, worth = 0, weights.defend
    for kind in range(SWEEPER, SHIPS):
        if is_fit(table, team.ships[kind]):
            drones += 1
            worth += weights.pull * (space - place_of(team, secrets, kind))
    if borrows and space + rules.mother_speed <= rules.stop_ahead[space]:
        worth -= setback(rules, weights, space + rules.mother_speed, 1)
    hp = team.ships[MOTHER].hp
    return worth + fight_worth(table, mind, space, hp, drones, their_mother, theirs)


def _worth_of_fight_on(table: Table, mind: Mind, space: int, more_drones: int) -> float:
    own = hp_on(table.teams[table.seat].ships[MOTHER], space)
    other = hp_on(table.teams[1 - table.seat].ships[MOTHER], space)
    drones = drones_on(table, table.seat, space) + more_drones
    theirs = enemy_drones(table, space, other > 0)
    return fight_worth(table, mind, space, own, drones, other, theirs)


def start_fight(table: Table, secrets: Secrets, mind: Mind) -> Action:
    weights, ships = mind.style.weights, table.teams[table.seat].ships
    if can_ambush(table, secrets):
        space = secrets.scout
        without = _worth_of_fight_on(table, mind, space, 0) if has(fights(table), space) else 0.0
        if _worth_of_fight_on(table, mind, space, 1) > without:
            return act(Verb.AMBUSH + 0, SCOUT, NOWHERE)
    best, action = 0.0, PASS
    for kind in range(SHIPS):
        if can_attack(table, kind):
            worth = _worth_of_fight_on(table, mind, ships[kind].space, 0) - _loss(table, mind, kind)
            if worth / 2 + weights.flip > best:
                best, action = worth / 2 + weights.flip, act(Verb.ATTACK + 0, kind, NOWHERE)
    return action


def jump(table: Table, secrets: Secrets, mind: Mind) -> Action:
    team = table.teams[table.seat]
    best, action = 0.0, PASS
    if can_defend(table):
        space = team.ships[MOTHER].space
        other = hp_on(table.teams[1 - table.seat].ships[MOTHER], space)
        theirs, borrows = enemy_drones(table, space, other > 0), team.mother_points == 0
        gain = _worth_defended(table, secrets, mind, space, other, theirs, borrows)
        gain -= _worth_of_fight_on(table, mind, space, 0)
        if has(table.rules.asteroids, space):
            gain -= _loss(table, mind, MOTHER)
        if gain > best:
            best, action = gain, act(Verb.DEFEND + 0, MOTHER, NOWHERE)
    for kind in range(SHIPS):
        if can_aid(table, secrets, kind):
            gain = _aid_gain(table, mind, kind)
            if gain > best:
                best, action = gain, act(Verb.AID + 0, kind, NOWHERE)
    return action


def _aid_gain(table: Table, mind: Mind, ally: int) -> float:
    weights, ships = mind.style.weights, table.teams[table.seat].ships
    space = ships[ally].space
    gain = weights.pull * (space - ships[SUPPORT].space)
    if ships[ally].mined:
        gain += weights.guard + (_loss(table, mind, ally) - _loss(table, mind, SUPPORT)) / 2
    if space != ships[SUPPORT].space and has(fights(table), space):
        gain += weights.aid + _worth_of_fight_on(table, mind, space, 1)
        gain -= _worth_of_fight_on(table, mind, space, 0)
    return gain


def _loss(table: Table, mind: Mind, kind: int) -> float:
    """From one more hit on this ship."""
    weights, ship = mind.style.weights, table.teams[table.seat].ships[kind]
    if kind == MOTHER:
        retreat = setback(table.rules, weights, ship.space, table.rules.retreat)
        return retreat if ship.hp - ship.hits == 1 else weights.mine_fear
    # A Scout catches up at half the price.
    loss = weights.drone_loss * (0.5 if kind == SCOUT else 1.0)
    return loss + (weights.sweeper_loss if kind == SWEEPER else 0.0)


def take_hit(table: Table, mind: Mind) -> Action:
    ships = table.teams[table.seat].ships
    least, victim = -WORST, MOTHER
    if hp_on(ships[MOTHER], table.fight) < 2:
        for kind in range(SHIPS):
            if hp_on(ships[kind], table.fight) > 0 and _loss(table, mind, kind) < least:
                least, victim = _loss(table, mind, kind), kind
    return act(Verb.TAKE_HIT + 0, victim, NOWHERE)
