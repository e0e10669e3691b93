"""Telling a row of totals from the rows that it sums up, by its figures."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, groupby
from statistics import mean, median

from sim.inputs.errors import InputError
from sim.inputs.numbers import any_number
from sim.inputs.rows import Row
from sim.inputs.text import fold

Summary = Callable[[list[Fraction]], Fraction | int]

_ROWS = r"(ships?|units?|types?|models?|classes|games?|plays?|fleet|list)"
_ALL = rf"(all( the)?|whole|entire|\d+) {_ROWS}|(in )?all|overall|combined|altogether|everything"
_SUMMARIES: dict[str, Summary] = {
    rf"(grand |sub-? ?|fleet )?totals?|sum|summe|gesamt|totale|totaal|σ|∑|{_ALL}": sum,
    rf"averages?|avg\.?|mean|mittelwert|durchschnitt|moyenne|promedio|{_ALL}": mean,
    "median": median,
    r"min\.?|minimum": min,
    r"max\.?|maximum": max,
}
_AFTER = rf"( (points|cost|time|minutes|rounds|((of|for) )?(all )?{_ROWS})| ?\(.*\))? ?:?"
_NO_NAME = re.compile(r"total|sum|gesamt|average|avg")
"""Nobody would call a ship by these, as they might Maximum or Mean."""
_ALSO_NAMES = ("max", "min")
_LIST = re.compile(r"\d+( ?[|/:-] ?\d+)+")
BEYOND_CHANCE, SUSPECT = 6, 4
"""Rows times columns that must add up to tell of totals when nothing else does, or to hint it."""


def row_name(row: Row, label: str, line: Sequence[str]) -> str:
    """`line` is from the table's first column. Further in, "Max" may be a player's name."""
    first, name = next(filter(None, line)), row.text(label)
    if _NO_NAME.search(fold(first)) and (not name or name.isdecimal()):
        return first  # a number beside it may be the sum of the others
    return name or line[0]


def is_total(
    row: Row, name: str, label: str, blocks: Sequence[Sequence[Row]], is_last: bool
) -> bool:
    """Whether it sums up one of these runs of the rows above it, of which the first is them all."""
    name = fold(name)
    if said := [s for words, s in _SUMMARIES.items() if re.fullmatch(f"({words}){_AFTER}", name)]:
        return _is_named_total(row, label, blocks, said, name)
    is_named = row.text(label) and not _is_word_among_numbers(row, label, blocks[0])
    if is_named or _has_words(row, label):
        return False
    # Without a name, it must stand out from the rest: a player's credits may be two others' sum.
    lacks_label = label in row.cells and all(each.text(label) for each in blocks[0])
    lacks_words = label not in row.cells and _lacks_words(row, blocks[0])
    if not (lacks_label or lacks_words or is_last):
        return False
    above, *parts = ([_spread(e) for e in block if _has_figures(e, label)] for block in blocks)
    row = _spread(row)
    if not (lacks_label or lacks_words):
        return len(above) > 1 and _is_bare_total(row, label, above)
    # Where rows share a label, one more of them is often at their mean by chance.
    least = 1 if len({each.text(label) for each in above}) == len(above) else 2
    return any(
        _agreeing(row, label, block, sum)
        or (lacks_label and _agreeing(row, label, block, mean) >= least)
        for block in (above, *parts)
        if len(block) > 1
    )


def _is_bare_total(row: Row, label: str, above: Sequence[Row]) -> bool:
    """Of a last row that looks like the others. A few figures may add up by chance."""
    if not any(figure for _, figure in _figures(row, label, above)):
        return False  # noughts always add up
    evidence = len(above) * _agreeing(row, label, above, sum)
    cells = [*row.cells.values(), *row.others.values()]
    is_plain = label not in row.cells and all(any_number(c) is not None for c in cells if c)
    if (1 if is_plain else SUSPECT) <= evidence < BEYOND_CHANCE:
        raise row.error(
            next(_figures(row, label, above))[0].partition("|")[0],
            "this row adds up those above it, so it could be their totals or one more of them. "
            f"Delete it if it is totals. If not, number every row in a column '{label}'.",
        )
    return evidence >= BEYOND_CHANCE


def _has_words(row: Row, label: str) -> bool:
    """As a player's name or a fleet is, which no row of totals has."""
    cells = (cell for name, cell in row.cells.items() if name != label and not row.is_none(name))
    return any(re.match(r"[^\W\d]", cell) for cell in cells)


def _has_figures(row: Row, label: str) -> bool:
    return any(re.search(r"\d", cell) for name, cell in row.cells.items() if name != label)


def _spread(row: Row) -> Row:
    """With a column for each figure of a cell such as 12|9."""
    lists = ((column, cell) for column, cell in row.cells.items() if _LIST.fullmatch(cell))
    parts = {f"{c}|{at}": n for c, cell in lists for at, n in enumerate(re.findall(r"\d+", cell))}
    return replace(row, cells=row.cells | parts)


def _is_word_among_numbers(row: Row, label: str, above: Sequence[Row]) -> bool:
    """As "Overall" is under games 1 to 5. Such a name is as good as none."""
    return not re.search(r"\d", row.text(label)) and all(e.text(label).isdecimal() for e in above)


def _lacks_words(row: Row, above: Sequence[Row]) -> bool:
    """Whether it leaves empty a column in which all the others have a date or a name."""

    def is_words(cell: str) -> bool:
        return bool(cell) and any_number(cell) is None

    ours = (name for name, cell in row.cells.items() if not cell)
    others = (name for name, cell in row.others.items() if not cell)
    return any(all(is_words(each.text(name)) for each in above) for name in ours) or any(
        all(is_words(each.others[name]) for each in above) for name in others
    )


def _is_named_total(
    row: Row, label: str, blocks: Sequence[Sequence[Row]], said: Sequence[Summary], name: str
) -> bool:
    if any(_agreeing(row, label, block, summary) for block in blocks for summary in said):
        if name in _ALSO_NAMES and not _is_word_among_numbers(row, label, blocks[0]):
            raise row.error(
                label if label in row.cells else next(iter(row.cells)),
                f"'{name.title()}' could be a name, or the {name}imum of the rows above it. Write "
                f"'{name.title()}imum' for that. If it is a name, move the row to the top.",
            )
        return True
    if not (_NO_NAME.search(name) or re.fullmatch(f"({_ALL}){_AFTER}", name)):
        return False
    if not (figures := dict(_figures(row, label, blocks[0]))):
        return True
    column = next((c for c in figures if not _agrees(row, c, label, blocks[0], said[0])), label)
    raise _not_the_total(row, column, name)


def _not_the_total(row: Row, column: str, name: str) -> InputError:
    return row.error(
        column,
        f"the row is named '{name}', but '{row.text(column)}' does not follow from the rows above "
        "it. Delete the row, mend its figures, or give it another name.",
    )


def _agreeing(row: Row, label: str, above: Sequence[Row], summary: Summary) -> int:
    """How many of its figures follow from those rows. If any does not, none counts."""
    agree = [_agrees(row, c, label, above, summary) for c, _ in _figures(row, label, above)]
    return len(agree) if all(agree) else 0


def _figures(row: Row, label: str, above: Sequence[Row]) -> Iterator[tuple[str, Fraction]]:
    """Its numbers, but for those under cells such as 1h35 or 12|9, which cannot be added here."""
    for column, text in row.cells.items():
        cells = (each.text(column) for each in above)
        can_add = all(any_number(cell) is not None or not re.search(r"\d", cell) for cell in cells)
        if column != label and can_add and (figure := any_number(text)) is not None:
            yield column, figure


def _agrees(row: Row, column: str, label: str, above: Sequence[Row], summary: Summary) -> bool:
    """To the decimals that it shows. Like a spreadsheet, it passes over cells with no number."""
    figure = any_number(row.text(column)) or Fraction(0)
    decimals = len(re.sub(r"^[^.,]*[.,]?(\d*).*", r"\1", row.text(column)))
    rounding = Fraction(1, 2 * 10 ** min(decimals, 9)) if summary is mean else 0
    return bool(above) and any(
        abs(figure - summary(numbers or [Fraction(0)])) <= rounding
        for numbers in _ways_to_count(column, label, above)
    )


def _ways_to_count(column: str, label: str, rows: Sequence[Row]) -> Iterator[list[Fraction]]:
    """Each row's number, or once for rows under one label, as a game's minutes may be repeated."""
    labels = [row.text(label) for row in rows]
    names = [*accumulate(labels, _carried)]
    numbers = (any_number(row.text(column)) for row in rows)
    named = [(name, n) for name, n in zip(names, numbers, strict=True) if n is not None]
    yield [number for _, number in named]
    if all(name for name, _ in named):
        yield [number for (_, number), _ in groupby(named)]


def _carried(last: str, label: str) -> str:
    return label or last
