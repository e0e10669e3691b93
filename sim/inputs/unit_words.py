"""One line of ships, as people say it: "a carrier and four fighters", "2x Cruiser [4pts]"."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from sim.inputs.army_lists import Line, total_in
from sim.inputs.errors import InputError, unknown
from sim.inputs.stated_costs import COST, StatedCost
from sim.inputs.text import fold

_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_COUNTS = {"a": 1, "an": 1} | {word: n for n, word in enumerate(_NUMBERS.split(), start=1)}
_IN_WORDS = f"(?:{'|'.join(_COUNTS)})"
_COUNT = (
    r"(?:(?P<digits>[0-9]{1,9}) ?(?P<by>[x×*] ?)??|[x×](?P<times>[0-9]{1,9}) "
    rf"|(?P<word>{_IN_WORDS}) (?:[x×] )??)"
)
_TIMES = r" ?(?:[-:] )?[(\[]?(?:[x×*] ?(?P<times>[0-9]{1,9})|(?P<digits>[0-9]{1,9}) ?[x×])[)\]]?"
_JOIN = r"(?:[,;+]|\b(?:and|plus|with)(?= |$))"
_LAST = "['\".]+$"
"""Quotes that a shell passed on, or a full stop."""
_GAP = re.compile(rf"^['\"]| |{_JOIN}|{_LAST}")
_END = rf"(?= ?{_JOIN}| ?&|{_LAST}|$)"
_AFTER_COST = rf"(?:{_END}|(?<![0-9])(?= ))"
_RUNS_ON = "(?P<runs_on>)(?= [0-9])"


class Nouns(NamedTuple):
    """What an error calls the things that were typed."""

    fleet: str = "fleet"
    unit: str = "unit"

    @property
    def example(self) -> str:
        return f"Type a {self.fleet} as counts and {self.unit}s, with commas between them"


class Item(NamedTuple):
    """Some ships of one kind."""

    unit: int
    many: int
    words: str
    stated: StatedCost | None
    is_counted: bool
    is_plural: bool
    is_bare: bool
    """Whether its count is a figure before it, with no "x" to say that it is one."""
    runs_on: bool
    """Whether the next count follows with no comma."""


class LineReader:
    """A reader of lines that name these ships. Its errors quote the whole fleet."""

    def __init__(self, names: Sequence[str], nouns: Nouns, fleet: str) -> None:
        self._names, self._nouns, self._fleet = names, nouns, fleet
        self._forms = forms_of(*names)
        self._name = "|".join(map(re.escape, sorted(self._forms, key=len, reverse=True)))
        name = f"(?P<name>{self._name})"
        self._patterns = [
            re.compile(item + end)
            for end in (_END, COST + _AFTER_COST, _RUNS_ON)
            for item in (name, _COUNT + name, name + _TIMES)
        ]

    def begins(self, text: str) -> bool:
        """Whether it begins with a ship."""
        return bool(self._item_at(fold(text), 0))

    def mentioned(self, text: str) -> Iterator[tuple[int, bool]]:
        """Each unit that it names, and whether it is counted or is all that the text says."""
        folded = fold(text)
        for found in re.finditer(rf"(?<!\w)(?:{_COUNT})?(?P<name>{self._name})(?!\w)", folded):
            unit = self._forms[found["name"]]
            yield unit, found[0] != found["name"] or folded == fold(self._names[unit])

    def read(self, line: str) -> Iterator[Item | Line | None]:
        """None stands for the "&" between partners, and a `Line` is a total at the end."""
        folded, at = fold(line), 0
        while at < len(folded):
            # Names are matched before separators, since a designer's own may hold "," or "&".
            if found := self._item_at(folded, at):
                yield self._item(found, line[_typed_at(line, at) : _typed_at(line, found.end())])
                at = found.end()
            elif gap := _GAP.match(folded, at):
                at = gap.end()
            elif folded.startswith("&", at):
                yield None
                at += 1
            elif total := total_in(line[_typed_at(line, at) :]):
                yield total
                return
            else:
                raise self._unreadable(line[_typed_at(line, at) :])

    def _item_at(self, folded: str, at: int) -> re.Match[str] | None:
        return next(filter(None, (pattern.match(folded, at) for pattern in self._patterns)), None)

    def _item(self, found: re.Match[str], words: str) -> Item:
        parts, unit = found.groupdict(), self._forms[found["name"]]
        count = parts.get("digits") or parts.get("times") or _COUNTS.get(parts.get("word") or "")
        return Item(
            unit,
            int(count or 1),
            words,
            StatedCost.of(found),
            is_counted=bool(count),
            is_plural=found["name"] != fold(self._names[unit]),
            is_bare=bool(parts.get("digits") and "by" in parts and not parts["by"]),
            runs_on="runs_on" in parts,
        )

    def _unreadable(self, rest: str) -> InputError:
        nouns = self._nouns
        item = re.split(f"{_JOIN}| &", rest, maxsplit=1, flags=re.IGNORECASE)[0].strip()
        cannot = f"Cannot read '{item}' in the {nouns.fleet} '{self._fleet}'."
        if re.match(r"[-−][0-9]|[0-9]*[./][0-9]", item):
            return InputError(f"{cannot} Count in whole {nouns.unit}s.")
        word = item
        for figure in (f"{_TIMES}$", f"{COST}$", rf"^(?:[0-9]+ ?(?:[x×*] ?)?|{_IN_WORDS} )"):
            word = re.sub(figure, "", word, flags=re.IGNORECASE)
        is_first = self._fleet.startswith(f"{rest} / ")
        if_heading = " If that line is a heading, end it with ':'." if is_first else ""
        if not word or any(fold(part) in self._forms for part in word.split()):
            return InputError(f"{cannot} {nouns.example}.{if_heading}")
        error = unknown(nouns.unit, word, self._names)
        if is_first:
            return InputError(f"{error}{if_heading} If it is a {nouns.unit}, give --ships.")
        return error


def _typed_at(line: str, folded_at: int) -> int:
    """Folding can change a text's length. The full stop keeps a last space from being trimmed."""
    return bisect_left(range(len(line)), folded_at + 1, key=lambda n: len(fold(f"{line[:n]}.")))


def plural(name: str) -> str:
    if re.search(r"[^aeiou]y$", name):
        return f"{name[:-1]}ies"
    if re.search(r"(ss|x|z|ch|sh)$", name):
        return f"{name}es"
    return f"{name}s" if re.search(r"[a-rt-z]$", name) else name


@lru_cache(maxsize=64)  # every change of rules reads squads and cards of the same names again
def forms_of(*names: str) -> Mapping[str, int]:
    """Each way to write a unit. A unit's own name wins over another's plural."""
    forms: dict[str, int] = {}
    for spell in ("{}es".format, "{}s".format, lambda name: plural(name.lower()), plural, str):
        forms |= {fold(spell(name)): unit for unit, name in enumerate(names)}
    return forms
