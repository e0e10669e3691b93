"""Telling a row of totals from the rows that it sums up, by its figures."""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from statistics import mean, median

from sim.core.errors import InputError
from sim.core.text import fold
from sim.inputs.numbers import any_number
from sim.inputs.rows import Row

Summary = Callable[[list[Fraction]], Fraction | int]

_SUMMARIES: dict[str, Summary] = {
    r"(grand |sub-? ?|fleet )?totals?|sum|summe|gesamt|totale|totaal": sum,
    r"averages?|avg\.?|mean|mittelwert|durchschnitt|moyenne|promedio": mean,
    "median": median,
    r"min\.?|minimum": min,
    r"max\.?|maximum": max,
}
_AFTER = r"( points| cost| ?\(.*\))? ?:?"
_NO_NAME = re.compile(r"total|sum|gesamt|average|avg")
"""Nobody would call a ship by these, as they might Maximum or Mean."""
BEYOND_CHANCE = 4
"""Rows times columns that must add up, to tell of totals when nothing else does."""


def is_total(row: Row, label: str, blocks: Sequence[Sequence[Row]], is_last: bool) -> bool:
    """Whether it sums up one of these runs of the rows above it, of which the first is them all."""
    name = fold(row.text(label) or next(filter(None, [*row.others.values(), *row.cells.values()])))
    for words, summary in _SUMMARIES.items():
        if re.fullmatch(f"({words}){_AFTER}", name):
            return _is_named_total(row, label, blocks, summary, name)
    if row.text(label) or len(above := blocks[0]) < 2:
        return False
    # Without a name, it must stand out from the rest: a player's credits may be two others' sum.
    if label in row.cells and all(each.text(label) for each in above):
        return any(_agreeing(row, label, b, s) for b in blocks if len(b) > 1 for s in (sum, mean))
    return is_last and len(above) * _agreeing(row, label, above, sum) >= BEYOND_CHANCE


def _is_named_total(
    row: Row, label: str, blocks: Sequence[Sequence[Row]], summary: Summary, name: str
) -> bool:
    if any(_agreeing(row, label, block, summary) for block in blocks):
        return True
    if not _NO_NAME.search(name):
        return False
    if not (figures := dict(_figures(row, label, blocks[0]))):
        return True
    column = next((c for c in figures if not _agrees(row, c, blocks[0], summary)), label)
    raise _not_the_total(row, column, name)


def _not_the_total(row: Row, column: str, name: str) -> InputError:
    return row.error(
        column,
        f"the row is named '{name}', but '{row.text(column)}' does not follow from the rows above "
        "it. Delete the row, mend its figures, or give it another name.",
    )


def _agreeing(row: Row, label: str, above: Sequence[Row], summary: Summary) -> int:
    """How many of its figures follow from those rows. If any does not, none counts."""
    agree = [_agrees(row, column, above, summary) for column, _ in _figures(row, label, above)]
    return len(agree) if all(agree) else 0


def _figures(row: Row, label: str, above: Sequence[Row]) -> Iterator[tuple[str, Fraction]]:
    """Its numbers, but for those under cells such as 1h35 or 12|9, which cannot be added here."""
    for column, text in row.cells.items():
        cells = (each.text(column) for each in above)
        can_add = all(any_number(cell) is not None or not re.search(r"\d", cell) for cell in cells)
        if column != label and can_add and (figure := any_number(text)) is not None:
            yield column, figure


def _agrees(row: Row, column: str, above: Sequence[Row], summary: Summary) -> bool:
    """To the decimals that it shows. Like a spreadsheet, it passes over cells with no number."""
    figure = any_number(row.text(column)) or Fraction(0)
    numbers = [n for each in above if (n := any_number(each.text(column))) is not None]
    decimals = len(re.sub(r"^[^.,]*[.,]?(\d*).*", r"\1", row.text(column)))
    rounding = Fraction(1, 2 * 10 ** min(decimals, 9)) if summary is mean else 0
    return bool(above) and abs(figure - summary(numbers or [Fraction(0)])) <= rounding
