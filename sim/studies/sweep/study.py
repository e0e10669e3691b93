"""The sweep command, and its figures."""

from collections.abc import Sequence

from sim.commands import typed
from sim.commands.figures import EACH_METRIC, SHARE, VALUE, Figure, judged_figure
from sim.commands.game_studies import names_of
from sim.commands.options import Settings
from sim.commands.request import Request
from sim.commands.runs import PLAYERS, UNLISTED_SCALE, cell, named_in
from sim.experiment.needs import BOUGHT_ROSTERS
from sim.inputs.errors import InputError
from sim.page.result import Result
from sim.studies.sweep.grid import read_grid
from sim.studies.sweep.panels_wording import FLEETS, VALUES, fleets_chapter, values_chapter
from sim.studies.sweep.playing import sweep_tables
from sim.studies.sweep.wording import sweep_chapter

PLAYS = 6000
_VALUES = BOUGHT_ROSTERS._replace(
    refusal="In {title} nobody buys a fleet, so its {units} have no value in points to sweep. "
    "Leave out --values."
)


def answer(request: Request, axes: Sequence[Settings], values: bool, metric: str | None) -> Result:
    request.arguments = given = typed.texts(axes, typed.axis)
    request.options["metric"] = metric
    if not isinstance(values, bool):
        raise InputError(f"values is true or false, not {values!r}. It shows those of them all.")
    if values:
        request.require(_VALUES, request.setup)
    context = request.context()
    grid, main = read_grid(context, given, values), request.main_metric(metric, context)
    tables = sweep_tables(context, grid, main, request.plays_or(PLAYS))
    under = request.game_studies.caveats_under
    swept = dict.fromkeys(caveat for setup in grid.setups.values() for caveat in under(setup))
    caveats = [caveat for caveat in swept if caveat not in under(context.setup)]
    chapters = [sweep_chapter(tables, grid, context, main, caveats)]
    if FLEETS in tables:
        chapters.insert(0, fleets_chapter(tables[FLEETS], grid.columns, context))
    if values:
        words, names = context.setup.words, names_of(request.game)
        chapters.append(values_chapter(tables[VALUES], grid.columns, words, names))
    return request.answer("sweep", chapters, context)


_FIELD = (PLAYERS, named_in(FLEETS, "fleet", "other opponents"))
FIGURES = (
    Figure(
        FLEETS,
        "win_share",
        "the win share of “{fleet}” at {at}",
        SHARE,
        _FIELD,
        restated="baseline",
    ),
    judged_figure(
        FLEETS,
        "difference",
        "the effect of {at} on “{fleet}”",
        SHARE,
        *_FIELD,
        cell("against", "measured from another point"),
    ),
    Figure(VALUES, "value", "the value of {name} at {at}", VALUE, [UNLISTED_SCALE]),
    Figure("sweep", EACH_METRIC, "{metric} at {point}"),
    Figure("sweep", "value", "the swept {unit}'s value at {point}", VALUE, [UNLISTED_SCALE]),
)
