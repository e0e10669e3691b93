"""An assault: each figure that touches the target fights once."""

from sim.engine.compiling import kernel
from sim.kit.events import log

from ...dice import roll
from .events import Event
from .harm import settle, wound
from .queries import armour_of, carries, opponent
from .state import NOBODY, Figure, GameState, Kit, Table


@kernel
def assault(game: GameState, index: int, target: int) -> None:
    table, unit = game.table, game.table.units[index]
    unit.hidden = False
    log(game, Event.ASSAULT, index, target)
    for attacker in range(unit.first, unit.end):
        if table.figures[attacker].life > 0:
            defender = opponent(table, table.figures[attacker], table.units[target])
            if defender != NOBODY:
                _fight(game, attacker, defender)
    settle(game)


@kernel
def _take_dice(table: Table, figure: Figure, attacking: bool) -> int:
    """A melta bomb goes with the unit's first attack."""
    unit, model = table.units[figure.unit], table.rules.models[figure.model]
    if carries(table, unit, Kit.BOLT_PISTOLS + 0) and model.gun_count and not model.heavy_guns:
        return model.melee + table.rules.pistols
    if attacking and carries(table, unit, Kit.MELTA_BOMB + 0):
        unit.kit = Kit.NONE
        return model.melee + table.rules.melta
    return model.melee


@kernel
def _fight(game: GameState, attacker: int, defender: int) -> None:
    table, rules = game.table, game.table.rules
    one, other = table.figures[attacker], table.figures[defender]
    dice, against = _take_dice(table, one, True), _take_dice(table, other, False)
    attack = roll(game.luck[one.unit].attacks, dice, False)
    defence = roll(game.luck[one.unit].attacks, against, False)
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
