"""The commands that play games. docs/commands.md describes their keywords and tables."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from sim.analyses.report import write_report
from sim.api.request import Bots, Changes, File, Request, typed_fleets
from sim.core.errors import InputError
from sim.core.fleets import legal_fleets
from sim.reporting.chapters.fleets import compare_chapter
from sim.reporting.chapters.plays import plays_chapter
from sim.reporting.chapters.seats import fixed_seats_chapter, seats_chapter
from sim.reporting.chapters.values import values_chapter
from sim.reporting.folder import check_writable
from sim.reporting.result import Result
from sim.studies.compare import compare_fleets
from sim.studies.simulate import raw_plays
from sim.studies.values import ship_values

COMPARE_PLAYS = 30_000
VALUES_PLAYS = 200_000
SIMULATE_PLAYS = 1000
MOST_RAW_PLAYS = 5_000_000
"""The table of raw games is held in memory, at about a kilobyte a game."""


def report(
    *,
    quick: bool = False,
    game: str | None = None,
    set: Changes = None,
    rules: File = None,
    ships: File = None,
    bot: Bots = None,
    plays: int | None = None,
    seed: int = 0,
    jobs: int | None = None,
    out: File = None,
) -> Result:
    """Is my game balanced? Saved to `out`, or else to a folder under reports/."""
    request = Request("report", game, set, rules, ships, out, options={"quick": bool(quick)})
    plays = None if plays is None else request.plays(plays)
    bench = request.bench(bot, seed, jobs)
    if out is None:
        request.out = _report_folder(request)
        check_writable(request.out)
    return request.answer("balance report", write_report(bench, plays, quick), bench)


def compare(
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
    out: File = None,
) -> Result:
    """Which of these fleets is best, or is it too close to call?"""
    request = Request("compare", game, set, rules, ships, out, typed_fleets(fleets))
    if not request.fleets:
        raise InputError("Name the fleets to compare, such as '7 fighters' 'carrier, 4 bombers'.")
    bench = request.bench(bot, seed, jobs, fixed_seats)
    plays = request.plays_or(plays, COMPARE_PLAYS)
    tables = compare_fleets(bench, legal_fleets(request.fleets, bench.setup), plays)
    mixed_with_fleets = fixed_seats and len(request.fleets) > 1
    seats = (
        fixed_seats_chapter(tables) if mixed_with_fleets else seats_chapter(tables, "The fleets")
    )
    return request.answer("fleets compared", [compare_chapter(tables, bench), seats], bench)


def values(
    *,
    game: str | None = None,
    set: Changes = None,
    rules: File = None,
    ships: File = None,
    bot: Bots = None,
    plays: int | None = None,
    seed: int = 0,
    jobs: int | None = None,
    out: File = None,
) -> Result:
    """What is each ship really worth?"""
    request = Request("values", game, set, rules, ships, out)
    bench = request.bench(bot, seed, jobs)
    plays = request.plays_or(plays, VALUES_PLAYS)
    chapter = values_chapter(ship_values(bench, plays), bench.setup)
    return request.answer("ship values", [chapter], bench)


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
    out: File = None,
) -> Result:
    """The raw games, a row for each play and seat. With no fleets named, they are drawn."""
    request = Request("simulate", game, set, rules, ships, out, typed_fleets(fleets))
    bench = request.bench(bot, seed, jobs, fixed_seats)
    plays = request.plays_or(plays, SIMULATE_PLAYS, MOST_RAW_PLAYS)
    tables = raw_plays(bench, legal_fleets(request.fleets, bench.setup), plays)
    return request.answer("raw games", [plays_chapter(tables, bench)], bench)


def _report_folder(request: Request) -> Path:
    """Named for its input, so that a report on other rules never replaces this one."""
    asked = json.dumps(request.meta(""), default=str)
    return Path("reports", f"{request.game.name}-{hashlib.sha256(asked.encode()).hexdigest()[:8]}")
