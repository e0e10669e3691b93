"""Carrying out the plan that `greedy` or `tactician` made when it activated a unit."""

from ..rules.action import TIGHT, Action, Verb, act
from ..rules.grid import NOWHERE
from ..rules.legal import FIGHTING, MOVING, SHOOTING, may, may_watch
from ..rules.queries import in_contact, is_exposed
from ..rules.state import NO_ORDER, NOBODY, Table
from .appraisal import best_shot
from .mind import Mind, Plan


def clear(plan: Plan) -> None:
    plan.order, plan.goal, plan.formation, plan.target = NO_ORDER, NOWHERE, TIGHT, NOBODY
    plan.moves, plan.shoot_first, plan.quiet, plan.value = 0, False, False, 0.0


def follow(table: Table, mind: Mind, least_shot: float, watch_quietly: bool) -> Action:
    plan, now = mind.plan, table.now
    hunting = plan.target != NOBODY and is_exposed(table.units[plan.target])
    moving = now.moves < plan.moves and may(table, MOVING) and (hunting or plan.target == NOBODY)
    if hunting and not moving and may(table, FIGHTING):  # noqa: SIM102
        if in_contact(table, table.units[now.unit], table.units[plan.target]):
            return act(Verb.ASSAULT, plan.target)
    if not plan.quiet and (plan.shoot_first or not moving) and may(table, SHOOTING):
        action, worth = best_shot(table, mind, now.unit)
        if worth > (least_shot if now.order == NO_ORDER and may_watch(table) else 0.0):
            return action
    if moving and hunting:
        return act(Verb.CLOSE, plan.target)
    if moving:
        return act(Verb.MOVE, square=plan.goal, manner=plan.formation)
    watch = may_watch(table) and (watch_quietly or not plan.quiet)
    return act(Verb.OVERWATCH if watch else Verb.END)
