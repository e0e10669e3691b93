"""What was made of a log, in lines for its keeper to check before they believe a figure."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from sim.inputs.accounts import unread_lines
from sim.page.wording import counted, listed, some_of
from sim.studies.check.log.entries import Entry
from sim.studies.check.log.reading import Log
from sim.studies.check.log.seating import LoggedGame

MOST_NAMED = 12
_READ_AS = {
    "game": ("game", "play", "game id", "week", "day", "session", "table"),
    "game's title": ("title",),
    "players": ("player", "player count", "username", "opponents"),
    "seat": ("start position",),
    "minutes": ("time",),
    "whether a game counts": ("quantity", "incomplete", "finished", "ignored"),
}
_MEANINGS = {name: meaning for meaning, names in _READ_AS.items() for name in names}


def log_lines(log: Log, games: Sequence[LoggedGame]) -> list[str]:
    unread = unread_lines(log.unread)
    if log.row_word != "row":
        unread = [line.replace("column", "field", 1) for line in unread]
    return [_games(games), _columns(log), *_doubts(log), *_left_out(log), *unread]


def _games(games: Sequence[LoggedGame]) -> str:
    sizes = sorted(Counter(game.lineup.seats for game in games).items())
    told = listed(f"{counted(times, 'game')} of {seats} players" for seats, times in sizes)
    if guessed := [game for game in games if not game.players_logged]:
        return (
            f"{told}. The log gives no number of players for {counted(len(guessed), 'game')}, so "
            f"we took {guessed[0].lineup.seats}."
        )
    return f"{told}."


def _columns(log: Log) -> str:
    headings: dict[str, dict[str, None]] = {}
    for name, heading in log.columns.items():
        kind = re.sub(r" \d+$", "", name)
        headings.setdefault(_MEANINGS.get(kind, kind), {})[f"“{heading}”"] = None
    read = (_read_as(some_of(each), meaning) for meaning, each in headings.items())
    return f"Read: {'; '.join(read)}."


def _read_as(headings: str, meaning: str) -> str:
    return headings if headings.casefold() == f"“{meaning}”" else f"{headings} as {meaning}"


def _doubts(log: Log) -> Iterator[str]:
    if log.doubtful:
        times = (f"{_game(log, each)} at {each.minutes:g} minutes" for each in log.doubtful)
        yield f"Doubtful, and left out of the minutes and the pace: {some_of(times, MOST_NAMED)}."
    partly = [e for e in log.entries if not e.has_credits and not all(map(math.isnan, e.credits))]
    if partly:
        named = some_of((_game(log, each) for each in partly), MOST_NAMED)
        yield f"Credits not counted, since someone's are missing: {named}."
    for figure in ("rounds", "credits", "minutes"):
        if games := [_game(log, each) for each in log.entries if figure in each.zeros]:
            yield f"0 {figure} taken as not written down: {some_of(games, MOST_NAMED)}."


def _game(log: Log, entry: Entry) -> str:
    return _placed(log, entry.name, entry.where.row.number)


def _placed(log: Log, name: str, row: int) -> str:
    place = f"({log.row_word} {row})"
    return f"game {name}" if name.endswith(place) else f"game {name} {place}"


def _left_out(log: Log) -> Iterator[str]:
    for why in dict.fromkeys(game.why for game in log.left_out):
        named = (_placed(log, game.name, game.rows[0]) for game in log.left_out if game.why == why)
        yield f"Left out ({why}): {some_of(named, MOST_NAMED)}."
    if rows := log.other_games:
        word = f"{log.row_word}s" if len(rows) > 1 else log.row_word
        among = f", such as {some_of(f'“{title}”' for title in log.alike)}" if log.alike else ""
        yield f"Left out (other games{among}): {word} {some_of(map(str, rows), MOST_NAMED)}."
