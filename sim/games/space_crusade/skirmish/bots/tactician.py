"""`tactician`: it weighs the fire that it can give against the fire that it would take."""

from ..rules.action import Action, Verb, act
from ..rules.grid import NOWHERE, as_seen_by, distance, row
from ..rules.queries import is_exposed, is_vehicle, next_ready, overlooks
from ..rules.state import NOBODY, Step, Table
from .appraisal import fire_worth
from .following import follow
from .mind import Mind
from .planning import LOWEST, formation_at, make_plan
from .positions import list_foes, prospect
from .random import any_square

SITES = 16
"""The random squares among which it deploys a unit."""
LEAST_GAP, CROWDING = 3, 2.0
"""A unit deployed nearer than this to another would be pushed off its square."""


def choose(table: Table, mind: Mind) -> Action:
    weights = mind.style.weights
    if table.step == Step.ACT:
        least = max(0.0, weights.skirmish_hold_fire)
        return follow(table, mind, least, weights.skirmish_hidden_watch > 0)
    if table.step == Step.DEPLOY:
        return _deploy(table, mind, next_ready(table, table.seat))
    if table.step == Step.ACTIVATE:
        index = _most_urgent(table, mind)
        make_plan(table, mind, index)
        return act(Verb.ACTIVATE, index, manner=mind.plan.order)
    wish = weights.skirmish_deploy_first
    if table.step == Step.CHOOSE_TURN:
        wish = weights.skirmish_first
        for index in range(table.armies[table.seat].first, table.armies[table.seat].end):
            fire, threat = _exchange(table, mind, index)
            wish += weights.skirmish_first_fire * (fire + threat)
    return act(Verb.GO_FIRST if wish > 0 else Verb.GO_SECOND)


def _exchange(table: Table, mind: Mind, index: int) -> tuple[float, float]:
    """Roughly the best volley that the unit could fire now, and the worst that it could take."""
    unit, enemy, fire, threat = table.units[index], table.armies[1 - table.seat], 0.0, 0.0
    for other in range(enemy.first, enemy.end if unit.alive else 0):
        foe = table.units[other]
        if is_exposed(foe) and (overlooks(unit, foe.square) or overlooks(foe, unit.square)):
            small, heavy = fire_worth(table, mind, index, other)
            fire = max(fire, small + heavy)
            if foe.ready and not unit.hidden:
                small, heavy = fire_worth(table, mind, other, index)
                threat = max(threat, small + heavy)
    return fire, threat


def _most_urgent(table: Table, mind: Mind) -> int:
    weights, chosen, best = mind.style.weights, NOBODY, LOWEST
    for index in range(table.armies[table.seat].first, table.armies[table.seat].end):
        unit = table.units[index]
        if unit.ready and unit.alive > 0:
            fire, threat = _exchange(table, mind, index)
            value = weights.skirmish_soon_shot * fire + weights.skirmish_soon_threat * threat
            value += weights.skirmish_soon_watching * unit.watching
            value += weights.skirmish_soon_hidden * unit.hidden
            value += weights.skirmish_soon_points * mind.summaries[index].points
            if value > best:
                chosen, best = index, value
    return chosen


def _deploy(table: Table, mind: Mind, index: int) -> Action:
    weights, unit, army = mind.style.weights, table.units[index], table.armies[table.seat]
    chosen, best = NOWHERE, LOWEST
    list_foes(table, mind, index)
    for _ in range(SITES):
        square = any_square(mind.rng, table.seat, table.rules.deployment_depth)
        there = prospect(table, mind, unit, square)
        value = there.ground - (0.0 if unit.hidden else there.danger)
        value += weights.skirmish_deploy_forward * row(as_seen_by(table.seat, square))
        if not is_vehicle(table, unit):
            value += weights.skirmish_deploy_cover * table.ground.spots[square].sheltered
        for other in range(army.first, army.end):
            if table.units[other].square != NOWHERE:
                gap = distance(square, table.units[other].square)
                value -= weights.skirmish_deploy_together * gap / 100
                value -= CROWDING * (gap < LEAST_GAP)
        if value > best:
            chosen, best = square, value
    return act(Verb.DEPLOY, index, chosen, formation_at(table, mind, chosen))
