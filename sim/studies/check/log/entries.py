"""One game's players and figures, from its row or from its players' rows."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sim.inputs.rows import Row
from sim.inputs.tables import Table
from sim.studies.check.log.cells import (
    FORGOTTEN,
    Cell,
    credits_in,
    credits_of,
    fleets_in,
    is_count,
    may_be_date,
    minutes_of,
    names_in,
    number_cell,
    players_of,
    rounds_of,
    seat_of,
)
from sim.studies.check.log.columns import by_seat, filled, opponents
from sim.studies.check.log.grouping import Rows
from sim.studies.check.log.named_scores import in_players_order

_LISTS = ("fleet", "credits")
_OF_A_SEAT = (*_LISTS, "start position", "player", "username")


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
    head_counts: Sequence[tuple[Cell, int]] = ()
    """Each other place that gives its number of players."""
    zeros: Sequence[str] = ()
    """The figures for which a 0 was taken to mean that nobody wrote them down."""

    @property
    def has_credits(self) -> bool:
        """They count only if everyone's are known."""
        return bool(self.credits) and not math.isnan(sum(self.credits))

    @property
    def has_figures(self) -> bool:
        return self.has_credits or not (math.isnan(self.rounds) and math.isnan(self.minutes))


class EntryReader:
    def __init__(self, table: Table, ship_names: Sequence[str], is_export: bool) -> None:
        self._ship_names, self._is_export = ship_names, is_export
        self._seats = {kind: by_seat(table, kind) for kind in _OF_A_SEAT}
        self._timed = next((name for name in ("hours", "time") if filled(table, name)), "minutes")
        self._opponents = opponents(table)
        # The marks between three scores, wherever those cannot be a date.
        self._marks = {_marks(text) for text in filled(table, "credits") if not may_be_date(text)}

    @property
    def has_seat_columns(self) -> bool:
        return any(self._seats.values())

    def listed(self, row: Row, kind: str) -> list[Cell]:
        """The fleets or the credits of every player that the row names."""
        if seats := self._seats[kind]:
            cells = [Cell.of(row, seats.get(seat, "")) for seat in range(1, max(seats) + 1)]
            while cells and (cells[-1].empty or (kind == "start position" and cells[-1].is_zero)):
                cells.pop()
            return [Cell(row, c.column, c.lines) for c in cells] if kind == "fleet" else cells
        cell = Cell.of(row, kind)
        return fleets_in(cell, self._ship_names) if kind == "fleet" else credits_in(cell)

    def entry(self, game: Rows, by_player: bool) -> Entry:
        rows = game.rows
        heads = [head for row in rows for head in self._head_counts(row, by_player)]
        fleets, credits, seats = self._of_rows(rows) if by_player else self._of_row(rows[0], heads)
        order = _seat_order(game.name, seats)
        scores = [credits_of(credits[at]) for at in order]
        rounds = self._of_game(game, "rounds", rounds_of)
        minutes = self._of_game(game, self._timed, minutes_of)
        zeros = [
            name
            for name, column, figure in (
                ("rounds", "rounds", rounds),
                ("minutes", self._timed, minutes),
            )
            if math.isnan(figure) and any(Cell.of(row, column).known for row in rows)
        ]
        if self._is_export and scores and not any(scores):  # an app's score that was never entered
            scores, zeros = [math.nan] * len(scores), [*zeros, "credits"]
        seated, where = [fleets[at] for at in order], number_cell(rows[0])
        return Entry(game.name, where, seated, scores, rounds, minutes, heads, zeros)

    def _of_rows(self, rows: Sequence[Row]) -> tuple[list[Cell], list[Cell], list[Cell]]:
        for row in rows:
            if len(self.listed(row, "credits")) > 1:
                raise row.bad("credits", "one player's credits, as most rows do")
        fleets, credits, seats = ([Cell.of(r, name) for r in rows] for name in (*_LISTS, "seat"))
        return [Cell(c.row, c.column, c.lines) for c in fleets], credits, seats

    def _of_row(
        self, row: Row, heads: Sequence[tuple[Cell, int]]
    ) -> tuple[list[Cell], list[Cell], list[Cell]]:
        """The fleets, credits and start positions of a game that has one row, all as many."""
        lists = {kind: self.listed(row, kind) for kind in _OF_A_SEAT if self._is_listed(kind)}
        self._check_no_date(row, [*(n for _, n in heads), *map(len, lists.values())])
        if any(cell.whose for cell in lists["credits"]):
            lists["credits"] = in_players_order(lists["credits"], self._names(row), lists["fleet"])
        count = max(map(len, lists.values()))
        if heads and not (count > 1 and any(lists[kind] for kind in _LISTS)):
            count = max(count, heads[0][1])
        for kind in _OF_A_SEAT:
            cells = lists.setdefault(kind, [])
            if 0 < len(cells) < count and not self._seats[kind]:
                raise cells[0].error(
                    f"the row has {count} players, and this cell lists {len(cells)}. Put | between "
                    f"the players, and {FORGOTTEN} for one that nobody wrote down."
                )
            cells += [Cell.of(row, "")] * (count - len(cells))
        for player in zip(*lists.values(), strict=True):
            gap = next((cell for cell in player if cell.column), None)
            if gap and all(cell.empty for cell in player):
                raise gap.error(
                    f"a player is left empty. Close the gap, or write {FORGOTTEN} if someone "
                    "played there."
                )
        return lists["fleet"], lists["credits"], lists["start position"]

    def _check_no_date(self, row: Row, counts: Sequence[int]) -> None:
        """`counts` are all the row's numbers of players, among them that of its credits."""
        text = row.text("credits")
        if may_be_date(text) and _marks(text) not in self._marks and counts.count(3) < 2:
            raise row.error(
                "credits",
                f"'{text}' could be three players' credits, or two that a spreadsheet took for a "
                "date. Type them again with | between the players, as in 12|9|7.",
            )

    def _names(self, row: Row) -> list[str]:
        """Those of the row's players, in the order listed."""
        for columns in (["players"], ["player", *self._seats["player"].values(), *self._opponents]):
            cells = (Cell.of(row, column) for column in columns)
            names = [name for c in cells if c.known and not is_count(c) for name in names_in(c)]
            if len(names) > 1:
                return names
        return []

    def _is_listed(self, kind: str) -> bool:
        return kind in _LISTS or bool(self._seats[kind])

    def _head_counts(self, row: Row, by_player: bool) -> list[tuple[Cell, int]]:
        """One name alone may be that of a group, or of the row's own player."""
        heads: list[tuple[Cell, int]] = []
        for name in ("player count", "players"):
            if (cell := Cell.of(row, name)).known:
                count = players_of(cell)
                is_told = by_player or any(len(self.listed(row, kind)) > 1 for kind in _LISTS)
                if count > 1 or is_count(cell) or not (is_told or heads):
                    heads.append((cell, count))
        against = [cell for name in self._opponents if not (cell := Cell.of(row, name)).empty]
        if any(cell.known for cell in against) and not by_player:
            own = max(1, len(self.listed(row, "player")) if self._seats["player"] else 0)
            heads.append((against[0], own + sum(map(players_of, against))))
        return heads

    def _of_game(self, game: Rows, column: str, read: Callable[[Cell], float]) -> float:
        """Written on any of the game's rows, or on all of them."""
        cells = [Cell.of(row, column) for row in game.rows]
        cells = [cell for cell in cells if not (self._is_export and cell.is_zero)]
        cells = [cell for cell in cells if not math.isnan(read(cell))]
        for cell in cells[1:]:
            if read(cell) != read(cells[0]):
                raise cell.error(
                    f"game {game.name} has '{cell.text}' here and '{cells[0].text}' further up. "
                    f"Write a game's {column} once, or the same on each of its rows. If these are "
                    "two games, give each a number of its own."
                )
        return read(cells[0]) if cells else math.nan


def _marks(text: str) -> str:
    return re.sub(r"\d", "", text)


def _seat_order(name: str, cells: Sequence[Cell]) -> list[int]:
    """For each seat, its player's place in the log. From the first player, play goes round."""
    count = len(cells)
    seated: dict[float, int] = {}
    for at, cell in enumerate(cells):
        if not cell.known or (cell.is_zero and cell.column != "seat"):
            continue
        if not 1 <= (seat := seat_of(cell)) <= count or seat in seated:
            wanted = f"each of game {name}'s seats once, from 1 to its {count} players"
            raise cell.row.bad(cell.column, wanted)
        seated[seat] = at
    if seated.keys() <= {1}:
        return [(seated.get(1, 0) + step) % count for step in range(count)]
    rest = [at for at in range(count) if at not in seated.values()]
    if len(rest) > 1:
        given = cells[next(iter(seated.values()))]
        raise given.error(f"game {name} gives only some seats. Give each player's, or none.")
    return [seated[seat] if seat in seated else rest[0] for seat in range(1, count + 1)]
