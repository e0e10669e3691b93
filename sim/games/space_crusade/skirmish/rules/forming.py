"""Turning a force's figures into units, and keeping each unit's own facts up to date."""

from collections.abc import Sequence

from sim.engine.kernels import checked_kernel

from ...kinds import MAX_POINTS
from .grid import NOWHERE, ROWS, facing
from .queries import carries, is_vehicle, may_hide
from .state import EQUIPMENT, NOBODY, Equipment, Table, Unit

OFFICER_RANK, CHIEF_RANK = 2 * MAX_POINTS, 4 * MAX_POINTS
"""Added to a figure's points."""


def form_army(table: Table, seat: int, counts: Sequence[int]) -> None:
    """Each vehicle is a unit. Infantry of the same traits make as few units as they can."""
    army, models, chief = table.armies[seat], table.rules.models, NOBODY
    army.first, army.chief, army.spent, army.score = table.unit_count, NOBODY, 0, 0
    army.ordered = False
    for model in range(table.rules.model_count):
        if models[model].vehicle:
            for _ in range(counts[model]):
                _enlist(table, _new_unit(table, seat, model), model)
        elif chief == NOBODY and models[model].commander and counts[model] > 0:
            chief = model
    for group in range(table.rules.model_count):
        if models[group].group == group and not models[group].vehicle:
            _form_group(table, seat, counts, group, chief)
    army.end = table.unit_count
    for index in range(army.first, army.end):
        refresh_unit(table, table.units[index])


def _form_group(table: Table, seat: int, counts: Sequence[int], group: int, chief: int) -> None:
    """Figures are dealt round, which spreads the heavy weapons. The chief leads the first unit."""
    rules, troopers = table.rules, 0
    led = chief != NOBODY and rules.models[chief].group == group
    for model in range(group, rules.model_count):
        if rules.models[model].group == group:
            troopers += counts[model] - (1 if model == chief else 0)
    units = max((troopers + rules.unit_size - 1) // rules.unit_size, 1 if led else 0)
    for number in range(units):
        unit, dealt = _new_unit(table, seat, group), 0
        if led and number == 0:
            unit.officer = table.armies[seat].chief = _enlist(table, unit, chief)
            table.figures[unit.officer].rank += CHIEF_RANK
        for model in range(group, rules.model_count):
            if rules.models[model].group == group:
                for _ in range(counts[model] - (1 if model == chief else 0)):
                    if dealt % units == number:
                        _enlist(table, unit, model)
                    dealt += 1
        if unit.officer == NOBODY:
            _promote(table, unit)


def _promote(table: Table, unit: Unit) -> None:
    """The officer is the cheapest trooper, with the same profile."""
    unit.officer = unit.first
    for index in range(unit.first, unit.end):
        if table.figures[index].rank < table.figures[unit.officer].rank:
            unit.officer = index
    table.figures[unit.officer].rank += OFFICER_RANK
    if not table.armies[unit.seat].forbidden & EQUIPMENT:
        unit.equipment = table.rules.equipment


@checked_kernel
def _new_unit(table: Table, seat: int, model: int) -> Unit:
    unit = table.units[table.unit_count]
    table.unit_count += 1
    unit.seat, unit.model, unit.officer, unit.equipment = seat, model, NOBODY, Equipment.NONE
    unit.first = unit.end = table.figure_count
    unit.alive = unit.changes = unit.fires_at = 0
    unit.square, unit.ready = NOWHERE, True
    unit.dug_in = table.rules.digs_in[seat] == 1 and not is_vehicle(table, unit)
    unit.hidden = may_hide(table, unit)
    unit.watching = unit.immobilised = unit.tested = unit.shaken = False
    return unit


@checked_kernel
def _enlist(table: Table, unit: Unit, model: int) -> int:
    index = table.figure_count
    figure, profile = table.figures[index], table.rules.models[model]
    figure.model, figure.seat, figure.unit = model, unit.seat, table.unit_count - 1
    figure.life, figure.rank = profile.life, profile.points
    figure.square = figure.stand = NOWHERE
    figure.bulk = facing(unit.seat) if profile.vehicle else 0
    figure.guns = (1 << profile.gun_count) - 1
    table.figure_count = unit.end = index + 1
    unit.alive += 1
    return index


def refresh_unit(table: Table, unit: Unit) -> None:
    """After it has moved, or lost anything. It keeps to the pace of its slowest figure."""
    suspensors = table.rules.suspensor_move if carries(table, unit, Equipment.SUSPENSORS) else 0
    unit.changes += 1
    unit.square, unit.pace = NOWHERE, 0
    unit.small_arms = unit.heavy_arms = False
    seen, sight = unit.seen, table.ground.sight
    for y in range(ROWS):
        seen[y] = 0
    for index in range(unit.first, unit.end):
        figure = table.figures[index]
        if figure.life <= 0:
            continue
        model = table.rules.models[figure.model]
        move = max(model.move, suspensors) if model.heavy_guns else model.move
        if unit.pace == 0:
            unit.square, unit.pace = figure.square, move
        unit.pace = min(unit.pace, move)
        unit.small_arms |= figure.guns & ~model.heavy_guns != 0
        unit.heavy_arms |= figure.guns & model.heavy_guns != 0
        # Told that it is not negative, the compiler does several rows at once.
        start = figure.square * ROWS & 0xFFFFFF
        for y in range(ROWS):
            seen[y] |= sight[start + y]
    if unit.immobilised:
        unit.pace = 0
