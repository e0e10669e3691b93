"""The commands about the deck of blips."""

from collections.abc import Mapping, Sequence

from sim.commands import typed
from sim.commands.game_studies import game_studies
from sim.commands.request import Bots, Changes, File, Request, Workers
from sim.inputs.errors import InputError
from sim.page.result import Result
from sim.studies.tune.mixes import Mixes
from sim.studies.tune.reach import mix_reach, side_effects
from sim.studies.tune.reach_wording import reach_chapter, side_effects_chapter
from sim.studies.tune.search import tune_mix
from sim.studies.tune.targets import read_bounds, read_targets
from sim.studies.tune.wording import tuning_chapter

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
    context = request.one_bot_context(bot, seed, Workers(jobs, scheduler))
    if (write := game_studies(request.game).blips) is None:
        raise InputError(f"{request.game.title} has no blips to study.")
    return request.answer("blips", write(context, request.plays_or(plays, BLIPS_PLAYS)), context)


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
    context = request.one_bot_context(bot, seed, Workers(jobs, scheduler))
    if not context.setup.mix:
        raise request.refusal(f"{request.game.title} has no deck of blips to tune.")
    targets = read_targets(wanted, context.metrics)
    mixes = Mixes.within(context.setup, read_bounds(limits, context.setup))
    plays = request.plays_or(plays, TUNE_PLAYS)
    request.save_by_default()
    words = game_studies(request.game).mix_words(context.setup)
    tables, tuned = tune_mix(context, mixes, targets, plays)
    chapters = [tuning_chapter(tables, tuned, words)]
    aimed = [each.metric for each in targets]
    beside = [metric for metric in context.metrics if metric.leads and metric not in aimed]
    if beside and tuned.rules != context.setup.rules:
        chapter = side_effects_chapter(side_effects(context, tuned, beside, plays), beside)
        chapters.insert(1 if any(metric.leads for metric in aimed) else 0, chapter)
    if missed := [t for t, met in zip(targets, tables["targets"]["met"], strict=True) if not met]:
        chapters.append(reach_chapter(mix_reach(context, mixes, plays), missed))
    return request.answer("tuned mix", chapters, context)
