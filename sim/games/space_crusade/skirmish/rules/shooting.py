"""A unit's volley: one roll for each gun that sees its target."""

from sim.core.compiling import kernel
from sim.games.space_crusade.dice import Roll, roll
from sim.games.space_crusade.kinds import Weapon
from sim.games.space_crusade.skirmish.rules.action import Action
from sim.games.space_crusade.skirmish.rules.events import Event, log
from sim.games.space_crusade.skirmish.rules.grid import STRIDE, distance, in_line, on_ray
from sim.games.space_crusade.skirmish.rules.harm import settle, strike, wound
from sim.games.space_crusade.skirmish.rules.queries import (
    armour_of,
    carries,
    casualty,
    is_exposed,
    nearest_part,
    sees,
)
from sim.games.space_crusade.skirmish.rules.state import NOBODY, Figure, Game, Kit, Table, Unit

MISSED, SPLASHED, STRUCK = range(3)


@kernel
def volley(game: Game, index: int, action: Action) -> None:
    table, unit = game.table, game.table.units[index]
    unit.hidden = unit.watching = False
    for firer in range(unit.first, unit.end):
        figure = table.figures[firer]
        for gun in range(table.rules.models[figure.model].gun_count):
            if figure.life > 0 and figure.guns >> gun & 1:
                _fire(game, firer, gun, action)
    settle(game)


@kernel
def _fire(game: Game, firer: int, slot: int, action: Action) -> None:
    table, figure = game.table, game.table.figures[firer]
    gun = table.rules.models[figure.model].guns[slot]
    small = gun.weapon == Weapon.BOLTER
    target = action.unit if small else action.heavy_target
    victim = NOBODY if target == NOBODY else _aim(table, figure, gun.weapon, target, action)
    if victim == NOBODY:
        return
    reroll = small and carries(table, table.units[figure.unit], Kit.TARGETER + 0)
    rolled = roll(game.luck[figure.unit].attacks, gun.dice, reroll)
    log(game, Event.SHOT, firer, victim, gun.weapon, gun.dice, rolled)
    if gun.weapon == Weapon.CANNON:
        _divide(game, figure, victim, rolled.total)
    elif gun.weapon == Weapon.MISSILE or gun.weapon == Weapon.PLASMA:
        _blast(game, figure, gun.weapon, table.figures[victim].square, rolled)
    else:
        strike(game, figure.square, victim, rolled.total)


@kernel
def _aim(table: Table, figure: Figure, weapon: int, target: int, action: Action) -> int:
    """A missile or plasma goes at the nearest figure that it can. Only snipers pick another."""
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


@kernel
def _is_clear(table: Table, figure: Figure, weapon: int, enemy: Figure, reckless: int) -> bool:
    rules, army = table.rules, table.armies[figure.seat]
    if enemy.life <= 0 or not sees(table, figure.square, enemy.square):
        return False
    if weapon != Weapon.MISSILE and weapon != Weapon.PLASMA:
        return True
    if weapon == Weapon.PLASMA and not (
        rules.plasma_any_angle or in_line(figure.square, enemy.square)
    ):
        return False
    if rules.friendly_fire and not reckless:
        for index in range(table.units[army.first].first, table.units[army.end - 1].end):
            friend = table.figures[index]
            if friend.life > 0 and _caught(table, figure.square, weapon, enemy.square, friend):
                return False
    return True


@kernel
def _caught(table: Table, source: int, weapon: int, mark: int, figure: Figure) -> int:
    square, bulk = figure.square, figure.bulk
    if weapon == Weapon.MISSILE:
        return max(MISSED, STRUCK - distance(nearest_part(bulk, square, mark), mark))
    for part in range(4 if bulk else 1):
        filled = square - bulk * (part & 1) - bulk * (part >> 1) * STRIDE
        if on_ray(source, mark, filled) and square != source and sees(table, source, filled):
            return STRUCK
    return MISSED


@kernel
def _blast(game: Game, firer: Figure, weapon: int, mark: int, rolled: Roll) -> None:
    """It reaches hidden figures too, since they are not its target."""
    table = game.table
    for index in range(table.figure_count if rolled.total else 0):
        figure = table.figures[index]
        if figure.life > 0 and (figure.seat != firer.seat or table.rules.friendly_fire):
            caught = _caught(table, firer.square, weapon, mark, figure)
            if caught:
                strike(
                    game, firer.square, index, rolled.total if caught == STRUCK else rolled.highest
                )


@kernel
def _divide(game: Game, firer: Figure, victim: int, total: int) -> None:
    """Whatever the target cannot use goes to other units in sight."""
    table, army = game.table, game.table.armies[1 - firer.seat]
    left = _spend(game, firer.square, table.units[table.figures[victim].unit], victim, total)
    for index in range(army.first, army.end):
        unit = table.units[index]
        if left and is_exposed(unit) and index != table.figures[victim].unit:
            left = _spend(game, firer.square, unit, casualty(table, firer.square, unit), left)
    if left == total:
        strike(game, firer.square, victim, total)


@kernel
def _spend(game: Game, source: int, unit: Unit, victim: int, left: int) -> int:
    table = game.table
    while victim != NOBODY:
        figure = table.figures[victim]
        armour = armour_of(table, figure, source, unit.dug_in)
        if left <= armour:
            break
        share = min(left, armour + figure.life)
        wound(game, victim, share, armour)
        left -= share
        victim = NOBODY if figure.bulk else casualty(table, source, unit)
    return left
