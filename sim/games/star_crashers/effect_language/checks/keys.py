"""Faults among the keys of one effect."""

from collections.abc import Iterator

from ...rules.effect_records import MAX_EFFECTS, MAX_STEPS, Deed, Each, Pick, Trait, When, Who
from ..definitions import SORTS, Definition
from ..names import Wanted, spelt
from ..vocabulary import ABILITY, BLIP, DO, OTHERWISE, RULE, SKILLS

Fault = tuple[str, str]
"""The key to blame, and what to say."""
ALONE = (When.MOVED, When.FAILED)
"""What a ship does with no other in it."""
WITH_DICE = (*(when for when in When if When.SHOT <= when <= When.KILL), When.FAILED)
SCENERY = {Trait.BY_SCENERY, Trait.BY_PLANET, Trait.BY_ASTEROID}
YOURS = {Who.YOU, Who.OWN_SHIP, Who.RIVAL_SHIP, Who.RIVAL, Who.NEXT_PLAYER}


def of_size(effects: int, steps: int) -> Iterator[Fault]:
    if effects > MAX_EFFECTS:
        yield DO, f"It is one effect too many. The limit is {MAX_EFFECTS}."
    if steps > MAX_STEPS:
        yield DO, f"The effects have too many steps. The limit is {MAX_STEPS} in all."


def of_name(effect: Definition, taken: set[str]) -> Iterator[Fault]:
    if effect.heading != BLIP and effect.name in taken:
        yield DO, f"The game already uses the name '{effect.name}'. Choose another."


def of_trigger(effect: Definition, is_blank: bool) -> Iterator[Fault]:
    when, given = effect.when, effect.given
    if effect.heading == RULE and "when" not in given:
        yield DO, 'A house rule needs to say when, as in when = "turn_start".'
    for key in ("by", "about"):
        if effect[key] and not effect.is_ship_event:
            yield (
                key,
                f"It goes with what a ship does or suffers, and {spelt(when)} is no such thing.",
            )
    if effect.heading == RULE and effect.by in (Who.SELF, Who.OWN_SHIP, Who.RIVAL_SHIP):
        yield "by", "A house rule is nobody's own. Use ship, enemy, or ship or enemy."
    if is_blank and when >= When.MOVED and effect.by == Who.SELF:
        yield "when", 'This blip is no ship. Say whose deed counts, as in by = "ship".'
    if effect.heading == BLIP and when == When.GAME_START:
        yield "when", "No blip is face up as the game starts. Make it a house rule."
    if when in ALONE and effect["about"]:
        yield "about", f"There is no other ship in {spelt(when)}. Use 'if' for the one that is."
    if When.FLIPPED <= when <= When.RESOLVED:
        about = effect.filter("about")
        if about.traits or about.without or about.ships:
            yield "about", "This is about a blip, so name kinds of blip. Use 'if' for the ship."
    if effect["takes"] != 1 and when != When.ACTION:
        yield "takes", 'Only an effect with when = "action" takes actions.'
    for key in ("price", "uses", "roll.dice") if when == When.ALWAYS else ():
        if effect[key]:
            yield key, "An effect that always holds has no price, uses or roll. Try turn_start."
    for key in ("price", "roll.dice") if when >= When.ATTACKING else ():
        if effect[key]:
            yield key, "An effect that changes a roll has no price or roll. Use tokens, or 'uses'."
    if when >= When.ATTACKING and (
        effect.target > Who.OTHER_SHIP or any(s.on > Who.OTHER_SHIP for s in effect.steps)
    ):
        yield (
            "when",
            "It can be done only to self, that ship or the other ship. Use 'by' for a sort.",
        )
    if "required" in given and when != When.ACTION:
        yield "required", "Only an action that discards a blip can hold up the end."
    asked = effect.filter("if")
    if when == When.ACTION and (asked.within is not None or asked.beyond is not None):
        yield (
            "if",
            "An action is a ship's own, or used from beside a blip. Put distances in 'only'.",
        )


def of_uses(effect: Definition) -> Iterator[Fault]:
    each = set(effect.for_each)
    for key in ("per", "for_each"):
        if key in effect.given and effect.uses is None:
            yield key, "It says how 'uses' are counted, so set that too."
    if each >= {Each.PLAYER, Each.SHIP} or len(each - {Each.PLAYER, Each.SHIP}) > 1:
        yield (
            "for_each",
            "Name one of player and ship, one of target, kind and scenery, or one of each.",
        )
    asked = set(effect.filter("if").traits)
    if Each.SCENERY in each and (not asked & SCENERY or Trait.DOCKED in asked):
        yield "for_each", 'It must be used beside scenery. Add if = "by scenery".'
    if Each.KIND in each and not effect.is_at_a_sort and not _has_other(effect):
        yield "for_each", "There is no kind to count. Target a sort of ship or blip."
    if Each.KIND in each and effect.is_at_a_sort:
        if effect.pick == Pick.ALL:
            yield "for_each", "Kinds are counted one target at a time. Target the nearest."
        if effect.target == Who.BLIP and not effect["only"]:
            yield "for_each", "A face-down blip's kind is not known. Name kinds in 'only'."


def _has_other(effect: Definition) -> bool:
    return effect.is_ship_event and effect.when not in ALONE


def of_target(effect: Definition) -> Iterator[Fault]:
    target, said = effect.target, effect["target"] and effect["target"][1]
    nobodys = effect.heading == RULE and effect.when in (
        When.ENEMY_TURN,
        When.ROUND_END,
        When.ALWAYS,
    )
    meant = {target, *(step.on for step in effect.steps)}
    key = "target" if "target" in effect.given else DO
    if Who.OTHER_SHIP in meant and not _has_other(effect):
        yield key, f"There is no other ship in {spelt(effect.when)}."
    if said not in (None, Pick.ALL, effect.pick):
        yield key, f"There is no {spelt(said)} {spelt(target)}. Target a sort of ship."
    if effect.pick == Pick.RANDOM and effect.when == When.ALWAYS:
        yield key, "An effect that always holds draws no lots. Try turn_start."
    looks = any(step.deed in (Deed.SCAN, Deed.FLIP) for step in effect.steps)
    if nobodys and (meant & YOURS or looks):
        yield key, "This rule is no player's. Name ships, players, the leader or the trailer."
    only = effect.filter("only")
    if only and target > Who.BLIP:
        yield "only", "It picks among ships, not players. Target one of their ships instead."
    if only and target == Who.BLIP:
        if only != Wanted(blips=only.blips, all_but=only.all_but):
            yield "only", "It picks among face-up blips, so name kinds of blip."
        if any(step.on == Who.TARGET for step in effect.steps):
            yield DO, "Nothing can be done to a face-up blip. Give each step 'on you' or 'on self'."
    measures = effect.is_at_a_sort or (effect.by in SORTS and effect.heading != RULE)
    if effect["within"] is not None and not measures:
        if effect.heading == BLIP and effect.when == When.ACTION:
            yield "within", "A blip's action is used from beside it. This is its reach to a target."
        yield (
            "within",
            f"It has nothing to measure to, since the target is {spelt(target)}. "
            'Name a sort, such as all ships, or write only = "within 1".',
        )
    if effect.when == When.ALWAYS and target >= Who.BLIP:
        yield "target", "An effect that always holds changes the figures of ships. Name some."


def of_roll(effect: Definition, die_sides: int) -> Iterator[Fault]:
    needs, against = effect["roll.needs"], effect["roll.against"]
    for key in ("roll.needs", "roll.against", OTHERWISE):
        if effect[key] and not effect["roll.dice"]:
            yield key, "There is no roll. Add one, as in roll = { dice = 2, needs = 5 }."
    if needs and against:
        yield "roll.against", "A roll either needs a face or is against dice. Keep one."
    if needs and needs > die_sides:
        yield "roll.needs", f"No die of {die_sides} sides shows {needs}."
    if against == "target" and effect.target >= Who.BLIP:
        yield "roll.against", "Only a ship defends. Give a number of dice."
    no_ship = effect.heading != ABILITY and not (effect.is_ship_event or effect.when == When.ACTION)
    if effect["roll.dice"] == "that_roll" and (effect.when not in WITH_DICE or against):
        events = ", ".join(when.name.lower() for when in WITH_DICE)
        yield "roll.dice", f"That roll is against nothing more, and is made only in {events}."
    if effect["roll.dice"] in SKILLS and no_ship and effect.target not in SORTS:
        yield "roll.dice", "No ship is there to roll its own dice. Give a number."
