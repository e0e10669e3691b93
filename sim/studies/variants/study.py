"""The variants command, the variants in a report, and their figures."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from os import PathLike

from sim.commands import typed
from sim.commands.figures import (
    PICKED,
    SHARE,
    VALUE,
    Figure,
    effect_figures,
    judged_figure,
    win_share_figure,
)
from sim.commands.game_studies import game_studies
from sim.commands.options import Settings
from sim.commands.request import Request
from sim.commands.runs import PLAYERS, SCALE, cell, named_in
from sim.commands.topics import Draft, Topic, if_slow
from sim.experiment.context import Condition, StudyContext, Tables
from sim.experiment.effects import BASELINE
from sim.experiment.needs import BOUGHT_ROSTERS, FIXED_ROSTERS
from sim.inputs.errors import InputError
from sim.page.result import Result
from sim.page.sections import Chapter
from sim.page.summary import without_columns
from sim.page.wording import sentences
from sim.studies.variants.changes import (
    Variants,
    every_variant,
    house_rules,
    metric_effects,
    named_variants,
    playable,
    variant_effects,
    variants_experiment,
)
from sim.studies.variants.seat_balancing import balance_seats
from sim.studies.variants.seat_balancing_wording import seat_balancing_chapter
from sim.studies.variants.versions import Version, VersionsRequest
from sim.studies.variants.wording import variant_chapters

PLAYS = 12_000


def answer(
    asked: Request, changes: Sequence[Settings | PathLike[str]], metric: str | None
) -> Result:
    request = VersionsRequest(asked.command, asked.given, arguments=typed.changes(changes))
    request.options["metric"] = metric
    context = request.context()
    if request.arguments:
        tried = named_variants(request, context)
    else:
        tried = playable(context, every_variant(context.setup))
    if not (tried.setups or tried.refused):
        raise InputError(
            f"{request.game.title} has no switch or choice to try. Name a change, as in KEY=VALUE. "
            "The rules command lists the keys."
        )
    main, plays = request.main_metric(metric, context), request.plays_or(PLAYS)
    tables, rules = variant_effects(context, tried, main, plays), house_rules(context.setup, tried)
    chapters = _chapters(tables, tried, context, rules)
    if not context.fleets:  # a game's own chapters are about its usual rosters
        played = next(each.games for each in context.runner.samples if each.study == BASELINE)
        own, keys = request.game_studies.variants, {change.key for change in tried.setups}
        chapters += [write(context, played) for key, write in own.items() if key in keys]
    if rules:
        chapters.append(seat_balancing_chapter(balance_seats(context, rules, plays), context))
    return request.answer("variants", chapters, context)


def _chapters(
    tables: Tables, tried: Variants, context: StudyContext, seated: Collection[str] = ()
) -> list[Chapter]:
    own = game_studies(context.runner.game)
    usual, caveats = own.caveats_under(context.setup), dict(own.caveats)
    for change, setup in tried.setups.items():
        if isinstance(change, Version):
            caveats[str(change)] = sentences(
                *(c for c in own.caveats_under(setup) if c not in usual)
            )
    return variant_chapters(tables, caveats, context, seated)


def _variants(draft: Draft) -> list[Chapter]:
    """Other sections give the game as it stands, so this one shows only the changes to that."""
    context, tried = draft.context, _without_a_section(draft.context)
    plays = draft.plays_for(1 + len(tried.setups))
    chapters = _chapters(metric_effects(context, tried, context.metrics[0], plays), tried, context)
    return [without_columns(chapter, "baseline") for chapter in chapters]


def _without_a_section(context: StudyContext) -> Variants:
    """A variant with a section of its own has its figures there."""
    every, own = every_variant(context.setup), game_studies(context.runner.game).variants
    return replace(every, setups={c: s for c, s in every.setups.items() if c.key not in own})


def _conditions(context: StudyContext) -> Iterable[Condition]:
    setups = _without_a_section(context).setups
    return variants_experiment(context, setups, context.metrics[0]).conditions.values()


def _why_not(context: StudyContext) -> str:
    has_any = _without_a_section(context).setups
    return if_slow(context) or ("" if has_any else "This game has none to try.")


_VARIANTS = Topic(
    "Variants",
    _variants,
    16_000,
    why_not=_why_not,
    conditions=_conditions,
    needs=BOUGHT_ROSTERS,
    place=120,
)
TOPICS = (
    _VARIANTS,
    replace(_VARIANTS, games=200_000, needs=FIXED_ROSTERS),  # with the readings, there are more
)
_FIELD = (PLAYERS, named_in("fleet_effects", "fleet", "other opponents"))
FIGURES = (
    Figure("fleet_effects", "baseline", "the win share of “{fleet}”", SHARE, _FIELD, main=True),
    Figure(
        "fleet_effects", "win_share", "the win share of “{fleet}” under {change}", SHARE, _FIELD
    ),
    judged_figure(
        "fleet_effects", "difference", "the effect of {change} on “{fleet}”", SHARE, *_FIELD
    ),
    *effect_figures("effects", "{metric}", "the effect of {change} on {metric}", main=True),
    *effect_figures(
        "interactions",
        "{metric} if {change} and {other} added up",
        "the joint effect of {change} and {other} on {metric}",
    ),
    Figure("value_effects", "baseline", "the value of {name} before {change}", VALUE, [SCALE]),
    judged_figure(
        "value_effects",
        "difference",
        "the effect of {change} on the value of {name}",
        VALUE,
        SCALE,
        of="baseline",
    ),
    win_share_figure("house_rules", "seat {seat} under {change}", PLAYERS, note=PICKED),
    win_share_figure(
        "evenest", "seat {seat} when evened", PLAYERS, cell("change", "another house rule")
    ),
)
