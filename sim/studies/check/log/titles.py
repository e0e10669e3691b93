"""Telling the plays of our game from the others in one log."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz.distance import OSA

from sim.inputs.errors import InputError
from sim.inputs.rows import Row
from sim.inputs.tables import Table
from sim.inputs.text import fold
from sim.studies.check.log.columns import filled, passed_over, renamed
from sim.studies.check.log.grouping import is_label

MOST_NAMED = 5


def of_our_game(table: Table, title: str, where: str) -> tuple[Table, list[Row]]:
    """The table without the plays of other games, and those plays."""
    table = _with_titles(table, title)
    if _has_own_titles(table, title):
        table = passed_over(table, "title")
    if not filled(table, "title"):
        return _without_titles(table, where), []
    table = passed_over(table, "game id")
    titles: list[str] = []
    for row in table.rows:
        # With a row for each player, only a game's first may have its title.
        follows = titles and not any(row.text(name) for name in ("play", "game", "date"))
        titles.append(row.text("title") or (titles[-1] if follows else ""))
    ours = _our_title([*dict.fromkeys(filter(None, titles))], title, table, where)
    rows: tuple[list[Row], list[Row]] = [], []
    for row, each in zip(table.rows, titles, strict=True):
        if not each and not is_label(row) and len(set(map(_key, filter(None, titles)))) > 1:
            raise row.bad("title", "the name of the game that was played")
        rows[bool(each) and _key(each) != ours].append(row)
    return replace(table, rows=rows[0]), rows[1]


def titles_like(title: str, others: Sequence[Row]) -> list[str]:
    """Those of the other games that may be ours all the same, for the user to judge."""
    titles = dict.fromkeys(row.text("title") for row in others)
    ours = _key(title)
    return [each for each in titles if ours in _key(each) or OSA.distance(ours, _key(each)) <= 2]


def _with_titles(table: Table, title: str) -> Table:
    """A column headed "Game" or "Name" may hold titles, and not a game's number or a player."""
    if "title" in table.columns:
        return table
    for name in ("game", "player"):
        keys = [*map(_key, filled(table, name))]
        # Our title followed by 1, 2 and so on numbers the games.
        are_titles = _key(title) in keys or (
            any(_key(title) in key for key in keys)
            and not (len(set(keys)) > 1 and all(_key(title) in key for key in keys))
        )
        if are_titles or (name == "game" and _has_words_for_games(table)):
            return renamed(table, name, "title")
    return table


def _has_own_titles(table: Table, title: str) -> bool:
    """Whether they are like "Opening night". The fleets then show whose plays these are."""
    has_fleets = any(filled(table, name) for name in table.columns if name.startswith("fleet"))
    keys = [*map(_key, filled(table, "title"))]
    is_plain = fold(table.columns.get("title", "")) == "title"
    return is_plain and has_fleets and not any(_key(title) in key for key in keys)


def _has_words_for_games(table: Table) -> bool:
    """Whether the column "game" has words that cannot be the names of single plays."""
    games = filled(table, "game")
    if not games or any(re.search(r"\d", game) or len(game) < 3 for game in games):
        return False
    dated = {(row.text("game"), row.text("date")) for row in table.rows}
    again = [game for game, date in dated if game and date]
    return bool(filled(table, "play")) or len(set(again)) < len(again)


def _without_titles(table: Table, where: str) -> Table:
    """Beside a play's own number, a game's id stands for its title."""
    if not filled(table, "play"):
        return table
    if len(set(filled(table, "game id"))) > 1:
        raise InputError(
            f"{where}: the column '{table.columns['game id']}' shows plays of several games, and "
            "no column names them. Add one headed 'game name', or keep one game's rows."
        )
    return passed_over(table, "game id")


def _our_title(titles: list[str], title: str, table: Table, where: str) -> str:
    keys = {_key(each): each for each in titles}
    alike = [key for key in keys if _key(title) in key]
    if _key(title) in keys or len(alike) == 1:
        return _key(title) if _key(title) in keys else alike[0]
    found = [keys[key] for key in alike] or titles
    named = ", ".join(f"'{each}'" for each in found[:MOST_NAMED])
    raise InputError(
        f"{where}: we cannot tell which plays are of {title}. Under '{table.columns['title']}' it "
        f"has {named}{' and more' if len(found) > MOST_NAMED else ''}. If every row is a play of "
        f"{title}, head that column 'notes'. If not, name those to be checked '{title}'."
    )


def _key(title: str) -> str:
    return re.sub(r"[\W_]", "", fold(title))
