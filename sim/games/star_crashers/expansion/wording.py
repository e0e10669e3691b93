"""An effect in plain English, as the sheet prints it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import groupby

from sim.page.wording import counted, listed, opening, sentences

from ..effect_language.definitions import Definition
from ..effect_language.names import Wanted, spelt
from ..effect_language.steps import Step
from ..effect_language.vocabulary import ABILITY, DO, OTHERWISE, RULE, THE_BEARER, TRAITS
from ..options import Options
from ..rules.effect_records import Deed, Each, Pick, Shows, Trait, When, Who
from ..words import dice_count, either, sticks
from .for_engine import needed_face, needs_work
from .step_wording import Mentions, count_words, step_words

DEEDS = {
    When.FLIPPED: "flips {a blip}",
    When.RESOLVED: "deals with {a blip}",
    When.MOVED: "ends a move",
    When.SHOT: "has shot at {anything}",
    When.RAMMED: "has rammed {anything}",
    When.MISSED: "fails in an attack on {anything}",
    When.DEFENDED: "beats off an attack by {anything}",
    When.HIT_DONE: "damages {anything}",
    When.HIT_TAKEN: "is damaged by {anything}",
    When.CRIPPLED: "is crippled or destroyed by {anything}",
    When.KILL: "destroys or cripples {anything}",
    When.REPAIRED: "repairs {anything}",
    When.FAILED: "fails a roll to repair, salvage, rescue or escape",
    When.ATTACKING: "is about to attack {anything}",
    When.DEFENDING: "is about to be attacked by {anything}",
}
OTHERS = {
    **dict.fromkeys((When.FLIPPED, When.RESOLVED), "what the blip brought"),
    **dict.fromkeys((When.DEFENDED, When.DEFENDING, When.HIT_TAKEN, When.CRIPPLED), "the attacker"),
    When.REPAIRED: "the ship repaired",
}
SORTS = {
    Who.OWN_SHIP: "ship of yours",
    Who.RIVAL_SHIP: "rival's ship",
    Who.SHIP: "player's ship",
    Who.ENEMY: "enemy",
    Who.SHIP_OR_ENEMY: "ship or enemy",
    Who.BLIP: "face-down blip",
}
PLAYERS = {
    Who.YOU: "you",
    Who.RIVAL: "each rival",
    Who.PLAYER: "each player",
    Who.LEADER: "the leader",
    Who.TRAILER: "the player in last place",
    Who.NEXT_PLAYER: "the player on your left",
}
YOURS = {Who.YOU, Who.OWN_SHIP, Who.RIVAL_SHIP, Who.RIVAL}
STANDINGS = {Trait.LEADING, Trait.TRAILING}
HOLDING = {
    "piece": "has {}",
    "player": "has an owner with {}",
    "all": "finds {} on the table",
}
PICKS = {
    Pick.ALL: "each",
    Pick.NEAREST: "the nearest",
    Pick.FURTHEST: "the furthest",
    Pick.RANDOM: "a random",
    Pick.CHOSEN: "any one",
}
EACH = {Each.KIND: "kind", Each.SCENERY: "piece of scenery"}
SKILLS = {"own": "base", "shoot": "shooting", "defend": "defence", "ram": "ramming"}


def title_of(effect: Definition) -> str:
    return opening(spelt(effect.name).strip() or effect.name)


def in_words(effect: Definition, options: Options, on_blip: bool) -> str:
    if effect.uses == 0:
        return "Not in use."
    return _Wording(effect, options, on_blip).text()


class _Wording:
    def __init__(self, effect: Definition, options: Options, on_blip: bool) -> None:
        self.effect, self.options, self.on_blip = effect, options, on_blip
        self.is_rule, self.when = effect.heading == RULE, effect.when
        self.has_doer = effect.is_ship_event or effect.when == When.ACTION

    def text(self) -> str:
        effect = self.effect
        mentions = Mentions(effect, self._names(), self._is_yours)
        price = f"pay {counted(effect['price'], 'credit')}" if effect["price"] else ""
        first, *rest = self._rolled(mentions) or [self._steps(effect.steps_of(DO), mentions)]
        clauses = [self._rounds(), self._trigger(), self._condition(), self._while()]
        clauses.append("" if mentions.has_named_target else self._needed_target())
        start = ", ".join(filter(None, clauses))
        body = f"{price} and {first}" if price and rest else f"{price}: {first}" if price else first
        told = [f"{start}, {body}" if start else body, *rest]
        told = [each.replace(THE_BEARER, self._bearer()) for each in told]
        return sentences(*(f"{opening(each)}." for each in told), self._limit(), self._notes())

    def _bearer(self) -> str:
        if self.is_rule:
            return "that ship" if self.has_doer else "the starbase"
        return "this blip" if self.on_blip else "this ship"

    def _doer(self) -> str:
        if not self.has_doer or (self.effect.by == Who.SELF and not self.on_blip):
            return self._bearer()
        if self.effect.by == Who.SELF and self.when > When.RESOLVED:
            return self._bearer()
        found = self.when == When.FLIPPED and self.effect.by == Who.SELF
        return "the finder" if found else "that ship"

    def _is_yours(self, who: Who) -> bool:
        if who == Who.SELF:
            return not self.on_blip and (self.has_doer or not self.is_rule)
        return who == Who.THAT_SHIP and (self.effect.by in (Who.SELF, Who.OWN_SHIP) or self.is_rule)

    def _names(self) -> dict[Who, str]:
        names = {Who.SELF: self._bearer(), Who.THAT_SHIP: self._doer(), **PLAYERS}
        names[Who.OTHER_SHIP] = OTHERS.get(self.when, "its target")
        names[Who.MARKED_SHIP] = "the marked ship"
        sorts = SORTS
        if self.effect.is_for_each_player:
            names[Who.YOU], sorts = "that player", SORTS | {Who.OWN_SHIP: "ship of theirs"}
        target, only = self.effect.target, self.effect.filter("only")
        if only and target == Who.BLIP:
            sorts = sorts | {Who.BLIP: "face-up blip"}
        if target in SORTS:
            is_ship = not self.on_blip and (self.has_doer or not self.is_rule)
            other = "other " if is_ship and target in (Who.OWN_SHIP, Who.SHIP_OR_ENEMY) else ""
            noun = f"{PICKS[self.effect.pick]} {other}{sorts[target]}{self._reach()}"
            names[Who.TARGET] = f"{noun} that {_is(only, self.effect)}" if only else noun
        elif self.effect.pick == Pick.RANDOM:
            names[Who.TARGET] = f"a random {spelt(target)}"
        else:
            names[Who.TARGET] = (
                f"{names[target]} (if it {_is(only, self.effect)})" if only else names[target]
            )
        return names

    def _reach(self) -> str:
        within: Decimal | None = self.effect["within"]
        if within is None:
            return ""
        place = "the starbase" if self.is_rule and not self.has_doer else ""
        if not within:
            return f" beside {place or 'it'}"
        return f" within {sticks(within)}{f' of {place}' if place else ''}"

    def _rounds(self) -> str:
        first, every = self.effect["from_round"], self.effect["every"]
        if every > 1:
            return f"in rounds {first}, {first + every}, {first + 2 * every} and so on"
        return f"from round {first}" if first > 1 else ""

    def _trigger(self) -> str:
        own = self.effect.heading == ABILITY and not self.on_blip
        turn = "your turn" if own else "each player's turn"
        timed = {
            When.ALWAYS: "",
            When.GAME_START: "before the first turn" + ("" if own else ", for each player"),
            When.TURN_START: f"at the start of {turn}",
            When.TURN_END: f"at the end of {turn}",
            When.GAME_END: "at the end of the game" + ("" if own else ", for each player"),
            When.ENEMY_TURN: "as each enemy turn starts",
            When.ROUND_END: "as each enemy turn ends",
        }
        if self.when == When.ACTION:
            takes = self.effect["takes"]
            cost = {0: "as a free action", 1: "as an action"}.get(takes, f"as {takes} actions")
            return (
                f"{cost} of a ship beside it"
                if self.on_blip
                else f"{cost} of any ship"
                if self.is_rule
                else cost
            )
        return timed[self.when] if self.when in timed else self._event()

    def _event(self) -> str:
        effect = self.effect
        if self.on_blip and effect.by == Who.SELF and self.when <= When.RESOLVED:
            return "when it is flipped" if self.when == When.FLIPPED else "when it is dealt with"
        subject = self._bearer()
        if effect.by != Who.SELF:
            subject = _a(SORTS[effect.by]) + ("" if self.is_rule else self._reach())
        deed, _, anything = DEEDS[self.when].removesuffix("}").partition("{")
        about = effect.filter("about")
        if not about:
            return f"when {subject} {deed}{anything}"
        kinds = _kinds(about, is_blip=self.when <= When.RESOLVED) or anything
        traits = _is(replace(about, ships=(), blips=()), effect)
        return f"when {subject} {deed}{kinds}{f' that {traits}' if traits else ''}"

    def _condition(self) -> str:
        wanted = self.effect.filter("if")
        if not wanted:
            return ""
        word = "while" if self.when == When.ALWAYS else "if"
        if self.has_doer or self._is_yours(Who.SELF):
            return f"{word} {self._doer()} {_is(wanted, self.effect)}"
        told = _is(wanted, self.effect).replace("the leader's", "in the lead")
        told = told.replace("the trailer's", "in last place")
        is_of_player = not wanted.blips and {*wanted.traits, *wanted.without} <= STANDINGS
        counts = (*wanted.fewest, *wanted.below)
        is_of_player &= all(self.effect.held_by(name) != "piece" for name, _ in counts)
        if all(self.effect.held_by(name) == "all" for name, _ in counts) and wanted == Wanted(
            fewest=wanted.fewest, below=wanted.below
        ):
            return f"{word} the table {told.replace('finds', 'has').replace(' on the table', '')}"
        if is_of_player:
            return f"{word} that player {told.replace('an owner with ', '')}"
        return f"{word} {self._bearer()} {told}"

    def _while(self) -> str:
        wanted = self.effect.filter("while")
        return f"while {self._bearer()} {_is(wanted, self.effect)}" if wanted else ""

    def _needed_target(self) -> str:
        """An effect with no target does not go off, even if its steps are all done to others."""
        target, only, names = self.effect.target, self.effect.filter("only"), self._names()
        if target in SORTS:
            return "if there is any" + names[Who.TARGET].removeprefix(PICKS[self.effect.pick])
        return f"if {names[target]} {_is(only, self.effect)}" if only else ""

    def _rolled(self, mentions: Mentions) -> list[str]:
        """A sentence for the roll and one for each outcome, or none if there is no roll."""
        effect, dice = self.effect, self.effect["roll.dice"]
        if not dice:
            return []
        told = ["look at the dice that it rolled" if dice == "that_roll" else self._roll(mentions)]
        for key in (DO, OTHERWISE):
            for (faces, shows), steps in groupby(
                effect.steps_of(key), lambda s: (s.faces, s.shows)
            ):
                outcome = self._outcome(faces, shows)
                failing = f"if the roll fails, then {outcome}" if faces else "otherwise"
                told.append(
                    f"{outcome if key == DO else failing}, {self._steps([*steps], mentions)}"
                )
        return told if len(told) > 1 else [*told, "nothing happens"]

    def _roll(self, mentions: Mentions) -> str:
        effect, dice, against = self.effect, self.effect["roll.dice"], self.effect["roll.against"]
        whose = "its" if self.has_doer or not (self.on_blip or self.is_rule) else "the ship's"
        if self.has_doer and self._doer() != self._bearer():
            whose = f"{self._doer()}'s"
        pool = (
            dice_count(dice) if isinstance(dice, int) else f"{whose} {SKILLS.get(dice, dice)} dice"
        )
        if effect.counted_dice:
            pool = f"a die for each {mentions.counted(effect.counted_dice, 1, Who.SELF)}"
        if against == "target":
            return f"roll {pool} against the defence of {mentions.of(Who.TARGET)}"
        aimed = f" for {mentions.of(Who.TARGET)}" if effect.target in SORTS else ""
        return f"roll {pool}{aimed}{f' against {dice_count(against)}' if against else ''}"

    def _outcome(self, faces: tuple[int, int] | None, shows: Shows) -> str:
        one_die = self.effect["roll.dice"] == 1
        if shows == Shows.DOUBLES:
            return "if two dice match"
        if faces:
            shown = str(faces[0]) if faces[0] == faces[1] else f"{faces[0]} to {faces[1]}"
            which = "the best" if shows == Shows.BEST else spelt(shows)
            return (
                f"on {shown}" if one_die and shows != Shows.NO else f"if {which} die shows {shown}"
            )
        if self.effect["roll.against"]:
            return "if it wins"
        needs = needed_face(self.effect, self.options)
        higher = " or more" if needs < self.options.die_sides else ""
        return f"on {'' if one_die else 'any '}{needs}{higher}"

    def _steps(self, steps: Sequence[Step], mentions: Mentions) -> str:
        told = [step_words(step, mentions) for step in steps]
        return ", and ".join(told) if len(told) == 2 else "; ".join(told) or "nothing happens"

    def _limit(self) -> str:
        effect = self.effect
        if effect.uses is None:
            return ""
        times = {1: "Once", 2: "Twice"}.get(effect.uses, f"{effect.uses} times")
        apart = " and ".join(f"each {EACH.get(each, spelt(each))}" for each in effect.for_each)
        whose = f", for {apart}" if apart else ""
        if (
            self.has_doer
            and not {Each.PLAYER, Each.SHIP} & {*effect.for_each}
            and (self.is_rule or apart)
        ):
            whose += ", for whoever is first"
        return f"{times} a {'round' if effect.each_round else 'game'}{whose}."

    def _notes(self) -> str:
        effect = self.effect
        if self.on_blip and needs_work([effect]):
            return "The game does not end while it is there."
        if self.on_blip and Who.MARKED_SHIP in (effect.target, *(step.on for step in effect.steps)):
            return "Until it marks another, the marked ship is the one that found or laid it."
        if effect.target in (Who.LEADER, Who.TRAILER):
            return "Players who tie for that place all count, unless everyone is level."
        is_owned = self.on_blip and not effect.is_for_each_player
        is_owned &= not (effect.by == Who.SELF and self.has_doer)
        names_you = {effect.by, effect.target, *(step.on for step in effect.steps)} & YOURS
        if is_owned and (names_you or any(step.deed == Deed.STEAL for step in effect.steps)):
            return "It belongs to whoever found or laid it."
        return ""


def _a(noun: str) -> str:
    if noun in ("meteors", "mines", "prisoners"):
        return noun
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def _kinds(wanted: Wanted, is_blip: bool = False) -> str:
    blips = (f"{opening(spelt(name))} blip" if is_blip else spelt(name) for name in wanted.blips)
    names = [_a("pirate" if name == "ambush" else name) for name in (*wanted.ships, *blips)]
    return f"{'anything but ' if wanted.all_but else ''}{either(*names)}" if names else ""


def _is(wanted: Wanted, effect: Definition) -> str:
    lacking = (TRAITS[trait].replace(" ", " not ", 1) for trait in wanted.without)
    kinds = [f"is {_kinds(wanted)}"] if _kinds(wanted) else []
    amounts = [(name, f"at least {n} {count_words(effect, name, n)}") for name, n in wanted.fewest]
    amounts += [
        (name, f"{f'fewer than {n}' if n > 1 else 'no'} {count_words(effect, name, n)}")
        for name, n in wanted.below
    ]
    counts = [HOLDING[effect.held_by(name)].format(amount) for name, amount in amounts]
    told = [*kinds, *(TRAITS[trait] for trait in wanted.traits), *lacking, *counts, *_gaps(wanted)]
    return listed(told) if told else ""


def _gaps(wanted: Wanted) -> Iterator[str]:
    if (near := wanted.within) is not None:
        yield f"is no more than {sticks(near)} away" if near else "is alongside"
    if (far := wanted.beyond) is not None:
        yield f"is more than {sticks(far)} away" if far else "is not alongside"
