"""Whether an action is allowed. No answer depends on where a hidden unit is."""

from .action import LOOSE, TIGHT, Action, Verb
from .aiming import forecast
from .grid import as_seen_by, on_table, row
from .queries import in_contact, in_view, is_exposed, is_vehicle, next_ready, within
from .state import ASSAULT, CHARGE, NO_ORDER, NOBODY, OVERWATCH, SNIPING, Step, Table, Unit

MOVING, SHOOTING, FIGHTING = 1, 2, 4
STAGES = 3
SEQUENCES = (
    *(MOVING, SHOOTING | FIGHTING, MOVING),  # no order: only one of the two moves
    *(MOVING, MOVING, SHOOTING),  # Move It
    *(SHOOTING, SHOOTING, MOVING),  # Fire
    *(SHOOTING, MOVING, FIGHTING),  # Charge
)
"""What an activation allows, stage by stage. Any stage may be passed over."""


def stage_for(table: Table, activity: int) -> int:
    """The next stage that allows it, or `STAGES`."""
    now = table.now
    if activity == MOVING and (table.units[now.unit].pace == 0 or (now.moves and not now.order)):
        return STAGES
    if activity == FIGHTING and table.armies[table.seat].forbidden & ASSAULT:
        return STAGES
    for stage in range(now.stage, STAGES):
        if SEQUENCES[now.order * STAGES + stage] & activity:
            return stage
    return STAGES


def may(table: Table, activity: int) -> bool:
    return stage_for(table, activity) < STAGES


def may_order(table: Table, unit: Unit, order: int) -> bool:
    army = table.armies[unit.seat]
    if not table.rules.skirmish_orders or army.ordered or is_vehicle(table, unit):
        return False
    if (army.spent | army.forbidden) >> order & 1:
        return False
    return within(table, unit, army.chief, table.rules.order_range)


def may_watch(table: Table) -> bool:
    rules, now, unit = table.rules, table.now, table.units[table.now.unit]
    if not rules.skirmish_overwatch or table.armies[table.seat].forbidden & OVERWATCH:
        return False
    if now.attacked or (now.moved and not rules.overwatch_after_moving):
        return False
    return unit.small_arms or unit.heavy_arms


def may_snipe(table: Table, unit: Unit) -> bool:
    return table.rules.models[unit.model].sniper and not table.armies[unit.seat].forbidden & SNIPING


def _belongs(table: Table, index: int, seat: int) -> bool:
    army = table.armies[seat]
    return army.first <= index < army.end and table.units[index].alive > 0


def _is_legal_shot(table: Table, action: Action) -> bool:
    unit, enemy = table.units[table.now.unit], 1 - table.seat
    for index, armed in ((action.unit, unit.small_arms), (action.heavy_target, unit.heavy_arms)):
        if index != NOBODY and not (
            armed and _belongs(table, index, enemy) and in_view(table, unit, table.units[index])
        ):
            return False
    if action.unit != NOBODY and is_vehicle(table, table.units[action.unit]):
        return False
    if action.victim != NOBODY:
        if not (may_snipe(table, unit) and 0 <= action.victim < table.figure_count):
            return False
        victim = table.figures[action.victim]
        if victim.life <= 0 or (victim.unit != action.unit and victim.unit != action.heavy_target):
            return False
    return forecast(table, unit, action).guns > 0


def _may_perform(table: Table, action: Action) -> bool:
    verb = action.verb
    if verb == Verb.MOVE:
        return may(table, MOVING) and on_table(action.square) and TIGHT <= action.manner <= LOOSE
    if verb == Verb.SHOOT:
        return may(table, SHOOTING) and _is_legal_shot(table, action)
    if verb == Verb.CLOSE or verb == Verb.ASSAULT:
        if not _belongs(table, action.unit, 1 - table.seat):
            return False
        target = table.units[action.unit]
        if verb == Verb.CLOSE:
            return may(table, MOVING) and is_exposed(target)
        return may(table, FIGHTING) and in_contact(table, table.units[table.now.unit], target)
    return verb == Verb.END or (verb == Verb.OVERWATCH and may_watch(table))


def is_legal(table: Table, action: Action) -> bool:
    verb, seat = action.verb, table.seat
    if table.step == Step.ACT:
        return _may_perform(table, action)
    if table.step == Step.CHOOSE_DEPLOYMENT or table.step == Step.CHOOSE_TURN:
        return verb == Verb.GO_FIRST or verb == Verb.GO_SECOND
    if not (_belongs(table, action.unit, seat) and table.units[action.unit].ready):
        return False
    unit = table.units[action.unit]
    if table.step == Step.ACTIVATE and verb == Verb.ACTIVATE:
        order = action.manner
        return order == NO_ORDER or (NO_ORDER < order <= CHARGE and may_order(table, unit, order))
    if table.step != Step.DEPLOY or verb != Verb.DEPLOY or not on_table(action.square):
        return False
    if is_vehicle(table, table.units[next_ready(table, seat)]) and not is_vehicle(table, unit):
        return False
    in_zone = row(as_seen_by(seat, action.square)) <= table.rules.deployment_depth
    return in_zone and TIGHT <= action.manner <= LOOSE
