"""A table as text for a reader, the same in the terminal and on the page."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from sim.experiment.metrics import SHARE
from sim.page.names import BOT_COLUMNS
from sim.page.sections import View
from sim.page.wording import (
    IN_100,
    Row,
    Style,
    decimals_to_tell,
    in_100,
    number,
    opening,
    percent,
    rows,
    signed,
    signed_in_100,
    signed_percent,
    span,
    tenths,
)

MISSING = "–"
GUTTER, LINE_OF_PROSE = 2, 24
"""In letters."""
SMALL_PRINT = 0.75
"""The width of its letters, beside the usual ones. It is never broken."""
HEADINGS = {
    "win_share": "Games won",
    "printed": "Cost",
    "value": "Worth",
    "bot": "Players",
    "metric": "Measure",
    "mean": "Average",
    "baseline": "As it stands",
    "capped": "Cut off",
    "sureness": "How sure",
}
STYLES: dict[str, Style] = {
    "percent": percent,
    "points": in_100,
    "signed": signed,
    "signed points": signed_in_100,
    "whole points": lambda share: number(100 * share, 0, "+").replace("+0", "0"),
    "change": signed_percent,
    "number": number,
    "tenths": tenths,
}


@dataclass(frozen=True)
class Cell:
    text: str
    note: str = ""
    """In small print: an estimate's interval, or what is typed for a thing that is named."""


@dataclass(frozen=True)
class Column:
    heading: str
    cells: list[Cell]
    numeric: bool
    estimated: bool = False

    @property
    def letters(self) -> int:
        """Its longest word; or in a column of sentences, enough for a few words to a line."""
        texts = [self.heading, *(cell.text for cell in self.cells)]
        longest = max((len(word) for text in texts for word in text.split()), default=0)
        notes = (round(SMALL_PRINT * len(cell.note)) for cell in self.cells)
        return max(longest, min(LINE_OF_PROSE, max(map(len, texts)) // 3), *notes)


@dataclass(frozen=True)
class Grid:
    caption: str
    columns: list[Column]
    rows_left_out: int

    @property
    def letters(self) -> int:
        """Roughly the least width in which its columns can stand side by side."""
        return sum(column.letters + GUTTER for column in self.columns)

    @property
    def rows(self) -> list[tuple[Cell, ...]]:
        return list(zip(*(column.cells for column in self.columns), strict=True))


def grid(view: View, table: pd.DataFrame, length: int | None = None) -> Grid:
    """`length` is that of a table of which only the head is given."""
    if view.where:
        table = table[table[view.where]]
    if view.verdicts:
        table = table[table["verdict"].isin(view.verdicts)]
    if view.across:
        return Grid(view.caption, _spread(view, table), 0)
    shown = table.iloc[: view.most_rows]
    columns = [_column(view, shown, name) for name in view.columns]
    return Grid(view.caption, columns, (length or len(table)) - len(shown))


def grid_of_text(records: Sequence[Mapping[str, object]]) -> Grid:
    """Each cell as it is written."""
    columns = [
        Column(name.capitalize(), [Cell(str(record[name])) for record in records], False)
        for name in (records[0] if records else ())
    ]
    return Grid("", columns, 0)


def as_typed(value: object) -> str:
    """A setting as it would follow `--set KEY=`."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return ",".join(map(as_typed, value)) or "none"
    if isinstance(value, dict):
        return ", ".join(f"{count} {name}" for name, count in value.items())
    if isinstance(value, float):
        return f"{value:.15g}"
    return "none" if value is None else str(value)


def _spread(view: View, table: pd.DataFrame) -> list[Column]:
    """Each heading has the same rows in the same order."""
    *labels, figure = view.columns
    names, groups = view.names.get(view.across, {}), table.groupby(view.across, sort=False)
    parts = [(names.get(str(heading), str(heading)), part) for heading, part in groups]
    return [
        *(_column(view, parts[0][1], label) for label in labels),
        *(Column(name, [Cell(number(x)) for x in part[figure]], True) for name, part in parts),
    ]


def _column(view: View, table: pd.DataFrame, name: str) -> Column:
    heading = view.headings.get(name, HEADINGS.get(name, name.replace("_", " ").capitalize()))
    style = STYLES.get(view.styles.get(name, ""))
    if names := view.names.get(name):
        return Column(
            heading, [_named(name, _plain(c), names) for c in table[name].tolist()], False
        )
    if f"{name}_low" not in table:
        cells = [Cell(style(cell) if style else _plain(cell)) for cell in table[name].tolist()]
        return Column(heading, cells, table[name].dtype.kind in "iuf")
    narrowest = (table[f"{name}_high"] - table[f"{name}_low"]).min()
    style = style or (tenths if narrowest >= 0.5 else number)
    if style is signed_percent and "unit" in table:
        return Column(heading, [_effect(row, name) for row in rows(table)], True, True)
    # In a table of metrics, the rows that are shares read best as percentages.
    as_share = signed_percent if style is signed else percent
    cells = [
        _estimate(row, name, as_share if _is_of_games(row) and not _is_share(style) else style)
        for row in rows(table)
    ]
    return Column(heading, cells, True, True)


def _is_of_games(row: Row) -> bool:
    return bool(row.get("unit") == SHARE or row.get("is_share"))


def _is_share(style: Style) -> bool:
    return style in (percent, signed_percent)


def _named(column: str, cell: str, names: Mapping[str, str]) -> Cell:
    if cell not in names:
        return Cell(cell)
    if column.endswith("verdict"):
        return Cell(names[cell])
    is_typed = "=" in cell or column in BOT_COLUMNS
    return Cell(opening(names[cell]), cell.removeprefix("bot=") if is_typed else "")


def _estimate(row: Row, column: str, style: Style) -> Cell:
    if math.isnan(row[column]):
        return Cell(MISSING)
    low, high = row.ends(column)
    return Cell(style(row[column]), "too few games" if math.isnan(low) else span(low, high, style))


def _effect(row: Row, column: str) -> Cell:
    """As a sentence gives it. What was about nothing cannot change by a percentage."""
    if row["unit"] == SHARE:
        cell, unit = _estimate(row, column, signed_in_100), IN_100
    elif math.isnan(row[column]) and "difference" in row:
        cell, unit = _estimate(row, "difference", signed), row["unit"]
    else:
        return _estimate(row, column, signed_percent)
    return Cell(f"{cell.text} {unit}", cell.note) if cell.note else cell


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return (
            MISSING
            if math.isnan(value)
            else as_typed(round(value, decimals_to_tell(value, (0, 1), 3)))
        )
    if isinstance(value, int):
        return f"{value:,}"
    return as_typed(value)
