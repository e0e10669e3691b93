"""Definitions: each effect as its designer wrote it, read from dotted settings."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from sim.inputs.errors import InputError, blamed_on, unknown
from sim.inputs.settings import name_meant, normal_key
from sim.kit.checking import checked_value
from sim.kit.domains import Domain
from sim.kit.parameters import Parameter

from ..rules.effect_records import Count, Deed, Each, Pick, When, Who
from .names import Names, Wanted, for_each, is_none, named, spelt, wanted, who_is
from .steps import Step, numbered, read_steps
from .vocabulary import (
    ABILITY,
    BLIP,
    COUNTS,
    DO,
    FILTERS,
    KEYS,
    OTHERWISE,
    RULE,
    SKILLS,
    TOKEN,
    VERBS,
)

SORTS = (Who.OWN_SHIP, Who.RIVAL_SHIP, Who.SHIP, Who.ENEMY, Who.SHIP_OR_ENEMY)
OTHER_TRIGGERS = {"shot_at": "defending", "attacked": "defending", "targeted": "defending"}
_ALWAYS_LISTED = ("when", "target", "within", "uses", DO)
_FIRST_WORDS = {key.partition(".")[0] for key in KEYS}


@dataclass(frozen=True)
class Definition:
    """One effect, with every default filled in."""

    heading: str
    name: str
    given: Mapping[str, Any]
    """By key, what the designer set, checked."""
    tokens: Mapping[str, str] = field(default_factory=dict)
    """Who holds each kind."""

    def __getitem__(self, key: str) -> Any:
        return self.given.get(key, KEYS[key].default)

    @property
    def prefix(self) -> str:
        return f"{self.heading}.{self.name}"

    @property
    def when(self) -> When:
        usual = When.FLIPPED if self.heading == BLIP else When.ACTION
        return When[self["when"].upper()] if self["when"] else usual

    @property
    def is_ship_event(self) -> bool:
        return self.when >= When.FLIPPED

    @property
    def is_for_each_player(self) -> bool:
        """A blip's or a rule's, at a point of the game that each player comes to in turn."""
        return self.heading != ABILITY and When.GAME_START <= self.when <= When.GAME_END

    @property
    def by(self) -> Who:
        return Who(self["by"] or (Who.SHIP if self.heading == RULE else Who.SELF))

    @property
    def target(self) -> Who:
        if self["target"] is None:
            return self._usual_target()
        who = Who(self["target"][0])
        # Or each ship would be hit once for every player.
        return Who.OWN_SHIP if who == Who.SHIP and self.is_for_each_player else who

    def _usual_target(self) -> Who:
        if any(step.deed in (Deed.SCAN, Deed.FLIP) for step in self.steps):
            return Who.BLIP
        if self.is_ship_event or self.when == When.ACTION:
            return Who.THAT_SHIP
        if self.heading == RULE and self.when == When.ALWAYS:
            return Who.SHIP
        about_credits = all(step.deed == Deed.CREDITS for step in self.steps)
        return Who.YOU if about_credits and self.heading != ABILITY else Who.SELF

    @property
    def is_at_a_sort(self) -> bool:
        """Whether its targets are ships or blips of some sort, not a named piece or players."""
        return Who.OWN_SHIP <= self.target <= Who.BLIP

    @property
    def pick(self) -> Pick:
        said = self["target"] and self["target"][1]
        if not self.is_at_a_sort:
            return Pick.RANDOM if said == Pick.RANDOM and self.target > Who.YOU else Pick.ALL
        if said is not None:
            return Pick(said)
        usual = {When.ACTION: Pick.CHOSEN, When.ALWAYS: Pick.ALL}
        return usual.get(self.when, Pick.NEAREST)

    @property
    def is_free_action(self) -> bool:
        return self.when == When.ACTION and self["takes"] == 0

    @property
    def uses(self) -> int | None:
        return 1 if self["uses"] is None and self.is_free_action else self["uses"]

    @property
    def each_round(self) -> bool:
        by_default = self.is_free_action and self["uses"] is None
        return by_default or self["per"] == "round"

    @property
    def for_each(self) -> tuple[Each, ...]:
        """A rule's free action is each ship's own, as its other actions are."""
        by_default = self.heading == RULE and self.is_free_action and self["uses"] is None
        return self["for_each"] or ((Each.SHIP,) if by_default else ())

    @property
    def by_target(self) -> bool:
        """Whether each target, or kind of target, has uses of its own."""
        return Each.TARGET in self.for_each or (Each.KIND in self.for_each and self.is_at_a_sort)

    @property
    def counted_dice(self) -> str:
        """What it rolls a die for each of, if anything."""
        dice = self["roll.dice"]
        return dice if isinstance(dice, str) and dice not in SKILLS else ""

    def meant_by(self, step: Step) -> Who:
        """Whom the step is done to."""
        return self.target if step.on == Who.TARGET else step.on

    def held_by(self, counted: str) -> str:
        return self.tokens.get(counted) or COUNTS[Count[counted.upper()]].held_by

    @property
    def steps(self) -> tuple[Step, ...]:
        return (*self.steps_of(DO), *self.steps_of(OTHERWISE))

    def steps_of(self, key: str) -> tuple[Step, ...]:
        return tuple(self[key] or ())

    def filter(self, key: str) -> Wanted:
        return self[key] or Wanted()

    def settings(self) -> Iterator[tuple[str, object]]:
        return ((f"{self.prefix}.{key}", self._written(key)) for key in KEYS if key in self.given)

    def listed(self) -> Iterator[Parameter]:
        """A designer's own settings are their own defaults."""
        for key, (meaning, domain, _) in KEYS.items():
            if key in self.given or key in _ALWAYS_LISTED:
                yield self._parameter(key, self._written(key), domain, meaning)
        for key in (DO, OTHERWISE):
            for name, place in numbered(self[key] or ()).items():
                step = self[key][place]
                meaning, takes = VERBS[step.deed]
                assert isinstance(takes, Domain)
                yield self._parameter(f"{key}.{name}", _plain(step.amount), takes, meaning)

    def _parameter(self, key: str, value: object, domain: Domain, meaning: str) -> Parameter:
        meaning = meaning.replace("`", "'")
        return Parameter(f"{self.prefix}.{key}", value, value, domain, meaning, "assumed", "effect")

    def _written(self, key: str) -> object:
        if key == "when":
            return self.when.name.lower()
        if key == "target":
            picked = self.pick == Pick.RANDOM or (self.pick != Pick.CHOSEN and self.is_at_a_sort)
            return f"{spelt(self.pick)} {spelt(self.target)}" if picked else spelt(self.target)
        if key == "by":
            return spelt(self.by)
        if key == "for_each":
            return ", ".join(map(spelt, self[key])) or "none"
        if key in (DO, OTHERWISE):
            return ", ".join(map(str, self[key])) or "none"
        return (str(self[key]) or "none") if key in FILTERS else _plain(self[key])


def _plain(value: object) -> object:
    if isinstance(value, Decimal):
        return float(value) if value % 1 else int(value)
    return "none" if value is None else value


def is_effect_key(key: str) -> bool:
    heading, _, name_and_key = key.partition(".")
    first_word = name_and_key.partition(".")[2].partition(".")[0]
    return heading in (ABILITY, RULE, TOKEN) or (heading == BLIP and first_word in _FIRST_WORDS)


def names_under(heading: str, settings: Mapping[str, object]) -> list[str]:
    """Those of the effects, in the order of the alphabet, which no `--set` can disturb."""
    keys = (key.split(".") for key in settings if is_effect_key(key))
    return sorted({parts[1] for parts in keys if parts[0] == heading and len(parts) > 2})


def read_definitions(settings: Mapping[str, object], names: Names) -> list[Definition]:
    typed: dict[tuple[str, str], dict[str, tuple[str, object]]] = {}
    for full in filter(is_effect_key, settings):
        heading, name, key = [*full.split(".", 2), "", ""][:3]
        if heading == TOKEN:
            continue
        with blamed_on(full):
            if not key:
                raise InputError(f"Give it a name and keys, as in [{heading}.toll] with do = ….")
            name = named(BLIP, name, names.blips) if heading == BLIP else _checked_name(name)
        typed.setdefault((heading, name), {})[key] = full, settings[full]
    _check_defined(typed)
    return [Definition(*key, _given(typed[key], names)) for key in sorted(typed)]


def _checked_name(name: str) -> str:
    if not re.fullmatch(r"[^\W\d]\w{0,79}", name):
        raise InputError("Name it with up to 80 letters, digits and spaces, a letter first.")
    return name


def _check_defined(typed: Mapping[tuple[str, str], Mapping[str, tuple[str, object]]]) -> None:
    """An effect with no steps is most likely a slip in the name of one that has them."""
    for (heading, name), keys in typed.items():
        if DO not in keys:
            others = [
                other for kind, other in typed if kind == heading and DO in typed[kind, other]
            ]
            for key, (full, _) in keys.items():
                with blamed_on(full):
                    _key_meant(key)
            with blamed_on(next(iter(keys.values()))[0]):
                guess = f" If it is not new: {unknown(heading, name, others)}" if others else ""
                raise InputError(f'It does nothing. Give it steps, as in do = "credits 1".{guess}')


def _key_meant(key: str) -> str:
    if key in (*KEYS, "roll") or key.partition(".")[0] in (DO, OTHERWISE):
        return key
    raise unknown("key", key, KEYS)


def _given(typed: Mapping[str, tuple[str, object]], names: Names) -> dict[str, Any]:
    given: dict[str, Any] = {}
    # A step's number is set on top of the steps, so it comes after them.
    for key in sorted(typed, key=lambda key: "." in key):
        full, value = typed[key]
        with blamed_on(full):
            steps, _, step = _key_meant(key).partition(".")
            if step and steps in (DO, OTHERWISE):
                given[steps] = _renumbered(given.get(steps, ()), step, value)
            elif key == "roll":
                given |= {} if is_none(value) else {"roll.dice": _value("roll.dice", value, names)}
            elif (checked := _value(key, value, names)) is not None:
                given[key] = checked
    return given


def _renumbered(steps: Sequence[Step], key: str, typed: object) -> tuple[Step, ...]:
    places = numbered(steps)
    if key not in places:
        raise unknown("step", key, places) if places else InputError("No step has a number.")
    return tuple(s.with_amount(typed) if n == places[key] else s for n, s in enumerate(steps))


def _value(key: str, typed: object, names: Names) -> Any:
    domain = KEYS[key].domain
    if key in (DO, OTHERWISE):
        return read_steps(typed, names)
    if key in FILTERS:
        return wanted(typed, names)
    if key == "target":
        return who_is(str(typed))
    if key == "for_each":
        return for_each(typed) or None
    if key == "by":
        return who_is(str(typed), (Who.SELF, *SORTS))[0]
    if is_none(typed) and domain.may_be_unset:
        return None
    if key == "within" and normal_key(str(typed)) in ("beside", "adjacent"):
        return Decimal(0)
    if domain.kind != "switch" and domain.choices and re.match(r"[^\W\d]", str(typed)):
        if word := name_meant(str(typed), domain.choices):
            return word
        if key == "roll.dice" and (word := name_meant(str(typed), names.countable)):
            return names.countable[word]
        if key == "when" and (word := name_meant(str(typed), OTHER_TRIGGERS)):
            return OTHER_TRIGGERS[word]
        raise unknown("word", str(typed), domain.choices)
    return checked_value("It", typed, domain)
