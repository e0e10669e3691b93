"""The commands that play the game under other rules."""

from collections.abc import Mapping, Sequence

from sim.commands import typed
from sim.commands.game_studies import game_studies
from sim.commands.request import Bots, Changes, File, Request, Workers
from sim.experiment.context import StudyContext
from sim.experiment.metrics import Metric, find_metric
from sim.page.result import Result
from sim.studies.robustness.standing import robustness_tables
from sim.studies.robustness.wording import robustness_chapter
from sim.studies.sweep.grid import read_grid, sweep_tables
from sim.studies.sweep.wording import sweep_chapter
from sim.studies.variants.changes import every_variant, named_variants
from sim.studies.variants.chapters import write_variants

Settings = str | Sequence[str] | Mapping[str, object]

VARIANTS_PLAYS = 12_000
SWEEP_PLAYS = 6000
ROBUSTNESS_PLAYS = 6000


def variants(
    *changes: Settings,
    metric: str | None = None,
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
    """What does this rule change? With none named, every variant, scenario and house rule."""
    given = typed.texts(changes, typed.change)
    request = Request(
        "variants", game, set, rules, ships, out, (), {"metric": metric}, given, precision
    )
    context = request.one_bot_context(bot, seed, Workers(jobs, scheduler))
    tried = named_variants(context.setup, given) if given else every_variant(context.setup)
    main, plays = _main_metric(request, context, metric), request.plays_or(plays, VARIANTS_PLAYS)
    return request.answer("variants", write_variants(context, tried, main, plays), context)


def sweep(
    *axes: Settings,
    metric: str | None = None,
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
    """How does the game move with these numbers?"""
    given = typed.texts(axes, typed.axis)
    request = Request(
        "sweep", game, set, rules, ships, out, (), {"metric": metric}, given, precision
    )
    context = request.one_bot_context(bot, seed, Workers(jobs, scheduler))
    grid, main = read_grid(context, given), _main_metric(request, context, metric)
    tables = sweep_tables(context, grid, main, request.plays_or(plays, SWEEP_PLAYS))
    under = game_studies(request.game).caveats_under
    swept = dict.fromkeys(caveat for setup in grid.setups.values() for caveat in under(setup))
    caveats = [caveat for caveat in swept if caveat not in under(context.setup)]
    chapter = sweep_chapter(tables, grid, context.metrics, main, caveats)
    return request.answer("sweep", [chapter], context)


def _main_metric(request: Request, context: StudyContext, typed: str | None) -> Metric:
    main = context.metrics[0] if typed is None else find_metric(typed, context.metrics)
    request.options["metric"] = main.name if typed is None else typed
    return main


def robustness(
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
    """Do the findings hold with other bots and readings?"""
    request = Request("robustness", game, set, rules, ships, out, precision=precision)
    context = request.one_bot_context(bot, seed, Workers(jobs, scheduler))
    plays = request.plays_or(plays, ROBUSTNESS_PLAYS)
    context.random_fleets()
    tables = robustness_tables(context, game_studies(request.game).headlines, plays)
    return request.answer("robustness", [robustness_chapter(tables)], context)
