"""A designer's table of ships, cards or figures, laid over the game's own by one set of rules."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Generic, NamedTuple, Protocol, TypeVar

from rapidfuzz.distance import OSA

from sim.inputs.columns import Columns
from sim.inputs.errors import InputError
from sim.inputs.numbers import RAISED
from sim.inputs.rows import Row
from sim.inputs.settings import name_meant, normal_key
from sim.inputs.tables import NO_FIGURES, Table, Unread, read_table
from sim.inputs.text import fold

Cells = Mapping[str, str]


@dataclass(frozen=True)
class UnitTable:
    """What one game's table of units is like."""

    noun: str
    columns: Columns
    longest_name: int
    blank_is_none: Sequence[str] = ()
    """The columns in which the game's own table leaves a cell empty to say that there is none."""
    optional: Sequence[str] = ()
    """The columns that a table can lack and still be whole, so that its empty cells mean none."""
    plain_names: Mapping[str, str] = field(default_factory=dict)
    """What to call a column in a sentence, where its heading will not do."""
    plain_cell: Callable[[str, str], str] = lambda column, cell: cell or "none"
    """Likewise, how to say what one of its cells holds."""

    def plain_name(self, column: str) -> str:
        return self.plain_names.get(column, column)


class UnitRow(NamedTuple):
    """One unit's row in a designer's table."""

    row: Row
    """For a stock unit, it has that unit's figures wherever the file gives none."""
    stock: str | None
    """The name of the stock unit that it changes."""


class Tabled(Protocol):
    """A unit that can be written as a row of its game's table."""

    @property
    def name(self) -> str: ...

    def as_row(self) -> dict[str, str]: ...


U = TypeVar("U", bound=Tabled, covariant=True)


@dataclass(frozen=True)
class Loaded(Generic[U]):
    """A game's units with a designer's table laid over them. The stock ones keep their places."""

    kind: UnitTable
    stock: Sequence[U]
    units: Sequence[U]
    unread: Sequence[Unread] = ()


def read_units(
    path: Path,
    kind: UnitTable,
    stock: Mapping[str, Cells],
    spell_out: Callable[[Row, Cells], Row] = lambda row, stock: row,
) -> tuple[list[UnitRow], list[Unread]]:
    """`stock` has the cells of the game's own units, under each name that one goes by.

    `spell_out` turns a row's words into the cells that they stand for.
    """
    table, label = read_table(path, kind.columns), kind.columns.label
    if len(table.columns) == 1:
        figures = ", ".join(name for name in kind.columns.headings if name != label)
        raise InputError(f"{path} has no column of figures. Head one with any of: {figures}.")
    exact = {normal_key(name): cells for name, cells in stock.items()}
    rows, unread = _with_bare_names(table, label, exact)
    if not rows:
        raise InputError(f"{path} has a header but no {kind.noun}s. Add a row for each.")
    listed = [exact.get(normal_key(row.text(label))) for row in rows]
    # Beside a unit's own row, a name that is only like its name must mean another unit.
    unlisted = {name: cells for name, cells in stock.items() if cells not in listed}
    units: dict[str, UnitRow] = {}
    for row, named in zip(rows, listed, strict=True):
        typed = row.name(label, kind.longest_name)
        before = named or _nearly_named(row, kind, unlisted)
        if (key := fold(before.get(label, typed))) in units:
            raise row.error(label, f"'{typed}' is in the table twice. Keep one row.")
        is_whole = before.keys() - set(kind.optional) <= row.cells.keys()
        units[key] = UnitRow(
            _with_stock_figures(spell_out(row, before), before, kind, is_whole), before.get(label)
        )
    return list(units.values()), unread


def _with_bare_names(
    table: Table, label: str, stock: Mapping[str, Cells]
) -> tuple[list[Row], list[Unread]]:
    """A stock unit's name with nothing beside it is no title: its cells were left empty."""
    rows, unread = list(table.rows), []
    for part in table.unread:
        if part.row and part.why == NO_FIGURES and normal_key(part.row.text(label)) in stock:
            rows.append(part.row)
        else:
            unread.append(part)
    return sorted(rows, key=lambda row: row.number), unread


def _nearly_named(row: Row, kind: UnitTable, stock: Mapping[str, Cells]) -> Cells:
    """The stock unit whose plural it is, or nothing for a new one."""
    typed = row.text(kind.columns.label)
    if name := name_meant(typed, stock):
        return stock[name]
    if near := next((name for name in stock if is_one_typo_away(typed, name)), None):
        raise row.error(
            kind.columns.label,
            f"found '{typed}'. Did you mean '{near}'? If it is a new {kind.noun}, choose another "
            f"name, or give '{near}' a row of its own as well.",
        )
    return {}


def is_one_typo_away(typed: str, name: str) -> bool:
    """Another first letter is no typo, but a name of its own, as Harrier is beside Carrier."""
    ours, theirs = ("".join(re.findall(r"[^\W_]", fold(RAISED.sub("", n)))) for n in (name, typed))
    if ours[1:] == theirs[1:] and ours != theirs:
        return False
    return any(OSA.distance(theirs, form) <= 1 for form in (ours, f"{ours}s"))


def _with_stock_figures(row: Row, before: Cells, kind: UnitTable, is_whole: bool) -> Row:
    """A column or a cell that is left out keeps the stock figure, unless it could mean none."""
    label, cells = kind.columns.label, dict(before)
    for column, cell in row.cells.items():
        if not cell and column in kind.blank_is_none and before.get(column) and not is_whole:
            raise row.error(
                column,
                f"the cell is empty. Does {before[label]} keep its {kind.plain_name(column)} "
                f"({kind.plain_cell(column, before[column])}), or lose that? "
                "Write what it has, or 'none'.",
            )
        if column not in before or (column != label and (cell or column in kind.blank_is_none)):
            cells[column] = cell
    return replace(row, cells=cells)
