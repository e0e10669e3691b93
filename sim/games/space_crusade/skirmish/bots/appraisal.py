"""What attacks are worth, in the rulebook's points. Nothing here looks at a hidden enemy."""

from ...kinds import Weapon
from ..rules.action import Action, shot
from ..rules.aiming import forecast
from ..rules.grid import NOWHERE, STRIDE, distance
from ..rules.legal import may_snipe
from ..rules.queries import armour_of, in_view, is_exposed, is_vehicle, overlooks
from ..rules.state import ARMOURS, NOBODY, SEATS, Table, Unit
from .mind import Mind, Summary


def update_summaries(table: Table, mind: Mind) -> None:
    """Bring the stakes and the sketches up to date."""
    for seat in range(SEATS):
        mind.stakes[seat] = _stake(table, seat)
    for index in range(table.unit_count):
        unit = table.units[index]
        known = unit.alive > 0 and (unit.seat == table.seat or is_exposed(unit))
        if known and mind.summaries[index].changes != unit.changes:
            _summarise(table, mind, unit, mind.summaries[index])


def _stake(table: Table, seat: int) -> float:
    """A force that is down to one unit has its lead riding on that unit's lives."""
    army, units, lives = table.armies[seat], 0, 0
    for index in range(army.first, army.end):
        units += table.units[index].alive > 0
    lead = army.score - table.armies[1 - seat].score
    if units != 1 or lead <= 0:
        return 0.0
    for index in range(table.units[army.first].first, table.units[army.end - 1].end):
        lives += table.figures[index].life
    return lead / table.rules.currency / lives


def _summarise(table: Table, mind: Mind, unit: Unit, summary: Summary) -> None:
    rules, weights, lowest = table.rules, mind.style.weights, 0
    summary.changes, summary.victim, summary.points = unit.changes, NOBODY, 0.0
    for armour in range(ARMOURS):
        summary.small[armour] = summary.heavy[armour] = 0.0
    for index in range(unit.first, unit.end):
        figure = table.figures[index]
        if figure.life <= 0:
            continue
        model = rules.models[figure.model]
        points = model.points / rules.currency
        summary.points += points
        rank = 4 * figure.rank - table.ground.spots[figure.square].shelter
        if summary.victim == NOBODY or rank < lowest:
            summary.victim, lowest, summary.worth = index, rank, max(1.0, points) / figure.life
        for slot in range(model.gun_count):
            if figure.guns >> slot & 1:
                gun = model.guns[slot]
                hits = summary.small if gun.weapon == Weapon.BOLTER else summary.heavy
                for armour in range(ARMOURS):
                    hits[armour] += gun.beats[armour]
    traits, strength = rules.models[unit.model], unit.end - unit.first
    steady = traits.fearless or rules.tests_morale[unit.seat] == 0
    if traits.vehicle:
        summary.worth = abs(weights.skirmish_vehicle) * max(1.0, summary.points)
    elif not (steady or (unit.tested and rules.morale_once)):
        short = (rules.rout_losses * strength + 99) // 100 - (strength - unit.alive)
        summary.worth += abs(weights.skirmish_morale) * summary.points / max(1, short)


def fire_worth(table: Table, mind: Mind, firer: int, target: int) -> tuple[float, float]:
    """Of one unit's small arms and its heavy weapons, if they all saw the other."""
    unit, own, other = table.units[target], mind.summaries[firer], mind.summaries[target]
    victim = table.figures[other.victim]
    armour = armour_of(table, victim, table.units[firer].square, unit.dug_in)
    small = 0.0 if victim.bulk else own.small[armour]
    return _worth(table, mind, target, small), _worth(table, mind, target, own.heavy[armour])


def _worth(table: Table, mind: Mind, target: int, hits: float) -> float:
    unit, summary = table.units[target], mind.summaries[target]
    worth = summary.worth * (1 + abs(mind.style.weights.skirmish_unready) * unit.ready)
    worth += mind.stakes[unit.seat]
    return worth * min(hits, unit.alive * table.figures[summary.victim].life)


def _volley_worth(table: Table, mind: Mind, index: int, target: int) -> tuple[float, float, int]:
    """Of the small arms and the heavy weapons that can fire at it now, and the snipers' victim."""
    unit, other, picked, sniping = table.units[index], table.units[target], NOBODY, 0.0
    vehicle = is_vehicle(table, other)
    if may_snipe(table, unit) and not vehicle:
        picked, sniping = _best_victim(table, mind, index, other)
    hits = forecast(table, unit, shot(NOBODY if vehicle else target, target, picked, 0))
    small = sniping if picked != NOBODY and hits.small else _worth(table, mind, target, hits.small)
    return small, _worth(table, mind, target, hits.heavy), picked


def best_shot(table: Table, mind: Mind, index: int) -> tuple[Action, float]:
    """It is worth 0 if there is nothing that the unit can harm."""
    unit, enemy = table.units[index], table.armies[1 - table.seat]
    target = heavy_target = victim = NOBODY
    best_small = best_heavy = 0.0
    for other in range(enemy.first, enemy.end):
        if in_view(table, unit, table.units[other]):
            small, heavy, picked = _volley_worth(table, mind, index, other)
            if small > best_small:
                target, best_small, victim = other, small, picked
            if heavy > best_heavy:
                heavy_target, best_heavy = other, heavy
    return shot(target, heavy_target, victim, 0), best_small + best_heavy


def _best_victim(table: Table, mind: Mind, sniper: int, target: Unit) -> tuple[int, float]:
    unit, chosen, best = table.units[sniper], NOBODY, 0.0
    for index in range(target.first, target.end):
        figure = table.figures[index]
        if figure.life > 0 and overlooks(unit, figure.square):
            points = max(1.0, table.rules.models[figure.model].points / table.rules.currency)
            extra = abs(mind.style.weights.skirmish_officer) * (index == target.officer)
            armour = armour_of(table, figure, unit.square, target.dug_in)
            worth = mind.summaries[sniper].small[armour] * (points + extra) / figure.life
            if worth > best:
                chosen, best = index, worth
    return chosen, best


def melee_worth(table: Table, mind: Mind, unit: Unit, target: int, reach: int) -> float:
    """Of the fights of those figures that are within about `reach` of it."""
    enemy, worth = table.figures[mind.summaries[target].victim], 0.0
    fights = 2 * table.units[target].alive
    for index in range(unit.first, unit.end):
        figure = table.figures[index]
        if fights and figure.life > 0 and distance(figure.square, enemy.square) <= reach:
            worth += table.rules.models[figure.model].duels[enemy.model]
            fights -= 1
    return worth


def nearest_enemy(table: Table, unit: Unit) -> int:
    enemy, chosen, nearest = table.armies[1 - unit.seat], NOBODY, STRIDE
    for index in range(enemy.first, enemy.end):
        other = table.units[index]
        if unit.square != NOWHERE and is_exposed(other):
            gap = distance(unit.square, other.square)
            if gap < nearest:
                chosen, nearest = index, gap
    return chosen
