"""The sweep command, and its figures."""

from collections.abc import Sequence

from sim.commands import typed
from sim.commands.figures import EACH_METRIC, VALUE, Figure
from sim.commands.options import Settings
from sim.commands.request import Request
from sim.commands.runs import UNLISTED_SCALE
from sim.page.result import Result
from sim.studies.sweep.grid import read_grid, sweep_tables
from sim.studies.sweep.wording import sweep_chapter

PLAYS = 6000


def answer(request: Request, axes: Sequence[Settings], metric: str | None) -> Result:
    request.arguments = given = typed.texts(axes, typed.axis)
    request.options["metric"] = metric
    context = request.one_bot_context()
    grid, main = read_grid(context, given), request.main_metric(metric, context)
    tables = sweep_tables(context, grid, main, request.plays_or(PLAYS))
    under = request.game_studies.caveats_under
    swept = dict.fromkeys(caveat for setup in grid.setups.values() for caveat in under(setup))
    caveats = [caveat for caveat in swept if caveat not in under(context.setup)]
    chapter = sweep_chapter(tables, grid, context.metrics, main, caveats)
    return request.answer("sweep", [chapter], context)


FIGURES = (
    Figure("sweep", EACH_METRIC, "{metric} at {point}"),
    Figure("sweep", "value", "the swept {unit}'s value at {point}", VALUE, [UNLISTED_SCALE]),
)
