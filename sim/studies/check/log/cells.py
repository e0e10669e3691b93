"""A log's cells, as people fill them in at the end of a game."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sim.inputs.errors import InputError
from sim.inputs.numbers import NOTHING, read_number
from sim.inputs.rows import Row
from sim.inputs.text import fold
from sim.studies.check.log.columns import NUMBERS

FORGOTTEN = "?"
"""In a list of players, it keeps the place of one of whom nothing is known."""
MOST_ROUNDS = MOST_MINUTES = MOST_CREDITS = 10_000
MOST_PLAYERS = 99
LONGEST_HOURS = 6
"""A spreadsheet turns 25:30 into 25:30:00, so a longer time is minutes and seconds."""

_BETWEEN_FLEETS = r"\||/|(?<=\s)(?:vs?\.?|versus)(?=\s)"
_STATED_COST = r"[0-9]/[0-9]+ ?(?:pts?|points?|[)\]])"
# A lone comma between digits could be a decimal one. A dash is a minus only after a separator.
_BETWEEN_CREDITS = re.compile(r" ?(?:[|/;:]|, |\b(?:vs?|versus|to)\b\.?) ?|(?<=[\d?])(?:- ?| - )| ")
_CREDITS_UNIT = re.compile(r"(?<=\d) ?(?:credits?|cr|points?|pts?|vp)\b\.?")
_NAME = r"\b(?!(?:vs?|versus|to|and)\b)[^\W\d][^\d:=(,;|/]*?"
BY_NUMBER = r"(?:player|seat|team|p) ?\d\d?"
_NAMED_SCORE = rf"({BY_NUMBER}|{_NAME})[ :=(]+(-?\d+|\?)\)?"
_NAMED_SCORES = re.compile(
    rf"{_NAMED_SCORE}(?:(?: ?[,;|/] ?| - | vs?\.? |,? and | ){_NAMED_SCORE})+"
)
_SCORELINE = re.compile(
    rf"({BY_NUMBER}|{_NAME}) (-?\d+)(?:[-:]| [-:] )(-?\d+) ({BY_NUMBER}|{_NAME})"
)
_SHORT_DATE = re.compile(r"(\d\d?)([/-])(\d\d?)\2[2-4]\d")
_MONTH = r"(jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])\w*\.?"
_DATE = re.compile(
    r"\d\d?([/.-])\d\d?\1(19|20)\d\d|(\d\d?[/:-])*0\d([/:-]\d\d?)*(?<=.{4})|\d{4}-\d\d-\d\d.*"
    rf"|\d\d?[-. /]+{_MONTH}([- ]\d+)?|{_MONTH}[- ]\d+"
)
_SUM = re.compile(r"-?\d{1,5}([+-]\d{1,5})*\+\d{1,5}([+-]\d{1,5})*")
_BETWEEN_NAMES = r"[;|/+&\n]|\b(?:and|vs?|versus)\b\.?| - "
_HEADS = r"p|players?|people"
_IN_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_YES, _NO = ("1", "true", "yes", "y", "x", "✓"), ("0", "false", "no", "n")
_AMOUNT = r"[0-9]+(?:[.,][0-9]+)?"
_DURATION = re.compile(
    rf"(?:(?P<hours>{_AMOUNT}) ?(?:hours?|hrs?|h)\.? ?)?"
    rf"(?:(?P<minutes>{_AMOUNT}) ?(?:minutes?|mins?|m|')?\.?)?"
)
_CLOCK = re.compile(r"([0-9]{1,3}):([0-5][0-9])(?::([0-5][0-9]))?")


@dataclass(frozen=True)
class Cell:
    """A cell, or one player's part of it."""

    row: Row
    column: str
    text: str
    whose: str = ""
    """The name that stood beside a score, folded."""

    @classmethod
    def of(cls, row: Row, column: str) -> "Cell":
        """That of a column which the log lacks is empty."""
        return cls(row, column, row.text(column)) if column in row.cells else cls(row, "", "")

    @property
    def empty(self) -> bool:
        return fold(self.text) in ("", *NOTHING)

    @property
    def known(self) -> bool:
        return not self.empty and self.text != FORGOTTEN

    @property
    def lines(self) -> str:
        """The whole cell, with its line breaks."""
        return self.row.unflattened.get(self.column, self.text)

    @property
    def is_zero(self) -> bool:
        return read_number(self.text) == 0

    def error(self, problem: str) -> InputError:
        return self.row.error(self.column, problem)

    def whole(self, low: int, high: int, unit: str = "") -> float:
        """NaN if it is not known."""
        alone = replace(self.row, cells={self.column: self.text})
        return alone.whole(self.column, low, high, unit=unit) if self.known else math.nan

    def parts(self, texts: Sequence[str]) -> list["Cell"]:
        return [] if self.empty else [replace(self, text=text.strip()) for text in texts]


def number_cell(row: Row) -> Cell:
    """Where the row says which game it is, or failing that its first cell."""
    return Cell.of(row, next(name for name in (*NUMBERS, *row.cells) if name in row.cells))


def number_of(row: Row) -> tuple[str, ...]:
    return tuple(row.text(name) for name in NUMBERS if row.text(name))


def fleets_in(cell: Cell, ship_names: Sequence[str]) -> list[Cell]:
    """Names are matched before separators, since a designer's own may hold "/" or " V "."""
    names = "|".join(map(re.escape, sorted(ship_names, key=len, reverse=True)))
    found = re.finditer(f"{names}|{_STATED_COST}|({_BETWEEN_FLEETS})", cell.lines, re.IGNORECASE)
    cuts = [0, *(edge for each in found if each[1] for edge in each.span()), len(cell.lines)]
    return cell.parts([cell.lines[a:b] for a, b in zip(cuts[::2], cuts[1::2], strict=True)])


def credits_in(cell: Cell) -> list[Cell]:
    text = _CREDITS_UNIT.sub("", fold(cell.text))
    cure = "with | between the players, as in 12|9|7."
    if _DATE.fullmatch(text):
        raise cell.error(
            f"'{cell.text}' looks like credits that a spreadsheet took for a date or a time. "
            f"Type them again {cure}"
        )
    if re.fullmatch(r"-?\d+( -\d+)+", text):
        raise cell.error(f"a dash in '{cell.text}' may or may not be a minus. Type them {cure}")
    if _SUM.fullmatch(text.replace(" +", "+").replace("+ ", "+")):
        return [cell]
    if named := _named_scores(text):
        if len(dict(named)) < len(named):
            raise cell.row.bad(cell.column, "each player's credits once, as in 'Red 12, Blue 9'")
        return [replace(cell, text=score, whose=name.strip(" -")) for name, score in named]
    parts = _BETWEEN_CREDITS.split(text.replace(",", "|") if _is_comma_list(text) else text)
    return cell.parts(parts if len(parts) > 1 else [cell.text])


def _named_scores(text: str) -> list[tuple[str, str]]:
    if line := _SCORELINE.fullmatch(text):
        return [(line[1], line[2]), (line[4], line[3])]
    return re.findall(_NAMED_SCORE, text) if _NAMED_SCORES.fullmatch(text) else []


def may_be_date(text: str) -> bool:
    """As 10/3/25 may: a spreadsheet adds the year to a score of 10-3."""
    if not (found := _SHORT_DATE.fullmatch(fold(text))):
        return False
    month, day = sorted((int(found[1]), int(found[3])))
    return 1 <= month <= 12 and day <= 31


def _is_comma_list(text: str) -> bool:
    return bool(re.fullmatch(r"-?\d{1,2}(,-?\d{1,2}){2,}", text))


def credits_of(cell: Cell) -> float:
    """Apps let a score be entered as a sum, such as 3+5+4."""
    if _SUM.fullmatch(text := cell.text.replace(" ", "")):
        cell = replace(cell, text=str(sum(map(int, re.findall(r"-?\d+", text)))))
    return replace(cell, text=_CREDITS_UNIT.sub("", cell.text)).whole(-MOST_CREDITS, MOST_CREDITS)


def sides_of(cell: Cell) -> list[int]:
    """The size of each team in a cell such as 2v2."""
    is_sides = re.fullmatch(r"[1-9]( ?(vs?\.?|versus|on) ?[1-9])+", fold(cell.text))
    return [*map(int, re.findall(r"\d", fold(cell.text)))] if is_sides else []


def _in_figures(cell: Cell) -> Cell:
    """With a number in place of "two" or "2v2"."""
    first, _, rest = fold(cell.text).partition(" ")
    if first in _IN_WORDS:
        return replace(cell, text=f"{_IN_WORDS.index(first) + 1} {rest}")
    return replace(cell, text=str(sum(sides))) if (sides := sides_of(cell)) else cell


def is_count(cell: Cell) -> bool:
    return read_number(_in_figures(cell).text, _HEADS) is not None


def players_of(cell: Cell) -> int:
    """Their number, or how many names there are."""
    if is_count(cell) or cell.column == "player count":
        return int(_in_figures(cell).whole(1, MOST_PLAYERS, _HEADS))
    return len(names_in(cell))


def names_in(cell: Cell) -> list[str]:
    text = re.sub(r"\(.*?\)|\[.*?\]", "", cell.lines.casefold())
    # Beside a stronger mark, a comma may be within a name.
    between = _BETWEEN_NAMES if re.search(r"[;|]", text) else f"{_BETWEEN_NAMES}|,"
    names = [name for part in re.split(between, text) if (name := part.strip())]
    if any(re.match(r"\d+( |$)|(others|friends|etc)\b", name) for name in names):
        raise cell.row.bad(cell.column, "the number of players, or each one's name")
    return names


def names_several(cell: Cell) -> bool:
    return cell.known and not is_count(cell) and players_of(cell) > 1


def seat_of(cell: Cell) -> float:
    return cell.whole(0, MOST_PLAYERS, "st|nd|rd|th")


def is_ticked(cell: Cell) -> bool | None:
    """None if it says neither."""
    if cell.known and fold(cell.text).removesuffix(".0") not in (*_YES, *_NO):
        raise cell.row.bad(cell.column, "yes or no")
    return fold(cell.text).removesuffix(".0") in _YES if cell.known else None


def rounds_of(cell: Cell) -> float:
    return cell.whole(1, MOST_ROUNDS, "rounds?")


def minutes_of(cell: Cell) -> float:
    """Apps write 0 for a game that nobody timed."""
    if not cell.known:
        return math.nan
    if clock := _CLOCK.fullmatch(cell.text):
        minutes = _by_clock(cell, clock)
    elif (number := read_number(cell.text)) is not None:
        minutes = float(60 * number if cell.column == "hours" else number)
    else:
        minutes = _in_words(cell.text.casefold())
    if not 0 <= minutes <= MOST_MINUTES:
        raise cell.row.bad(
            cell.column, f"a time of up to {MOST_MINUTES:,} minutes, such as 95, 95 min or 1h35"
        )
    return minutes or math.nan


def _by_clock(cell: Cell, clock: re.Match[str]) -> float:
    first, second = int(clock[1]), int(clock[2])
    if not first and not second and not int(clock[3] or 0):
        return 0
    if clock[3] is None or first >= LONGEST_HOURS:
        raise cell.error(
            f"'{cell.text}' could be hours and minutes, or minutes and seconds. Write "
            f"{first}h{second:02} for the one, or {round(first + second / 60, 1):g} for the other."
        )
    return 60 * first + second + int(clock[3]) / 60


def _in_words(text: str) -> float:
    """NaN if it cannot be read."""
    if not (found := _DURATION.fullmatch(text)) or not any(found.groups()):
        return math.nan
    hours, minutes = (float(part.replace(",", ".")) for part in found.groups("0"))
    return math.nan if hours and minutes >= 60 else 60 * hours + minutes
