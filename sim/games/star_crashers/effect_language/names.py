"""Reading the names and words in an effect, however they are spelt."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum

from sim.inputs.errors import InputError, unknown
from sim.inputs.numbers import NOTHING
from sim.inputs.settings import name_meant, normal_key
from sim.inputs.text import fold
from sim.kit.checking import checked_value

from ..rules.effect_records import Count, Each, Pick, Trait, Who
from .vocabulary import STICKS, SYNONYMS, TARGETS

NICKNAMES = {"pirate": "ambush"}
ANY_BLIP = "random"
_TRAITS = {trait.name.lower(): trait for trait in Trait}
_PICKS = {
    "all": Pick.ALL,
    "each": Pick.ALL,
    "every": Pick.ALL,
    "nearest": Pick.NEAREST,
    "furthest": Pick.FURTHEST,
    "farthest": Pick.FURTHEST,
    "random": Pick.RANDOM,
}
_TOKENS = re.compile(r"(not? )?(\d{1,9})? ?(.+?)(?: tokens?)?")
_DISTANCE = re.compile(r"(not )?(within|beyond)[ =]*([\d.]+)(?: sticks?)?")
_TARGET = re.compile(rf"(?:(?:an?|the|any|one|another|chosen)_)*(?:({'|'.join(_PICKS)})_)?(.*)")


@dataclass(frozen=True)
class Names:
    """All that an effect can name."""

    ships: Sequence[str]
    blips: Sequence[str]
    dealt: Sequence[str]
    """The blips that can be in a deck."""
    abilities: Sequence[str]
    tokens: Sequence[str] = ()

    @property
    def countable(self) -> dict[str, str]:
        """By the words for them: tokens, and what the game counts, unless a token has that name."""
        counts = {count.name.lower(): count.name.lower() for count in Count} | {"die": "dice"}
        free = {word: name for word, name in counts.items() if not name_meant(name, self.tokens)}
        return free | {token: token for token in self.tokens}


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
    """Both are kinds of token, or things that the game counts, with a number."""
    within: Decimal | None = None
    beyond: Decimal | None = None

    def __str__(self) -> str:
        names = [f"{'not ' if self.all_but else ''}{name}" for name in (*self.ships, *self.blips)]
        lacking = [f"not {spelt(trait)}" for trait in self.without]
        counts = [f"{count} {token}" for token, count in self.fewest]
        counts += [f"not {count} {token}" for token, count in self.below]
        sticks = {"within": self.within, "beyond": self.beyond}
        gaps = [f"{word} {float(far):g}" for word, far in sticks.items() if far is not None]
        return ", ".join([*map(spelt, self.traits), *lacking, *names, *counts, *gaps])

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
    """With a word such as `all` or `nearest`, if it has one. A plural means all."""
    allowed = list(choices)
    words: Mapping[str, Who] = {
        word: who for who in allowed for word in (who.name.lower(), *SYNONYMS.get(who, ()))
    }
    found = _TARGET.fullmatch(normal_key(typed))
    if not found or not (word := name_meant(found[2], words)):
        raise unknown("word", spelt(found[2]) if found else typed, map(spelt, allowed))
    return words[word], _PICKS.get(found[1], None if word == found[2] else Pick.ALL)


def for_each(typed: object) -> tuple[Each, ...]:
    words = (part for entry in entries(typed) for part in fold(entry).split(" and "))
    return tuple(sorted({Each[named("word", word, map(spelt, Each)).upper()] for word in words}))


def wanted(typed: object, names: Names) -> Wanted:
    pieces, found = [*names.ships, *names.blips, *NICKNAMES], Wanted()
    denied: dict[str, bool] = {}
    for entry in entries(typed):
        for part in [entry] if name_meant(entry, pieces) else re.split(" (?:and|or) ", fold(entry)):
            if more := _with_count(found, part, names) or _with_distance(found, part):
                found, is_piece = more, False
            else:
                word, is_denied = _word(part, pieces, names)
                is_piece = word not in _TRAITS
                if denied.setdefault(word, is_denied) != is_denied:
                    raise InputError(f"Nothing is both '{word}' and 'not {word}'. Keep one.")
            if not is_piece and " or " in fold(entry):
                raise InputError("Only names can be joined by 'or'. Write an effect for each.")
    return _with_words(found, denied, names)


def _with_count(found: Wanted, part: str, names: Names) -> Wanted | None:
    counted = _TOKENS.fullmatch(fold(part))
    if not counted or not (word := name_meant(counted[3], names.countable)):
        return None
    name, count = names.countable[word], int(counted[2] or 1)
    if (
        name not in names.tokens
        and not counted[2]
        and name_meant(word, [*names.ships, *names.blips])
    ):
        return None
    if not 0 < count < 100:
        raise InputError(f"Count from 1 to 99 {name}. For none, write 'no {name}'.")
    if counted[1]:
        return replace(found, below=(*(dict(found.below) | {name: count}).items(),))
    return replace(found, fewest=(*(dict(found.fewest) | {name: count}).items(),))


def _with_distance(found: Wanted, part: str) -> Wanted | None:
    if not (said := _DISTANCE.fullmatch(fold(part))):
        return None
    sticks = checked_value(said[2], said[3], STICKS)
    is_near = (said[2] == "within") != bool(said[1])
    return replace(found, within=sticks) if is_near else replace(found, beyond=sticks)


def _word(part: str, pieces: Sequence[str], names: Names) -> tuple[str, bool]:
    """A trait or a name, and whether it is denied."""
    bare = re.sub(r"^(not |un(?=damaged|crippled|marked))", "", fold(part))
    is_denied = bare != fold(part) and not name_meant(part, pieces)
    word = name_meant(bare if is_denied else part, [*pieces, *_TRAITS])
    if word is None:
        raise unknown("word", bare, map(spelt, [*_TRAITS, *pieces, *names.countable]))
    return NICKNAMES.get(word, word), is_denied


def _with_words(found: Wanted, denied: Mapping[str, bool], names: Names) -> Wanted:
    of_pieces = {word: denied[word] for word in denied if word not in _TRAITS}
    if len({*of_pieces.values()}) > 1:
        raise InputError("Name either the kinds that count, or with 'not' those that do not.")
    return replace(
        found,
        traits=tuple(_TRAITS[word] for word in denied if word in _TRAITS and not denied[word]),
        without=tuple(_TRAITS[word] for word in denied if word in _TRAITS and denied[word]),
        ships=tuple(word for word in of_pieces if word in names.ships),
        blips=tuple(word for word in of_pieces if word in names.blips),
        all_but=any(of_pieces.values()),
    )
