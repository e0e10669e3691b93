"""The commands that play the game under other rules."""

from collections.abc import Mapping, Sequence

from sim.analyses import find_analysis
from sim.analyses.variants import write_variants
from sim.api import typed
from sim.api.request import Bots, Changes, File, Request, Workers
from sim.reporting.chapters.robustness import robustness_chapter
from sim.reporting.chapters.sweep import sweep_chapter
from sim.reporting.result import Result
from sim.studies.bench import Bench
from sim.studies.metrics import Metric, find_metric
from sim.studies.robustness import robustness_tables
from sim.studies.sweep import read_grid, sweep_tables
from sim.studies.variants import every_variant, named_variants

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
    bench = request.one_bot_bench(bot, seed, Workers(jobs, scheduler))
    tried = named_variants(bench.setup, given) if given else every_variant(bench.setup)
    main, plays = _main_metric(request, bench, metric), request.plays_or(plays, VARIANTS_PLAYS)
    return request.answer("variants", write_variants(bench, tried, main, plays), bench)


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
    bench = request.one_bot_bench(bot, seed, Workers(jobs, scheduler))
    grid, main = read_grid(bench, given), _main_metric(request, bench, metric)
    tables = sweep_tables(bench, grid, main, request.plays_or(plays, SWEEP_PLAYS))
    under = find_analysis(request.game).caveats_under
    swept = dict.fromkeys(caveat for setup in grid.setups.values() for caveat in under(setup))
    caveats = [caveat for caveat in swept if caveat not in under(bench.setup)]
    chapter = sweep_chapter(tables, grid, bench.metrics, main, caveats)
    return request.answer("sweep", [chapter], bench)


def _main_metric(request: Request, bench: Bench, typed: str | None) -> Metric:
    main = bench.metrics[0] if typed is None else find_metric(typed, bench.metrics)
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
    bench = request.one_bot_bench(bot, seed, Workers(jobs, scheduler))
    plays = request.plays_or(plays, ROBUSTNESS_PLAYS)
    bench.random_fleets()
    tables = robustness_tables(bench, find_analysis(request.game).headlines, plays)
    return request.answer("robustness", [robustness_chapter(tables)], bench)
