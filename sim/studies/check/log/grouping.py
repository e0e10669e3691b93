"""Which of a log's rows make one game. Two games are never taken for one, nor one made up."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from sim.inputs.errors import InputError
from sim.inputs.rows import Row
from sim.inputs.text import fold
from sim.studies.check.log.cells import Cell, is_count, names_several, number_cell, number_of
from sim.studies.check.log.columns import COLUMNS, NUMBERS, OCCASIONS
from sim.studies.check.log.summaries import check_no_sum_of_players, check_no_summaries

TWO_GAMES = 4
"""The fewest players' rows that could be two games."""
_LABELS = (*OCCASIONS, *NUMBERS, "title")


class Key(NamedTuple):
    occasion: tuple[str, ...]
    number: tuple[str, ...]


@dataclass
class Rows:
    """Those of one game."""

    key: Key
    rows: list[Row] = field(default_factory=list)
    name: str = ""


def is_label(row: Row) -> bool:
    """Whether it has nothing but a date or a game's number, as a heading for the rows below has."""
    return not any(cell for name, cell in row.cells.items() if name not in _LABELS)


def keyed(rows: Sequence[Row], by_player: bool) -> Iterator[tuple[Key, Row]]:
    """A date or a number may be on its first row only, as a merged cell is saved."""
    occasion, number = ("",) * len(OCCASIONS), tuple[str, ...]()
    for row in rows:
        now = tuple(row.text(name) or last for name, last in zip(OCCASIONS, occasion, strict=True))
        number = number_of(row) or (number if by_player and now == occasion else ())
        occasion = now
        yield Key(occasion, number), row


def games_by_row(rows: Sequence[Row]) -> list[Rows]:
    games = [
        Rows(key, [row])
        for key, row in keyed(rows, by_player=False)
        if number_of(row) or not is_label(row)
    ]
    played = [game for game in games if not is_label(game.rows[0])]
    check_no_summaries([game.rows[0] for game in played], by_player=False)
    seen: set[Key] = set()
    for game in played:
        if game.key.number and game.key in seen:
            if not _is_first(game.key):
                raise number_cell(game.rows[0]).error(
                    f"game '{game.key.number[-1]}' already has a row. Delete a copy, give each "
                    "game a number of its own, or rename this column 'notes'."
                )
            seen.clear()  # a new night, though the log has no dates
        seen.add(game.key)
    return _named(games)


def games_by_player(rows: Sequence[Row]) -> list[Rows]:
    games: list[Rows] = []
    latest: dict[Key, Rows] = {}
    check_no_summaries([row for row in rows if not is_label(row)], by_player=True)
    for key, run in _runs(rows):
        if key in latest and not _has_seats(run):
            raise number_cell(run[0]).error(
                f"game '{' '.join(key.number or key.occasion).strip()}' also has rows further up. "
                "Give each game a number or a date of its own, and keep its rows together or add "
                "a 'seat' column."
            )
        for row in run:
            if key not in latest or _is_seat_taken(row, latest[key].rows):
                games.append(Rows(key))
                latest[key] = games[-1]
            latest[key].rows.append(row)
    for game in games:
        _check_one_game(game)
    labels = (Rows(key, [row]) for key, row in keyed(rows, by_player=True) if key not in latest)
    games += (game for game in labels if number_of(game.rows[0]))
    return _named(sorted(games, key=lambda game: game.rows[0].number))


def _runs(rows: Sequence[Row]) -> list[tuple[Key, list[Row]]]:
    """A row with only its game's number is a player of whom nothing is known, or a heading."""
    runs: list[tuple[Key, list[Row]]] = []
    for key, pairs in groupby(keyed(rows, by_player=True), key=lambda pair: pair[0]):
        run = [row for _, row in pairs]
        if all(map(is_label, run)):
            continue
        if not any(map(number_of, run[1:])) or not number_of(run[0]):
            run = [r for r in run if not is_label(r) or (number_of(r) and r is not run[0])]
        if runs and runs[-1][0] == key:
            run = runs.pop()[1] + run
        runs.append((key, run))
    return runs


def _has_seats(rows: Sequence[Row]) -> bool:
    return all(Cell.of(row, "seat").known for row in rows)


def _is_seat_taken(row: Row, game: Sequence[Row]) -> bool:
    """A first seat that comes again, in a game that has two or more, begins another."""
    return len(game) > 1 and row.text("seat") == game[0].text("seat") != ""


def _is_first(key: Key) -> bool:
    return bool(key.number and re.fullmatch(r"\D*0*1", key.number[-1]))


def _check_one_game(game: Rows) -> None:
    rows, key = game.rows, game.key
    may_be_two = len(rows) >= TWO_GAMES and not _has_seats(rows)
    if not key.number and (may_be_two or not (any(key.occasion) or _has_seats(rows))):
        raise rows[0].error(
            "game",
            "with a row for each player, this column must say which game each is in. Number "
            "the games, or give each one row that lists its players, as in 12|9|7.",
        )
    check_no_sum_of_players(rows)
    seen: set[str] = set()
    for cell in filter(None, map(_own_name, rows)):
        if fold(cell.text) in seen:
            raise _two_games(cell.row, f"'{cell.text}' comes twice")
        seen.add(fold(cell.text))
    if may_be_two and _is_first(key):
        _check_unbroken(rows)


def _own_name(row: Row) -> Cell | None:
    """The name of the row's player. Apps call all who have none by one word."""
    cell = Cell.of(row, "player" if "player" in row.cells else "players")
    if cell.column == "players" and (is_count(cell) or names_several(cell)):
        return None
    return cell if cell.known and not re.match(r"anonym|guest|bot$", fold(cell.text)) else None


def _check_unbroken(rows: Sequence[Row]) -> None:
    """A gap, or a change in a column that we do not read, may be where another night begins."""
    gaps = [after.number > row.number + 1 for row, after in pairwise(rows)]
    if sum(gaps) == 1 and not (gaps[0] or gaps[-1]):
        raise _two_games(rows[gaps.index(True) + 1], "there is a break above this row")
    for heading in filter(lambda heading: not COLUMNS.is_own(heading), rows[0].others):
        cells: list[str] = []
        for row in rows:
            cells.append(row.others[heading] or (cells[-1] if cells else ""))
        runs = [len([*run]) for _, run in groupby(cells)]
        if cells[0] and len(runs) > 1 and min(runs) > 1:
            raise _two_games(
                rows[runs[0]],
                f"'{heading}' changes here. If that is the date, head it 'date', and if it makes "
                "no difference, 'notes'",
            )


def _two_games(row: Row, sign: str) -> InputError:
    return number_cell(row).error(
        f"this could be one game or two, since {sign}. Give each game a number of its own, and "
        "keep its rows together."
    )


def _named(games: list[Rows]) -> list[Rows]:
    """By their numbers, with the date or else the row where that is not enough."""
    any_number = any(game.key.number for game in games)
    for place, game in enumerate(games, start=1):
        game.name = " ".join(game.key.number) or (f"#{place}" if any_number else str(place))
    plain = [game.name for game in games]
    for by_row in (False, True):
        times = Counter(game.name for game in games)
        for game, name in zip(games, plain, strict=True):
            when = " ".join(filter(None, game.key.occasion)).replace(" 00:00:00", "")
            if times[game.name] > 1 and (when or by_row):
                game.name = f"{name} ({f'row {game.rows[0].number}' if by_row else when})"
    return games
