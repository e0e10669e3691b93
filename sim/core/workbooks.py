"""An xlsx workbook's sheets, as the text that a person sees in them."""

import io
import re
import warnings
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.worksheet.cell_range import CellRange

from sim.core.errors import InputError

MAX_UNPACKED_BYTES = 30_000_000
MAX_CELLS = 1_000_000
MAX_MERGED = 50_000
_MERGED = re.compile(rb"mergeCell ref=.([A-Z]+[0-9]+:[A-Z]+[0-9]+)")


def visible_sheets(path: Path, content: bytes) -> dict[str, list[list[str]]]:
    try:
        _check_size(path, ZipFile(io.BytesIO(content)))
        # It warns of drop-down lists and the like, which it would lose if we saved the workbook.
        with warnings.catch_warnings(action="ignore"):
            typed, shown = (
                openpyxl.load_workbook(io.BytesIO(content), data_only=results)
                for results in (False, True)
            )
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise InputError(
            f"{path} cannot be read as xlsx ({error}). Save it as xlsx or CSV."
        ) from None
    return {
        sheet.title: _grid(path, sheet, typed[sheet.title])
        for sheet in shown.worksheets
        if sheet.sheet_state == "visible"
    }


def _check_size(path: Path, archive: ZipFile) -> None:
    """Before openpyxl sees it: that makes an object of every cell, merged ones too."""
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise _too_large(path, f"unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB")
    merged = (found for name in archive.namelist() for found in _MERGED.findall(archive.read(name)))
    sizes = (CellRange(cells.decode()).size for cells in merged)
    if sum(size["rows"] * size["columns"] for size in sizes) > MAX_MERGED:
        raise _too_large(path, f"merges more than {MAX_MERGED:,} cells")


def _grid(path: Path, shown: Any, typed: Any) -> list[list[str]]:
    # The public ways to walk a sheet go as far as its formatting does, which may be to its edge.
    filled = {at: cell.value for at, cell in typed._cells.items() if cell.value is not None}
    texts = {at: _text(shown.cell(*at), entered) for at, entered in filled.items()}
    rows, columns = (max((at[axis] for at in texts), default=0) for axis in (0, 1))
    if rows * columns > MAX_CELLS:
        raise _too_large(path, f"has more than {MAX_CELLS:,} cells in its sheet '{shown.title}'")
    grid = [[texts.get((r + 1, c + 1), "") for c in range(columns)] for r in range(rows)]
    for merged in shown.merged_cells.ranges:
        _spread(grid[merged.min_row - 1 : merged.max_row], merged)
    return grid


def _text(shown: Any, entered: object) -> str:
    """A formula that was never worked out stays a formula. It must not pass for an empty cell."""
    if shown.value is None:
        return str(entered) if shown.data_type == "n" else ""
    return f"{shown.value:.12g}" if isinstance(shown.value, float) else str(shown.value)


def _spread(lines: list[list[str]], merged: Any) -> None:
    """Down a column, a merged cell holds for each row. Across, nobody can say whose it is."""
    first = merged.min_col - 1
    if not lines or not any(lines[0][first : first + 1]) or sum(map(bool, lines[0])) == 1:
        return  # nothing, or a title
    for line in lines:
        line[first] = lines[0][first]
        for column in range(first + 1, min(merged.max_col, len(line))):
            line[column] = f"(merged in {merged.coord})"


def _too_large(path: Path, cause: str) -> InputError:
    return InputError(f"{path} {cause}. Copy the table to a new workbook, or save it as CSV.")
