"""Prose and tables in a terminal of any width. Lines break between words, never within one."""

import textwrap
from collections.abc import Sequence

from rich import box
from rich.cells import cell_len
from rich.console import Console, JustifyMethod
from rich.table import Table
from rich.text import Text

from sim.cli.streams import as_written
from sim.page.cells import Cell, Column, Grid

PROSE_WIDTH = 100
GAP = 2
"""What a column takes beyond its text: a space before it and, but for the last, a line after."""


def show_prose(
    console: Console, text: str, style: str = "", indent: str = "", hanging: str = ""
) -> None:
    lines = textwrap.wrap(
        as_written(text, console.encoding),
        min(console.width, PROSE_WIDTH),
        initial_indent=indent,
        subsequent_indent=indent + hanging,
        break_long_words=False,
        break_on_hyphens=False,
    )
    for line in lines:
        console.print(Text(line, style), soft_wrap=True)


def show_table(console: Console, grid: Grid) -> None:
    """Where the columns cannot stand side by side, each row is a list of its cells."""
    columns = [_texts(column, console.encoding) for column in grid.columns]
    widths = _widths(columns, console.width + 1 - GAP * len(columns))
    if widths is None:
        _show_rows(console, columns)
        return
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 0, 0, 1))
    for column, (heading, *_), width in zip(grid.columns, columns, widths, strict=True):
        justify: JustifyMethod = "right" if column.numeric else "left"
        table.add_column(heading, justify=justify, overflow="fold", width=width)
    for row in list(zip(*columns, strict=True))[1:]:
        table.add_row(*row)
    console.print(table)


def _texts(column: Column, encoding: str) -> list[Text]:
    """Its heading, then its cells."""

    def text(cell: Cell) -> Text:
        note = f" ({cell.note})" if cell.note else ""
        return Text.assemble(as_written(cell.text, encoding), (as_written(note, encoding), "dim"))

    return [text(cell) for cell in (Cell(column.heading), *column.cells)]


def _widths(columns: Sequence[Sequence[Text]], room: int) -> list[int] | None:
    """The widest columns give way first. None if even their longest words do not fit."""
    least = [
        max(cell_len(word) for text in each for word in text.plain.split(" ")) for each in columns
    ]
    if sum(least) > room:
        return None
    widths = [max(text.cell_len for text in each) for each in columns]
    for _ in range(sum(widths) - room):
        slack = (place for place, width in enumerate(widths) if width > least[place])
        widths[max(slack, key=widths.__getitem__)] -= 1
    return widths


def _show_rows(console: Console, columns: Sequence[Sequence[Text]]) -> None:
    headings, *rows = zip(*columns, strict=True)
    for place, row in enumerate(rows):
        if place:
            console.print()
        for heading, cell in zip(headings, row, strict=True):
            if cell.plain:
                show_prose(
                    console,
                    f"{heading.plain}: {cell.plain}".removeprefix(": "),
                    indent=" ",
                    hanging="  ",
                )
