"""The plays that BG Stats exports as JSON and BoardGameGeek as XML, laid out as a log's table."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from sim.inputs.errors import InputError
from sim.inputs.files import read_text
from sim.inputs.rows import Row
from sim.inputs.tables import Table, Unread
from sim.inputs.text import tidy
from sim.studies.check.log.columns import MOST_SEATS

SUFFIXES = (".json", ".bgsplay", ".xml")
Fields = Mapping[str, Any]
Play = tuple[Fields, Sequence[Fields]]
"""Its own fields, and each player's."""

_OF_A_PLAY = {
    "gameRefId": "title",
    "item": "title",
    "durationMin": "minutes",
    "length": "minutes",
    "rounds": "rounds",
    "quantity": "quantity",
    "incomplete": "incomplete",
    "ignored": "ignored",
    "nowinstats": "ignored",
}
_OF_A_PLAYER = {
    "score": "credits",
    "seatOrder": "start position",
    "startPosition": "start position",
    "startposition": "start position",
    "startPlayer": "start position",
}


def read_export(path: Path) -> Table:
    """A row for each play, numbered as they come in the file."""
    text, is_xml = read_text(path), path.suffix.lower() == ".xml"
    try:
        plays = list(_bgg_plays(text) if is_xml else _bg_stats_plays(text))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, SyntaxError):
        raise InputError(
            f"{path} is not a whole export of plays from "
            f"{'BoardGameGeek' if is_xml else 'BG Stats'}. Export them again, or give a CSV table."
        ) from None
    columns: dict[str, str] = {}
    unread: dict[str, None] = {}
    rows = []
    for number, (play, players) in enumerate(plays, start=1):
        cells = {f"player {seat}": "?" for seat in range(1, len(players) + 1)}
        for column, field, value in _fields(play, players):
            if column and value and not cells.get(column):
                cells[column] = value
                columns.setdefault(column, field)
            elif not column and value not in ("", "0", "[]", "{}"):
                unread[field] = None
        rows.append(Row(f"{path}, play {number}, field", cells, columns, number))
    columns |= {name: "players" for row in rows for name in row.cells if name not in columns}
    rows = [Row(r.place, dict.fromkeys(columns, "") | r.cells, columns, r.number) for r in rows]
    return Table(rows, columns, [Unread("column", field) for field in unread])


def _fields(play: Fields, players: Sequence[Fields]) -> Iterator[tuple[str, str, str]]:
    """Our column if there is one, the field, and its text. A seat wins over "startPlayer"."""
    for field, value in play.items():
        yield _OF_A_PLAY.get(field, ""), field, _text(value)
    for seat, player in enumerate(players[:MOST_SEATS], start=1):
        for field, value in sorted(player.items(), key=lambda each: each[0] == "startPlayer"):
            kind, text = _OF_A_PLAYER.get(field), _text(value)
            is_unset = kind == "start position" and text == "0"
            yield f"{kind} {seat}" if kind else "", field, "" if is_unset else text


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(int(value))
    return "" if value is None else tidy(str(value))


def _bg_stats_plays(text: str) -> Iterator[Play]:
    export = json.loads(text)
    titles = {game["id"]: game["name"] for game in export["games"]}
    for play in export["plays"]:
        own = {field: value for field, value in play.items() if field != "playerScores"}
        players = [dict(player) for player in play.get("playerScores") or ()]
        yield own | {"gameRefId": titles[play["gameRefId"]]}, players


def _bgg_plays(text: str) -> Iterator[Play]:
    for play in ElementTree.fromstring(text).iter("play"):
        title = play.findall("item")[0].attrib["name"]
        own = play.attrib | {"item": title, "comments": play.findtext("comments", "")}
        yield own, [player.attrib for player in play.iter("player")]
