"""Finding the table in a user's file, and accounting for all that is not part of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from string import ascii_uppercase
from typing import Literal, NamedTuple

from sim.inputs.columns import Column, Columns
from sim.inputs.errors import InputError
from sim.inputs.files import read_bytes
from sim.inputs.grids import Grid, check_quotes, text_grids
from sim.inputs.numbers import any_number
from sim.inputs.rows import Row
from sim.inputs.text import fold, tidy, unguarded
from sim.inputs.totals import is_total, row_name

NO_FIGURES = "no figures"
_SPLIT_DECIMAL = re.compile(r",\d+,(5|25|50|75),")
_STRUCK_OUT = re.compile(r"~~.+~~")


class Unread(NamedTuple):
    """A part of a file that has something in it, and that no figure comes from."""

    kind: Literal["sheet", "row", "column"]
    name: str
    """A sheet's name, a row's number, or a column's heading or else its letter."""
    why: str = ""
    cells: Sequence[str] = ()
    """A row's filled cells."""
    row: Row | None = None
    """The same by column, if it lies under the header."""


@dataclass(frozen=True)
class Table:
    """The rows that were read from a file, and the parts that were not."""

    rows: list[Row]
    columns: dict[str, str]
    """By our name for each that it has, in their order, the user's heading."""
    unread: list[Unread]


class _Header(NamedTuple):
    """A row that may head the table."""

    grid: Grid
    row: int
    """From 0."""
    known: int
    """How many of our columns it names."""


def read_table(path: Path, columns: Columns) -> Table:
    """Every filled cell is in the table's rows or in what it lists as unread."""
    content = read_bytes(path)
    if content.startswith(b"PK\x03\x04"):
        from sim.inputs.workbooks import sheet_grids  # openpyxl is slow to import

        grids = sheet_grids(path, content)
        header = _sheet_header(path, grids, columns)
        others = [grid for grid in grids if grid is not header.grid and any(map(any, grid.lines))]
        where = f"{path}, sheet '{header.grid.sheet}'" if len(grids) > 1 else str(path)
    else:
        header = max(_headers(path, [*text_grids(path)], columns), key=lambda each: each.known)
        others, where = [], str(path)
    table = _BodyReader(where, header, columns).table()
    sheets = [Unread("sheet", grid.sheet, "hidden" if grid.hidden else "") for grid in others]
    return Table(table.rows, table.columns, [*sheets, *table.unread])


def _sheet_header(path: Path, grids: Sequence[Grid], columns: Columns) -> _Header:
    headers = _headers(path, [grid for grid in grids if not grid.hidden], columns)
    if len(rivals := [each for each in headers if each.known > 1] or headers) > 1:
        names = " and in ".join(f"sheet '{each.grid.sheet}'" for each in rivals[:2])
        names += f", and in {len(rivals) - 2} more" if len(rivals) > 2 else ""
        raise InputError(
            f"{path} has such a table in {names}. "
            "Hide all but the one to read, or save that one as CSV."
        )
    return rivals[0]


def _headers(path: Path, grids: Sequence[Grid], columns: Columns) -> list[_Header]:
    if headers := [header for grid in grids if (header := _header(grid, columns))]:
        return headers
    raise InputError(
        f"{path} has no header row. Above the figures, put a row that names their columns: "
        f"{columns.example}"
    )


def _header(grid: Grid, columns: Columns) -> _Header | None:
    """A title may name a column or two as well, so a row under it that names more wins."""
    best = None
    for row, line in enumerate(grid.lines):
        known = _known(line, columns)
        if known > (best.known if best else 0):
            best = _Header(grid, row, known)
        elif best and best.known > 1 and any(line):
            break
    return best


def _known(line: Sequence[str], columns: Columns) -> int:
    return len({columns.meaning(unguarded(cell)) for cell in line if cell} - {None})


class _BodyReader:
    """A reader of what lies under a header, which sorts it into rows to read and the rest."""

    def __init__(self, where: str, header: _Header, columns: Columns) -> None:
        self._where, self._grid, self._columns = where, header.grid, columns
        lines = [[cell and unguarded(tidy(cell)) for cell in line] for line in header.grid.lines]
        self._headings = lines[header.row]
        check_quotes(header.grid, where, len(self._headings))
        numbered = [(number, line) for number, line in enumerate(lines, start=1) if any(line)]
        self._above = [(number, line) for number, line in numbered if number <= header.row]
        self._lines = [
            (number, line)
            for number, line in numbered
            if number > header.row + 1 and not self._repeats_header(number, line)
        ]
        across = zip_longest(self._headings, *(line for _, line in self._lines), fillvalue="")
        self._found = [Column(top, _letter(p), cells) for p, (top, *cells) in enumerate(across)]
        for number, line in self._lines:
            self._check_width(number, line)
        self._read, self._unread = columns.sort(f"{where}, row {header.row + 1}", self._found)
        self._titles = {name: self._name(place) for name, place in self._read.items()}

    def table(self) -> Table:
        unread = [
            Unread("column", self._name(place), "" if self._found[place].heading else "no heading")
            for place in self._unread
        ]
        unread += [Unread("column", heading, "empty") for heading in self._bare_headings()]
        unread += [_unread_row(number, line, "above the header") for number, line in self._above]
        rows: list[Row] = []
        last_break = 0
        for (number, line), row in zip(self._lines, self._rows(), strict=True):
            is_last = number == self._lines[-1][0]
            if why := self._why_unread(row, line, (rows, rows[last_break:]), is_last):
                unread.append(_unread_row(number, line, why)._replace(row=row))
                last_break = len(rows)
            else:
                self._check_cells(row)
                rows.append(row)
        return Table(rows, self._titles, unread)

    def _bare_headings(self) -> Iterator[str]:
        """Cells in the header with nothing under them, such as a budget noted beside it."""
        for heading, _, cells in self._found:
            is_known = self._columns.meaning(heading) or self._columns.is_own(heading)
            if heading and not any(cells) and not is_known:
                yield heading

    def _rows(self) -> Iterator[Row]:
        for at, (number, _) in enumerate(self._lines):
            cells = {name: self._found[place].cells[at] for name, place in self._read.items()}
            others = {self._name(place): self._found[place].cells[at] for place in self._unread}
            typed = dict(enumerate(self._grid.lines[number - 1]))
            long = {name: typed[p] for name, p in self._read.items() if "\n" in typed.get(p, "")}
            place = f"{self._where}, row {number}, column"
            yield Row(place, cells, self._titles, number, others, long)

    def _name(self, place: int) -> str:
        return self._found[place].heading or self._found[place].letter

    def _why_unread(
        self, row: Row, line: Sequence[str], blocks: Sequence[Sequence[Row]], is_last: bool
    ) -> str:
        label, filled = self._columns.label, {name for name, cell in row.cells.items() if cell}
        if not filled or (self._columns.needs_label and self._is_title(row, filled)):
            return NO_FIGURES
        name = row_name(row, label, line[min([*self._read.values(), *self._unread]) :])
        return "totals" if is_total(row, name, label, blocks, is_last) else ""

    def _is_title(self, row: Row, filled: set[str]) -> bool:
        """A name alone, or words alone at the start of the row."""
        first = next(iter(row.cells))
        return filled == {self._columns.label} or (
            filled == {first} and not re.search(r"\d", row.text(first))
        )

    def _repeats_header(self, number: int, line: Sequence[str]) -> bool:
        meanings = [self._columns.meaning(cell) for cell in line]
        if len(set(meanings) - {None}) < min(2, _known(self._headings, self._columns)):
            return False
        same = zip_longest(line, self._headings, fillvalue="")
        if all(fold(cell) == fold(heading) for cell, heading in same):
            return True
        if any(any_number(cell) is not None for cell in line):
            return False
        raise InputError(
            f"{self._where}, row {number}: a second header, which is not the same as the first. "
            "Put all the rows under one header, or keep one table."
        )

    def _check_width(self, number: int, line: Sequence[str]) -> None:
        """A decimal comma out of quotes shifts the cells after it, even if the last is empty."""
        beyond = line[len(self._headings) :] if not self._grid.sheet else []
        if any(beyond) or (beyond and _SPLIT_DECIMAL.search(",".join(line))):
            raise InputError(
                f"{self._where}, row {number}: it has more cells than the header. "
                "Put quotes round a cell that holds a comma."
            )

    def _check_cells(self, row: Row) -> None:
        for name, place in self._read.items():
            fault = self._grid.faults.get((row.number - 1, place))
            if not fault and _STRUCK_OUT.search(row.text(name)):
                fault = "Some of it is struck out. Delete what no longer counts."
            if fault:
                raise row.error(name, f"found '{row.text(name)[:80]}'. {fault}")


def _unread_row(number: int, line: Sequence[str], why: str) -> Unread:
    return Unread("row", str(number), why, tuple(filter(None, line)))


def _letter(place: int) -> str:
    """As a spreadsheet names a column."""
    before, last = divmod(place, len(ascii_uppercase))
    return (_letter(before - 1) if before else "") + ascii_uppercase[last]
