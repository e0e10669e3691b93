"""The commands that play games. docs/commands.md describes their keywords and tables."""

from collections.abc import Sequence
from pathlib import Path

from sim.commands.game_studies import game_studies
from sim.commands.request import Bots, Changes, File, Request, Workers, typed_fleets
from sim.experiment.context import StudyContext, Tables
from sim.inputs.errors import InputError
from sim.kit.fleets import legal_fleets, namer
from sim.page.long_tables import spooling
from sim.page.result import Result
from sim.page.sections import Chapter
from sim.page.summary import summary_chapter
from sim.page.table_files import CSV, checked_format
from sim.studies.bots import opposed
from sim.studies.compare.standings import compare_fleets
from sim.studies.compare.wording import compare_chapter
from sim.studies.report import sided
from sim.studies.seats.wording import fixed_seats_chapter, seats_chapter
from sim.studies.simulate.plays import raw_plays, stream_plays
from sim.studies.simulate.wording import plays_chapter
from sim.studies.values.synergies_wording import synergy_chapters
from sim.studies.values.tables import ship_values
from sim.studies.values.wording import values_chapter

COMPARE_PLAYS = 30_000
VALUES_PLAYS = 120_000
SIMULATE_PLAYS = 1000
MOST_HELD_PLAYS = 5_000_000
"""Without --out, the table of raw games is held in memory, at about a kilobyte a game."""
STREAMED_PAST = 50_000
"""Fewer games than this are kept in memory even when they are saved."""


def compare(
    *fleets: str | Sequence[str],
    game: str | None = None,
    set: Changes = None,
    rules: File = None,
    ships: File = None,
    bot: Bots = None,
    plays: int | None = None,
    precision: float | None = None,
    fixed_seats: bool = False,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    out: File = None,
) -> Result:
    """Which of these fleets is best, or is it too close to call?"""
    request = Request(
        "compare", game, set, rules, ships, out, typed_fleets(fleets), precision=precision
    )
    if not request.fleets:
        raise InputError(f"Name the fleets to compare, such as {_example(request)}.")
    context = request.context(bot, seed, Workers(jobs, scheduler), fixed_seats)
    plays = request.plays_or(plays, COMPARE_PLAYS)
    legal = legal_fleets(request.fleets, context.setup)
    if context.setup.opponent:
        return request.answer(
            "squads compared", opposed.write_compare(context, legal, plays), context
        )
    tables = compare_fleets(context, legal, plays)
    mixed_with_fleets = fixed_seats and len(request.fleets) > 1
    seats = (
        fixed_seats_chapter(tables) if mixed_with_fleets else seats_chapter(tables, "The fleets")
    )
    chapters = [compare_chapter(tables, context), seats, summary_chapter(tables)]
    return request.answer("fleets compared", chapters, context)


def _example(request: Request) -> str:
    if request.setup.budgets:
        return "'7 fighters' 'carrier, 4 bombers'"
    usual = namer(request.setup.units)(request.setup.sides[0].units)
    return f"'{usual}', the usual one in {request.game.title}"


def values(
    *,
    game: str | None = None,
    set: Changes = None,
    rules: File = None,
    ships: File = None,
    bot: Bots = None,
    plays: int | None = None,
    precision: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    out: File = None,
) -> Result:
    """What is each ship really worth?"""
    request = Request("values", game, set, rules, ships, out, precision=precision)
    context = request.context(bot, seed, Workers(jobs, scheduler))
    title = f"{request.game.words.unit} values"
    if write := game_studies(request.game).values:
        chapters = list(write(context, None if plays is None else request.plays(plays)))
        return request.answer(title, chapters, context)
    if not context.setup.budgets:
        chapters = sided.write_values(context, request.plays_or(plays, sided.VALUES_PLAYS))
        return request.answer(title, chapters, context)
    plays = request.plays_or(plays, VALUES_PLAYS)
    tables = ship_values(context, plays)
    chapters = [values_chapter(tables, context.setup), *synergy_chapters(tables, context.setup)]
    return request.answer(title, chapters, context)


def simulate(
    *fleets: str | Sequence[str],
    game: str | None = None,
    set: Changes = None,
    rules: File = None,
    ships: File = None,
    bot: Bots = None,
    plays: int | None = None,
    fixed_seats: bool = False,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    out: File = None,
    format: str = CSV,
) -> Result:
    """The raw games, a row for each play and seat. With no fleets named, they are drawn."""
    request = Request("simulate", game, set, rules, ships, out, typed_fleets(fleets))
    if (form := checked_format(format)) != CSV:
        if out is None:
            raise InputError("--format says how to save the games. Give --out as well.")
        request.options["format"], request.formats["plays"] = form, form
    context = request.context(bot, seed, Workers(jobs, scheduler), fixed_seats)
    plays = request.plays_or(plays, SIMULATE_PLAYS)
    if out is None and plays > MOST_HELD_PLAYS:
        raise InputError(
            f"-n (--plays) must be at most {MOST_HELD_PLAYS:,}, not {plays:,}, to keep the games "
            "in memory. Give --out, and they are written as they are played."
        )
    legal = legal_fleets(request.fleets, context.setup)
    if out is None or plays <= STREAMED_PAST:
        return request.answer(
            "raw games", _raw_chapters(raw_plays(context, legal, plays), context), context
        )
    with spooling(Path(out, "tables", f"plays.{form}").expanduser()) as spool:
        summary = stream_plays(context, legal, plays, spool.add)
        chapters = _raw_chapters({"plays": spool.head, "summary": summary}, context)
        return request.answer("raw games", chapters, context, long={"plays": spool})


def _raw_chapters(tables: Tables, context: StudyContext) -> list[Chapter]:
    return [plays_chapter(tables, context), summary_chapter(tables)]
