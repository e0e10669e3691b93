"""A game ready to print: its rules as tables, then counters to cut out."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sim.inputs.errors import InputError
from sim.page.cells import grid
from sim.page.sections import Chapter
from sim.page.templating import TEMPLATES

DIFFERS = "differs"
"""A column that says how its row departs from the rulebook. The page marks the rows that do."""
MOST_COUNTERS = 10_000

# In millimetres. The style sheet takes its sizes from these.
COUNTER_SIDE = 25
NAME_WIDTH, NAME_HEIGHT = 22, 8
LARGEST_LETTERS = 3.5
NAME_LEADING = 1.1


@dataclass(frozen=True)
class Counter:
    name: str
    copies: int
    symbol: str
    """An SVG path in a square of side 24. It is drawn as a line, which needs no colour."""
    reminders: Sequence[str] = ()
    """Up to two lines, of about 20 letters."""
    marked: bool = False
    """For a designer's own, which borrows the symbol of another."""


@dataclass(frozen=True)
class Sheet:
    """The rules and the pieces of one setup, as they are printed."""

    chapters: Sequence[Chapter]
    """A view of two columns is printed as a list of rules. A section's `method` is its lead."""
    counters: Sequence[Counter]
    """Laid face down, so all have the same back."""
    markers: Sequence[Counter]
    """Smaller, with one side and no reminders."""
    units: Sequence[Counter] = ()
    """To stand in for models. They have one side."""
    units_lead: str = ""


def sheet_page(meta: Mapping[str, Any], sheet: Sheet) -> str:
    total = sum(counter.copies for counter in sheet.counters)
    if total > MOST_COUNTERS:
        raise InputError(
            f"This deck needs {total:,} counters, and a sheet holds {MOST_COUNTERS:,} at most. "
            "Lower the deck's counts."
        )
    return TEMPLATES.get_template("sheet.html").render(
        meta=meta,
        sheet=sheet,
        total=total,
        grid=grid,
        differs=DIFFERS,
        letter_size=letter_size,
        side=COUNTER_SIDE,
        name_box=(NAME_WIDTH, NAME_HEIGHT, NAME_LEADING),
    )


def letter_size(name: str) -> float:
    """The font size at which a name fits its counter, so that the page needs no script."""
    words = name.split()
    ems = max(sum(map(_ems, word)) / len(word) for word in words)
    # Shrink it by up to a third to keep its words whole, and beyond that let them break.
    whole = NAME_WIDTH / max(sum(map(_ems, word)) for word in words)
    size = min(LARGEST_LETTERS, max(whole, LARGEST_LETTERS * 2 / 3))
    while True:
        lines = textwrap.wrap(name, max(1, round(NAME_WIDTH / size / ems)))
        if len(lines) * size * NAME_LEADING <= NAME_HEIGHT:
            return size
        size *= 0.95


def _ems(letter: str) -> float:
    """A generous width in bold type: the reader's font is not known here."""
    if letter in "mwMWæœÆŒ" or ord(letter) > ord("ž"):
        return 1.05
    return 0.8 if letter.isupper() else 0.62
