"""From a log's rows to its games, whether it has a row for each game or for each player."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from sim.core.errors import InputError
from sim.core.sheets import Row
from sim.studies.logbook.cells import (
    FORGOTTEN,
    MOST_PLAYERS,
    Cell,
    credits_in,
    credits_of,
    fleets_in,
    minutes_of,
    players_of,
    rounds_of,
)
from sim.studies.logbook.columns import Columns, read_table

MOST_GAMES = 2000


@dataclass(frozen=True)
class Entry:
    """One game as it was written down. A figure that was not is NaN."""

    name: str
    where: Cell
    """What an error about the whole game points to."""
    fleets: Sequence[Cell]
    credits: Sequence[float]
    """Both by seat, or by team. They are empty if the log does not say how many played."""
    rounds: float
    minutes: float
    head_count: Cell | None
    """Its number of players, if the log has that too."""

    @property
    def has_figures(self) -> bool:
        """Credits count only if everyone's are known."""
        credits = sum(self.credits) if self.credits else math.nan
        return not all(map(math.isnan, (self.rounds, self.minutes, credits)))


@dataclass(frozen=True)
class Log:
    entries: list[Entry]
    without_figures: list[str]
    """The names of the games that are left out."""
    unread: list[str]
    """The user's own columns."""
    cells: list[dict[str, str]]
    """All that was read, row by row."""


def read_log(path: Path, ship_names: Sequence[str]) -> Log:
    columns, rows = read_table(path)
    reader = _Reader(columns, ship_names)
    games = reader.games(rows)
    if len(games) > MOST_GAMES:
        raise InputError(
            f"{path} has {len(games):,} games, and the most that can be checked is "
            f"{MOST_GAMES:,}. Split it, or keep the latest."
        )
    entries = [reader.entry(name, own) for name, own in games.items()]
    if not (played := [entry for entry in entries if entry.has_figures]):
        raise InputError(
            f"{path} has no game with its rounds, its minutes or everyone's credits. Fill in some."
        )
    left_out = [entry.name for entry in entries if not entry.has_figures]
    cells = [{name: row.text(name) for name in columns.read} for row in rows]
    return Log(played, left_out, columns.unread, cells)


@dataclass
class _Reader:
    columns: Columns
    ship_names: Sequence[str]
    by_player: bool = False

    def games(self, rows: Sequence[Row]) -> dict[str, list[Row]]:
        """The rows of each game, by its name."""
        self.by_player = self._is_by_player(rows)
        return self._grouped(rows) if self.by_player else self._one_each(rows)

    def entry(self, name: str, rows: Sequence[Row]) -> Entry:
        columns = self.columns
        where = Cell.of(rows[0], columns.plain.get("game", columns.read[0]))
        if self.by_player:
            seated = self._seated(name, rows)
            fleets = [self._cell(row, "fleet") for row in seated]
            credits = [self._cell(row, "credits") for row in seated]
        else:
            fleets, credits = self._players(rows[0])
        rounds = self._of_game(name, rows, "rounds", rounds_of)
        minutes = self._of_game(name, rows, "minutes", minutes_of)
        scores = [credits_of(cell) for cell in credits]
        return Entry(name, where, fleets, scores, rounds, minutes, self._head_count(rows[0]))

    def _cell(self, row: Row, meaning: str) -> Cell:
        return Cell.of(row, self.columns.plain.get(meaning))

    def _listed(self, row: Row, meaning: str) -> list[Cell]:
        """The fleets or the credits of every player that the row names."""
        if seats := self.columns.numbered.get(meaning):
            cells = [Cell.of(row, seats[seat]) for seat in sorted(seats)]
            while cells and cells[-1].empty:
                cells.pop()
            return cells
        cell = self._cell(row, meaning)
        return fleets_in(cell, self.ship_names) if meaning == "fleet" else credits_in(cell)

    def _is_by_player(self, rows: Sequence[Row]) -> bool:
        """By most of its rows, so that a slip in one is reported as a slip."""
        if self.columns.numbered:
            return False
        listed = (
            max(len(self._listed(row, each)) for each in ("fleet", "credits")) for row in rows
        )
        if counts := list(filter(None, listed)):
            return 2 * counts.count(1) > len(counts)
        names = list(filter(None, (self._cell(row, "game").text for row in rows)))
        return "seat" in self.columns.plain or len(set(names)) < len(names)

    def _one_each(self, rows: Sequence[Row]) -> dict[str, list[Row]]:
        games: dict[str, list[Row]] = {}
        for number, row in enumerate(rows, start=1):
            cell = self._cell(row, "game")
            name = cell.text or (f"#{number}" if cell.column else str(number))
            if name in games:
                raise cell.error(
                    f"game '{name}' already has a row. Give each game a name or number of its own, "
                    "or rename this column 'notes'."
                )
            games[name] = [row]
        return games

    def _grouped(self, rows: Sequence[Row]) -> dict[str, list[Row]]:
        """A game's name may be written on its first row only, as a merged cell is saved."""
        if rows and not self._cell(rows[0], "game").text:
            raise rows[0].error(
                self.columns.plain.get("game", "game"),
                "with a row for each player, this column must say which game each is in. Number "
                "the games, or give each one row that lists its players, as in 12|9|7.",
            )
        names: list[str] = []
        for row in rows:
            names.append(self._cell(row, "game").text or names[-1])
        games: dict[str, list[Row]] = {}
        for name, named in groupby(zip(names, rows, strict=True), key=lambda pair: pair[0]):
            together = [row for _, row in named]
            if name in games and not self._cell(together[0], "seat").known:
                raise self._cell(together[0], "game").error(
                    f"game '{name}' also has rows further up. Give each game a number of its own, "
                    "and keep its rows together or add a 'seat' column."
                )
            games.setdefault(name, []).extend(together)
        return games

    def _seated(self, name: str, rows: Sequence[Row]) -> Sequence[Row]:
        for row in rows:
            if len(self._listed(row, "credits")) > 1:
                raise row.bad(
                    self.columns.plain["credits"], "one player's credits, as most rows do"
                )
        cells = [self._cell(row, "seat") for row in rows]
        if not any(cell.known for cell in cells):
            return rows
        seated: dict[float, Row] = {}
        for cell in cells:
            seat = cell.whole(0, MOST_PLAYERS)
            if not 1 <= seat <= len(rows) or seat in seated:
                wanted = f"each of game {name}'s seats once, from 1 to its {len(rows)} rows"
                raise cell.row.bad(cell.column, wanted)
            seated[seat] = cell.row
        return [seated[seat] for seat in sorted(seated)]

    def _players(self, row: Row) -> tuple[list[Cell], list[Cell]]:
        """The fleets and the credits of a game that has one row, in lists of one length."""
        lists = {meaning: self._listed(row, meaning) for meaning in ("fleet", "credits")}
        heads = self._head_count(row)
        count = max(map(len, lists.values())) or (players_of(heads) if heads else 0)
        for meaning, cells in lists.items():
            if 0 < len(cells) < count and meaning not in self.columns.numbered:
                raise cells[0].error(
                    f"the row has {count} players, and this cell lists {len(cells)}. Put | between "
                    f"the players, and {FORGOTTEN} for one that nobody wrote down."
                )
            cells += [Cell.of(row, None)] * (count - len(cells))
        for fleet, credits in zip(*lists.values(), strict=True):
            if fleet.empty and credits.empty and (gap := fleet if fleet.column else credits).column:
                raise gap.error(
                    f"a player is left empty. Close the gap, or write {FORGOTTEN} if someone "
                    "played there."
                )
        return lists["fleet"], lists["credits"]

    def _head_count(self, row: Row) -> Cell | None:
        """The column may as well hold the players' names."""
        cell = self._cell(row, "players")
        return cell if cell.text[:1].isdecimal() else None

    def _of_game(
        self, name: str, rows: Sequence[Row], meaning: str, read: Callable[[Cell], float]
    ) -> float:
        """Written on any of the game's rows, or on all of them."""
        cells = [cell for row in rows if (cell := self._cell(row, meaning)).known]
        for cell in cells[1:]:
            if read(cell) != read(cells[0]):
                raise cell.error(
                    f"game {name} has '{cell.text}' here and '{cells[0].text}' further up. Write "
                    f"a game's {meaning} once, or the same on each of its rows."
                )
        return read(cells[0]) if cells else math.nan
