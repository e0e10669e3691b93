"""A unit's volley: one roll for each gun that sees its target."""

from sim.engine.compiling import kernel
from sim.kit.events import log

from ...dice import Roll, roll
from ...kinds import Weapon
from .action import Action
from .aiming import STRUCK, aim, caught
from .events import Event
from .harm import settle, strike, wound
from .queries import armour_of, carries, casualty, is_exposed
from .state import NOBODY, Figure, GameState, Kit, Unit


@kernel
def volley(game: GameState, index: int, action: Action) -> None:
    table, unit = game.table, game.table.units[index]
    unit.hidden = unit.watching = False
    for firer in range(unit.first, unit.end):
        figure = table.figures[firer]
        for gun in range(table.rules.models[figure.model].gun_count):
            if figure.life > 0 and figure.guns >> gun & 1:
                _fire(game, firer, gun, action)
    settle(game)


@kernel
def _fire(game: GameState, firer: int, slot: int, action: Action) -> None:
    table, figure = game.table, game.table.figures[firer]
    gun = table.rules.models[figure.model].guns[slot]
    small, victim = gun.weapon == Weapon.BOLTER, aim(table, figure, gun.weapon, action)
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
def _blast(game: GameState, firer: Figure, weapon: int, mark: int, rolled: Roll) -> None:
    """It reaches hidden figures too, since they are not its target."""
    table = game.table
    for index in range(table.figure_count if rolled.total else 0):
        figure = table.figures[index]
        if figure.life > 0 and (figure.seat != firer.seat or table.rules.friendly_fire):
            hit = caught(table, firer.square, weapon, mark, figure)
            if hit:
                strike(game, firer.square, index, rolled.total if hit == STRUCK else rolled.highest)


@kernel
def _divide(game: GameState, firer: Figure, victim: int, total: int) -> None:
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
def _spend(game: GameState, source: int, unit: Unit, victim: int, left: int) -> int:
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
