"""`random`: a bot that chooses by chance, but never goes backwards, so that its games end."""

from sim.engine.streams import below

from ..rules.action import Action, Verb, act, orders
from ..rules.legal import can_cloak, can_disarm, can_lay, can_repair, is_legal, price
from ..rules.pieces import DRONES, MOTHER, NOWHERE, SCOUT, SHIPS, SUPPORT, SWEEPER, Ability
from ..rules.queries import barred, is_active, place_of, pool_of
from ..rules.state import Secrets, Step, Table
from ..rules.track import furthest, has, move_cost
from .mind import Mind


def choose(table: Table, secrets: Secrets, mind: Mind) -> Action:
    team = table.teams[table.seat]
    if table.step == Step.DRONES:
        return _orders(table, secrets, mind)
    if table.step == Step.MOTHERS:
        goal = _any_goal(table, mind, MOTHER, team.ships[MOTHER].space, team.mother_points)
        return act(Verb.MOVE_MOTHER + 0, MOTHER, goal)
    while True:
        verb = Verb.ATTACK + below(mind.rng, Verb.PASS - Verb.ATTACK + 1)
        action = act(verb, below(mind.rng, SHIPS), NOWHERE)
        if is_legal(table, secrets, action):
            return action


def _any_goal(table: Table, mind: Mind, kind: int, start: int, points: int) -> int:
    """A mother ship moves at least one space, if she can."""
    most = furthest(table.rules, table.teams[table.seat], kind, start, points)
    least = min(most, start + 1) if kind == MOTHER else start
    goal = least + below(mind.rng, most - least + 1)
    return start if has(barred(table, table.seat), goal) else goal


def _orders(table: Table, secrets: Secrets, mind: Mind) -> Action:
    rules, team, goals = table.rules, table.teams[table.seat], mind.goals
    points, leader = pool_of(rules, team), below(mind.rng, DRONES)
    uses = _maybe(table, secrets, mind, 0, Ability.REPAIR, can_repair(table), points)
    points -= price(uses) * rules.pay_this_round
    for place in range(DRONES):
        kind = SWEEPER + (leader + place) % DRONES
        goals[kind] = start = place_of(team, secrets, kind)
        if is_active(team.ships[kind]) or (kind == SUPPORT and uses != 0):
            goals[kind] = _any_goal(table, mind, kind, start, points)
            points -= move_cost(kind, start, goals[kind])
    points += price(uses) * rules.pay_this_round
    mine = goals[SWEEPER]
    if rules.mines_on_path:
        mine -= below(mind.rng, mine - team.ships[SWEEPER].space + 1)
    lays, cloaks = can_lay(table, goals[SWEEPER], mine), can_cloak(table, secrets, goals[SCOUT])
    uses = _maybe(table, secrets, mind, uses, Ability.DISARM, can_disarm(table), points)
    uses = _maybe(table, secrets, mind, uses, Ability.LAY, lays, points)
    uses = _maybe(table, secrets, mind, uses, Ability.CLOAK, cloaks, points)
    return orders(goals[SWEEPER], goals[SUPPORT], goals[SCOUT], uses, mine, SWEEPER + leader)


def _maybe(
    table: Table, secrets: Secrets, mind: Mind, uses: int, ability: int, able: bool, unmoved: int
) -> int:
    """Adds the ability on the toss of a coin. `unmoved` is the pool less what movement takes."""
    funds = unmoved if table.rules.pay_this_round else secrets.bank
    wanted = able and price(uses | ability) <= funds and below(mind.rng, 2) == 0
    return uses | ability if wanted else uses
