"""What was made of a user's file, in lines for them to check before they believe a figure."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, repeat, zip_longest

from sim.inputs.tables import Unread
from sim.inputs.unit_tables import Cells, Loaded, Tabled, UnitTable

LONGEST_QUOTE = 40
MOST_QUOTED = 3
"""A longer run of rows that are passed over for one reason is given by its numbers alone."""


def unit_lines(loaded: Loaded[Tabled]) -> list[str]:
    """Each unit that was added, each stock figure that was changed, and all that was not read."""
    kind = loaded.kind
    before, after = ([unit.as_row() for unit in each] for each in (loaded.stock, loaded.units))
    lines = [_change(kind, old, new) for old, new in zip_longest(before, after) if old != new]
    return [*(lines or [f"No {kind.noun} is added or changed."]), *unread_lines(loaded.unread)]


def overridden_lines(loaded: Loaded[Tabled], in_force: Sequence[Cells]) -> list[str]:
    """Where a setting wins over what the table changed or added."""
    kind, stock = loaded.kind, [unit.as_row() for unit in loaded.stock]
    read = (unit.as_row() for unit in loaded.units)
    lost = [
        f"{row[kind.columns.label]}'s {kind.plain_name(column)}"
        for old, row, now in zip(chain(stock, repeat({})), read, in_force, strict=False)
        for column, cell in row.items()
        if cell != old.get(column, "") and cell != now.get(column, cell)
    ]
    return [f"Overridden by --rules or --set: {', '.join(lost)}."] if lost else []


def _change(kind: UnitTable, old: Cells | None, new: Cells) -> str:
    (label, name), *cells = new.items()
    said = {
        column: (kind.plain_name(column), kind.plain_cell(column, cell)) for column, cell in cells
    }
    if old is None or old[label] != name:
        figures = (" ".join(said[c]) for c, cell in cells if cell or c == kind.columns.main_figure)
        return f"Added {name}{f' in place of {old[label]}' if old else ''}: {', '.join(figures)}."
    moves = (
        f"{what} {kind.plain_cell(column, old[column])} → {now}"
        for column, (what, now) in said.items()
        if new[column] != old[column]
    )
    return f"{name}: {', '.join(moves)}."


def unread_lines(unread: Sequence[Unread]) -> list[str]:
    """A line for each kind of part."""
    lines = []
    for kind in ("sheet", "column", "row"):
        if parts := [part for part in unread if part.kind == kind]:
            named = _rows(parts) if kind == "row" else map(_titled, parts)
            lines.append(f"Not read: {kind}{'s' if len(parts) > 1 else ''} {', '.join(named)}.")
    return lines


def _titled(part: Unread) -> str:
    return f"“{part.name}” ({part.why})" if part.why else f"“{part.name}”"


def _rows(rows: Sequence[Unread]) -> Iterator[str]:
    in_runs = groupby(enumerate(rows), lambda each: (int(each[1].name) - each[0], each[1].why))
    for (_, why), numbered in in_runs:
        run = [row for _, row in numbered]
        if len(run) > MOST_QUOTED:
            yield f"{run[0].name} to {run[-1].name} ({why})"
        else:
            yield from (f"{row.name} (“{_shortened(row.cells[0])}”: {why})" for row in run)


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 1]}…"
