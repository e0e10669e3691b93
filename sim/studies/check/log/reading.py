"""From a log's file to its games, with an account of all that is not among them."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sim.inputs.columns import Column
from sim.inputs.errors import InputError
from sim.inputs.rows import Row
from sim.inputs.tables import NO_FIGURES, Table, Unread, read_table
from sim.inputs.text import fold
from sim.studies.check.log.cells import Cell, is_count, is_ticked, names_several, number_of
from sim.studies.check.log.columns import COLUMNS, filled, opponents, passed_over, renamed, settled
from sim.studies.check.log.entries import Entry, EntryReader
from sim.studies.check.log.exports import SUFFIXES, read_export
from sim.studies.check.log.grouping import Rows, games_by_player, games_by_row, is_label, keyed
from sim.studies.check.log.timers import doubtful_times
from sim.studies.check.log.titles import of_our_game, titles_like

MOST_GAMES = 2000
NO_FIGURE = "no rounds, minutes or full credits"
_PEOPLE = ("player", "username", "opponents")


class LeftOut(NamedTuple):
    """A game that no figure comes from."""

    name: str
    rows: Sequence[int]
    why: str


@dataclass(frozen=True)
class Log:
    entries: list[Entry]
    columns: dict[str, str]
    """By our name for each that is read and filled, the user's heading."""
    unread: list[Unread]
    left_out: list[LeftOut]
    other_games: list[int]
    """The rows that are plays of something else."""
    alike: list[str]
    """The titles among those that are like our game's."""
    doubtful: list[Entry]
    """The games whose minutes are not counted, as they were written down."""
    cells: list[dict[str, str]]
    """All that was read of our game, row by row, but for people's names."""
    row_word: str = "row"


def read_log(
    path: Path, ship_names: Sequence[str], title: str, settings: Collection[str] = ()
) -> Log:
    """`title` is that of the game to be checked, and `settings` the names of its settings."""
    is_app_file = path.suffix.lower() in SUFFIXES
    table = read_export(path) if is_app_file else read_table(path, COLUMNS)
    if not table.rows:
        raise InputError(f"{path} has no games under its header. Add a row for each game.")
    table, others = of_our_game(table, title, str(path))
    table = settled(table, str(path), ship_names)
    is_export = _is_export(table)
    reader = EntryReader(table, ship_names, is_export)
    by_player = _is_by_player(table, reader)
    table = passed_over(table, *opponents(table)) if by_player else _without_one_player(table)
    games = (games_by_player if by_player else games_by_row)(table.rows)
    if len(games) > MOST_GAMES:
        raise InputError(
            f"{path} has {len(games):,} games, and the most that can be checked is "
            f"{MOST_GAMES:,}. Split it, or keep the latest."
        )
    entries, left_out = _entries(games, reader, by_player, is_export)
    entries, doubtful = _without_doubtful_times(entries)
    if not entries:
        raise _nothing_to_check(path, left_out, doubtful)
    if not any(entry.fleets for entry in entries):
        _check_no_scores_unread(path, table, settings)
    return Log(
        entries,
        {name: heading for name, heading in table.columns.items() if filled(table, name)},
        [*table.unread, *_stray_labels(table, games, by_player)],
        left_out,
        [row.number for row in others],
        titles_like(title, others),
        doubtful,
        [*map(_recorded, table.rows)],
        "play" if is_app_file else "row",
    )


def _is_export(table: Table) -> bool:
    """Whether it has a column that apps write, and people seldom do."""
    has_id = fold(table.columns.get("play", "")).endswith("id")
    return has_id or any(name.startswith(("title", "start position")) for name in table.columns)


def _is_by_player(table: Table, reader: EntryReader) -> bool:
    """By most of its rows, so that a slip in one is reported as a slip."""
    if reader.has_seat_columns:
        return False
    rows = [row for row in table.rows if not is_label(row)]
    keys = [key for key, _ in keyed(rows, by_player=True)]
    listed = (max(len(reader.listed(row, kind)) for kind in ("fleet", "credits")) for row in rows)
    if counts := list(filter(None, listed)):
        return 2 * counts.count(1) > len(counts)
    if filled(table, "seat"):
        return True
    names = [Cell.of(row, name) for row in rows for name in ("players", "player")]
    if any(map(names_several, names)):
        return False
    named = [cell for cell in names if cell.known and not is_count(cell)]
    if (named or filled(table, "player")) and not opponents(table):
        return any(key == after and any(map(any, key)) for key, after in pairwise(keys))
    together = [
        _may_be_one_game(row, after)
        for (key, row), (next_key, after) in pairwise(zip(keys, rows, strict=True))
        if key == next_key and number_of(after)
    ]
    return bool(together) and all(together)


def _without_one_player(table: Table) -> Table:
    """In a game's only row, a seat tells nothing, nor does one name with no opponent's."""
    is_list = any(names_several(Cell.of(row, "player")) for row in table.rows)
    if is_list and "players" not in table.columns:
        table = renamed(table, "player", "players")
    return passed_over(table, "seat", *([] if opponents(table) else ["player"]))


def _may_be_one_game(row: Row, after: Row) -> bool:
    figures = ("rounds", "minutes", "hours", "time")
    return all(len({row.text(name), after.text(name)} - {""}) < 2 for name in figures)


def _entries(
    games: Sequence[Rows], reader: EntryReader, by_player: bool, is_export: bool
) -> tuple[list[Entry], list[LeftOut]]:
    read = {game.name: reader.entry(game, by_player) for game in games if not _set_aside(game)}
    sizes = {len(entry.fleets) for entry in read.values() if entry.has_figures} - {0, 1}
    entries, left_out = [], []
    for game in games:
        if why := _set_aside(game) or _lacking(read[game.name], sizes, is_export):
            left_out.append(LeftOut(game.name, [row.number for row in game.rows], why))
        else:
            entries.append(read[game.name])
    return entries, left_out


def _set_aside(game: Rows) -> str:
    """Why the log itself says that it is not one whole game, if it does."""
    for row in game.rows:
        if is_ticked(Cell.of(row, "incomplete")) or is_ticked(Cell.of(row, "finished")) is False:
            return "not finished"
        if is_ticked(Cell.of(row, "ignored")):
            return "marked as not for statistics"
        if row.whole("quantity", 0, MOST_GAMES, blank=1) != 1:
            return "a quantity other than 1"
    return ""


def _lacking(entry: Entry, sizes: set[int], is_export: bool) -> str:
    """People often enter only themselves in an app, or nobody. In a log, that is a slip."""
    if not entry.has_figures:
        return NO_FIGURE
    if is_export and len(entry.fleets) == 1:
        return "only one player"
    if is_export and not entry.fleets and len(sizes) > 1:
        return "no number of players"
    return ""


def _without_doubtful_times(entries: Sequence[Entry]) -> tuple[list[Entry], list[Entry]]:
    figures = np.array([(e.minutes, len(e.fleets), e.rounds) for e in entries], float)
    doubts = list(zip(entries, doubtful_times(*figures.reshape(-1, 3).T), strict=True))
    kept = (replace(entry, minutes=math.nan) if doubt else entry for entry, doubt in doubts)
    return [e for e in kept if e.has_figures], [entry for entry, doubt in doubts if doubt]


def _nothing_to_check(
    path: Path, left_out: Sequence[LeftOut], doubtful: Sequence[Entry]
) -> InputError:
    if doubtful:
        times = " and ".join(f"{entry.minutes:g}" for entry in doubtful)
        return InputError(
            f"{path} has no figure to check but {times} minutes, which may be from a forgotten "
            "timer. Mend what is wrong, or log more games."
        )
    reasons = "; ".join(dict.fromkeys(game.why for game in left_out if game.why != NO_FIGURE))
    return InputError(
        f"{path} has no game with its rounds, its minutes or everyone's credits"
        f"{f', but for those left out ({reasons})' if reasons else ''}. Fill in some, under a "
        f"header such as: {COLUMNS.example}"
    )


def _check_no_scores_unread(path: Path, table: Table, settings: Collection[str]) -> None:
    """Scores under the players' own names would tell how many played, where we would guess."""
    known = set(map(_stem, settings))
    tops = (top for top in _others(table) if _stem(top) not in known)
    columns = (Column(top, "", [row.others[top] for row in table.rows]) for top in tops)
    if len(scores := [column.title for column in columns if column.holds_numbers]) > 1:
        raise InputError(
            f"{path} does not say how many played, and the columns {' and '.join(scores)} may be "
            "their scores. If they are, head them 'credits 1', 'credits 2' and so on. If not, "
            "add a column 'players' with the number who played."
        )


def _stem(name: str) -> str:
    """The same for the heading "Blips" and the setting blip_count."""
    return fold(name).replace("_", " ").removesuffix(" count").removesuffix("s")


def _others(table: Table) -> list[str]:
    return [heading for heading in table.rows[0].others if not COLUMNS.is_own(heading)]


def _stray_labels(table: Table, games: Sequence[Rows], by_player: bool) -> list[Unread]:
    """The rows with only a date or a number, and no game under them."""
    used = {row.number for game in games for row in game.rows}
    keys = {game.key.occasion for game in games}
    return [
        Unread("row", str(row.number), NO_FIGURES, tuple(filter(None, row.cells.values())))
        for key, row in keyed(table.rows, by_player)
        if row.number not in used and key.occasion not in keys
    ]


def _recorded(row: Row) -> dict[str, str]:
    """Results are passed round, so they keep nobody's name."""
    return {
        _heading(row, name): cell
        for name, cell in row.cells.items()
        if not name.startswith(_PEOPLE) or is_count(Cell.of(row, name))
    }


def _heading(row: Row, name: str) -> str:
    """The user's own, unless several columns share it, as each player's fields do in an export."""
    heading = row.headings[name]
    return heading if [*row.headings.values()].count(heading) == 1 else name
