"""Faults in the steps of one effect."""

from collections.abc import Iterator

from ...rules.effect_records import Deed, Lasts, Pick, Times, When, Who
from ..definitions import SORTS, Definition
from ..names import spelt
from ..steps import Step
from ..vocabulary import ABILITY, DO, OTHERWISE, RULE, TOKEN_DEEDS
from .keys import Fault

STANDING = (*(deed for deed in Deed if deed >= Deed.DICE and deed != Deed.HULL), Deed.ACTIONS)
"""What an effect can do for as long as its target is within reach."""
BEFORE_A_ROLL = (Deed.DICE, Deed.SHOOT, Deed.DEFEND, Deed.RAM, Deed.REROLL, *TOKEN_DEEDS)
ON_THE_STARBASE = (Deed.LAY, Deed.LAUNCH, Deed.MARK, Deed.END, *TOKEN_DEEDS)
ON_A_HIDDEN_BLIP = (Deed.SCAN, Deed.FLIP, Deed.PUSH, Deed.PULL, Deed.DRIFT)
ON_A_BLIP = (*ON_THE_STARBASE, Deed.DRIFT, Deed.TELEPORT, Deed.DISCARD)


def of_steps(effect: Definition, is_blank: bool, die_sides: int) -> Iterator[Fault]:
    for key in (DO, OTHERWISE):
        for step in effect.steps_of(key):
            for fault in (
                *_of_modifiers(effect, step, die_sides),
                *_of_aim(effect, step, is_blank),
            ):
                yield key, f"In '{step}': {fault}"
            if key == OTHERWISE and step.times == Times.SUCCESS:
                yield key, f"In '{step}': a roll that fails has no successes."


def _of_modifiers(effect: Definition, step: Step, die_sides: int) -> Iterator[str]:
    if (step.faces or step.times == Times.SUCCESS) and not effect["roll.dice"]:
        yield "there is no roll. Add one, as in roll = { dice = 1 }."
    if step.faces and step.faces[0] > die_sides:
        yield f"no die of {die_sides} sides shows that."
    if step.deed == Deed.END and step.on != Who.SELF:
        yield "the end is the same for all. Drop 'on'."
    if effect.when == When.ALWAYS and step.on == Who.MARKED_SHIP:
        yield "an effect that always holds is on its target or on self. Make that the target."
    if step.times != Times.ONCE and (step.amount is None or step.deed == Deed.END):
        yield "it has no number for 'per' to multiply."
    if step.times == Times.TARGET and step.on == Who.TARGET:
        yield "it is done to each target already. Add 'on you' or 'on self', or drop 'per'."
    if effect.when == When.ALWAYS and (step.deed not in STANDING or step.lasts is not None):
        verbs = ", ".join(deed.name.lower() for deed in STANDING)
        yield (
            f"an effect that always holds can only use {verbs}, with no 'for'. Try "
            "game_start or turn_start."
        )
    if effect.when >= When.ATTACKING and (step.deed not in BEFORE_A_ROLL or step.lasts is not None):
        verbs = ", ".join(deed.name.lower() for deed in BEFORE_A_ROLL)
        yield f"before a roll, an effect can only use {verbs}, with no 'for'. Try shot or defended."
    if step.times == Times.THEIR_COUNT and effect.target == Who.BLIP:
        yield "a face-down blip holds no tokens."
    for_good = step.deed in (Deed.HULL, Deed.ACTIONS) and step.lasts == Lasts.GAME
    if (
        step.lasts is not None
        and not for_good
        and (step.deed not in STANDING or step.deed == Deed.ACTIONS)
    ):
        yield "it cannot last for that long. Drop 'for'."


def _of_aim(effect: Definition, step: Step, is_blank: bool) -> Iterator[str]:
    who, deed = effect.meant_by(step), step.deed
    is_timed = not (effect.is_ship_event or effect.when == When.ACTION)
    is_bearer = who == Who.SELF or (who == Who.THAT_SHIP and is_timed)
    if who == Who.BLIP and deed not in ON_A_HIDDEN_BLIP:
        yield "a face-down blip can only be scanned, flipped, pushed, pulled or set drifting."
    if who != Who.BLIP and deed in (Deed.SCAN, Deed.FLIP):
        yield 'it needs target = "blip".'
    if who >= Who.YOU and deed > Deed.STEAL and deed not in TOKEN_DEEDS:
        yield f"{spelt(who)} is a player, not a ship. Target ships, such as all own ships."
    if deed == Deed.CREDITS and who == Who.ENEMY:
        yield "an enemy has no player. Add 'on you'."
    own = who == Who.YOU or (effect.heading == ABILITY and is_bearer)
    if deed == Deed.STEAL and own:
        yield "you would take from yourself. Name a target, such as leader or rival ship."
    if is_bearer and effect.heading == RULE and is_timed and deed not in ON_THE_STARBASE:
        yield 'this rule has no ship of its own. Name a target, as in target = "all ships".'
    if is_bearer and is_blank and deed not in ON_A_BLIP:
        yield 'that cannot be done to this blip. Name a target, as in target = "all ships".'
    # A blip can have an ability too, and its finder or user is then another piece.
    own_deed = effect.heading == RULE or (effect.by == Who.SELF and effect.when > When.RESOLVED)
    if deed in (Deed.PUSH, Deed.PULL, Deed.MOVE) and (
        is_bearer or (who == Who.THAT_SHIP and own_deed)
    ):
        yield (
            "it needs a piece to go towards or away from. Target a sort of ship, or use "
            "drift or free_move."
        )
    if deed in (Deed.CRASH, Deed.FIRE) and (is_blank or is_bearer):
        yield (
            "only a ship or an enemy can ram or fire, and not itself. Give a blip 'hits' to make "
            "it an enemy."
        )
    if deed == Deed.TELEPORT and step.name == "target" and effect.target >= Who.BLIP:
        yield "it can jump only to a ship. To reach a blip, use 'teleport blip'."
    if deed == Deed.MOVE and effect.pick == Pick.ALL and who in SORTS:
        yield "it cannot go towards them all. Target the nearest."
