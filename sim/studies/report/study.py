"""The report command."""

from dataclasses import replace
from functools import partial

from sim.commands.game_studies import has_replays
from sim.commands.request import MOST_PLAYS, Request
from sim.commands.topics import Draft
from sim.commands.typed import whole_number
from sim.inputs.errors import InputError
from sim.page.chart_worker import open_chart_worker
from sim.page.result import Result
from sim.studies.replay.study import simulated_game
from sim.studies.report.budget import usual_budget, write_report


def answer(request: Request, quick: bool, budget: int | None) -> Result:
    request.options["quick"] = bool(quick)
    if request.given.plays is not None and budget is not None:
        raise InputError("-n and --budget both say how long to play. Give one of them.")
    if budget is not None:
        request.options["budget"] = budget = whole_number("--budget", budget, 1, MOST_PLAYS)
    plays, context = request.plays(), request.one_bot_context()
    # Budgets that buy nothing would otherwise be found only after the first study was played.
    context.usual_rosters()
    request.save_by_default()
    watch = partial(simulated_game, request, context) if has_replays(request.game) else None
    draft = Draft(replace(context, precision=None), plays, context.precision, watch)
    budget = None if plays else budget or usual_budget(context, bool(quick))
    with open_chart_worker(context.runner.cores) as chart_worker:
        chapters = write_report(draft, budget, chart_worker.order)
        premise = {"premise": request.game_studies.premise(context.setup)}
        return request.answer("balance report", chapters, context, chart_worker, more=premise)
