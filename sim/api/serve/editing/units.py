"""Edits of the table of units. Each is written out, and then read as any designer's file is."""

import csv
import io
from collections.abc import Sequence
from typing import Any

from sim.api.serve.editing.rewriting import Edited, table_with, unit_kind, with_files
from sim.api.serve.folder import OWN, write
from sim.api.serve.versions import Version
from sim.inputs.accounts import unread_lines
from sim.inputs.errors import InputError, unknown
from sim.inputs.settings import name_meant, normal_key
from sim.inputs.tables import read_table
from sim.inputs.text import tidy
from sim.kit.unit_figures import FigureTable
from sim.page.wording import counted
from sim.studies.balance.roles import COST

PASTED = OWN / "what you pasted"
MODEL = "like"
"""In a table that has this column, a new unit names the one whose rules it follows."""


class _Rows:
    """A copy of a version's table, to change."""

    def __init__(self, version: Version) -> None:
        if (kind := unit_kind(version.game)) is None:
            raise InputError(f"{version.game.title} has no table to edit.")
        self.kind: FigureTable[Any] = kind
        self.version, self.label = version, kind.columns.label
        self.rows = [dict(row) for row in version.setup.unit_table]
        self.columns = list(self.rows[0])
        self._stock = {unit.name for unit in version.game.load_units({}, None).stock}

    @property
    def names(self) -> list[str]:
        return [row[self.label] for row in self.rows]

    def named(self, name: str) -> dict[str, str]:
        if name not in self.names:
            raise unknown(self.kind.noun, name, self.names)
        return self.rows[self.names.index(name)]

    def own(self, name: str) -> dict[str, str]:
        if name in self._stock:
            raise InputError(f"{name} comes with the game, so it keeps its row and its name.")
        return self.named(name)

    def found_or_added(self, name: str) -> dict[str, str]:
        if known := name_meant(name, self.names):
            return self.named(known)
        self.rows.append(dict.fromkeys(self.columns, "") | {self.label: self.unused(name)})
        return self.rows[-1]

    def unused(self, name: str) -> str:
        if not (name := tidy(name)):
            raise InputError(f"Give the {self.kind.noun} a name.")
        if normal_key(name) in map(normal_key, self.names):
            raise InputError(f"There is already a {self.kind.noun} called {name}.")
        return name

    def place(self, column: str) -> int:
        if column not in self.columns:
            raise unknown("column", column, self.columns)
        return self.columns.index(column)

    def edited(self, label: str, notes: Sequence[str] = ()) -> Edited:
        version, table = self.version, table_with(self.version.game, self.rows)
        return Edited(with_files(version, version.setup, table, whole_table=True), label, [*notes])


def set_cell(version: Version, unit: str, column: str, value: str) -> Edited:
    table = _Rows(version)
    if table.place(column) == 0:
        table.own(unit)[column] = table.unused(value)
    else:
        table.named(unit)[column] = value.strip()
    return table.edited(f"{unit}'s {table.kind.plain_name(column)}")


def add_unit(version: Version, name: str, model: str) -> Edited:
    """A copy of another. Where it can, it starts with no cost, which its worth will then tell."""
    table = _Rows(version)
    row = table.named(model) | {table.label: (name := table.unused(name))}
    row |= {MODEL: row[MODEL] or model} if MODEL in row else {}
    row |= {COST: ""} if version.setup.budgets else {}
    table.rows.append(row)
    return table.edited(f"adding {name}")


def remove_unit(version: Version, unit: str) -> Edited:
    table = _Rows(version)
    table.rows.remove(table.own(unit))
    return table.edited(f"removing {unit}")


def paste(version: Version, unit: str, column: str, text: str) -> Edited:
    """With a header, its cells go by their columns' names. Without, from the cell that is given."""
    table = _Rows(version)
    lines = [line or [""] for line in csv.reader(io.StringIO(text, newline=None), "excel-tab")]
    if _has_header(text, table):
        return _paste_by_name(table, text)
    top, left = table.rows.index(table.named(unit)), table.place(column)
    if left + max(map(len, lines), default=0) > len(table.columns):
        raise InputError("That is too wide to fit from this cell. Copy it with its header row.")
    if left and top + len(lines) > len(table.rows):
        raise InputError("That is too long to fit from this cell. Copy it with its names.")
    lines = [line for line in lines if left or any(map(tidy, line))]
    for number, line in enumerate(lines):
        row = table.rows[top + number] if left else table.found_or_added(line[0])
        cells = zip(table.columns[left:], line, strict=False)
        row |= {name: cell.strip() for name, cell in cells if name != table.label}
    return table.edited(f"pasting {counted(len(lines), 'row')}")


def _has_header(text: str, table: _Rows) -> bool:
    """A title may stand above it."""
    for delimiter in "\t,;|":
        for line in csv.reader(io.StringIO(text, newline=None), delimiter=delimiter):
            if len({table.kind.columns.meaning(cell) for cell in line if cell} - {None}) > 1:
                return True
    return False


def _paste_by_name(table: _Rows, text: str) -> Edited:
    write(PASTED, text.encode("utf-8-sig", "replace"))
    try:
        pasted = read_table(PASTED, table.kind.columns)
    except InputError as error:
        raise InputError(str(error).replace(str(PASTED), "What you pasted")) from None
    names = [row.text(table.label) for row in pasted.rows]
    if twice := [name for n, name in enumerate(names) if name_meant(name, names[:n])]:
        raise InputError(f"{twice[0]} is in what you pasted twice. Keep one row.")
    for name, row in zip(names, pasted.rows, strict=True):
        cells = {column: cell for column, cell in row.cells.items() if column != table.label}
        table.found_or_added(name).update(cells)
    return table.edited(f"pasting {counted(len(names), 'row')}", unread_lines(pasted.unread))
