"""The command that asks every question."""

from dataclasses import replace
from functools import partial

from sim.analyses import has_replays
from sim.analyses.report.draft import Draft
from sim.analyses.report.writing import usual_budget, write_report
from sim.api.replays import simulated_game
from sim.api.request import MOST_PLAYS, Bots, Changes, File, Request, Workers, whole_number
from sim.core.errors import InputError
from sim.reporting.result import Result
from sim.reporting.studio import open_studio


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
    bench = request.one_bot_bench(bot, seed, Workers(jobs, scheduler))
    # Budgets that buy nothing would otherwise be found only after the first study was played.
    bench.random_fleets()
    request.save_by_default()
    watch = partial(simulated_game, request, bench) if has_replays(request.game) else None
    draft = Draft(replace(bench, precision=None), plays, bench.precision, watch)
    budget = None if plays else budget or usual_budget(bench, bool(quick))
    with open_studio(bench.runner.cores) as studio:
        chapters = write_report(draft, budget, studio.order)
        return request.answer("balance report", chapters, bench, studio)
