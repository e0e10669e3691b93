"""One row of a table, whose errors name the place."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from sim.inputs.errors import InputError
from sim.inputs.numbers import NOTHING, RAISED, read_number
from sim.inputs.text import fold

POINTS = r"p|pts?\.?|points?"
"""The unit that a cost may have after it."""
_DATE = re.compile(r"\d{4}-\d\d-\d\d 00:00:00")
_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])")
_THOUSANDS = re.compile(r"([1-9]\d?)[.,](\d{3})(?!\d)")


@dataclass(frozen=True)
class Row:
    """The cells of one row, and where in the file they are."""

    place: str
    """Where a cell is, in words that its column's heading follows."""
    cells: dict[str, str]
    """By our name for the column."""
    headings: Mapping[str, str] = field(default_factory=dict)
    """The user's own heading for each column, if they gave it one."""
    number: int = 0
    """In its sheet, from 1."""
    others: Mapping[str, str] = field(default_factory=dict)
    """The cells of the columns that are not read, by their headings."""
    unflattened: Mapping[str, str] = field(default_factory=dict)
    """Those of `cells` that have several lines, with their line breaks."""

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def is_none(self, column: str) -> bool:
        """Whether the cell is empty, or says that there is nothing."""
        return fold(self.text(column)) in ("", *NOTHING)

    def error(self, column: str, problem: str) -> InputError:
        return InputError(f"{self.place} '{self.headings.get(column, column)}': {problem}")

    def name(self, column: str, longest: int) -> str:
        text = self.text(column)
        spoilt = _DATE.fullmatch(text) or _ERROR.fullmatch(text) or re.search(r"[\0-\x1f]", text)
        if spoilt or not 0 < len(text) <= longest:
            raise self.bad(column, f"a name of up to {longest} letters")
        return text

    def fraction(self, column: str, wanted: str, most: int, unit: str = "") -> Fraction:
        """The cell as a number, perhaps followed by what the pattern `unit` matches."""
        if (number := read_number(self.text(column), unit)) is None:
            raise self.bad(column, wanted)
        if (marked := _THOUSANDS.match(self.text(column))) and 1000 * number <= most:
            raise self.error(
                column,
                f"'{marked[0]}' could be {float(number):g} or {1000 * number}. Write one of those.",
            )
        return number

    def whole(
        self, column: str, low: int, high: int, blank: int | None = None, unit: str = ""
    ) -> int:
        if blank is not None and self.is_none(column):
            return blank
        wanted = f"a whole number from {low} to {high}"
        number = self.fraction(column, wanted, high, unit)
        if number.denominator != 1 or not low <= number <= high:
            raise self.bad(column, wanted)
        return int(number)

    def bad(self, column: str, wanted: str) -> InputError:
        text = self.text(column)
        found, cure = f"'{text[:80]}'" if text else "an empty cell", ""
        if _DATE.fullmatch(text):
            cure = " The spreadsheet took it for a date: change the cell's format, and retype it."
        elif RAISED.search(text):
            cure = " A raised digit may be a footnote's mark: move it to a column of notes."
        return self.error(column, f"found {found}, but it needs {wanted}.{cure}")
