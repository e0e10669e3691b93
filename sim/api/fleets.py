"""The commands that search all of the full fleets."""

from fractions import Fraction

from sim.commands.request import Bots, Changes, File, Request, Workers, positive_number
from sim.experiment.context import StudyContext
from sim.inputs.errors import InputError
from sim.page.result import Result
from sim.stats.fits import NoFit
from sim.studies.fleets.matchups import matchup_tables
from sim.studies.fleets.matchups_wording import matchup_chapters
from sim.studies.fleets.ranking import check_no_handicap, rank_fleets, ranking_tables
from sim.studies.fleets.ranking_wording import ranking_chapter
from sim.studies.reprice.repricing import reprice_tables, usual_step
from sim.studies.reprice.wording import no_prices_chapter, prices_chapter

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
    context = _field_context(request, bot, seed, Workers(jobs, scheduler))
    plays = request.plays_or(plays, FLEETS_PLAYS)
    search = rank_fleets(context, plays)
    chapters = [ranking_chapter(ranking_tables(search), search)]
    if search.pool.count > 1:
        chapters += matchup_chapters(matchup_tables(search, plays))
    return request.answer("the best fleets", chapters, context)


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
    context = _field_context(request, bot, seed, Workers(jobs, scheduler))
    grid = _grid(step, context)
    plays = request.plays_or(plays, REPRICE_PLAYS)
    request.save_by_default()
    try:
        chapter = prices_chapter(reprice_tables(context, plays, grid), context.setup, grid)
    except NoFit as error:
        chapter = no_prices_chapter(str(error))
    return request.answer("prices", [chapter], context)


def _field_context(request: Request, bot: Bots, seed: int, workers: Workers) -> StudyContext:
    context = request.one_bot_context(bot, seed, workers)
    check_no_handicap(context.setup)
    context.full_fleets()
    return context


def _grid(step: float, context: StudyContext) -> Fraction:
    grid, budget = Fraction(str(step)), context.setup.budgets[0]
    if (100 * grid).denominator != 1 or grid > budget:
        raise InputError(
            f"--step cannot be {step:g}. Use whole hundredths of a point, such as 0.1 or 0.25, "
            f"up to the budget of {float(budget):g}."
        )
    return grid
