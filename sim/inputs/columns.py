"""What a table's headings mean, and which of them are too doubtful to pass over."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from sim.inputs.errors import InputError
from sim.inputs.numbers import RAISED, any_number, read_number
from sim.inputs.rows import POINTS
from sim.inputs.text import fold

NOTES = ("note", "notes", "remark", "remarks", "comment", "comments", "description", "source")
"""A heading with one of these words is the user's own, whatever else it says."""
_SERIAL = ("#", "no", "no.", "nr", "nr.", "id")
_OTHER_FIGURE = re.compile(r"\b(hit|hull|victory|per)\b|/")
"""Hit points, or points per die, are no other version of the points."""
_BRACKETED = re.compile(r"(.+?) ?[(\[](.+)[)\]]")


class Column(NamedTuple):
    """One column of a user's table, as it stands under the header."""

    heading: str
    letter: str
    cells: Sequence[str]

    @property
    def title(self) -> str:
        return f"'{self.heading}'" if self.heading else f"{self.letter}, which has no heading"

    @property
    def holds_numbers(self) -> bool:
        """Mostly, and not just the numbers of its rows."""
        filled = [cell for cell in self.cells if cell]
        numbers = sum(any_number(cell) is not None for cell in filled)
        return 2 * numbers >= len(filled) > 0 and fold(self.heading) not in _SERIAL


@dataclass(frozen=True)
class Columns:
    """The columns that one kind of table may have."""

    headings: Mapping[str, Sequence[str]]
    """By our name for each, the other headings that surely mean it."""
    label: str
    """The one that tells the rows apart."""
    example: str
    """A header to show someone whose file has none."""
    needs_label: bool = True
    hints: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Likewise, words that may mean it, and so can be neither read nor passed over."""
    main_figure: str = ""
    """While this one is missing, any unread column of numbers may be it."""
    own: str = ""
    """A pattern for the headings that are known to be the user's own, as an app's export has."""
    incidental: Collection[str] = ()
    """Those that few tables have, so that a heading which is only like one is the user's own."""

    def meaning(self, heading: str) -> str | None:
        """Our name for the column, whatever its letter case, spaces, marks and plural."""
        if parts := _BRACKETED.fullmatch(heading):
            outside, inside = map(self.meaning, parts.groups())
            if outside and outside == inside:
                return outside
        key = _key(heading)
        forms = (key, key.removesuffix("s"), f"{key}s") if key else ()
        return next((self._by_key[form] for form in forms if form in self._by_key), None)

    def is_own(self, heading: str) -> bool:
        """Whether the heading shows that its column is none of ours."""
        words = _words(heading)
        return bool(set(words) & set(NOTES) or re.fullmatch(self.own or "(?!)", " ".join(words)))

    @cached_property
    def _by_key(self) -> dict[str, str]:
        others = {_key(word): name for name, words in self.headings.items() for word in words}
        return others | {_key(name): name for name in self.headings}

    def sort(self, where: str, found: Sequence[Column]) -> tuple[dict[str, int], list[int]]:
        """The place of each of our columns, and the places of the filled ones that are not ours."""
        read: dict[str, int] = {}
        for place, column in sorted(enumerate(found), key=lambda each: not any(each[1].cells)):
            if name := self.meaning(column.heading):
                first = found[read.setdefault(name, place)]
                if any(column.cells) and column.cells != first.cells:
                    raise _two_columns_error(where, name, first, column)
        if self.needs_label and self.label not in read:
            read[self.label] = _unheaded_labels(where, self.label, found)
        unread = [
            p for p, column in enumerate(found) if any(column.cells) and p not in read.values()
        ]
        for column in (found[place] for place in unread):
            self._check_unread(where, column, {name: found[place] for name, place in read.items()})
        _check_not_shifted(where, found[min(read.values()) : max(read.values())])
        return dict(sorted(read.items(), key=lambda each: each[1])), unread

    def _check_unread(self, where: str, column: Column, read: Mapping[str, Column]) -> None:
        if self.meaning(column.heading) or self.is_own(column.heading):
            return
        if meant := next(self._may_mean(column.heading, read), None):
            raise InputError(
                f"{where}: Unknown column {column.title}. Did you mean '{meant}'? "
                "If not, rename it 'notes'."
            )
        if not column.holds_numbers:
            return
        words = [] if _OTHER_FIGURE.search(fold(column.heading)) else _words(column.heading)
        for name in filter(None, map(self.meaning, words)):
            is_figure = name != self.label and name not in self.incidental
            if is_figure and name in read and read[name].holds_numbers:
                raise _two_columns_error(where, name, read[name], column)
        may_be_costs = any(read_number(cell, POINTS) is not None for cell in column.cells)
        if self.main_figure and self.main_figure not in read and may_be_costs:
            raise InputError(
                f"{where}: there is no column '{self.main_figure}', and the numbers in the column "
                f"{column.title} may be those. Head it '{self.main_figure}' if they are, and "
                "'notes' if not."
            )

    def _may_mean(self, heading: str, read: Collection[str]) -> Iterator[str]:
        """The missing columns that the heading has a word for, or is one typo away from."""
        key, words = _key(heading), set(_words(heading))
        for name in (name for name in self.headings if name not in {*read, *self.incidental}):
            sure = [_key(each) for each in (name, *self.headings[name])]
            typos = (len(each) > 3 and OSA.distance(key, each) <= 1 for each in sure)
            if words & {*sure, *self.hints.get(name, ())} or any(typos):
                yield name


def _check_not_shifted(where: str, among_ours: Sequence[Column]) -> None:
    """Text that is lined up with tabs has more of them after a short name than after a long one."""
    for column in among_ours[1:]:
        if not column.heading and column.holds_numbers:
            raise InputError(
                f"{where}: there are numbers in the column {column.title}, so a row may have "
                "slipped. Put each figure under its heading, with one tab or comma between cells, "
                "or head that column 'notes'."
            )


def _unheaded_labels(where: str, label: str, found: Sequence[Column]) -> int:
    """A table's corner is often left empty, above the names."""
    place = next((p for p, column in enumerate(found) if column.heading or any(column.cells)), 0)
    if found[place].heading or found[place].holds_numbers:
        raise InputError(f"{where}: no column is headed '{label}'. Give the names that heading.")
    return place


def _two_columns_error(where: str, name: str, first: Column, second: Column) -> InputError:
    if fold(first.heading) == fold(second.heading):
        return InputError(f"{where}: there are two columns named {first.title}. Keep one.")
    return InputError(
        f"{where}: the columns {first.title} and {second.title} could each be '{name}'. "
        "Keep one, or rename the other 'notes'."
    )


def _words(heading: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(RAISED.sub("", heading)))


@lru_cache(maxsize=4096)  # each heading is held against all of ours
def _key(heading: str) -> str:
    return "".join(_words(heading))
