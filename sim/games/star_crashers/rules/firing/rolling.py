"""An effect's roll. It has dice of its own, so that it disturbs no other roll of the game."""

from typing import NamedTuple

from sim.engine import rolls
from sim.kit.events import log

from ..dice import escape_dice, gun_dice, ram_dice, repair_dice, rerolls, shot_defence_dice
from ..effect_records import MOST_COUNTED_DICE, Effect, Occasion, Skill, Who
from ..effects.boosts import is_combatant
from ..effects.tokens import count_of
from ..events import Event
from ..pieces import Ship
from ..state import GameState, Rules, Table


class Luck(NamedTuple):
    successes: int
    pool: int


def has_roll(effect: Effect) -> bool:
    return effect.skill != Skill.NONE or effect.dice > 0


def dice_for(table: Table, occasion: Occasion, ship: Ship) -> int:
    rules, effect = table.rules, table.rules.effects[occasion.effect]
    skill = effect.skill
    if skill == Skill.COUNT:
        count = count_of(table, table.ships[occasion.bearer], occasion.seat, effect.dice)
        return min(count, MOST_COUNTED_DICE)
    if skill == Skill.NONE:
        return effect.dice
    if skill == Skill.OWN:
        return max(1, ship.dice + ship.extra_dice)
    if skill == Skill.SHOOT:
        return max(1, gun_dice(rules, ship))
    if skill == Skill.DEFEND:
        return shot_defence_dice(ship)
    if skill == Skill.RAM:
        return ram_dice(rules, ship)
    return repair_dice(ship) if skill == Skill.REPAIR else escape_dice(ship)


def may_reroll(effect: Effect, ship: Ship) -> bool:
    skill, has = effect.skill, ship.rerolls
    fighting = (skill == Skill.SHOOT and has.shoot) or (skill == Skill.DEFEND and has.defend)
    working = (skill == Skill.REPAIR and has.repair) or (skill == Skill.ESCAPE and has.escape)
    as_printed = fighting or working or (skill == Skill.RAM and has.ram)
    return Skill.NONE < skill < Skill.THAT_ROLL and rerolls(ship, as_printed)


def roller_of(rules: Rules, occasion: Occasion, doer_is_ship: bool, target: int) -> int:
    """Whose dice a skill means: the ship that set it off, or if none did, its target."""
    at_a_ship = rules.effects[occasion.effect].target < Who.BLIP
    return target if at_a_ship and not doer_is_ship else occasion.doer


def roll_for(game: GameState, occasion: Occasion, target: int) -> Luck:
    """With no roll, it has one success. With no dice to roll, it has none."""
    table, rules, sides = game.table, game.table.rules, game.table.rules.die_sides
    effect, doer = rules.effects[occasion.effect], table.ships[occasion.doer]
    ship = table.ships[roller_of(rules, occasion, is_combatant(doer), target)]
    attempt = rolls.Roll(game.pending.pool, game.pending.pool)
    if effect.skill != Skill.THAT_ROLL:
        dice = dice_for(table, occasion, ship)
        if dice == 0:
            return Luck(int(not has_roll(effect)), 0)
        attempt = rolls.roll(game.effect_dice, dice, may_reroll(effect, ship), sides)
    against, again = effect.against, False
    if effect.against_target:
        defender = table.ships[target]
        against, again = shot_defence_dice(defender), rerolls(defender, defender.rerolls.defend)
    if against == 0:
        pool, defence = rolls.against_number(attempt, effect.needs, sides), rolls.Roll(0, 0)
        stood, successes = rolls.Contest(pool, 0, 0), rolls.at_least(pool, effect.needs, sides)
    else:
        defence = rolls.roll(game.effect_dice, against, again, sides)
        stood = rolls.oppose(attempt, defence, rules.dice, sides)
        successes = int(stood.lead > 0)
    log(game, Event.EFFECT_ROLL, ship, target, attempt, defence, stood, successes)
    return Luck(successes, stood.attack)
