"""A table as text for a reader, the same in the terminal and on the page."""

import math
from dataclasses import dataclass

import pandas as pd

from sim.experiment.metrics import SHARE
from sim.page.sections import View
from sim.page.wording import (
    Style,
    decimals_to_tell,
    number,
    percent,
    points,
    signed,
    signed_percent,
    signed_points,
    span,
    tenths,
)

MISSING = "–"
MOST_ABREAST = 3
STYLES: dict[str, Style] = {
    "percent": percent,
    "points": points,
    "signed": signed,
    "signed points": signed_points,
    "whole points": lambda share: number(100 * share, 0, "+").replace("+0", "0"),
    "change": signed_percent,
    "number": number,
    "tenths": tenths,
}


@dataclass(frozen=True)
class Cell:
    text: str
    interval: str = ""


@dataclass(frozen=True)
class Column:
    heading: str
    cells: list[Cell]
    numeric: bool
    estimated: bool = False


@dataclass(frozen=True)
class Grid:
    caption: str
    columns: list[Column]
    rows_left_out: int

    @property
    def is_crowded(self) -> bool:
        """Whether a page has room for its intervals only under their figures."""
        return sum(column.estimated for column in self.columns) > MOST_ABREAST

    @property
    def rows(self) -> list[tuple[Cell, ...]]:
        return list(zip(*(column.cells for column in self.columns), strict=True))


def grid(view: View, table: pd.DataFrame, rows: int | None = None) -> Grid:
    """`rows` is the length of a table of which only the head is given."""
    if view.where:
        table = table[table[view.where]]
    if view.verdicts:
        table = table[table["verdict"].isin(view.verdicts)]
    if view.across:
        return Grid(view.caption, _spread(view, table), 0)
    shown = table.iloc[: view.most_rows]
    columns = [_column(view, shown, name) for name in view.columns]
    return Grid(view.caption, columns, (rows or len(table)) - len(shown))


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
    parts = [(str(heading), part) for heading, part in table.groupby(view.across, sort=False)]
    return [
        *(_column(view, parts[0][1], label) for label in labels),
        *(Column(name, [Cell(number(x)) for x in part[figure]], True) for name, part in parts),
    ]


def _column(view: View, table: pd.DataFrame, name: str) -> Column:
    heading = view.headings.get(name, name.replace("_", " ").capitalize())
    style = STYLES.get(view.styles.get(name, ""))
    if f"{name}_low" not in table:
        cells = [Cell(style(cell) if style else _plain(cell)) for cell in table[name].tolist()]
        return Column(heading, cells, table[name].dtype.kind in "iuf")
    narrowest = (table[f"{name}_high"] - table[f"{name}_low"]).min()
    style = style or (tenths if narrowest >= 0.5 else number)
    # In a table of metrics, the rows that are shares read best as percentages.
    as_share = signed_percent if style is signed else percent
    styles = [as_share if unit == SHARE else style for unit in table.get("unit", [""] * len(table))]
    ends = table[name], table[f"{name}_low"], table[f"{name}_high"]
    return Column(heading, list(map(_estimate, *ends, styles)), True, True)


def _estimate(value: float, low: float, high: float, style: Style) -> Cell:
    if math.isnan(value):
        return Cell(MISSING)
    return Cell(style(value), "too few games" if math.isnan(low) else span(low, high, style))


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
