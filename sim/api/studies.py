"""The commands that play games. docs/commands.md describes their keywords and tables."""

from collections.abc import Sequence
from pathlib import Path

from sim.analyses import find_analysis, opposed, sided
from sim.api.request import Bots, Changes, File, Request, Workers, typed_fleets
from sim.core.errors import InputError
from sim.core.fleets import legal_fleets, namer
from sim.reporting.chapters.company import company_chapters
from sim.reporting.chapters.fleets import compare_chapter
from sim.reporting.chapters.plays import plays_chapter
from sim.reporting.chapters.seats import fixed_seats_chapter, seats_chapter
from sim.reporting.chapters.summary import summary_chapter
from sim.reporting.chapters.values import values_chapter
from sim.reporting.long_tables import spooling
from sim.reporting.result import Result
from sim.reporting.sections import Chapter
from sim.reporting.table_files import CSV, checked_format
from sim.studies.bench import Bench, Tables
from sim.studies.compare import compare_fleets
from sim.studies.simulate import raw_plays, stream_plays
from sim.studies.values import ship_values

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
    bench = request.bench(bot, seed, Workers(jobs, scheduler), fixed_seats)
    plays = request.plays_or(plays, COMPARE_PLAYS)
    legal = legal_fleets(request.fleets, bench.setup)
    if bench.setup.opponent:
        return request.answer("squads compared", opposed.write_compare(bench, legal, plays), bench)
    tables = compare_fleets(bench, legal, plays)
    mixed_with_fleets = fixed_seats and len(request.fleets) > 1
    seats = (
        fixed_seats_chapter(tables) if mixed_with_fleets else seats_chapter(tables, "The fleets")
    )
    chapters = [compare_chapter(tables, bench), seats, summary_chapter(tables)]
    return request.answer("fleets compared", chapters, bench)


def _example(request: Request) -> str:
    if request.game.has_fleets:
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
    bench = request.bench(bot, seed, Workers(jobs, scheduler))
    title = f"{request.game.unit_name} values"
    if write := find_analysis(request.game).values:
        chapters = list(write(bench, None if plays is None else request.plays(plays)))
        return request.answer(title, chapters, bench)
    if bench.setup.sides:
        chapters = sided.write_values(bench, request.plays_or(plays, sided.VALUES_PLAYS))
        return request.answer(title, chapters, bench)
    plays = request.plays_or(plays, VALUES_PLAYS)
    tables = ship_values(bench, plays)
    chapters = [values_chapter(tables, bench.setup), *company_chapters(tables, bench.setup)]
    return request.answer(title, chapters, bench)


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
    bench = request.bench(bot, seed, Workers(jobs, scheduler), fixed_seats)
    plays = request.plays_or(plays, SIMULATE_PLAYS)
    if out is None and plays > MOST_HELD_PLAYS:
        raise InputError(
            f"-n (--plays) must be at most {MOST_HELD_PLAYS:,}, not {plays:,}, to keep the games "
            "in memory. Give --out, and they are written as they are played."
        )
    legal = legal_fleets(request.fleets, bench.setup)
    if out is None or plays <= STREAMED_PAST:
        return request.answer(
            "raw games", _raw_chapters(raw_plays(bench, legal, plays), bench), bench
        )
    with spooling(Path(out, "tables", f"plays.{form}").expanduser()) as spool:
        summary = stream_plays(bench, legal, plays, spool.add)
        chapters = _raw_chapters({"plays": spool.head, "summary": summary}, bench)
        return request.answer("raw games", chapters, bench, long={"plays": spool})


def _raw_chapters(tables: Tables, bench: Bench) -> list[Chapter]:
    return [plays_chapter(tables, bench), summary_chapter(tables)]
