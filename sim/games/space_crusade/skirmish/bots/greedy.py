"""`greedy`: it shoots if it can harm anything, and otherwise makes for the nearest enemy."""

from ..rules.action import TIGHT, Action, Verb, act
from ..rules.grid import MIDDLE, as_seen_by
from ..rules.legal import may_order
from ..rules.queries import next_ready
from ..rules.state import ASSAULT, CHARGE, FIRE, MOVE_IT, NO_ORDER, NOBODY, Step, Table
from .appraisal import best_shot, melee_worth, nearest_enemy
from .following import clear, follow
from .mind import Mind
from .random import any_square


def choose(table: Table, mind: Mind) -> Action:
    if table.step == Step.ACT:
        return follow(table, mind, 0.0, True)
    index = next_ready(table, table.seat)
    if table.step == Step.DEPLOY:
        square = any_square(mind.rng, table.seat, table.rules.deployment_depth)
        return act(Verb.DEPLOY, index, square, TIGHT)
    if table.step == Step.ACTIVATE:
        _plan(table, mind, index)
        return act(Verb.ACTIVATE, index, manner=mind.plan.order)
    return act(Verb.GO_FIRST)


def _plan(table: Table, mind: Mind, index: int) -> None:
    """Each order goes to the first unit that can use it."""
    plan, unit = mind.plan, table.units[index]
    enemy, fire = nearest_enemy(table, unit), best_shot(table, mind, index)[1]
    fights = enemy != NOBODY and not table.armies[table.seat].forbidden & ASSAULT
    clear(plan)
    if fights and melee_worth(table, mind, unit, enemy, unit.pace + 1) > fire:
        plan.order, plan.target, plan.moves = CHARGE, enemy, 1
    elif fire > 0:
        plan.order = FIRE
    else:
        plan.order, plan.moves = MOVE_IT, 2
        plan.goal = as_seen_by(table.seat, MIDDLE) if enemy == NOBODY else table.units[enemy].square
    if not may_order(table, unit, plan.order):
        plan.order = NO_ORDER
    plan.shoot_first = plan.order == CHARGE
