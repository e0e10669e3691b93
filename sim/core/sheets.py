"""Tables as spreadsheets save them, CSV or xlsx, read as rows of text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from fractions import Fraction
from itertools import zip_longest
from pathlib import Path

from sim.core.errors import InputError
from sim.core.files import read_bytes, read_text
from sim.core.text import fold, tidy, unguarded

MAX_LINES = 50_000
_DELIMITERS = ",;\t|"
_NUMBER = re.compile(
    r"(?P<sign>[+-]?) ?(?:(?P<decimal>(\d{1,20}(\.\d{0,20})?|\.\d{1,20})(e[+-]?\d{1,2})?)"
    r"|((?P<whole>\d{1,9}) )?(?P<part>\d{1,9}/[1-9]\d{0,8}))"
)
_SUMMARY = re.compile(
    r"((grand |sub-? ?|fleet )?totals?|sum|averages?|avg\.?|mean|median|minimum|maximum"
    r"|summe|gesamt|mittelwert|durchschnitt|moyenne|promedio|totale|totaal)"
    r"( points| cost| ?\(.*\))? ?:?"
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d 00:00:00")
_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])")
_SPLIT_DECIMAL = re.compile(r",\d+,(5|25|50|75),")
_NOTES = ("notes", "remark", "remarks", "comments", "description", "role", "source")

Grid = list[list[str]]


class NoHeader(InputError):
    """No row names the required columns."""


@dataclass(frozen=True)
class Row:
    place: str
    """Where a cell is, in words that its column's name follows."""
    cells: dict[str, str]

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def error(self, column: str, problem: str) -> InputError:
        return InputError(f"{self.place} '{column}': {problem}")

    def name(self, column: str, longest: int) -> str:
        text = self.text(column)
        spoilt = _DATE.fullmatch(text) or _ERROR.fullmatch(text) or re.search(r"[\0-\x1f]", text)
        if spoilt or not 0 < len(text) <= longest:
            raise self.bad(column, f"a name of up to {longest} letters")
        return text

    def fraction(self, column: str, wanted: str) -> Fraction:
        """The cell as a number: 1.5, 1,5, 3/2, 1 1/2 or 1½."""
        text = fold(re.sub("(?=[¼½¾])", " ", self.text(column)))
        found = _NUMBER.fullmatch(text.replace(",", ".").replace("⁄", "/"))
        if not found or re.search("[¹²³⁰-⁹]", self.text(column)):  # a footnote's mark is no digit
            raise self.bad(column, wanted)
        size = Fraction(found["decimal"] or found["part"]) + int(found["whole"] or 0)
        return -size if found["sign"] == "-" else size

    def whole(self, column: str, low: int, high: int, blank: int | None = None) -> int:
        if blank is not None and fold(self.text(column)) in ("", "-"):
            return blank
        wanted = f"a whole number from {low} to {high}"
        number = self.fraction(column, wanted)
        if number.denominator != 1 or not low <= number <= high:
            raise self.bad(column, wanted)
        return int(number)

    def bad(self, column: str, wanted: str) -> InputError:
        text = self.text(column)
        found, cure = f"'{text[:80]}'" if text else "an empty cell", ""
        if _DATE.fullmatch(text):
            cure = " The spreadsheet took it for a date: change the cell's format, and retype it."
        elif text.startswith("="):
            cure = " For a formula to have a value, open the file in a spreadsheet and save it."
        return self.error(column, f"found {found}, but it needs {wanted}.{cure}")


@dataclass(frozen=True)
class _Table:
    where: str
    grid: Grid
    top: int
    """The header's row, counted from 1."""

    @property
    def header(self) -> list[str]:
        return _headings(self.grid[self.top - 1])


def read_rows(
    path: Path,
    required: Sequence[str],
    optional: Sequence[str],
    other_words: Mapping[str, str] | None = None,
) -> list[Row]:
    """The rows under the line that names the required columns, less empty rows and totals.

    `other_words` are what people call our columns, where the spelling would not give them away.
    """
    table = _find_table(path, required, optional)
    header, where = table.header, table.where
    _check_header(f"{where}, row {table.top}", header, [*required, *optional], other_words or {})
    rows = []
    for number, line in enumerate(table.grid[table.top :], start=table.top + 1):
        cells = [cell and unguarded(tidy(cell)) for cell in line]
        if any(cells) and _headings(cells) != header:
            row = _row(f"{where}, row {number}", header, cells)
            if not _SUMMARY.fullmatch(fold(row.text(required[0]) or next(filter(None, cells)))):
                rows.append(row)
    return rows


def _find_table(path: Path, required: Sequence[str], optional: Sequence[str]) -> _Table:
    content = read_bytes(path)
    if content.startswith(b"PK\x03\x04"):
        from sim.core.workbooks import visible_sheets  # openpyxl is slow to import

        sheets = visible_sheets(path, content)
        places = [f"{path}, sheet '{name}'" if len(sheets) > 1 else str(path) for name in sheets]
        tables = _tables(zip(places, sheets.values(), strict=True), required, optional)
        if len(tables) > 1:
            names = (table.where.removeprefix(f"{path}, ") for table in tables)
            raise InputError(
                f"{path} has such a table in {' and in '.join(names)}. "
                "Hide all but the one to read, or save that one as CSV."
            )
    else:
        tables = _tables(_split(path), required, optional)
        if tables and tables[0].grid[-1]:
            raise InputError(
                f"{path}, row {len(tables[0].grid)}: a quote opens a cell, and none closes it. "
                "Add the other, or take it out."
            )
    if not tables:
        raise NoHeader(
            f"{path} has no header row that names {' and '.join(map(repr, required))}. "
            f"The full header is: {','.join([*required, *optional])}"
        )
    return tables[0]


def _split(path: Path) -> Iterator[tuple[str, Grid]]:
    """Under each delimiter. The empty line that is added stays empty unless a quote is open."""
    text = read_text(path, cure="Save it as xlsx, or as CSV in UTF-8.") + "\n\n"
    if len(re.findall(rf"[^\s{_DELIMITERS}].*", text)) > MAX_LINES:
        raise InputError(f"{path} has more than {MAX_LINES:,} lines. Is it the right file?")
    for delimiter in [each for each in _DELIMITERS if each in text] or ",":
        lines = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            yield str(path), list(lines)
        except csv.Error as error:
            raise InputError(f"{path} cannot be read as CSV: {error}.") from None


def _tables(
    grids: Iterable[tuple[str, Grid]], required: Sequence[str], optional: Sequence[str]
) -> list[_Table]:
    """A title or a note may name a required column too, so one that also names another wins."""
    sure: list[_Table] = []
    unsure: list[_Table] = []
    for where, grid in grids:
        found = [
            _Table(where, grid, number)
            for number, line in enumerate(grid, start=1)
            if required[0] in fold(" ".join(line)) and set(required) <= set(_headings(line))
        ]
        sure += [table for table in found if set(optional) & set(table.header)][:1]
        unsure += found[:1]
    return sure or unsure


def _headings(line: Iterable[str]) -> list[str]:
    return [fold(cell) for cell in line]


def _check_header(
    where: str, header: list[str], known: list[str], other_words: Mapping[str, str]
) -> None:
    """Other columns are the user's own notes, unless one may stand for one that is missing."""
    missing = [name for name in known if name not in header]
    meanings = {word: name for word, name in other_words.items() if name in missing}
    meanings |= {name: name for name in missing}
    for name in dict.fromkeys(header):
        if name in known and header.count(name) > 1:
            raise InputError(f"{where}: there are two columns named '{name}'. Keep one.")
        close = [meanings[word] for word in re.findall(r"[^\W\d_]+", name) if word in meanings]
        close += get_close_matches(name, missing, n=1, cutoff=0.6)
        if close and name not in (*known, *_NOTES):
            raise InputError(
                f"{where}: Unknown column '{name}'. Did you mean '{close[0]}'? "
                "If not, rename it 'notes'."
            )


def _row(where: str, header: list[str], cells: list[str]) -> Row:
    # A decimal comma out of quotes shifts the cells after it, even if the last is empty.
    beyond = cells[len(header) :]
    if any(beyond) or (beyond and _SPLIT_DECIMAL.search(",".join(cells))):
        raise InputError(
            f"{where}: it has more cells than the header. "
            "Put quotes round a cell that holds a comma."
        )
    return Row(f"{where}, column", dict(zip_longest(header, cells, fillvalue="")))
