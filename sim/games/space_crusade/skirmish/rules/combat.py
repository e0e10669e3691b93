"""Volleys and assaults: a roll for each gun that sees the target, or figure that touches it."""

from sim.kit.events import log

from ...dice import Roll, roll
from ...kinds import Weapon
from .action import Action
from .aiming import STRUCK, aim, caught
from .events import Event
from .harm import finish_attack, strike, wound
from .queries import armour_of, carries, casualty, is_exposed, opponent
from .state import NOBODY, Equipment, Figure, GameState, Table, Unit


def volley(game: GameState, index: int, action: Action) -> None:
    table, unit = game.table, game.table.units[index]
    unit.hidden = unit.watching = False
    for firer in range(unit.first, unit.end):
        figure = table.figures[firer]
        for gun in range(table.rules.models[figure.model].gun_count):
            if figure.life > 0 and figure.guns >> gun & 1:
                _fire(game, firer, gun, action)
    finish_attack(game)


def _fire(game: GameState, firer: int, slot: int, action: Action) -> None:
    table, figure = game.table, game.table.figures[firer]
    gun = table.rules.models[figure.model].guns[slot]
    small, victim = gun.weapon == Weapon.BOLTER, aim(table, figure, gun.weapon, action)
    if victim == NOBODY:
        return
    reroll = small and carries(table, table.units[figure.unit], Equipment.TARGETER)
    rolled = roll(game.streams[figure.unit].attacks, gun.dice, reroll)
    log(game, Event.SHOT, firer, victim, gun.weapon, gun.dice, rolled)
    if gun.weapon == Weapon.CANNON:
        _divide(game, figure, victim, rolled.total)
    elif gun.weapon == Weapon.MISSILE or gun.weapon == Weapon.PLASMA:
        _blast(game, figure, gun.weapon, table.figures[victim].square, rolled)
    else:
        strike(game, figure.square, victim, rolled.total)


def _blast(game: GameState, firer: Figure, weapon: int, mark: int, rolled: Roll) -> None:
    """It reaches hidden figures too, since they are not its target."""
    table = game.table
    for index in range(table.figure_count if rolled.total else 0):
        figure = table.figures[index]
        if figure.life > 0 and (figure.seat != firer.seat or table.rules.friendly_fire):
            hit = caught(table, firer.square, weapon, mark, figure)
            if hit:
                strike(game, firer.square, index, rolled.total if hit == STRUCK else rolled.highest)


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


def assault(game: GameState, index: int, target: int) -> None:
    table, unit = game.table, game.table.units[index]
    unit.hidden = False
    log(game, Event.ASSAULT, index, target)
    for attacker in range(unit.first, unit.end):
        if table.figures[attacker].life > 0:
            defender = opponent(table, table.figures[attacker], table.units[target])
            if defender != NOBODY:
                _fight(game, attacker, defender)
    finish_attack(game)


def _take_dice(table: Table, figure: Figure, attacking: bool) -> int:
    """A melta bomb goes with the unit's first attack."""
    unit, model = table.units[figure.unit], table.rules.models[figure.model]
    if carries(table, unit, Equipment.BOLT_PISTOLS) and model.gun_count and not model.heavy_guns:
        return model.melee + table.rules.pistols
    if attacking and carries(table, unit, Equipment.MELTA_BOMB):
        unit.equipment = Equipment.NONE
        return model.melee + table.rules.melta
    return model.melee


def _fight(game: GameState, attacker: int, defender: int) -> None:
    table, rules = game.table, game.table.rules
    one, other = table.figures[attacker], table.figures[defender]
    dice, against = _take_dice(table, one, True), _take_dice(table, other, False)
    attack = roll(game.streams[one.unit].attacks, dice, False)
    defence = roll(game.streams[one.unit].attacks, against, False)
    game.result.seats[one.seat].melees += 1
    log(game, Event.MELEE, attacker, defender, dice, attack, against, defence)
    winner, loser = (attacker, defender) if attack.total > defence.total else (defender, attacker)
    beaten, armour = table.figures[loser], 0
    if attack.total == defence.total or (beaten.bulk and not rules.melee_harms_vehicles):
        return
    if not rules.melee_ignores_armour:
        dug_in = table.units[beaten.unit].dug_in
        armour = armour_of(table, beaten, table.figures[winner].square, dug_in)
    wound(game, loser, abs(attack.total - defence.total), armour)
