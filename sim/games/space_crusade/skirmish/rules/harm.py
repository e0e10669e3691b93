"""Wounds, a vehicle's damage, and morale."""

from sim.engine.kernels import bit_length
from sim.engine.rolls import d6
from sim.kit.events import log

from .events import Event
from .forming import refresh_unit
from .grid import STRIDE
from .queries import armour_of, under_command
from .state import NOBODY, Damage, Figure, GameState


def occupy(game: GameState, figure: Figure, occupant: int) -> None:
    """Mark the squares that it stands on."""
    stand, bulk = figure.stand, figure.bulk
    game.occupants[stand] = occupant
    if bulk:
        game.occupants[stand - bulk] = game.occupants[stand - bulk * STRIDE] = occupant
        game.occupants[stand - bulk * STRIDE - bulk] = occupant


def _remove(game: GameState, index: int, scores: bool) -> None:
    """The enemy scores it, whoever fired."""
    table, figure = game.table, game.table.figures[index]
    unit, result = table.units[figure.unit], game.result.seats[figure.seat]
    figure.life, unit.alive, unit.shaken = 0, unit.alive - 1, True
    occupy(game, figure, NOBODY)
    points = table.rules.models[figure.model].points
    result.losses += points
    table.armies[1 - figure.seat].score += points if scores else 0
    if index == table.armies[figure.seat].chief:
        result.chief_lost = 1


def strike(game: GameState, source: int, index: int, strength: int) -> None:
    """A shot from the square `source`. Small arms are never aimed at a vehicle."""
    table, figure = game.table, game.table.figures[index]
    armour = armour_of(table, figure, source, table.units[figure.unit].dug_in)
    if strength == 0 or strength > armour:
        wound(game, index, strength, armour)
        return
    if strength > armour_of(table, figure, source, False):
        game.result.seats[figure.seat].dug_in_saves += 1
    log(game, Event.HIT, index, strength, armour, 0)


def wound(game: GameState, index: int, strength: int, armour: int) -> None:
    table, figure = game.table, game.table.figures[index]
    lives = min(max(0, strength - armour), figure.life)
    lost = lives if figure.bulk == 0 or table.rules.vehicles_lose_life else 0
    game.result.seats[figure.seat].hits += lost
    figure.life -= lost
    if figure.life == 0:
        _remove(game, index, True)
    log(game, Event.HIT, index, strength, armour, lost)
    if figure.bulk and lives:
        game.result.seats[figure.seat].vehicles_damaged += 1
        if figure.life:
            _damage(game, index)


def _damage(game: GameState, index: int) -> None:
    table, figure = game.table, game.table.figures[index]
    unit, die = table.units[figure.unit], d6(game.streams[figure.unit].morale)
    heavy = figure.guns & table.rules.models[figure.model].heavy_guns
    result, medium = table.rules.damage[die - 1], figure.guns - heavy
    if result == Damage.MEDIUM and not medium:
        result = Damage.HEAVY + 0
    is_repeat = result == Damage.IMMOBILISED and unit.immobilised
    if is_repeat or (result == Damage.HEAVY and not heavy):
        result = Damage.NOTHING + 0
    if result == Damage.MEDIUM or result == Damage.HEAVY:
        figure.guns -= 1 << (bit_length(medium if result == Damage.MEDIUM else heavy) - 1)
    elif result == Damage.IMMOBILISED:
        unit.immobilised = True
    elif result == Damage.DESTROYED:
        game.result.seats[figure.seat].hits += figure.life
        _remove(game, index, True)
    unit.shaken = True
    log(game, Event.DAMAGE, figure.unit, die, result)


def finish_attack(game: GameState) -> None:
    """When a unit's whole attack is over."""
    table = game.table
    for index in range(table.unit_count):
        unit = table.units[index]
        if unit.shaken:
            _test_morale(game, index)
            unit.shaken = False
            refresh_unit(table, unit)


def _test_morale(game: GameState, index: int) -> None:
    table, rules, unit = game.table, game.table.rules, game.table.units[index]
    traits, strength = rules.models[unit.model], unit.end - unit.first
    if unit.alive == 0 or 100 * (strength - unit.alive) < rules.rout_losses * strength:
        return
    if not rules.tests_morale[unit.seat] or traits.fearless or (unit.tested and rules.morale_once):
        return
    if traits.stormtrooper and under_command(table, unit):
        log(game, Event.STEADY, index)
        return
    die, left, result = d6(game.streams[index].morale), unit.alive, game.result.seats[unit.seat]
    unit.tested = True
    result.morale_tests += 1
    if die <= rules.rout_roll:
        result.routs += 1
        for figure in range(unit.first, unit.end):
            if table.figures[figure].life > 0:
                _remove(game, figure, rules.routers_count)
    log(game, Event.MORALE, index, die, left, die <= rules.rout_roll)
