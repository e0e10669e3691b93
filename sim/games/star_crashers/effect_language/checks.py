"""Checks that an effect's parts make sense together. What could never happen is refused."""

from collections.abc import Iterator, Sequence

from sim.inputs.errors import InputError, blamed_on

from ..rules.effect_records import (
    MAX_EFFECTS,
    MAX_STEPS,
    Deed,
    Lasts,
    Pick,
    Times,
    Trait,
    When,
    Who,
)
from ..rules.state import Source
from .definitions import SORTS, Definition
from .names import Names, Wanted, spelt
from .steps import Step
from .tokens import Token
from .vocabulary import ABILITY, BLIP, DO, OTHERWISE, RULE, TOKEN_DEEDS

Fault = tuple[str, str]
"""The key to blame, and what to say."""
STANDING = (*(deed for deed in Deed if deed >= Deed.DICE and deed != Deed.HULL), Deed.ACTIONS)
"""What an effect can do for as long as its target is within reach."""
ALONE = (When.MOVED, When.FAILED)
"""What a ship does with no other in it."""
BEFORE_A_ROLL = (Deed.DICE, Deed.SHOOT, Deed.DEFEND, Deed.RAM, Deed.REROLL, *TOKEN_DEEDS)
ON_THE_STARBASE = (Deed.LAY, Deed.LAUNCH, *TOKEN_DEEDS)
ON_A_BLIP = (*ON_THE_STARBASE, Deed.DRIFT, Deed.TELEPORT, Deed.DISCARD)


def check_definitions(
    definitions: Sequence[Definition], names: Names, blanks: Sequence[str], die_sides: int
) -> None:
    """`blanks` are the designer's own blips that bring no enemy."""
    taken, steps = {*names.blips, *map(str.lower, Source.__members__)}, 0
    for count, effect in enumerate(definitions, 1):
        steps += len(effect.steps)
        faults = [
            *_of_size(count, steps),
            *_of_name(effect, taken),
            *_of_trigger(effect, effect.name in blanks),
            *_of_target(effect),
            *_of_roll(effect, die_sides),
            *_of_steps(effect, effect.name in blanks, die_sides),
        ]
        for key, message in faults[:1]:
            with blamed_on(f"{effect.prefix}.{key}"):
                raise InputError(message)
        taken.add(effect.name)


def check_holders(definitions: Sequence[Definition], tokens: Sequence[Token]) -> None:
    of_pieces = {token.name for token in tokens if token.held_by == "piece"}
    for effect in definitions:
        _check_asks_of_no_ship(effect, tokens)
        for step in effect.steps:
            who = effect.target if step.on == Who.TARGET else step.on
            given = step.deed in TOKEN_DEEDS and who >= Who.YOU and step.name in of_pieces
            counted = (
                step.times == Times.THEIR_TOKEN
                and effect.target >= Who.YOU
                and step.token in of_pieces
            )
            if given or counted:
                with blamed_on(f"{effect.prefix}.{DO}"):
                    raise InputError(
                        f"In '{step}': pieces hold that token, and this is a player. Add "
                        f'[token.{step.name if given else step.token}] with held_by = "player".'
                    )


def _check_asks_of_no_ship(effect: Definition, tokens: Sequence[Token]) -> None:
    """A house rule that no ship sets off can ask only of the game, or of a player if it has one."""
    if effect.heading != RULE or effect.is_ship_event or effect.when == When.ACTION:
        return
    holders = ("all", "player") if effect.is_for_each_player else ("all",)
    countable = {token.name for token in tokens if token.held_by in holders}
    known = {Trait.OUT_OF_BLIPS, *((Trait.LEADING, Trait.TRAILING) * effect.is_for_each_player)}
    for key in ("if", "while"):
        wanted = effect.filter(key)
        counted = {name for name, _ in (*wanted.fewest, *wanted.below)}
        unknown = {*wanted.traits, *wanted.without} - known
        if unknown or counted - countable or wanted.ships or wanted.blips:
            with blamed_on(f"{effect.prefix}.{key}"):
                raise InputError(
                    "No ship sets this rule off, so there is none to ask that of. To pick among "
                    "ships, use target = \"all ships\" and 'only'. For a count that the whole "
                    'table shares, give the token held_by = "all".'
                )


def _of_size(effects: int, steps: int) -> Iterator[Fault]:
    if effects > MAX_EFFECTS:
        yield DO, f"It is one effect too many. The limit is {MAX_EFFECTS}."
    if steps > MAX_STEPS:
        yield DO, f"The effects have too many steps. The limit is {MAX_STEPS} in all."


def _of_name(effect: Definition, taken: set[str]) -> Iterator[Fault]:
    if effect.heading != BLIP and effect.name in taken:
        yield DO, f"The game already uses the name '{effect.name}'. Choose another."


def _of_trigger(effect: Definition, is_blank: bool) -> Iterator[Fault]:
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
        effect.target > Who.OTHER_SHIP or any(s.on == Who.YOU for s in effect.steps)
    ):
        yield (
            "when",
            "It can be done only to self, that ship or the other ship. Use 'by' for a sort.",
        )
    if "required" in given and when != When.ACTION:
        yield "required", "Only an action that discards a blip can hold up the end."
    for key in ("per", "for_each"):
        if key in given and effect.uses is None:
            yield key, "It says how 'uses' are counted, so set that too."


def _of_target(effect: Definition) -> Iterator[Fault]:
    target, has_other = effect.target, effect.is_ship_event and effect.when not in ALONE
    nobodys = effect.heading == RULE and effect.when in (
        When.ENEMY_TURN,
        When.ROUND_END,
        When.ALWAYS,
    )
    meant = {target, *(step.on for step in effect.steps)}
    key = "target" if "target" in effect.given else DO
    if Who.OTHER_SHIP in meant and not has_other:
        yield key, f"There is no other ship in {spelt(effect.when)}."
    if nobodys and (meant & {Who.YOU, Who.OWN_SHIP, Who.RIVAL_SHIP, Who.RIVAL, Who.BLIP}):
        yield key, "This rule is no player's. Name ships, players, the leader or the trailer."
    only = effect.filter("only")
    if only and target > Who.BLIP:
        yield "only", "It picks among ships, not players. Target one of their ships instead."
    if only and target == Who.BLIP:
        if only != Wanted(blips=only.blips, all_but=only.all_but):
            yield "only", "It picks among face-up blips, so name kinds of blip."
        if any(step.on == Who.TARGET for step in effect.steps):
            yield DO, "Nothing can be done to a face-up blip. Give each step 'on you' or 'on self'."
    measures = Who.OWN_SHIP <= target <= Who.BLIP or (effect.by in SORTS and effect.heading != RULE)
    if effect["within"] is not None and not measures:
        if effect.heading == BLIP and effect.when == When.ACTION:
            yield "within", "A blip's action is used from beside it. This is its reach to a target."
        yield (
            "within",
            f"It has nothing to measure to, since the target is {spelt(target)}. "
            "Name a sort, such as all ships.",
        )
    if effect.when == When.ALWAYS and target >= Who.BLIP:
        yield "target", "An effect that always holds changes the figures of ships. Name some."


def _of_roll(effect: Definition, die_sides: int) -> Iterator[Fault]:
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
    if isinstance(effect["roll.dice"], str) and no_ship and effect.target not in SORTS:
        yield "roll.dice", "No ship is there to roll its own dice. Give a number."


def _of_steps(effect: Definition, is_blank: bool, die_sides: int) -> Iterator[Fault]:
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
    if step.times != Times.ONCE and step.amount is None:
        yield "it has no number for 'per' to multiply."
    if step.times == Times.TARGET and step.on == Who.TARGET:
        yield "it is done to each target already. Add 'on you' or 'on self', or drop 'per'."
    if effect.when == When.ALWAYS and (step.deed not in STANDING or step.lasts is not None):
        verbs = ", ".join(deed.name.lower() for deed in STANDING)
        yield f"an effect that always holds can only use {verbs}, with no 'for'. Try turn_start."
    if effect.when >= When.ATTACKING and (step.deed not in BEFORE_A_ROLL or step.lasts is not None):
        verbs = ", ".join(deed.name.lower() for deed in BEFORE_A_ROLL)
        yield f"before a roll, an effect can only use {verbs}, with no 'for'. Try shot or defended."
    if step.times == Times.THEIR_TOKEN and effect.target == Who.BLIP:
        yield "a face-down blip holds no tokens."
    for_good = step.deed in (Deed.HULL, Deed.ACTIONS) and step.lasts == Lasts.GAME
    if (
        step.lasts is not None
        and not for_good
        and (step.deed not in STANDING or step.deed == Deed.ACTIONS)
    ):
        yield "it cannot last for that long. Drop 'for'."


def _of_aim(effect: Definition, step: Step, is_blank: bool) -> Iterator[str]:
    who, deed = effect.target if step.on == Who.TARGET else step.on, step.deed
    is_timed = not (effect.is_ship_event or effect.when == When.ACTION)
    is_bearer = who == Who.SELF or (who == Who.THAT_SHIP and is_timed)
    if who == Who.BLIP and deed not in (Deed.SCAN, Deed.FLIP):
        yield "a face-down blip can only be scanned or flipped. To get nearer one, use free_move."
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
