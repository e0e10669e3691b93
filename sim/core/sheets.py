"""Tables as spreadsheets save them, CSV or xlsx, read as rows of text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from fractions import Fraction
from itertools import zip_longest
from pathlib import Path

from sim.core.errors import InputError, unknown
from sim.core.files import read_bytes, read_text

_DELIMITERS = ",;\t|"
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?|\d+/[1-9]\d*", re.IGNORECASE)
_SUMMARY = re.compile(r"((grand |sub-?)?totals?|sum|average|mean):?", re.IGNORECASE)
_NOTES = ("notes", "remark", "remarks", "comments", "description", "role", "source")

Grid = list[list[str]]


@dataclass(frozen=True)
class Row:
    place: str
    """Where a cell is, in words that its column's name follows."""
    cells: dict[str, str]

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def error(self, column: str, problem: str) -> InputError:
        return InputError(f"{self.place} '{column}': {problem}")

    def fraction(self, column: str, wanted: str) -> Fraction:
        """The cell as a number, with a decimal point or comma."""
        text = self.text(column).replace(",", ".").replace("−", "-").replace(" ", "")
        if not _NUMBER.fullmatch(text):
            raise self.bad(column, wanted)
        return Fraction(text)

    def whole(self, column: str, low: int, high: int, blank: int | None = None) -> int:
        if blank is not None and self.text(column) in ("", "-", "–"):
            return blank
        wanted = f"a whole number from {low} to {high}"
        number = self.fraction(column, wanted)
        if number.denominator != 1 or not low <= number <= high:
            raise self.bad(column, wanted)
        return int(number)

    def bad(self, column: str, wanted: str) -> InputError:
        found = f"'{self.text(column)}'" if self.text(column) else "an empty cell"
        return self.error(column, f"found {found}, but it needs {wanted}.")


def read_rows(path: Path, required: Sequence[str], optional: Sequence[str]) -> list[Row]:
    """The rows under the first line that names the required columns. Empty rows are skipped, and
    so are those that the first of these columns calls a total."""
    for grid in _grids(path):
        for index, line in enumerate(grid):
            header = [cell.casefold() for cell in line]
            if set(required) <= set(header):
                _check_header(f"{path}, row {index + 1}", header, [*required, *optional])
                body = enumerate(grid[index + 1 :], start=index + 2)
                rows = [_row(path, number, header, cells) for number, cells in body if any(cells)]
                return [row for row in rows if not _SUMMARY.fullmatch(row.text(required[0]))]
    raise InputError(
        f"{path} has no header row that names {' and '.join(map(repr, required))}. "
        f"The full header is: {','.join([*required, *optional])}"
    )


def _check_header(where: str, header: list[str], known: list[str]) -> None:
    """Other columns are the user's own notes, unless one looks like a slip for one of ours."""
    missing = [name for name in known if name not in header]
    for name in header:
        if name in known and header.count(name) > 1:
            raise InputError(f"{where}: there are two columns named '{name}'. Keep one.")
        close = get_close_matches(name, missing, n=1, cutoff=0.6)
        if close and name not in (*known, *_NOTES):
            raise InputError(
                f"{where}: {unknown('column', name, close)} If not, rename it 'notes'."
            )


def _row(path: Path, number: int, header: list[str], cells: list[str]) -> Row:
    if any(cells[len(header) :]):
        raise InputError(
            f"{path}, row {number}: it has more cells than the header. "
            "Put quotes round a cell that holds a comma."
        )
    return Row(f"{path}, row {number}, column", dict(zip_longest(header, cells, fillvalue="")))


def _grids(path: Path) -> Iterable[Grid]:
    """Each way to see the file as a grid: a workbook's sheets, or text under each delimiter."""
    content = read_bytes(path)
    if content.startswith(b"PK\x03\x04"):
        return _worksheets(path, content)
    text = read_text(path)
    try:
        return [
            _tidied(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
            for delimiter in _DELIMITERS
        ]
    except csv.Error as error:
        raise InputError(f"{path} cannot be read as CSV: {error}.") from None


def _worksheets(path: Path, content: bytes) -> list[Grid]:
    import openpyxl

    try:
        workbook = openpyxl.load_workbook(io.BytesIO(content), data_only=True)
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise InputError(f"{path} cannot be read as xlsx ({error}). Save it as CSV.") from None
    return [_tidied(sheet.iter_rows(values_only=True)) for sheet in workbook.worksheets]


def _tidied(lines: Iterable[Iterable[object]]) -> Grid:
    return [[_tidy(cell) for cell in line] for line in lines]


def _tidy(cell: object) -> str:
    text = "" if cell is None else f"{cell:.12g}" if isinstance(cell, float) else str(cell)
    return " ".join(unicodedata.normalize("NFC", text).split())
