"""Which figure each gun of a volley would fire at. Rules and bots both ask."""

from typing import NamedTuple

from ...kinds import Weapon
from .action import Action
from .grid import STRIDE, distance, in_line, on_ray
from .queries import armour_of, casualty, nearest_part, sees
from .state import NOBODY, Figure, Table, Unit

MISSED, SPLASHED, STRUCK = range(3)


class Forecast(NamedTuple):
    guns: int
    """That have a figure to fire at."""
    small: float
    heavy: float
    """The hits that they can expect on those figures."""


def forecast(table: Table, unit: Unit, action: Action) -> Forecast:
    """A unit may see its target when none of the guns that are told to fire does."""
    guns, small, heavy = 0, 0.0, 0.0
    for index in range(unit.first, unit.end):
        figure = table.figures[index]
        model = table.rules.models[figure.model]
        for slot in range(model.gun_count if figure.life > 0 else 0):
            gun = model.guns[slot]
            aimed = aim(table, figure, gun.weapon, action) if figure.guns >> slot & 1 else NOBODY
            if aimed == NOBODY:
                continue
            victim = table.figures[aimed]
            armour = armour_of(table, victim, figure.square, table.units[victim.unit].dug_in)
            guns += 1
            if gun.weapon == Weapon.BOLTER:
                small += gun.beats[armour]
            else:
                heavy += gun.beats[armour]
    return Forecast(guns, small, heavy)


def aim(table: Table, figure: Figure, weapon: int, action: Action) -> int:
    """A missile or plasma goes at the nearest figure that it can. Only snipers pick another."""
    target = action.unit if weapon == Weapon.BOLTER else action.heavy_target
    if target == NOBODY:
        return NOBODY
    unit, picked = table.units[target], action.victim
    if picked != NOBODY and table.figures[picked].unit == target:  # noqa: SIM102
        if _is_clear(table, figure, weapon, table.figures[picked], action.manner):
            return picked
    if weapon != Weapon.MISSILE and weapon != Weapon.PLASMA:
        return casualty(table, figure.square, unit)
    chosen, nearest = NOBODY, STRIDE
    for index in range(unit.first, unit.end):
        enemy = table.figures[index]
        gap = distance(figure.square, enemy.square)
        if gap < nearest and _is_clear(table, figure, weapon, enemy, action.manner):
            chosen, nearest = index, gap
    return chosen


def _is_clear(table: Table, figure: Figure, weapon: int, enemy: Figure, reckless: int) -> bool:
    rules, army = table.rules, table.armies[figure.seat]
    if enemy.life <= 0 or not sees(table, figure.square, enemy.square):
        return False
    if weapon != Weapon.MISSILE and weapon != Weapon.PLASMA:
        return True
    needs_line = weapon == Weapon.PLASMA and not rules.plasma_any_angle
    if needs_line and not in_line(figure.square, enemy.square):
        return False
    if rules.friendly_fire and not reckless:
        for index in range(table.units[army.first].first, table.units[army.end - 1].end):
            friend = table.figures[index]
            if friend.life > 0 and caught(table, figure.square, weapon, enemy.square, friend):
                return False
    return True


def caught(table: Table, source: int, weapon: int, mark: int, figure: Figure) -> int:
    square, bulk = figure.square, figure.bulk
    if weapon == Weapon.MISSILE:
        return max(MISSED, STRUCK - distance(nearest_part(bulk, square, mark), mark))
    for part in range(4 if bulk else 1):
        filled = square - bulk * (part & 1) - bulk * (part >> 1) * STRIDE
        if on_ray(source, mark, filled) and square != source and sees(table, source, filled):
            return STRUCK
    return MISSED
