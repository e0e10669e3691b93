"""The columns that a log may have, as people and their apps head them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sim.inputs.columns import Columns
from sim.inputs.errors import InputError
from sim.inputs.numbers import any_number
from sim.inputs.tables import Table, Unread
from sim.inputs.text import fold

MOST_SEATS = 20
OCCASIONS = ("date", "week", "day", "session", "table")
"""A game's number may start again whenever one of these changes."""
NUMBERS = ("play", "game", "game id")
"""Any of these may number the games."""

_TIMES = [
    f"{whose}{word}"
    for whose in ("", "game ", "play ", "playing ")
    for word in ("duration", "length", "time")
]
_IN_EVERY_LOG = {
    "game": ("game no", "game nr", "game number"),
    "seat": ("start position", "starting position", "seat order", "turn order", "player order"),
    "fleet": ("army", "army list", "fleet list", "starting fleet"),
    "credits": ("score", "final score", "final credits", "total score"),
    "rounds": ("rounds played", "number of rounds", "no of rounds"),
    "minutes": (
        "mins",
        *(word for word in _TIMES if word != "time"),
        *(f"{word} {unit}" for word in _TIMES for unit in ("min", "mins", "minutes", "in minutes")),
    ),
}
_UNCLEAR = {
    "round": "Head it 'rounds' if it is how many a game lasted, 'session' if it is a tournament's",
    "games": "Head it 'game' if it numbers the games, 'quantity' if it counts them",
    "plays": "Head it 'game' if it numbers the games, 'quantity' if it counts them",
    "seats": "Head it 'seat' if it is the turn order, 'players' if it is how many played",
}
_IN_SOME = {
    "play": ("play id", "play no", "play number", "match", "match no"),
    "game id": ("object id", "bgg id"),
    "title": ("game name", "game title", "board game", "object name", "item name"),
    "date": ("play date", "game date", "date played", "played on"),
    "week": (),
    "day": ("game day",),
    "session": ("night", "game night", "evening", "event"),
    "table": (),
    "players": ("names", "player names", "who played"),
    "player count": ("number of players", "no of players", "num players", "# of players"),
    "player": ("name", "player name"),
    "opponents": ("opponent", "against", "vs"),
    "time": (),
    "hours": tuple(f"{word} {unit}" for word in _TIMES for unit in ("h", "hrs", "hours")),
    "quantity": ("qty",),
    "incomplete": ("unfinished", "abandoned"),
    "finished": ("complete", "completed"),
    "ignored": ("no win stats", "ignore", "ignore for stats"),
} | dict.fromkeys(_UNCLEAR, ())
_OF_A_SEAT = {
    "fleet": ("fleet", "army"),
    "credits": ("credits", "score"),
    "start position": ("seat", "start position", "seat order", "turn order"),
    "player": ("", "name"),
    "username": ("username",),
    "opponents": ("opponent",),
}
_OF_A_PLAYER = r"colou?r|new|wins?|won|winners?|rating|rank|place|team|side|role|user ?(id|name)"
_OWN = (
    rf"((p|player|seat) ?\d+ )?({_OF_A_PLAYER})( \d+)?|(first|start|starting|winning) \w+"
    r"|game (type|mode|version|variant|setup|rules|result|winner|start|end)"
    r"|fleet (name|cost|points|size|value)|(score|credits?) (difference|diff|margin|gap)"
    r"|.* percentile|heat"
    r"|(.* )?(fun|balance|enjoyment|clarity|tension|difficulty|complexity|rating|version)( .*)?"
)


def _headings(seat: int, words: Sequence[str]) -> list[str]:
    """As "score 2", "score B", "player 2 score" and "score p2"."""
    whose = [f"{word} {seat}" for word in ("p", "player", "seat")]
    marks = [seat, *"abcd"[seat - 1 : seat]]
    whose += [f"player {letter}" for letter in marks[1:]]
    pairs = [(word, who) for word in words for who in whose]
    numbered = [f"{word} {mark}" for word in words if word not in ("", "seat") for mark in marks]
    return [*numbered, *map(" ".join, pairs), *(f"{who} {word}" for word, who in pairs)]


_SEATS = {
    f"{kind} {seat}": _headings(seat, words)
    for kind, words in _OF_A_SEAT.items()
    for seat in range(1, MOST_SEATS + 1)
}
COLUMNS = Columns(
    _IN_EVERY_LOG | _IN_SOME | _SEATS,
    label="game",
    example="game,seat,fleet,credits,rounds,minutes",
    needs_label=False,
    own=_OWN,
    incidental=[*_IN_SOME, *(name for name in _SEATS if not name.startswith(("fleet", "credits")))],
)


def by_seat(table: Table, kind: str) -> dict[int, str]:
    """The table's columns such as "credits 2", by their numbers."""
    names = {seat: f"{kind} {seat}" for seat in range(1, MOST_SEATS + 1)}
    return {seat: name for seat, name in names.items() if name in table.columns}


def opponents(table: Table) -> list[str]:
    """Its filled columns "opponents", "opponents 1" and so on."""
    return [name for name in table.columns if name.startswith("opponents") and filled(table, name)]


def filled(table: Table, name: str) -> list[str]:
    return [row.text(name) for row in table.rows if not row.is_none(name)]


def passed_over(table: Table, *names: str) -> Table:
    """With these columns among those that are not read."""
    rows = [
        replace(row, cells={name: cell for name, cell in row.cells.items() if name not in names})
        for row in table.rows
    ]
    unread = [Unread("column", table.columns[name]) for name in names if filled(table, name)]
    columns = {name: heading for name, heading in table.columns.items() if name not in names}
    return Table(rows, columns, [*table.unread, *unread])


def renamed(table: Table, old: str, new: str) -> Table:
    """With one column read as another."""

    def moved(by_column: Mapping[str, str]) -> dict[str, str]:
        return {new if name == old else name: text for name, text in by_column.items()}

    columns = moved(table.columns)
    rows = [
        replace(row, cells=moved(row.cells), headings=columns, unflattened=moved(row.unflattened))
        for row in table.rows
    ]
    return Table(rows, columns, table.unread)


def settled(table: Table, where: str, ship_names: Sequence[str]) -> Table:
    """With no column left that could mean two things."""
    table = _without_factions(table, ship_names)
    _check_opponents(table, where)
    for name, cure in _UNCLEAR.items():
        if filled(table, name):
            raise InputError(
                f"{where}: the column '{table.columns[name]}' could mean two things. {cure}, "
                "or else 'notes'."
            )
    timed = any(filled(table, name) for name in ("minutes", "hours"))
    if timed or all(map(_is_time_of_day, filled(table, "time"))):
        table = passed_over(table, "time")
    _check_one(table, where, [name for name in ("minutes", "hours") if filled(table, name)])
    for kind in ("fleet", "credits"):
        if seats := by_seat(table, kind):
            _check_one(table, where, [*([kind] if filled(table, kind) else []), seats[min(seats)]])
            if sorted(seats) != list(range(1, len(seats) + 1)):
                named = _quoted(table, [*seats.values()])
                raise InputError(f"{where}: the columns {named} skip a seat. Number them from 1.")
    if not by_seat(table, "credits") and not filled(table, "credits"):
        _check_names(table, where)
    return table


def _without_factions(table: Table, ship_names: Sequence[str]) -> Table:
    """A column headed "army" holds fleets only if it counts or names some ship."""
    armies = [name for name, heading in table.columns.items() if "army" in fold(heading)]
    ship = "|".join([r"\d ?x? ?[^\W\d]", *(re.escape(fold(name)) for name in ship_names)])
    if any(re.search(ship, fold(cell)) for name in armies for cell in filled(table, name)):
        return table
    return passed_over(table, *armies)


def _check_opponents(table: Table, where: str) -> None:
    has_player = filled(table, "player") or by_seat(table, "player") or filled(table, "players")
    if len(named := opponents(table)) == 2 and not has_player:
        raise InputError(
            f"{where}: the columns {_quoted(table, named)} could be two players, or the opponents "
            "of a third. Head them 'player 1' and 'player 2', or add a column 'player'."
        )


def _is_time_of_day(text: str) -> bool:
    """A spreadsheet saves 38 minutes as 00:38:00, but few games start in the small hours."""
    said = fold(text)
    if re.fullmatch(r"0?[0-3]:\d\d:\d\d", said):
        return False
    return bool(re.fullmatch(r"\d\d?[:.]\d\d(:\d\d)?|\d{4}.*|.*[ap]\.?m\.?|\D+|[12]\d ?h.*", said))


def _check_one(table: Table, where: str, names: list[str]) -> None:
    if len(names) > 1:
        raise InputError(
            f"{where}: the columns {_quoted(table, names)} mean the same. Keep one, or rename one "
            "'notes'."
        )


def _check_names(table: Table, where: str) -> None:
    for seat, name in by_seat(table, "player").items():
        if (cells := filled(table, name)) and all(any_number(c) is not None for c in cells):
            raise InputError(
                f"{where}: the column '{table.columns[name]}' has numbers, where we expect names. "
                f"Head it 'credits {seat}' or 'fleet {seat}' if it holds those, or else 'notes'."
            )


def _quoted(table: Table, names: list[str]) -> str:
    return " and ".join(f"'{table.columns[name]}'" for name in names)
