"""The tune command, and its figures."""

from sim.commands import typed
from sim.commands.figures import PICKED, Figure, judged_figure
from sim.commands.options import Settings
from sim.commands.request import Request
from sim.commands.runs import Basis
from sim.experiment.needs import A_DECK
from sim.optimize.targets import read_targets
from sim.page.result import Result
from sim.studies.tune.bounds import read_bounds
from sim.studies.tune.mixes import Mixes
from sim.studies.tune.reach import mix_reach, side_effects
from sim.studies.tune.reach_wording import reach_chapter, side_effects_chapter
from sim.studies.tune.search import tune_mix
from sim.studies.tune.wording import tuning_chapter

PLAYS = 24_000


def answer(request: Request, target: Settings | None, bound: Settings | None) -> Result:
    wanted, limits = typed.texts(target, typed.target), typed.texts(bound, typed.bound)
    request.options |= {"target": wanted, "bound": limits}
    context = request.context()
    request.require(A_DECK, context.setup)
    targets = read_targets(wanted, context.metrics)
    mixes = Mixes(context.setup, read_bounds(limits, context.setup))
    plays = request.plays_or(PLAYS)
    request.save_by_default()
    words = request.game_studies.mix_words(context.setup)
    tables, tuned, checks = tune_mix(context, mixes, targets, plays)
    chapters = [tuning_chapter(tables, targets, tuned, words)]
    aimed = [each.metric for each in targets]
    beside = [metric for metric in context.metrics if metric.leads and metric not in aimed]
    if beside and tuned.rules != context.setup.rules:
        chapter = side_effects_chapter(side_effects(context, tuned, beside, plays), beside)
        chapters.insert(1 if any(m.leads for m in context.metrics if m in aimed) else 0, chapter)
    if missed := [t for t, met in zip(targets, tables["targets"]["met"], strict=True) if not met]:
        chapters.append(
            reach_chapter(mix_reach(context, mixes, checks, plays), missed, context.metrics)
        )
    return request.answer("tuned mix", chapters, context)


_TUNED = Basis(
    "another tuned mix",
    lambda run, _: (run.pairs("mix", "blip", "count"), run.column("dealt", "blip_count")),
)
FIGURES = (
    Figure("targets", "before", "{metric} before tuning", main=True),
    judged_figure(
        "targets", "achieved", "{metric} when tuned for {relation} {target}", None, _TUNED
    ),
    Figure("reach", "lowest", "the lowest figure that a mix gives {metric}", note=PICKED),
    Figure("reach", "highest", "the highest figure that a mix gives {metric}", note=PICKED),
)
