"""What to say of the games that are picked out to be watched."""

from collections.abc import Callable
from functools import partial

from sim.experiment.context import Tables
from sim.kit.parts import Words
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import Row, counted, rows

BY_MARGIN = (
    "Random fleets played. The typical game is the nearest to the middle in rounds, minutes, "
    "{scores} a player and winning margin together. The extreme one was won by the most. Each "
    "replay ends with the command that plays it again."
)
BY_ALL = (
    "The typical game is the nearest to the middle in all of these figures together, and the "
    "extreme one the furthest. Each replay ends with the command that plays it again."
)


def examples_chapter(
    tables: Tables, replay_page: Callable[[int], str] | None, by_margin: bool, words: Words
) -> Chapter:
    games = typical, extreme = rows(tables["examples"])
    ends, odd = (partial(_ends, words), "most lopsided") if by_margin else (_lasts, "least typical")
    finding = Finding(
        f"A typical game {ends(typical)}",
        f"The {odd} of {counted(extreme['among'], 'game')} {ends(extreme)}.",
        Concern.NOTE,
    )
    named = {f"{game['game']}-game.html": game for game in games} if replay_page else {}
    pages = {name: f"Watch the {game['game']} game" for name, game in named.items()}
    files = {name: replay_page(game["play"]) for name, game in named.items() if replay_page}
    columns = tuple(name for name in tables["examples"].columns if name != "among")
    scores = f"{words.score}s"
    view = View(
        "examples",
        columns,
        styles={"minutes": "tenths", scores: "tenths"},
        headings={"play": "Its number", "margin": "Won by", scores: words.say("{Scores} a player")},
    )
    section = Section(
        "Games to replay",
        finding,
        words.say(BY_MARGIN) if by_margin else BY_ALL,
        views=(view,),
        pages=pages,
    )
    return Chapter(section, tables, files)


def _lasts(game: Row) -> str:
    return f"lasts {counted(game['rounds'], 'round')}"


def _ends(words: Words, game: Row) -> str:
    how = f"is won by {counted(game['margin'], words.score)}" if game["margin"] else "is tied"
    return f"{how} after {counted(game['rounds'], 'round')}"
