"""A result's tables as one xlsx workbook. Its cells have types, so no spreadsheet has to guess."""

import io
import math
import re
from collections.abc import Collection, Iterable
from datetime import datetime
from itertools import count
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from rich.cells import cell_len

WORKBOOK = "tables.xlsx"
MOST_ROWS = 6_000
"""Of a table. A cell takes far longer to write here than to a CSV, and is held in memory."""
_LONGEST_NAME, _LONGEST_TEXT, _MOST_DIGITS = 31, 32_767, 15
"""Excel's limits. It counts text in units of UTF-16."""
_NOT_IN_A_NAME = re.compile(r"[\[\]:*?/\\\x00-\x1f]|^'|'$")
_FIGURE = re.compile(r"(?!-0$)-?(0|[1-9][0-9]{0,5})(\.[0-9]{0,5}[1-9])?")
"""Text that a spreadsheet shows just the same as a number."""
_WIDEST, _PADDING = 60, 4
"""In letters."""
_LINE_HEIGHT, _TALLEST = 15, 409
"""In points."""
_CREATED = datetime(2000, 1, 1)
"""In place of today, so that the same results give the same bytes."""

Cell = str | bool | int | float | None


class Sheet(NamedTuple):
    name: str
    head: pd.DataFrame
    """The table, up to `MOST_ROWS`."""
    rows: int
    """Of the whole table."""
    file: str
    """Where in the folder the whole table is."""


class _Exact(float):
    """XlsxWriter would round it to 16 digits, and a float may need 17."""

    def __format__(self, spec: str) -> str:
        return repr(self).upper()


def workbook(sheets: Iterable[Sheet]) -> bytes:
    import xlsxwriter  # only a run that saves need wait for it

    content = io.BytesIO()
    book = xlsxwriter.Workbook(content, {"in_memory": True})
    book.set_properties({"created": _CREATED})
    for sheet in sheets:
        _fill(book, book.add_worksheet(_tab_name(sheet.name, book.sheetnames)), sheet)
    book.close()
    return content.getvalue()


def _tab_name(name: str, taken: Collection[str]) -> str:
    used = {"", "history", *map(str.casefold, taken)}  # Excel keeps History for itself
    ends = (f" {number}" if number > 1 else "" for number in count(1))
    names = (_NOT_IN_A_NAME.sub("_", _cut(name, _LONGEST_NAME - len(end)) + end) for end in ends)
    return next(each for each in names if each.casefold() not in used)


def _fill(book: Any, tab: Any, sheet: Sheet) -> None:
    header = 0
    if len(sheet.head) < sheet.rows:
        note = f"Only the first {len(sheet.head):,} of {sheet.rows:,} rows. {sheet.file} has all."
        tab.write_string(0, 0, note, book.add_format({"bold": True, "font_color": "#C00000"}))
        header = 1
    tab.freeze_panes(header + 1, 0)
    heights = []
    for column, (heading, values) in enumerate(sheet.head.items()):
        cells = _as_figures([_cell(value, sheet.file) for value in values.tolist()])
        _write_column(book, tab, (header, column), str(heading), cells)
        heights.append([_lines(cell) if isinstance(cell, str) else 1 for cell in cells])
    # LibreOffice does not fit a row to its wrapped text when it opens the file.
    for row, lines in enumerate(map(max, zip(*heights, strict=True)), start=header + 1):
        if lines > 1:
            tab.set_row(row, min(lines * _LINE_HEIGHT, _TALLEST))


def _write_column(
    book: Any, tab: Any, top: tuple[int, int], heading: str, cells: list[Cell]
) -> None:
    header, column = top
    width = max(map(_width, [heading, *set(cells)]))
    tab.set_column(column, column, min(width, _WIDEST) + _PADDING)
    has_text = any(isinstance(cell, str) for cell in cells)
    aligned = {"align": "left" if has_text else "right", "valign": "top", "indent": 1}
    _write_text(tab, header, column, heading, book.add_format(aligned | {"bold": 1, "bottom": 1}))
    plain = book.add_format(aligned)
    # With the prefix, text stays text when its cell is edited.
    text = book.add_format(aligned | {"quote_prefix": True, "text_wrap": True})
    for row, cell in enumerate(cells, start=header + 1):
        if isinstance(cell, str):
            _write_text(tab, row, column, cell, text)
        elif isinstance(cell, bool):
            tab.write_boolean(row, column, cell, plain)
        elif cell is not None:
            tab.write_number(row, column, cell, plain)


def _cell(value: Any, file: str) -> Cell:
    """What a spreadsheet cannot hold as a number, it gets as text."""
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float) and math.isfinite(value):
        return _Exact(value)
    if isinstance(value, int) and abs(value) < 10**_MOST_DIGITS:
        return value
    if pd.isna(value) is True or not (text := str(value)):
        return None
    if _cut(text, _LONGEST_TEXT) == text:
        return text
    note = f"(Cut short. {file} has all.) "
    return _cut(note + text, _LONGEST_TEXT)


def _as_figures(cells: list[Cell]) -> list[Cell]:
    """A ship table keeps its figures as text, but a column of nothing else should sum and sort."""
    if all(cell is None or (isinstance(cell, str) and _FIGURE.fullmatch(cell)) for cell in cells):
        return [None if cell is None else float(cell) for cell in cells]
    return cells


def _write_text(tab: Any, row: int, column: int, text: str, style: Any) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):
        # Whole, XlsxWriter would take it for markup of its own, and not escape it.
        tab.write_rich_string(row, column, text[0], text[1], text[2:], style)
    else:
        tab.write_string(row, column, text, style)


def _width(cell: Cell) -> int:
    """A spreadsheet rounds what it shows of a fraction to fit."""
    return cell_len(f"{float(cell):.9g}" if isinstance(cell, float) else str(cell))


def _lines(text: str) -> int:
    return sum(math.ceil(cell_len(line) / _WIDEST) or 1 for line in text.split("\n"))


def _cut(text: str, units: int) -> str:
    return text.encode("utf-16-le")[: 2 * units].decode("utf-16-le", errors="ignore")
