"""The usual worth of effects in credits, which bots go by where the position says no more."""

from ..bots.prices import ACTION, HIT
from ..effect_language.definitions import Definition
from ..effect_language.steps import Step
from ..effect_language.vocabulary import DO, TOKEN_DEEDS
from ..rules.effect_records import Deed, Lasts, When, Who
from .effects import Effects

EACH = {
    Deed.CREDITS: 1.0,
    Deed.STEAL: -1.0,
    Deed.ATTACK: -HIT / 4,
    Deed.DAMAGE: -HIT,
    Deed.REPAIR: HIT / 2,
    Deed.SHIELD: HIT / 2,
    Deed.ACTIONS: ACTION,
    Deed.LAUNCH: 3.0,
    Deed.DICE: 0.16,
    Deed.SHOOT: 0.05,
    Deed.DEFEND: 0.04,
    Deed.RAM: 0.02,
    Deed.REPAIR_DICE: 0.06,
    Deed.ESCAPE: 0.02,
    Deed.SPEED: ACTION,
    Deed.RANGE: 0.02,
    Deed.HULL: 0.1,
    Deed.HIDE: 0.03,
    Deed.SCAN: 0.03,
    Deed.LURE: 0.01,
    Deed.GUARD: 0.02,
    Deed.REROLL: 0.08,
    Deed.NO_SHOTS: -0.1,
    Deed.NO_RAMS: -0.03,
    Deed.EASY_REPAIR: 0.06,
    Deed.EASY_ESCAPE: 0.03,
    Deed.FREE_MOVE: ACTION,
    Deed.FLIP: 2 * ACTION,
    Deed.FIRE: -HIT / 2,
    Deed.CRASH: -HIT / 2,
}
"""To whoever it is done to, for each of its number, and for a boost over one round."""
ROUNDS_LEFT = 5
CHANCE = 0.5
"""That a roll succeeds, or that a waiting effect goes off in a round."""
SPENT = 0.7
"""The share of a token's worth that is left after the trouble and risk of spending it."""
GAMBIT = 0.6
"""Marking a ship, or ending the game while ahead: enough to spend an action on."""
FRIENDLY = (Who.SELF, Who.THAT_SHIP, Who.OWN_SHIP, Who.YOU)


def step_worth(step: Step, effects: Effects) -> float:
    if step.deed in TOKEN_DEEDS:
        return token_worth(step.name, effects)
    if step.deed in (Deed.GAIN, Deed.LOSE):
        lasting = lasting_worth(effects.definitions[effects.index(step.name)])
        if _is_lost_by_moving(Deed.LOSE, step.name, effects):
            lasting /= ROUNDS_LEFT
        return lasting if step.deed == Deed.GAIN else -lasting
    if step.deed in (Deed.MARK, Deed.END):
        return GAMBIT
    if step.deed == Deed.LAY:
        own = effects.of_blips.get(step.name)
        return sum(map(lasting_worth, own)) * CHANCE if own else CHANCE
    return _plain_worth(step)


def token_worth(token: str, effects: Effects) -> float:
    """Of one, by the most that any effect makes of it: for each, or for having so many."""
    worths = [0.0]
    for effect in effects.definitions:
        steps = effect.steps_of(DO)
        worths.append(
            sum(_to_owner(effect, step) / step.per for step in steps if step.counted == token)
        )
        if effect.counted_dice == token:
            worths.append(sum(_to_owner(effect, step) for step in steps) * CHANCE)
        if needed := dict(effect.filter("if").fewest).get(token):
            worths.append(sum(_to_owner(effect, step) for step in steps) / needed)
    return SPENT * max(worths, key=abs)


def is_lost_by_moving(token: str, effects: Effects) -> bool:
    return _is_lost_by_moving(Deed.CLEAR, token, effects)


def _is_lost_by_moving(deed: Deed, name: str, effects: Effects) -> bool:
    on_any_move = (
        e for e in effects.definitions if e.when == When.MOVED and not e.filter("if").traits
    )
    return any((s.deed, s.name) == (deed, name) for effect in on_any_move for s in effect.steps)


def _plain_worth(step: Step) -> float:
    lasts = step.lasts == Lasts.GAME or step.deed == Deed.HULL
    amount = 1 if step.amount is None else float(step.amount)
    return EACH.get(step.deed, 0.0) * amount * (ROUNDS_LEFT if lasts else 1)


def lasting_worth(effect: Definition) -> float:
    """To its owner, over the rest of a game."""
    once = sum(_to_owner(effect, step) for step in effect.steps_of(DO)) * _chance(effect)
    once -= effect["price"] + ACTION * effect["takes"] * (effect.when == When.ACTION)
    every_round = effect.when in (When.ALWAYS, When.TURN_START, When.TURN_END)
    is_used_up = any((step.deed, step.name) == (Deed.LOSE, effect.name) for step in effect.steps)
    times = (
        1
        if effect.when == When.GAME_END or is_used_up
        else ROUNDS_LEFT * (1 if every_round else CHANCE)
    )
    if effect.uses is not None and not effect.each_round:
        times = min(times, effect.uses)
    return (max(0.0, once) if effect.when == When.ACTION else once) * times


def _chance(effect: Definition) -> float:
    return CHANCE if effect["roll.dice"] else 1.0


def _to_owner(effect: Definition, step: Step) -> float:
    who = effect.meant_by(step)
    who = effect.by if who == Who.THAT_SHIP and effect.by != Who.SELF else who
    if step.deed == Deed.STEAL or who == Who.ENEMY:
        return -2 * _plain_worth(step) if who == Who.ENEMY else -_plain_worth(step)
    return _plain_worth(step) * (1 if who in FRIENDLY else -CHANCE)


def to_visitor(effect: Definition) -> float:
    """To a player's ship that comes within reach of a blip with this effect."""
    visited = effect.target in (
        Who.THAT_SHIP,
        Who.OWN_SHIP,
        Who.RIVAL_SHIP,
        Who.SHIP,
        Who.SHIP_OR_ENEMY,
    )
    if effect["within"] is None or effect.when in (When.ACTION, When.FLIPPED) or not visited:
        return 0.0
    steps = (step for step in effect.steps_of(DO) if step.on == Who.TARGET)
    return sum(map(_plain_worth, steps)) * _chance(effect)


def finders_credits(effect: Definition) -> float:
    """What a blip's effect pays whoever flips it or uses it, on one success."""
    if effect.when not in (When.FLIPPED, When.ACTION, When.RESOLVED):
        return 0.0
    paying = (step for step in effect.steps_of(DO) if step.deed <= Deed.STEAL)
    return sum(_to_owner(effect, step) * (CHANCE if step.faces else 1) for step in paying)
