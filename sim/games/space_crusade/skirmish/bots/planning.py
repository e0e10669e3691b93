"""The tactician's plan for one unit: where it goes, when it fires, and under which order."""

from ..rules.action import LOOSE, TIGHT
from ..rules.grid import ACROSS, AHEAD, NOWHERE, column, distance, facing, row, shifted, square_at
from ..rules.legal import may_order
from ..rules.queries import is_vehicle, may_hide
from ..rules.state import ASSAULT, CHARGE, FIRE, MOVE_IT, NO_ORDER, NOBODY, OPEN, Table, Unit
from .appraisal import best_shot, melee_worth
from .following import clear
from .mind import Mind
from .positions import list_foes, prospect
from .posts import best_post, restlessness

LOWEST = -1e18


def make_plan(table: Table, mind: Mind, index: int) -> None:
    unit, weights, plan = table.units[index], mind.style.weights, mind.plan
    rounds, fire = table.rules.skirmish_rounds, best_shot(table, mind, index)[1]
    # An order that is kept can be used later, unless they never run out.
    saving = (rounds - table.round_number) / rounds * (1 if table.rules.orders_once_each else 0.5)
    list_foes(table, mind, index)
    clear(plan)
    plan.value = LOWEST
    if fire == 0:
        _seek_target(table, mind, index)
    _try_moves(table, mind, unit, NO_ORDER, fire, 0.0)
    if fire > 0 and may_order(table, unit, FIRE):
        _try_moves(table, mind, unit, FIRE, 2 * fire, saving * abs(weights.skirmish_fire) + 0.01)
    if may_order(table, unit, MOVE_IT):
        _try_moves(table, mind, unit, MOVE_IT, 0.0, saving * abs(weights.skirmish_move_it) + 0.01)
    if not table.armies[unit.seat].forbidden & ASSAULT:
        _try_assaults(table, mind, unit, fire - saving * abs(weights.skirmish_charge))
    plan.formation = formation_at(table, mind, plan.goal)


def _seek_target(table: Table, mind: Mind, index: int) -> None:
    """A restless unit advances on a post, and not on the nearest enemy."""
    unit = table.units[index]
    mind.restless = restlessness(table, mind, index)
    pull = mind.style.weights.skirmish_post * mind.restless
    post = best_post(table, mind, unit) if pull > 0 else NOWHERE
    if post != NOWHERE:
        mind.advance_on = post
        mind.advance_gain += pull / unit.pace
        if _can_reach(table, unit, post, unit.pace):
            _try_square(table, mind, unit, post, NO_ORDER, 0.0, 0.0)


def formation_at(table: Table, mind: Mind, square: int) -> int:
    in_open = table.ground.spots[square].shelter == OPEN
    return LOOSE if in_open and mind.style.weights.skirmish_loose > 0 else TIGHT


def _try_moves(table: Table, mind: Mind, unit: Unit, order: int, fire: float, cost: float) -> None:
    """Staying put, two lengths in each direction, and the nearest way into each piece."""
    here, sign, ground = unit.square, facing(unit.seat), table.ground
    reach = unit.pace * (2 if order == MOVE_IT else 1)
    _try_square(table, mind, unit, here, order, fire, cost)
    for number in range(16 if reach else 0):
        length = sign * (reach if number < 8 else (reach + 1) // 2)
        square = shifted(here, length * ACROSS[number & 7], length * AHEAD[number & 7])
        if _can_reach(table, unit, square, reach):
            _try_square(table, mind, unit, square, order, fire, cost)
    for number in range(ground.interior_count):
        low, high = ground.interiors[number].low, ground.interiors[number].high
        x = min(max(column(here), column(low)), column(high))
        square = square_at(x, min(max(row(here), row(low)), row(high)))
        if _can_reach(table, unit, square, reach):
            _try_square(table, mind, unit, square, order, fire, cost)


def _can_reach(table: Table, unit: Unit, square: int, reach: int) -> bool:
    gap, spots = distance(unit.square, square), table.ground.spots
    if not 0 < gap <= reach or (spots[square].built and is_vehicle(table, unit)):
        return False
    rise = max(0, spots[square].level - spots[unit.square].level)
    return gap + rise * (table.rules.climb_cost - 1) <= reach


def _try_square(
    table: Table, mind: Mind, unit: Unit, square: int, order: int, fire: float, cost: float
) -> None:
    """`fire` is what the unit can do before it moves."""
    plan, there, moving = mind.plan, prospect(table, mind, unit, square), square != unit.square
    shoot_first = order == FIRE or (order == NO_ORDER and (fire >= there.fire or not moving))
    value, quiet = (fire if shoot_first else there.fire) - there.danger, False
    if may_hide(table, unit):
        unseen = unit.hidden or (moving and table.ground.spots[square].shelter != OPEN)
        if unseen and mind.style.weights.skirmish_hide > value:
            value, quiet = mind.style.weights.skirmish_hide, True
    value += there.ground - cost
    if value > plan.value:
        plan.value, plan.order, plan.goal, plan.target = value, order, square, NOBODY
        plan.moves = (2 if order == MOVE_IT else 1) if moving else 0
        plan.shoot_first, plan.quiet = shoot_first, quiet


def _try_assaults(table: Table, mind: Mind, unit: Unit, charge_gain: float) -> None:
    plan = mind.plan
    for number in range(mind.foe_count):
        target = mind.foes[number].unit
        square = table.units[target].square
        if distance(unit.square, square) > unit.pace + 3:
            continue
        melee = melee_worth(table, mind, unit, target, unit.pace + 1)
        there = prospect(table, mind, unit, square)
        charge = charge_gain > 0 and may_order(table, unit, CHARGE)
        value = mind.style.weights.skirmish_melee * melee + there.ground - there.danger
        value += charge_gain if charge else 0.0
        if melee > 0 and value > plan.value:
            plan.value, plan.goal, plan.target, plan.moves = value, square, target, 1
            plan.order, plan.shoot_first, plan.quiet = CHARGE if charge else NO_ORDER, charge, False
