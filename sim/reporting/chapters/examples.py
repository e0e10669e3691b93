"""What to say of the games that are picked out to be watched."""

from collections.abc import Callable

from sim.reporting.sections import Chapter, Concern, Finding, Section, View
from sim.reporting.wording import Row, counted, rows
from sim.studies.bench import Tables

METHOD = (
    "Random full fleets played. The typical game is the nearest to the middle in rounds, minutes, "
    "credits a player and winning margin together. The extreme one has the widest margin. Each "
    "replay ends with the command that plays it again."
)


def examples_chapter(tables: Tables, replay_page: Callable[[int], str] | None) -> Chapter:
    games = typical, extreme = rows(tables["examples"])
    finding = Finding(
        f"A typical game {_ends(typical)}",
        f"The most lopsided of {counted(extreme['among'], 'game')} {_ends(extreme)}.",
        Concern.NOTE,
    )
    named = {f"{game['game']}-game.html": game for game in games} if replay_page else {}
    pages = {name: f"Watch the {game['game']} game" for name, game in named.items()}
    files = {name: replay_page(game["play"]) for name, game in named.items() if replay_page}
    columns = ("game", "play", "rounds", "minutes", "credits", "margin")
    view = View("examples", columns, styles={"minutes": "tenths", "credits": "tenths"})
    section = Section("Games to replay", finding, METHOD, views=(view,), pages=pages)
    return Chapter(section, tables, files)


def _ends(game: Row) -> str:
    how = f"is won by {counted(game['margin'], 'credit')}" if game["margin"] else "is tied"
    return f"{how} after {counted(game['rounds'], 'round')}"
