"""Finding a log's header, and what each of its columns means."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from sim.core.errors import InputError, unknown
from sim.core.sheets import NoHeader, Row, read_rows

SPELLINGS = {
    "game": ("game", "play", "game no", "game number", "game #"),
    "seat": ("seat",),
    "players": ("players",),
    "fleet": ("fleet", "fleets"),
    "credits": ("credits", "score", "scores"),
    "rounds": ("rounds",),
    "minutes": ("minutes", "mins", "duration", "duration (min)", "time (min)"),
}
_MEANINGS = {word: meaning for meaning, words in SPELLINGS.items() for word in words}
_NUMBERED = re.compile(r"(fleet|credits|score) ?([0-9]{1,2})")
_SEAT_FIRST = re.compile(r"^(?:p|player|seat) ?([0-9]{1,2}) (fleet|credits|score)$")
_LANDMARKS = (
    *(word for figure in ("rounds", "minutes", "credits") for word in SPELLINGS[figure]),
    *(f"{word}{gap}1" for word in ("credits", "score") for gap in ("_", " ", "")),
)
"""Any log has one of these, and no column is in every log."""
_SLIP = 0.82
"""How alike a slip is. Less would take `name` for `game`, and `player` for `play`."""
_TOTAL = re.compile(r"(totals?|sum|averages?|mean|median):?", re.IGNORECASE)


@dataclass(frozen=True)
class Columns:
    """The headings as the log has them, by what they mean."""

    plain: dict[str, str]
    numbered: dict[str, dict[int, str]]
    """For `fleet` and `credits`, the column of each seat."""
    unread: list[str]

    @property
    def read(self) -> list[str]:
        by_seat = (name for seats in self.numbered.values() for name in seats.values())
        return [*self.plain.values(), *by_seat]


def read_table(path: Path) -> tuple[Columns, list[Row]]:
    """The rows that say something of a game."""
    landmark, header = _header(path)
    columns = _columns(path, header)
    # Naming only the columns that are there has repeats refused, and no guess made at the others.
    rows = read_rows(path, [landmark], [name for name in columns.read if name != landmark])
    labels = (header[0], columns.plain.get("game", header[0]))
    return columns, [
        row
        for row in rows
        if any(row.text(name) for name in columns.read)
        and not any(_TOTAL.fullmatch(row.text(label)) for label in labels)
    ]


def _header(path: Path) -> tuple[str, list[str]]:
    for landmark in _LANDMARKS:
        try:
            rows = read_rows(path, [landmark], [])
        except NoHeader:
            continue
        if not rows:
            raise InputError(f"{path} has a header and no games. Add a row for each game.")
        return landmark, list(rows[0].cells)
    raise InputError(
        f"{path} has no header row that names 'rounds', 'credits' or 'minutes'. With a row for "
        "each player, the full header is: game,seat,fleet,credits,rounds,minutes"
    )


def _columns(path: Path, header: Sequence[str]) -> Columns:
    columns = Columns({}, {}, [])
    for name in filter(None, header):
        words = name.replace("_", " ").replace("-", " ").rstrip(".:")
        if found := _NUMBERED.fullmatch(_SEAT_FIRST.sub(r"\2 \1", words)):
            meaning, seat = _MEANINGS[found[1]], int(found[2])
            first = columns.numbered.setdefault(meaning, {}).setdefault(seat, name)
        elif meaning := _MEANINGS.get(words, ""):
            first = columns.plain.setdefault(meaning, name)
        else:
            columns.unread.append(name)
            continue
        if first != name:
            raise _twice(path, first, name)
    for meaning, seats in columns.numbered.items():
        if meaning in columns.plain:
            raise _twice(path, columns.plain[meaning], seats[min(seats)])
        if sorted(seats) != list(range(1, len(seats) + 1)):
            raise InputError(
                f"{path}: the columns {_quoted(seats.values())} skip a seat. Number them from 1."
            )
    _check_slips(path, columns)
    return columns


def _check_slips(path: Path, columns: Columns) -> None:
    """Other columns are the user's own, unless one is all but one of ours that is missing."""
    there = {"players", *columns.plain, *columns.numbered}
    missing = [word for word, meaning in _MEANINGS.items() if meaning not in there]
    missing += [f"{meaning}_{len(seats) + 1}" for meaning, seats in columns.numbered.items()]
    missing += [f"{meaning}_1" for meaning in ("fleet", "credits") if meaning not in there]
    for name in columns.unread:
        if close := get_close_matches(name, missing, n=1, cutoff=_SLIP):
            raise InputError(f"{path}: {unknown('column', name, close)} If not, rename it 'notes'.")


def _twice(path: Path, *names: str) -> InputError:
    return InputError(
        f"{path}: the columns {_quoted(names)} mean the same. Keep one, or rename one 'notes'."
    )


def _quoted(names: Iterable[str]) -> str:
    return " and ".join(f"'{name}'" for name in names)
