"""The reprice command, and its figures."""

from fractions import Fraction

from sim.commands.figures import SHARE, VALUE, Figure
from sim.commands.request import Request
from sim.commands.runs import PLAYERS, SCALE, Basis, cell, named_in
from sim.commands.typed import positive_number
from sim.inputs.errors import InputError
from sim.kit.contract import Setup
from sim.page.result import Result
from sim.stats.fits import NoFit
from sim.studies.fleets.study import searching_context
from sim.studies.reprice import wording
from sim.studies.reprice.repricing import PRINTED, PROPOSED, reprice_tables, usual_step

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
