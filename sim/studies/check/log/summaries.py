"""Rows that may sum up a log, though we cannot add them up. None may pass for a game or player."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from sim.inputs.numbers import any_number
from sim.inputs.rows import Row
from sim.inputs.text import fold
from sim.studies.check.log.cells import Cell, number_cell, number_of
from sim.studies.check.log.columns import NUMBERS, OCCASIONS

_SUMMING = re.compile(
    r"((grand |sub-?)?totals?|sum|overall|average|avg|\d+ (games|plays))\b.*"
    r"|(all|mean|median|longest|shortest|highest|lowest)( games?)?|wins|std\.? ?dev\w*\.?"
)
_NO_PLAYER = re.compile(
    r"((grand|game|sub)[- ]?)?totals?( \w+)?|sum|overall|average|avg|mean|all|both|combined"
    r"|margin|diff|difference|winner"
)
_ONE_GAME = re.compile(
    r"(((grand|semi|quarter)[- ]?)?final|semi|rematch|replay|decider|play-?off|tie-?break(er)?"
    r"|practice|warm-?up|tutorial|demo|friendly|bonus|extra)( game)?( \d+)?"
)
_PLAIN = re.compile(r"((game|match|play|no|g)\.? ?)?#?0[a-z]?( ?(st|nd|rd|th|game)\b)*[.:)*]?")
_ONE_DAY = re.compile(
    r"(?<!\d)(\d\d?|\d{5,})(?!\d)|day\b|\b(mon|tues?|wed|thu(rs?)?|fri|sat|sun|same|ditto)\b|^\W+$"
)


def check_no_summaries(rows: Sequence[Row], by_player: bool) -> None:
    unlike = (cell for cell in _unlike_the_rest(rows) if not _has(cell.row, "fleet"))
    if cell := next(_summing(rows), None) or next(unlike, None) or _unmarked(rows, by_player):
        raise cell.error(
            "this row could be a game or the totals of others. If it was played, give it a "
            "number or a date like theirs. If not, delete it."
        )
    for row in rows:
        for name in (name for name in row.cells if name.startswith(("player", "seat"))):
            if _NO_PLAYER.fullmatch(fold(row.text(name)).rstrip(":.")):
                raise row.error(
                    name,
                    f"'{row.text(name)}' could be a player, or a figure for the whole game. "
                    "Delete the row, or give the player another name.",
                )


def check_no_sum_of_players(rows: Sequence[Row]) -> None:
    """Of one game's rows, the last alone may have no player, and the others' credits added up."""
    *others, last = rows
    if len(others) < 2 or not all(map(_has_players, others)):
        return
    named = [name for name in ("player", "fleet", "seat") if all(r.text(name) for r in others)]
    *credits, total = (any_number(row.text("credits")) for row in rows)
    if named and not any(map(last.text, named)) and total == sum(filter(None, credits)):
        raise last.error(
            "credits",
            f"this could be a player's, or the total of the others. Fill in its '{named[0]}', or "
            "delete the row.",
        )


def _summing(rows: Sequence[Row]) -> Iterator[Cell]:
    cells = (Cell.of(row, name) for row in rows for name in (*NUMBERS, *OCCASIONS))
    return (cell for cell in cells if _SUMMING.fullmatch(fold(cell.text).rstrip(":")))


def _unlike_the_rest(rows: Sequence[Row]) -> Iterator[Cell]:
    """As "Best" is among numbered games, and "May" among days."""
    for name in (*NUMBERS, *OCCASIONS):
        cells = [cell for row in rows if (cell := Cell.of(row, name)).known]
        if name in NUMBERS:
            cells = [cell for cell in cells if not _ONE_GAME.fullmatch(fold(cell.text))]
        fits = _are_numbered(cells) if name in NUMBERS else _are_days(cells)
        if any(fits):
            yield from (cell for cell, does in zip(cells, fits, strict=True) if not does)


def _are_numbered(cells: Sequence[Cell]) -> list[bool]:
    """Plainly, or failing that in a way of the log's own, such as "Test 1" and "Test 2"."""
    forms = [re.sub(r" ?\(.*\)", "", re.sub(r"\d+([./-]\d+)*", "0", fold(c.text))) for c in cells]
    if any(plain := [bool(_PLAIN.fullmatch(form)) for form in forms]):
        return plain
    usual, times = next(iter(Counter(forms).most_common(1)), ("", 0))
    return ["0" in form and "0" in usual and times > 1 for form in forms]


def _are_days(cells: Sequence[Cell]) -> list[bool]:
    """Where most are in words, as the names of places are, none stands out."""
    days = [bool(_ONE_DAY.search(fold(cell.text))) for cell in cells]
    return days if all(days[:2]) or 2 * sum(days) >= len(days) else []


def _unmarked(rows: Sequence[Row], by_player: bool) -> Cell | None:
    """A row with no number, date or player, where the others have them."""
    numbered = sum(bool(re.search(r"\d", "".join(number_of(row)))) for row in rows)
    mostly_numbered = not by_player and 2 * numbered >= len(rows)
    for row in rows:
        stands_out = mostly_numbered or (row is rows[-1] and _are_all_marked(rows[:-1]))
        if stands_out and not (number_of(row) or row.text("date") or _has_players(row)):
            return number_cell(row)
    return None


def _are_all_marked(rows: Sequence[Row]) -> bool:
    marks = (number_of, lambda row: row.text("date"), _has_players)
    return len(rows) > 1 and any(all(map(mark, rows)) for mark in marks)


def _has_players(row: Row) -> bool:
    return _has(row, "fleet", "player", "seat")


def _has(row: Row, *kinds: str) -> bool:
    return any(row.text(name) for name in row.cells if name.startswith(kinds))
