"""`greedy`: the fixed baseline. It races, lands as soon as it can, and uses no ability."""

from sim.engine.streams import below

from ..rules.action import PASS, Action, Verb, act, orders
from ..rules.pieces import DRONES, MOTHER, NOBODY, NOWHERE, SCOUT, SHIPS, SUPPORT, SWEEPER
from ..rules.queries import barred, hp_on, is_active, place_of, pool_of
from ..rules.state import Secrets, Step, Table
from ..rules.track import furthest, halt, has
from .mind import Mind


def choose(table: Table, secrets: Secrets, mind: Mind) -> Action:
    team = table.teams[table.seat]
    if table.step == Step.DRONES:
        return _orders(table, secrets, mind)
    if table.step == Step.MOTHERS:
        start = team.ships[MOTHER].space
        goal = furthest(table.rules, team, MOTHER, start, team.mother_points)
        return act(Verb.MOVE_MOTHER + 0, MOTHER, _stop_before_fights(table, start, goal))
    if table.step == Step.FIGHTS:
        return act(Verb.TAKE_HIT + 0, _casualty(table), NOWHERE)
    return PASS


def _orders(table: Table, secrets: Secrets, mind: Mind) -> Action:
    """Each point goes to the hindmost drone that can use it. Chance breaks ties."""
    rules, team, goals = table.rules, table.teams[table.seat], mind.goals
    mine, leader = table.teams[1 - table.seat].mine, below(mind.rng, DRONES)
    points, limits = pool_of(rules, team), mind.top_price
    for kind in range(SWEEPER, SHIPS):
        goals[kind] = limits[kind] = start = place_of(team, secrets, kind)
        if is_active(team.ships[kind]):
            reach = furthest(rules, team, kind, start, points)
            limits[kind] = halt(rules, mine, kind, start, reach)
    for _ in range(points):
        last = NOBODY
        for place in range(DRONES):
            kind = SWEEPER + (leader + place) % DRONES
            if goals[kind] < limits[kind] and (last == NOBODY or goals[kind] < goals[last]):
                last = kind
        if last != NOBODY:
            goals[last] = min(limits[last], goals[last] + (2 if last == SCOUT else 1))
    for kind in range(SWEEPER, SHIPS):
        goals[kind] = _stop_before_fights(table, place_of(team, secrets, kind), goals[kind])
    return orders(goals[SWEEPER], goals[SUPPORT], goals[SCOUT], 0, NOWHERE, SWEEPER + leader)


def _stop_before_fights(table: Table, start: int, goal: int) -> int:
    spaces = barred(table, table.seat)
    while goal > start and has(spaces, goal):
        goal -= 1
    return goal


def _casualty(table: Table) -> int:
    """The mother ship's spare hit point, then the drones, then her last."""
    ships = table.teams[table.seat].ships
    if hp_on(ships[MOTHER], table.fight) < 2:
        for kind in range(SCOUT, MOTHER, -1):
            if hp_on(ships[kind], table.fight) > 0:
                return kind
    return MOTHER
