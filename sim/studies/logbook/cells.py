"""A log's cells, as people fill them in at the end of a game."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sim.core.errors import InputError
from sim.core.sheets import Row

NOTHING = ("", "-", "–", "—", "n/a", "na")
FORGOTTEN = "?"
"""In a list of players, it keeps the place of one of whom nothing is known."""
MOST_ROUNDS = MOST_MINUTES = MOST_CREDITS = 10_000
MOST_PLAYERS = 99
LONGEST_HOURS = 6
"""A spreadsheet turns 25:30 into 25:30:00, so a longer time is minutes and seconds."""

_BETWEEN_FLEETS = r"\||/|(?<= )(?:vs?\.?|versus)(?= )"
# A lone comma between digits could be a decimal one.
_BETWEEN_CREDITS = re.compile(r" ?(?:[|/;]|, |\bvs?\b\.?|\bversus\b) ?| ", re.IGNORECASE)
_DATE = re.compile(r"\d\d?/\d\d?/(19|20)\d\d|(\d\d?/)*0\d(/\d\d?)*(?<=.{4})|\d{4}-\d\d-\d\d.*")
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

    @classmethod
    def of(cls, row: Row, column: str | None) -> "Cell":
        """That of a column which the log lacks is empty."""
        return cls(row, column or "", row.text(column) if column else "")

    @property
    def empty(self) -> bool:
        return self.text.casefold() in NOTHING

    @property
    def known(self) -> bool:
        return not self.empty and self.text != FORGOTTEN

    def error(self, problem: str) -> InputError:
        return self.row.error(self.column, problem)

    def whole(self, low: int, high: int) -> float:
        """NaN if it is not known."""
        alone = replace(self.row, cells={self.column: self.text})
        return alone.whole(self.column, low, high) if self.known else math.nan

    def parts(self, texts: Sequence[str]) -> list["Cell"]:
        return [] if self.empty else [replace(self, text=text.strip()) for text in texts]


def fleets_in(cell: Cell, ship_names: Sequence[str]) -> list[Cell]:
    """Names are matched before separators, since a designer's own may hold "/" or " V "."""
    names = "|".join(map(re.escape, sorted(ship_names, key=len, reverse=True)))
    found = re.finditer(f"{names}|({_BETWEEN_FLEETS})", cell.text, re.IGNORECASE)
    cuts = [0, *(edge for each in found if each[1] for edge in each.span()), len(cell.text)]
    return cell.parts([cell.text[a:b] for a, b in zip(cuts[::2], cuts[1::2], strict=True)])


def credits_in(cell: Cell) -> list[Cell]:
    if _DATE.fullmatch(cell.text):
        raise cell.error(
            f"'{cell.text}' looks like credits that a spreadsheet took for a date. Type them again "
            "with | between the players, as in 12|9|7."
        )
    return cell.parts(_BETWEEN_CREDITS.split(cell.text))


def credits_of(cell: Cell) -> float:
    return cell.whole(-MOST_CREDITS, MOST_CREDITS)


def players_of(cell: Cell) -> int:
    return int(cell.whole(1, MOST_PLAYERS))


def rounds_of(cell: Cell) -> float:
    return cell.whole(1, MOST_ROUNDS)


def minutes_of(cell: Cell) -> float:
    if not cell.known:
        return math.nan
    clock = _CLOCK.fullmatch(cell.text)
    minutes = _by_clock(cell, clock) if clock else _in_words(cell.text.casefold())
    if not 0 < minutes <= MOST_MINUTES:
        raise cell.row.bad(
            cell.column, f"a time of up to {MOST_MINUTES:,} minutes, such as 95, 95 min or 1h35"
        )
    return minutes


def _by_clock(cell: Cell, clock: re.Match[str]) -> float:
    first, second = int(clock[1]), int(clock[2])
    if clock[3] is None or first >= LONGEST_HOURS:
        raise cell.error(
            f"'{cell.text}' could be hours and minutes, or minutes and seconds. Write "
            f"{first}h{second:02} for the one, or {round(first + second / 60, 1):g} for the other."
        )
    return 60 * first + second + int(clock[3]) / 60


def _in_words(text: str) -> float:
    """NaN if it cannot be read."""
    if not (found := _DURATION.fullmatch(text)):
        return math.nan
    hours, minutes = (float(part.replace(",", ".")) for part in found.groups("0"))
    return math.nan if hours and minutes >= 60 else 60 * hours + minutes
