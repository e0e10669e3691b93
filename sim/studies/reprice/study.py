"""The reprice command, the new prices in a report, and their figures."""

from fractions import Fraction

from sim.commands.figures import SHARE, VALUE, Figure
from sim.commands.request import Request
from sim.commands.runs import PLAYERS, SCALE, Basis, cell, named_in
from sim.commands.topics import Draft, Topic
from sim.commands.typed import positive_number
from sim.experiment.needs import BOUGHT_ROSTERS
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.page.result import Result
from sim.page.sections import Chapter
from sim.page.summary import noting
from sim.stats.fits import NoFit
from sim.studies.fleets import ranking_wording
from sim.studies.fleets.study import RANKING, searching_context, why_no_search
from sim.studies.reprice import wording
from sim.studies.reprice.repricing import (
    GAMES_AFTER_VALUES,
    PRINTED,
    PROPOSED,
    check_all_can_be_valued,
    reprice_from,
    reprice_tables,
    usual_step,
)
from sim.studies.values import wording as values_wording
from sim.studies.values.study import VALUES

PLAYS = 40_000


def answer(request: Request, step: float | None) -> Result:
    step = float(usual_step(request.setup)) if step is None else positive_number("--step", step)
    request.options["step"] = step
    context = searching_context(request)
    grid, plays = _grid(step, context.setup), request.plays_or(PLAYS)
    request.save_by_default()
    try:
        chapter = wording.prices_chapter(reprice_tables(context, plays, grid), context.setup, grid)
    except NoFit as error:
        chapter = wording.no_prices_chapter(str(error), context.setup.words)
    return request.answer("prices", [chapter], context)


def _grid(step: float, setup: Setup) -> Fraction:
    grid, budget = Fraction(str(step)), setup.budgets[0]
    if (100 * grid).denominator != 1 or grid > budget:
        raise InputError(
            f"--step cannot be {step:g}. Use whole hundredths of a point, such as 0.1 or 0.25, "
            f"up to the budget of {float(budget):g}."
        )
    return grid


def _prices(draft: Draft) -> list[Chapter]:
    context, step = draft.context, usual_step(draft.context.setup)
    games, search = draft.kept[VALUES.name], draft.kept[RANKING.name]
    try:
        tables = reprice_from(context, games, draft.plays_for(GAMES_AFTER_VALUES), step, search)
    except NoFit as error:
        return [wording.no_prices_chapter(str(error), context.setup.words)]
    draft.cures[context.setup.words.say(values_wording.TOPIC)] = wording.cure_for_prices(tables)
    draft.cures[ranking_wording.TOPIC] = wording.cure_for_fleets(tables, context.setup.words)
    chapter = wording.prices_chapter(tables, context.setup, step)
    return [noting(chapter, "The reprice command can make a longer search.")]


TOPICS = [
    Topic(
        "Prices",
        _prices,
        88_000,
        first=True,
        why_not=lambda context: why_no_search(context, check_all_can_be_valued),
        needs=BOUGHT_ROSTERS,
        place=30,
    )
]

_PROPOSAL = Basis(
    "other proposed prices",
    lambda run, row: row.get("prices") == PRINTED or run.pairs("prices", "name", PROPOSED),
)
_BEST = [PLAYERS, cell("best_fleet", "another best fleet"), _PROPOSAL]
_BOTH_BEST = [PLAYERS, named_in("check", "best_fleet", "another best fleet"), _PROPOSAL]
FIGURES = (
    Figure("prices", "value", "the value of {name}", VALUE, [SCALE]),
    Figure(
        "check",
        "win_share",
        "the best fleet's win share at {prices} prices",
        SHARE,
        _BEST,
        restated="edge",
    ),
    Figure("gain", "difference", "the gain from new prices", SHARE, _BOTH_BEST),
)
