"""Reading the names and words in an effect, however they are spelt."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum

from sim.inputs.errors import InputError, unknown
from sim.inputs.numbers import NOTHING
from sim.inputs.settings import name_meant, normal_key
from sim.inputs.text import fold

from ..rules.effect_records import Pick, Trait, Who
from .vocabulary import SYNONYMS, TARGETS

NICKNAMES = {"pirate": "ambush"}
_PICKS = {"all": Pick.ALL, "each": Pick.ALL, "every": Pick.ALL, "nearest": Pick.NEAREST}
_TOKENS = re.compile(r"(not? )?(\d{1,9})? ?(\w+)(?: tokens?)?")
_TARGET = re.compile(r"(?:(?:an?|the|any|one|another|chosen)_)*(?:(all|each|every|nearest)_)?(.*)")


@dataclass(frozen=True)
class Names:
    """All that an effect can name."""

    ships: Sequence[str]
    blips: Sequence[str]
    dealt: Sequence[str]
    """The blips that can be in a deck."""
    abilities: Sequence[str]
    tokens: Sequence[str] = ()


@dataclass(frozen=True)
class Wanted:
    """A filter: a ship passes if it has every trait and is one of those named, if any are."""

    traits: tuple[Trait, ...] = ()
    without: tuple[Trait, ...] = ()
    ships: tuple[str, ...] = ()
    blips: tuple[str, ...] = ()
    all_but: bool = False
    fewest: tuple[tuple[str, int], ...] = ()
    below: tuple[tuple[str, int], ...] = ()
    """Both are kinds of token, with a count."""

    def __str__(self) -> str:
        names = [f"{'not ' if self.all_but else ''}{name}" for name in (*self.ships, *self.blips)]
        lacking = [f"not {spelt(trait)}" for trait in self.without]
        counts = [f"{count} {token}" for token, count in self.fewest]
        counts += [f"not {count} {token}" for token, count in self.below]
        return ", ".join([*map(spelt, self.traits), *lacking, *names, *counts])

    def __bool__(self) -> bool:
        return bool(str(self))


def spelt(word: Enum | str) -> str:
    return (word.name.lower() if isinstance(word, Enum) else word).replace("_", " ")


def is_none(typed: object) -> bool:
    return typed in ({}, []) or fold(str(typed)) in ("", *NOTHING)


def entries(typed: object) -> list[str]:
    """Those of a list, or of text with commas."""
    parts = typed if isinstance(typed, list | tuple) else re.split("[,;]", str(typed).strip("[]"))
    return [] if is_none(typed) else [part for each in parts if (part := str(each).strip(" \"'"))]


def named(what: str, typed: str, names: Iterable[str]) -> str:
    names = list(names)
    if name := name_meant(typed, names):
        return name
    raise unknown(what, typed, names) if names else InputError(f"No {what} '{typed}' is defined.")


def who_is(typed: str, choices: Iterable[Who] = TARGETS) -> tuple[Who, Pick | None]:
    """With `all` or `nearest`, if it says so. A plural means all."""
    allowed = list(choices)
    words: Mapping[str, Who] = {
        word: who for who in allowed for word in (who.name.lower(), *SYNONYMS.get(who, ()))
    }
    found = _TARGET.fullmatch(normal_key(typed))
    if not found or not (word := name_meant(found[2], words)):
        raise unknown("word", spelt(found[2]) if found else typed, map(spelt, allowed))
    return words[word], _PICKS.get(found[1], None if word == found[2] else Pick.ALL)


def wanted(typed: object, names: Names) -> Wanted:
    traits = {trait.name.lower(): trait for trait in Trait}
    pieces = [*names.ships, *names.blips, *NICKNAMES]
    said: dict[str, bool] = {}
    counts: dict[bool, dict[str, int]] = {False: {}, True: {}}
    for entry in entries(typed):
        for part in [entry] if name_meant(entry, pieces) else re.split(" (?:and|or) ", fold(entry)):
            counted = _TOKENS.fullmatch(fold(part))
            if counted and (token := name_meant(counted[3], names.tokens)):
                if not 0 < int(counted[2] or 1) < 100:
                    raise InputError(f"Count from 1 to 99 {token}. For none, write 'no {token}'.")
                counts[bool(counted[1])][token] = int(counted[2] or 1)
                continue
            bare = re.sub(r"^(not |un(?=damaged|crippled))", "", fold(part))
            is_denied = bare != fold(part) and not name_meant(part, pieces)
            word = name_meant(bare if is_denied else part, [*pieces, *traits])
            if word is None:
                raise unknown("word", bare, map(spelt, [*traits, *pieces, *names.tokens]))
            if word in traits and " or " in fold(entry):
                raise InputError("Traits cannot be joined by 'or'. Write an effect for each.")
            if said.setdefault(NICKNAMES.get(word, word), is_denied) != is_denied:
                raise InputError(f"Nothing is both '{word}' and 'not {word}'. Keep one.")
    denials = {is_denied for word, is_denied in said.items() if word not in traits}
    if len(denials) > 1:
        raise InputError("Name either the kinds that count, or with 'not' those that do not.")
    return Wanted(
        tuple(traits[word] for word in said if word in traits and not said[word]),
        tuple(traits[word] for word in said if word in traits and said[word]),
        tuple(word for word in said if word in names.ships and word not in traits),
        tuple(word for word in said if word in names.blips and word not in traits),
        True in denials,
        tuple(counts[False].items()),
        tuple(counts[True].items()),
    )
