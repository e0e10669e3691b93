"""The command that asks every question."""

from dataclasses import replace
from functools import partial

from sim.api.replays import simulated_game
from sim.commands.game_studies import has_replays
from sim.commands.request import MOST_PLAYS, Bots, Changes, File, Request, Workers, whole_number
from sim.commands.topics import Draft
from sim.inputs.errors import InputError
from sim.page.chart_worker import open_chart_worker
from sim.page.result import Result
from sim.studies.report.budget import usual_budget, write_report


def report(
    *,
    quick: bool = False,
    budget: int | None = None,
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
    """Is my game balanced, and what should I change? Saved to `out`, or else under reports/."""
    options: dict[str, object] = {"quick": bool(quick)}
    request = Request("report", game, set, rules, ships, out, options=options, precision=precision)
    if plays is not None and budget is not None:
        raise InputError("-n and --budget both say how long to play. Give one of them.")
    if budget is not None:
        options["budget"] = budget = whole_number("--budget", budget, 1, MOST_PLAYS)
    plays = None if plays is None else request.plays(plays)
    context = request.one_bot_context(bot, seed, Workers(jobs, scheduler))
    # Budgets that buy nothing would otherwise be found only after the first study was played.
    context.random_fleets()
    request.save_by_default()
    watch = partial(simulated_game, request, context) if has_replays(request.game) else None
    draft = Draft(replace(context, precision=None), plays, context.precision, watch)
    budget = None if plays else budget or usual_budget(context, bool(quick))
    with open_chart_worker(context.runner.cores) as chart_worker:
        chapters = write_report(draft, budget, chart_worker.order)
        return request.answer("balance report", chapters, context, chart_worker)
