"""Fleets as people say them: "a carrier and four fighters", "2x Cruiser + 3 scouts"."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from sim.core.errors import InputError, unknown
from sim.core.text import fold, tidy

_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_COUNTS = {"a": 1, "an": 1} | {word: n for n, word in enumerate(_NUMBERS.split(), start=1)}
_COUNT = rf"(?:(?P<digits>[0-9]{{1,9}}) ?(?:[x×*] ?)??|(?P<word>{'|'.join(_COUNTS)}) (?:[x×] )??)"
_TIMES = r" ?[x×*] ?(?P<times>[0-9]{1,9})"
_JOIN = r"(?:[,;+]|\b(?:and|plus|with)(?= |$))"
_LAST = "['\".]+$"
"""Quotes that a shell passed on, or a full stop."""
_GAP = re.compile(rf"^['\"]| |{_JOIN}|{_LAST}")
_END = rf"(?= ?{_JOIN}| ?&|{_LAST}|$| [0-9])"


class Nouns(NamedTuple):
    """What an error calls the things that were typed."""

    fleet: str = "fleet"
    ship: str = "ship"

    @property
    def example(self) -> str:
        return f"Type a {self.fleet} as counts and {self.ship}s, with commas between them"


_SHIPS = Nouns()


def read_fleet(text: str, names: Sequence[str], nouns: Nouns = _SHIPS) -> tuple[int, ...]:
    """How many of each named unit the text asks for."""
    (_, counts), *partners = read_partners(text, names, nouns)
    if partners:
        raise InputError(
            f"Cannot read '&' in the {nouns.fleet} '{text}'. Put commas between its {nouns.ship}s."
        )
    return counts


def read_partners(
    text: str, names: Sequence[str], nouns: Nouns = _SHIPS
) -> list[tuple[str, tuple[int, ...]]]:
    """The words and the counts of each fleet in "FLEET & FLEET", or of a fleet on its own."""
    typed = tidy(text)
    # Folding can change a text's length, but not its ampersands, so they mark the places.
    pieces = iter(re.split("[&＆﹠]", typed))
    partners = []
    for folded, counts in _read(typed, names, nouns):
        words = "&".join(islice(pieces, folded.count("&") + 1)).strip()
        if not any(counts):
            whole = f"The {nouns.fleet}" if words == typed else "A side of the '&' in"
            raise InputError(
                f"{whole} '{typed}' has no {nouns.ship}s. {nouns.example}: '2 {plural(names[0])}'."
            )
        partners.append((words, counts))
    return partners


def _read(typed: str, names: Sequence[str], nouns: Nouns) -> Iterator[tuple[str, tuple[int, ...]]]:
    folded = fold(typed)
    forms = _forms(names)
    patterns = _patterns(forms)
    counts = [0] * len(names)
    start = at = 0
    while at < len(folded):
        # Names are matched before separators, since a designer's own may hold "," or "&".
        item = next(filter(None, (pattern.match(folded, at) for pattern in patterns)), None)
        if item:
            counts[forms[item["name"]]] += _count(item)
            at = item.end()
        elif gap := _GAP.match(folded, at):
            at = gap.end()
        elif folded.startswith("&", at):
            yield folded[start:at], tuple(counts)
            counts = [0] * len(names)
            start = at = at + 1
        else:
            rest = (typed if len(typed) == len(folded) else folded)[at:]
            raise _unreadable(rest, typed, names, nouns)
    yield folded[start:], tuple(counts)


class Namer:
    """Gives each fleet one name, which `read_fleet` reads back."""

    def __init__(self, names: Sequence[str], order: Sequence[int]) -> None:
        forms = _forms(names)
        self._names = names
        self._order = order
        self._several = [
            f" {plural(name)}" if forms[fold(plural(name))] == unit else f" {name}"
            for unit, name in enumerate(names)
        ]

    def __call__(self, counts: Sequence[int]) -> str:
        return ", ".join(
            self._names[unit] if counts[unit] == 1 else f"{counts[unit]}{self._several[unit]}"
            for unit in self._order
            if counts[unit]
        )


def plural(name: str) -> str:
    if re.search(r"[^aeiou]y$", name):
        return f"{name[:-1]}ies"
    if re.search(r"(ss|x|z|ch|sh)$", name):
        return f"{name}es"
    return f"{name}s" if re.search(r"[a-rt-z]$", name) else name


def _forms(names: Sequence[str]) -> dict[str, int]:
    """Each way to write a unit. A unit's own name wins over another's plural."""
    forms: dict[str, int] = {}
    for spell in ("{}es".format, "{}s".format, lambda name: plural(name.lower()), plural, str):
        forms |= {fold(spell(name)): unit for unit, name in enumerate(names)}
    return forms


def _patterns(forms: dict[str, int]) -> list[re.Pattern[str]]:
    name = f"(?P<name>{'|'.join(map(re.escape, sorted(forms, key=len, reverse=True)))})"
    return [re.compile(f"{item}{_END}") for item in (name, _COUNT + name, name + _TIMES)]


def _count(item: re.Match[str]) -> int:
    found = item.groupdict()
    if found.get("word"):
        return _COUNTS[found["word"]]
    return int(found.get("digits") or found.get("times") or 1)


def _unreadable(rest: str, typed: str, names: Sequence[str], nouns: Nouns) -> InputError:
    item = re.split(f"{_JOIN}| &", rest, maxsplit=1, flags=re.IGNORECASE)[0].strip()
    cannot = f"Cannot read '{item}' in the {nouns.fleet} '{typed}'."
    if re.match(r"[-−][0-9]|[0-9]*[./][0-9]", item):
        return InputError(f"{cannot} Count in whole {nouns.ship}s.")
    count = rf"^(?:[0-9]+ ?(?:[x×*] ?)?|(?:{'|'.join(_COUNTS)}) )|{_TIMES}$"
    word = re.sub(count, "", item, flags=re.IGNORECASE)
    if not word or any(fold(part) in _forms(names) for part in word.split()):
        return InputError(f"{cannot} {nouns.example}.")
    return unknown(nouns.ship, word, names)
