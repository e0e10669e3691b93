"""An xlsx workbook's sheets, as the text that a person sees in them."""

import io
import re
import warnings
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.cell.rich_text import CellRichText
from openpyxl.worksheet.cell_range import CellRange

from sim.inputs.errors import InputError
from sim.inputs.grids import Grid, Lines

MAX_UNPACKED_BYTES = 30_000_000
MAX_CELLS = 1_000_000
MAX_MERGED = 50_000
_MERGED = re.compile(rb"mergeCell ref=.([A-Z]+[0-9]+:[A-Z]+[0-9]+)")
_TO_RECALCULATE = re.compile(rb"calcPr [^>]*fullCalcOnLoad=.(1|true)")
"""A script that writes formulas sets this, and saves a value of 0 for each."""
_RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_UNCALCULATED = "The formula was never calculated. Open the file in a spreadsheet, and save it."


def sheet_grids(path: Path, content: bytes) -> list[Grid]:
    try:
        archive = ZipFile(io.BytesIO(content))
        _check_size(path, archive)
        # openpyxl reports this flag as set wherever a workbook does not mention it.
        stale = any(_TO_RECALCULATE.search(archive.read(name)) for name in archive.namelist())
        # It warns of drop-down lists and the like, which it would lose if we saved the workbook.
        with warnings.catch_warnings(action="ignore"):
            typed, shown = (
                openpyxl.load_workbook(io.BytesIO(content), data_only=results, rich_text=results)
                for results in (False, True)
            )
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise InputError(
            f"{path} cannot be read as xlsx ({error}). Save it as xlsx or CSV."
        ) from None
    return [_grid(path, sheet, typed[sheet.title], stale) for sheet in shown.worksheets]


def _check_size(path: Path, archive: ZipFile) -> None:
    """Before openpyxl sees it: that makes an object of every cell, merged ones too."""
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise _too_large(path, f"unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB")
    merged = (found for name in archive.namelist() for found in _MERGED.findall(archive.read(name)))
    sizes = (CellRange(cells.decode()).size for cells in merged)
    if sum(size["rows"] * size["columns"] for size in sizes) > MAX_MERGED:
        raise _too_large(path, f"merges more than {MAX_MERGED:,} cells")


def _grid(path: Path, shown: Any, typed: Any, stale: bool) -> Grid:
    # The public ways to walk a sheet go as far as its formatting does, which may be to its edge.
    filled = {(r - 1, c - 1): x for (r, c), x in typed._cells.items() if x.value is not None}
    if shown.sheet_state != "visible":
        return Grid([[str(cell.value)] for cell in filled.values()], shown.title, hidden=True)
    rows, columns = (max((at[axis] + 1 for at in filled), default=0) for axis in (0, 1))
    if rows * columns > MAX_CELLS:
        raise _too_large(path, f"has more than {MAX_CELLS:,} cells in its sheet '{shown.title}'")
    lines, faults = [[""] * columns for _ in range(rows)], {}
    for (row, column), entered in filled.items():
        cell = shown.cell(row + 1, column + 1)
        unsaved = cell.value is None and cell.data_type == "n"
        if entered.data_type == "f" and (stale or unsaved):
            lines[row][column] = str(getattr(entered.value, "text", entered.value))
            faults[row, column] = _UNCALCULATED
        else:
            lines[row][column] = _text(cell)
    for merged in shown.merged_cells.ranges:
        _spread(lines, faults, merged)
    return Grid(lines, shown.title, faults=faults)


def _text(cell: Any) -> str:
    if isinstance(cell.value, CellRichText):
        return "".join(_as_seen(str(run), getattr(run, "font", cell.font)) for run in cell.value)
    if cell.value is None:
        return ""
    text = f"{cell.value:.12g}" if isinstance(cell.value, float) else str(cell.value)
    return _as_seen(text, cell.font)


def _as_seen(text: str, font: Any) -> str:
    """Raised and struck-out digits must not pass for part of a number."""
    if font.vertAlign in ("superscript", "subscript"):
        text = text.translate(_RAISED_DIGITS)
    return f"~~{text}~~" if font.strike and text.strip() else text


def _spread(lines: Lines, faults: dict[tuple[int, int], str], merged: Any) -> None:
    """Down a column, a merged cell holds for each row. Across, nobody can say whose it is."""
    top, first = merged.min_row - 1, merged.min_col - 1
    if top >= len(lines) or not any(lines[top][first : first + 1]):
        return
    if sum(map(bool, lines[top])) == 1 and merged.max_col > merged.min_col:
        return  # a title
    for row in range(top, min(merged.max_row, len(lines))):
        lines[row][first] = lines[top][first]
        if (top, first) in faults:
            faults[row, first] = faults[top, first]
        for column in range(first + 1, min(merged.max_col, len(lines[row]))):
            lines[row][column] = f"(merged in {merged.coord})"
            faults[row, column] = "Give each column a cell of its own."


def _too_large(path: Path, cause: str) -> InputError:
    return InputError(f"{path} {cause}. Copy the table to a new workbook, or save it as CSV.")
