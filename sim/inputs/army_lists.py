"""The lines of an army list: which hold ships, and which are headings or totals."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from sim.inputs.errors import InputError
from sim.inputs.stated_costs import COST, Prices, StatedCost
from sim.inputs.text import DASHES, fold, tidy

_RULE = re.compile(rf"[-=_*+~`#.{DASHES} ]{{3,}}")
_BULLET = re.compile(rf"(?:[•◦▪▫‣⁃·●○■□►▸→\uf0b7] ?|[-*+>o{DASHES}] )(?:\[[ xX]\] )?")
_TIGHT_BULLET = re.compile(rf"[-*{DASHES}](?=\w)")
_NUMBER = re.compile(r"(?:\(|#)?([0-9]{1,3})(?:\.?\) ?|\.(?![0-9]) ?)|#([0-9]{1,3}):? ")
_MARKED_HEADING = re.compile(r"#+ (.+)|(?:\+\++|==+|--+) ?(.+?) ?(?:\+\++|==+|--+):?")
_BOLD = re.compile(r"(\*\*|__)(.+?)\1")
_TITLE = re.compile(r".*\b(fleet|list|army|force|squad|squadron|roster|ships|units)( #?(\d+|\w))?")
_NAMED = re.compile(r"(?:\w+ )?name: (.+)", re.IGNORECASE)
_TOTAL_WORD = r"(?:(?:grand|sub|fleet|list|army)[- ]?)?(?:total|sum)(?: (?:cost|points|pts))?"
_PIECES = r"(?P<pieces>[0-9]{1,4}) (?:ships?|units?|models?|figures?)"
_TOTAL = re.compile(rf"(?P<word>{_TOTAL_WORD}|points|cost|=)?(?:[:,]? ?{_PIECES})?(?:{COST})?\.?")
_COSTED = re.compile(rf"(?P<words>.*?)(?: [{DASHES}])?{COST}", re.IGNORECASE)
_WHOLE_LIST_SHARE = 0.7
"""A first line that costs more than this share of the budget is the whole list, and no ship."""


class Line(NamedTuple):
    """One line of an army list, and what kind it is."""

    kind: Literal["ships", "heading", "total"]
    text: str
    """Without its bullet or number, and a heading without its marks and its cost."""
    stated: StatedCost | None = None
    pieces: int = 0
    """How many ships a total says there are, if it does."""


def list_lines(text: str, has_ship: Callable[[str], bool], prices: Prices) -> list[Line]:
    """`has_ship` says whether some words begin with a ship. One may be named "-Z" or "Total"."""
    typed = [line for line in map(tidy, text.splitlines()) if line]
    is_underlined = len(typed) > 2 and bool(_RULE.fullmatch(typed[1]))
    typed = [line for line in typed if has_ship(line) or not _RULE.fullmatch(line)]
    all_tight = sum(bool(_TIGHT_BULLET.match(line)) for line in typed) > 1
    marks = [None if has_ship(line) else _mark(line, all_tight) for line in typed]
    _check_numbers([mark for mark in marks if mark and mark.re is _NUMBER])
    # A total leaves no room for a ship that we do not know.
    is_summed = len(typed) > 2 and _is_whole_total(_BOLD.sub(r"\2", typed[-1]))
    lines: list[Line] = []
    for at, (line, mark) in enumerate(zip(typed, marks, strict=True)):
        words = line[mark.end() :] if mark else line
        words = words if has_ship(words) else _BOLD.sub(r"\2", words)
        if has_ship(words):
            lines.append(Line("ships", words))
        elif not mark and at + 1 < len(typed) and not lines and not total_in(words):
            stands_apart = is_underlined or (is_summed and bool(marks[1]))
            lines += _first_line(words, stands_apart, has_ship, prices)
        else:
            lines += _classified(words, has_ship)
    return lines


def total_in(words: str) -> Line | None:
    """As "Total: 7", "7 pts" or "5 ships, 6/7 points"."""
    said = re.sub(r"^(.+) (?:in )?total$", r"total \1", fold(words))
    found = _TOTAL.fullmatch(said) or _TOTAL.fullmatch(f" {said}")
    if not found:
        return None
    stated, pieces = StatedCost.of(found), int(found["pieces"] or 0)
    if pieces or (stated and (found["word"] or stated.is_points)):
        return Line("total", words, stated, pieces)
    return None


def _is_whole_total(words: str) -> bool:
    return bool(total_in(words)) and not fold(words).startswith("sub")


def _mark(line: str, all_tight: bool) -> re.Match[str] | None:
    """A lone dash before a count is a minus sign."""
    marks = (_BULLET, _NUMBER, *([_TIGHT_BULLET] if all_tight else []))
    return next(filter(None, (mark.match(line) for mark in marks)), None)


def _check_numbers(marks: Sequence[re.Match[str]]) -> None:
    """Numbers that do not run on, or start again from 1, may be counts."""
    last = 0
    for mark in marks:
        number = int(mark[1] or mark[2])
        if number not in (1, last + 1):
            raise InputError(
                f"The {number} in '{mark.string}' could be a count or a place in a list. Number "
                f"the lines from 1, or write a count as '{number}x {mark.string[mark.end() :]}'."
            )
        last = number


def _first_line(
    words: str, stands_apart: bool, has_ship: Callable[[str], bool], prices: Prices
) -> list[Line]:
    """A title needs some sign of being one, or else it may be a ship that we do not know."""
    lines = list(_classified(words, has_ship))
    if lines != [Line("ships", words)]:
        return lines
    if named := _NAMED.fullmatch(words):
        return [_heading(named[1])]
    title, budget = _heading(words), max(prices.budgets, default=math.inf)
    is_dear = title.stated and title.stated.amount > _WHOLE_LIST_SHARE * budget
    is_titled = ":" not in title.text and _TITLE.fullmatch(fold(title.text))
    return [title] if stands_apart or is_dear or is_titled else lines


def _classified(words: str, has_ship: Callable[[str], bool]) -> Iterator[Line]:
    marked = _MARKED_HEADING.fullmatch(words)
    plain = (marked[1] or marked[2]) if marked else words
    title, colon, rest = (part.strip() for part in plain.partition(":"))
    if total := total_in(plain):
        yield total
    elif colon and has_ship(rest):
        yield from (_heading(title), Line("ships", rest))
    elif marked or plain.endswith(":"):
        yield _heading(plain.removesuffix(":"))
    else:
        yield Line("ships", words)


def _heading(words: str) -> Line:
    """A bare figure is part of its name, as in "Fleet 2"."""
    found = _COSTED.fullmatch(words)
    if found and (stated := StatedCost.of(found)) and (stated.is_points or found["open"]):
        return Line("heading", found["words"].strip(), stated)
    return Line("heading", words.strip())
