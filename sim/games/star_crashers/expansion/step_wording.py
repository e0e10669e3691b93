"""One step of an effect in plain English."""

from collections.abc import Callable, Mapping

from sim.page.wording import counted, opening

from ..effect_language.definitions import Definition
from ..effect_language.names import ANY_BLIP, spelt
from ..effect_language.steps import Step
from ..effect_language.vocabulary import COUNTS, TOKEN_DEEDS
from ..rules.effect_records import Count, Deed, Lasts, Pick, Times, When, Who
from ..words import dice_count, sticks

ROLLS = {
    Deed.DICE: "in every roll",
    Deed.SHOOT: "when shooting",
    Deed.DEFEND: "when defending",
    Deed.RAM: "when ramming",
    Deed.REPAIR_DICE: "when repairing",
    Deed.ESCAPE: "when escaping",
}
PLACES = {
    "random": "{it} jumps to a random spot on the table",
    "starbase": "{it} jumps to the starbase",
    "blip": "{it} jumps to the face-down blip that is furthest from all ships",
    "twin": "{it} jumps to the furthest other of the same kind as {self}, if there is one",
    "self": "{it} jumps to {self}",
    "target": "{it} jumps to {target}",
    "corner": "{it} jumps to the furthest corner of the table",
    "edge": "{it} jumps to the nearest edge of the table",
    "swap": "{it} changes places with {self}",
}
TEMPLATES = {
    Deed.ATTACK: "attack {it} with {dice}",
    Deed.FIRE: "{self} shoots at {it}, by the usual rules",
    Deed.CRASH: "{self} rams {it}, if they are side by side",
    Deed.FREE_MOVE: "{it} may at once move {sticks} for free",
    Deed.FLIP: "flip {it} from where you are, out of harm's way",
    Deed.ADD: "{it} gets {tokens}",
    Deed.REMOVE: "{it} loses {tokens}",
    Deed.CLEAR: "{it} loses all {name} tokens",
    Deed.GUARD: "{it} takes any shot that is aimed at a friend within {sticks}",
    Deed.REROLL: "{it} may reroll one die in any roll",
    Deed.NO_SHOTS: "{it} may not shoot",
    Deed.NO_RAMS: "{it} may not ram",
    Deed.MARK: "{self} marks {it}, in place of any other",
    Deed.EASY_REPAIR: "{it} needs {size} {lower} on a die to repair, salvage or rescue",
    Deed.EASY_ESCAPE: "{it} needs {size} {lower} on a die to escape",
    Deed.DAMAGE: "{it} takes {hits}",
    Deed.REPAIR: "repair {hits} on {it}",
    Deed.SHIELD: "{it} gets a shield that stops the next {hits} (shields do not add up)",
    Deed.PUSH: "push {it} directly away by {sticks}",
    Deed.PULL: "pull {it} closer by {sticks}",
    Deed.MOVE: "move {self} {sticks} towards {it}",
    Deed.DRIFT: "{it} drifts {sticks} in a random direction",
    Deed.SCAN: "look at {it}",
    Deed.FREE: "free {it} from its trap, as by a rescue",
    Deed.LAY: "lay one {name} blip, face up, {where}",
    Deed.LAUNCH: "one new {name} joins your fleet {where}, and acts from your next turn",
    Deed.GAIN: "{it} gains the ability {name}",
    Deed.LOSE: "{it} loses the ability {name}",
    Deed.DISCARD: "remove {it} from the game",
    Deed.ACTIONS: "{it} has {actions}",
    Deed.SPEED: "{it} moves {sticks} {further}",
    Deed.RANGE: "{it} has {sticks} {more} of short range",
    Deed.HULL: "{it} takes {hits} more to cripple",
    Deed.HIDE: "{it} is hidden: no enemy goes for it, and nobody may shoot or ram it",
    Deed.LURE: "enemies within {sticks} of {it} go for it first",
    **{deed: f"{{it}} rolls {{dice}} {{more}} {roll}" for deed, roll in ROLLS.items()},
}


def count_words(effect: Definition, name: str, count: int) -> str:
    if name in effect.tokens:
        return f"{opening(spelt(name))} {'token' if count == 1 else 'tokens'}"
    words = COUNTS[Count[name.upper()]]
    return words.one if count == 1 else words.several


class Mentions:
    """What to call each party. A sort of target is described once, and is "it" from then on."""

    def __init__(
        self, effect: Definition, names: Mapping[Who, str], is_yours: Callable[[Who], bool]
    ) -> None:
        self.effect, self._names, self._is_yours = effect, dict(names), is_yours
        self.has_named_target = False

    def of(self, who: Who) -> str:
        name = self._names[who]
        if who == Who.TARGET:
            self.has_named_target = True
            is_sort = self.effect.is_at_a_sort
            again = "that player" if self.effect.pick == Pick.RANDOM else None
            self._names[who] = "it" if is_sort else again or self._names[self.effect.target]
        return name

    def counted(self, name: str, count: int, who: Who) -> str:
        """So many tokens, or things that the game counts, with whose they are."""
        words, held_by = count_words(self.effect, name, count), self.effect.held_by(name)
        if held_by == "all":
            return f"{words} in the shared pile" if name in self.effect.tokens else words
        if held_by == "player":
            player = self.of(Who.YOU) if who == Who.SELF else self.player(who)
            player = "they" if player == "that player" else player
            return f"{words} that {player} {'have' if player in ('you', 'they') else 'has'}"
        holder = self.of(who)
        return words if holder == "the starbase" else f"{words} that {holder} has"

    def player(self, who: Who) -> str:
        """The player meant, or the ship's owner."""
        meant = self.effect.target if who == Who.TARGET else who
        if meant >= Who.YOU:
            return self.of(who)
        if self._is_yours(meant) and not self.effect["only"]:
            return "you"
        name = self.of(who)
        return "its owner" if name == "it" else f"the owner of {name}"


class _Fields(dict[str, str]):
    """A party is mentioned only if the template asks for it, and in that order."""

    def __init__(self, step: Step, mentions: Mentions) -> None:
        size, gains = abs(float(step.amount or 0)), (step.amount or 0) >= 0
        super().__init__(
            dice=dice_count(int(size)),
            tokens=counted(int(size), f"{opening(spelt(step.name))} token"),
            hits=counted(int(size), "hit"),
            sticks=sticks(size),
            size=f"{size:g}",
            lower="less" if gains else "more",
            actions=f"{counted(int(size), 'action')} {'more' if gains else 'fewer'}",
            more="more" if gains else "less" if step.deed == Deed.RANGE else "fewer",
            further="further" if gains else "less far",
            name=step.name
            if step.deed == Deed.LAUNCH or step.name == ANY_BLIP
            else opening(spelt(step.name)),
        )
        self._step, self._mentions = step, mentions

    def __missing__(self, field: str) -> str:
        who = {"self": Who.SELF, "target": Who.TARGET}.get(field, self._step.on)
        name = self._mentions.of(who)
        if field != "where":
            return name
        if name == "the starbase":
            return "at a random spot" if self._step.deed == Deed.LAY else "beside the starbase"
        return f"where {name} is"


def step_words(step: Step, mentions: Mentions) -> str:
    if step.deed <= Deed.STEAL:
        words = _credits(step, mentions)
    elif step.deed == Deed.END:
        rounds = counted(int(step.amount or 0), "more round")
        return f"the game ends after {rounds if step.amount else 'this round'}"
    elif step.deed == Deed.MARK and mentions.effect.meant_by(step) == Who.SELF:
        return f"{mentions.of(Who.SELF)} forgets its marked ship"
    elif step.deed in TOKEN_DEEDS and mentions.effect.held_by(step.name) != "piece":
        is_shared = mentions.effect.held_by(step.name) == "all"
        fields = _Fields(step, mentions)
        fields["it"] = "the shared pile" if is_shared else mentions.player(step.on)
        words = TEMPLATES[step.deed].format_map(fields)
    else:
        template = PLACES[step.name] if step.deed == Deed.TELEPORT else TEMPLATES[step.deed]
        words = template.format_map(_Fields(step, mentions))
    words = words.replace("you gets", "you get").replace("you loses", "you lose")
    return words + _multiplier(step, mentions) + _span(step, mentions.effect)


def _credits(step: Step, mentions: Mentions) -> str:
    amount, player = int(step.amount or 0), mentions.player(step.on)
    credits = counted(abs(amount), "credit")
    if step.deed == Deed.STEAL:
        is_loot = step.on == Who.TARGET and mentions.effect.target == Who.ENEMY
        return f"take {credits} from {player.replace('owner', 'loot') if is_loot else player}"
    verb = "earn" if amount >= 0 else "lose"
    return f"{verb} {credits}" if player == "you" else f"{player} {verb}s {credits}"


def _multiplier(step: Step, mentions: Mentions) -> str:
    if step.times == Times.SUCCESS:
        return " for each success"
    if step.counted:
        who = Who.SELF if step.times == Times.COUNT else Who.TARGET
        each = "each" if step.per == 1 else f"every {step.per}"
        return f" for {each} {mentions.counted(step.counted, step.per, who)}"
    if step.times == Times.TARGET:
        name = mentions.of(Who.TARGET)
        return " for each of them" if name == "it" else f" for {name}"
    return ""


def _span(step: Step, effect: Definition) -> str:
    if effect.when == When.ALWAYS:
        return " in a turn that starts so" if step.deed == Deed.ACTIONS else ""
    if effect.when >= When.ATTACKING:
        return "" if step.deed < Deed.DICE else " this time"
    if step.lasts == Lasts.GAME:
        return f"{' each turn' if step.deed == Deed.ACTIONS else ''}, for the rest of the game"
    if step.deed == Deed.ACTIONS:
        at_once = effect.when == When.TURN_START and effect.target in (Who.SELF, Who.OWN_SHIP)
        return " in that turn" if at_once else " (in its next turn, if not in this one)"
    if step.deed < Deed.DICE or step.deed == Deed.HULL:
        return ""
    return " for the rest of this turn" if step.lasts == Lasts.TURN else " for one round"
