"""The commands that search all of the full fleets."""

from fractions import Fraction

from sim.api.request import Bots, Changes, File, Request, Workers, positive_number
from sim.core.errors import InputError
from sim.reporting.chapters.matchups import matchup_chapters
from sim.reporting.chapters.prices import no_prices_chapter, prices_chapter
from sim.reporting.chapters.ranking import ranking_chapter
from sim.reporting.result import Result
from sim.stats.fits import NoFit
from sim.studies.bench import Bench
from sim.studies.fleets.matchups import matchup_tables
from sim.studies.fleets.ranking import check_no_handicap, rank_fleets, ranking_tables
from sim.studies.fleets.reprice import reprice_tables, usual_step

FLEETS_PLAYS = 8000
REPRICE_PLAYS = 40_000


def fleets(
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
    """What is the strongest legal fleet, and what beats it?"""
    request = Request("fleets", game, set, rules, ships, out, precision=precision)
    bench = _field_bench(request, bot, seed, Workers(jobs, scheduler))
    plays = request.plays_or(plays, FLEETS_PLAYS)
    race = rank_fleets(bench, plays)
    chapters = [ranking_chapter(ranking_tables(race), race)]
    if race.pool.count > 1:
        chapters += matchup_chapters(matchup_tables(race, plays))
    return request.answer("the best fleets", chapters, bench)


def reprice(
    *,
    step: float | None = None,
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
    """Which costs would be fair? Saved, with a ships file, to `out` or reports/."""
    request = Request("reprice", game, set, rules, ships, out, precision=precision)
    step = float(usual_step(request.setup)) if step is None else positive_number("--step", step)
    request.options["step"] = step
    bench = _field_bench(request, bot, seed, Workers(jobs, scheduler))
    grid = _grid(step, bench)
    plays = request.plays_or(plays, REPRICE_PLAYS)
    request.save_by_default()
    try:
        chapter = prices_chapter(reprice_tables(bench, plays, grid), bench.setup, grid)
    except NoFit as error:
        chapter = no_prices_chapter(str(error))
    return request.answer("prices", [chapter], bench)


def _field_bench(request: Request, bot: Bots, seed: int, workers: Workers) -> Bench:
    bench = request.one_bot_bench(bot, seed, workers)
    check_no_handicap(bench.setup)
    bench.full_fleets()
    return bench


def _grid(step: float, bench: Bench) -> Fraction:
    grid, budget = Fraction(str(step)), bench.setup.budgets[0]
    if (100 * grid).denominator != 1 or grid > budget:
        raise InputError(
            f"--step cannot be {step:g}. Use whole hundredths of a point, such as 0.1 or 0.25, "
            f"up to the budget of {float(budget):g}."
        )
    return grid
