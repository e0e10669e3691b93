"""The commands about the deck of blips."""

from collections.abc import Mapping, Sequence

from sim.analyses import find_analysis
from sim.api import typed
from sim.api.request import Bots, Changes, File, Request, Workers
from sim.core.errors import InputError
from sim.reporting.chapters.reach import reach_chapter, side_effects_chapter
from sim.reporting.chapters.tuning import tuning_chapter
from sim.reporting.result import Result
from sim.studies.tuning.mixes import Mixes
from sim.studies.tuning.reach import mix_reach, side_effects
from sim.studies.tuning.targets import read_bounds, read_targets
from sim.studies.tuning.tune import tune_mix

BLIPS_PLAYS = 6000
TUNE_PLAYS = 24_000


def blips(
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
    """What does each blip do to the game? How many should we lay?"""
    request = Request("blips", game, set, rules, ships, out, precision=precision)
    bench = request.one_bot_bench(bot, seed, Workers(jobs, scheduler))
    if (write := find_analysis(request.game).blips) is None:
        raise InputError(f"{request.game.title} has no blips to study.")
    return request.answer("blips", write(bench, request.plays_or(plays, BLIPS_PLAYS)), bench)


def tune(
    *,
    target: str | Sequence[str] | Mapping[str, object] | None = None,
    bound: str | Sequence[str] | Mapping[str, object] | None = None,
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
    """Which mix gives the game that I want? Saved, with a rules file, to `out` or reports/."""
    wanted, limits = typed.texts(target, typed.target), typed.texts(bound, typed.bound)
    options: dict[str, object] = {"target": wanted, "bound": limits}
    request = Request("tune", game, set, rules, ships, out, options=options, precision=precision)
    bench = request.one_bot_bench(bot, seed, Workers(jobs, scheduler))
    if not bench.setup.mix:
        raise request.refusal(f"{request.game.title} has no deck of blips to tune.")
    targets = read_targets(wanted, bench.metrics)
    mixes = Mixes.within(bench.setup, read_bounds(limits, bench.setup))
    plays = request.plays_or(plays, TUNE_PLAYS)
    request.save_by_default()
    words = find_analysis(request.game).mix_words(bench.setup)
    tables, tuned = tune_mix(bench, mixes, targets, plays)
    chapters = [tuning_chapter(tables, tuned, words)]
    aimed = [each.metric for each in targets]
    beside = [metric for metric in bench.metrics if metric.leads and metric not in aimed]
    if beside and tuned.rules != bench.setup.rules:
        chapter = side_effects_chapter(side_effects(bench, tuned, beside, plays), beside)
        chapters.insert(1 if any(metric.leads for metric in aimed) else 0, chapter)
    if missed := [t for t, met in zip(targets, tables["targets"]["met"], strict=True) if not met]:
        chapters.append(reach_chapter(mix_reach(bench, mixes, plays), missed))
    return request.answer("tuned mix", chapters, bench)
