"""What does Galleon of Death do? Each deal is played with the variant and without it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

import pandas as pd

from sim.commands.topics import NO_CHANGE, Draft, Point
from sim.experiment.claims import FIRST_CHECK, Claim, Claims, is_borne_out
from sim.experiment.context import StudyContext, Tables
from sim.experiment.effects import CHANGE_THAT_MATTERS, EFFECT, effect_rows
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import Metric, find_metric, per_game, share_metric
from sim.kit.contract import Setup
from sim.kit.fleets import team_size
from sim.page.sections import Advice, Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, finding_of, listed, percent, rows, sentences
from sim.stats.estimates import Estimate
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.variants.wording import by_how_much, clear_effects

from ..game import StarCrashersSetup
from ..sheet.box import has_galleon
from .metrics import CRIPPLED, HITS, METRICS

OPTION = "galleon_of_death"
TOPIC = "Galleon of Death"
MOST_NAMED = 2
MORE_TO_MEET_IT = 3
METHOD = (
    "Random fleets played each deal twice, with the variant and without it. The two games are the "
    "same until the Galleon appears, so the difference is its doing. "
    f"A change of under {CHANGE_THAT_MATTERS:.0%} counts as much the same. "
    "Credits, hits and crippled ships are per player."
)
OF_TEAMS = " The winning margin is between the teams' pooled credits."
AMOUNTS = [metric for metric in METRICS if metric.kind == "amount"]
WITH_IT = {True: 1, False: -1}
WHERE_IT_COMES = [replace(metric, only_where=per_game("galleon")) for metric in AMOUNTS]
APPEARS = share_metric("appears", "Games with the Galleon", per_game("galleon"))


def galleon_experiment(
    context: StudyContext, study: str = "galleon", label: str = ""
) -> Experiment:
    """Without a label it has the deals of `variants`, whose games then serve both."""
    setups = {on: context.setup.changed({OPTION: on}) for on in (False, True)}
    return Experiment(
        context.conditions_together(study, setups, label), [*AMOUNTS, *WHERE_IT_COMES, APPEARS]
    )


def galleon_effects(context: StudyContext, plays: int) -> Tables:
    results = galleon_experiment(context).run(context, plays)
    return {
        "galleon": pd.DataFrame([results.columns(True, [APPEARS])]),
        "galleon_effects": pd.DataFrame(
            effect_rows(results, WITH_IT, WHERE_IT_COMES, len(AMOUNTS))
        ),
        "galleon_overall": pd.DataFrame(effect_rows(results, WITH_IT, AMOUNTS, len(AMOUNTS))),
    }


def galleon_claims(
    effect: Metric, rises: bool, found: tuple[float, float, float] | None = None
) -> Claims:
    """That it moves this metric, in the games where it appears."""

    def measure(under: StudyContext, name: str, plays: int) -> list[Estimate]:
        study = f"{name}: galleon"
        results = galleon_experiment(under, study, study).run(under, math.ceil(plays / 2))
        return [results.size(WITH_IT, WHERE_IT_COMES[AMOUNTS.index(effect)])]

    low, high = (CHANGE_THAT_MATTERS, math.inf) if rises else (-math.inf, -CHANGE_THAT_MATTERS)
    claim = Claim(
        _headline(effect.words, rises), "the change when it appears", low, high, True, found=found
    )
    return Claims([claim], measure)


def _headline(noun: str, rises: bool) -> str:
    noun = "damage to their ships" if noun == HITS.words else noun
    change = f"a {'rise' if rises else 'fall'} in {noun}"
    return f"In the variant Galleon of Death, players see {change} in games where it appears"


def find_galleon_claims(context: StudyContext, plays: int) -> list[Claims]:
    claims = galleon_claims(CRIPPLED, rises=True)
    found = _has_pirates(context.setup) and is_borne_out(claims, context, FIRST_CHECK * plays)
    return [claims] if found else []


def galleon_point(draft: Draft) -> Point | None:
    """Only a Galleon that clearly does something is news."""
    tables = draft.tables
    changed = clear_effects(rows(tables["galleon_effects"])) if "galleon" in tables else []
    if not changed:
        return None
    (rate,), largest = rows(tables["galleon"]), changed[0]
    metric, rises = find_metric(largest["metric"], AMOUNTS), largest["difference"] > 0
    claims = galleon_claims(metric, rises, largest.with_ends("size"))
    size = (
        f"With the variant on, it appears in {rate.quoted('appears', percent)} of games, and "
        f"then changes {_noun(largest)} by {by_how_much(largest)}."
    )
    overall = rows(tables["galleon_overall"])
    suggestion = "Play this variant only if you want that." if clear_effects(overall) else NO_CHANGE
    return Point(TOPIC, Advice(claims.claims[0].finding, size, suggestion), claims)


def galleon_variant(context: StudyContext, plays: int) -> Chapter:
    """For `variants`, which gives the effects over all games itself."""
    return galleon_chapter(context, MORE_TO_MEET_IT * plays, tells_overall=False)


def galleon_chapter(context: StudyContext, plays: int, *, tells_overall: bool = True) -> Chapter:
    if not _has_pirates(context.setup):
        detail = "It takes the place of a pirate, and these rules bring none. No games were played."
        finding = Finding("The Galleon cannot appear", detail, Concern.NOTE, is_exact=True)
        return Chapter(Section(TOPIC, finding), {})
    tables = galleon_effects(context, plays)
    method = METHOD + OF_TEAMS if team_size(context.setup) > 1 else METHOD
    (rate,) = rows(tables["galleon"])
    if not rate["appears"]:
        detail = f"With the variant on, it came in {rate.quoted('appears', percent)} of games."
        finding = Finding("The Galleon never appeared", detail, Concern.NOTE)
        return Chapter(Section(TOPIC, finding, method), tables)
    overall = rows(tables["galleon_overall"]) if tells_overall else []
    finding = _finding(rate, rows(tables["galleon_effects"]), overall)
    chart = chart_of(
        "dots", "galleon_effects", "metric", "size", "Change when it appears", name="galleon"
    ).around(0, CHANGE_THAT_MATTERS, f"Under {CHANGE_THAT_MATTERS:.0%}: too small to matter")
    columns, shown = ("metric", "baseline", "size", "verdict"), {"size": "Change"}
    views = (
        View(
            "galleon_effects",
            columns,
            "In the games where it appears",
            {"size": "change"},
            headings=shown,
        ),
        View(
            "galleon_overall",
            columns,
            "Over all games with the variant",
            {"size": "change"},
            headings=shown,
        ),
    )
    return Chapter(
        Section(TOPIC, finding, method, (chart,), views if overall else views[:1]), tables
    )


def _has_pirates(setup: Setup) -> bool:
    """They come from ambushes, from a designer's blips like them, and from Avast There."""
    return has_galleon(cast(StarCrashersSetup, setup.changed({OPTION: True})))


def _finding(rate: Row, where_seen: Sequence[Row], overall: Sequence[Row]) -> Finding:
    changed = clear_effects(where_seen)
    concern = Concern.NOTE
    if changed:
        headline = _headline(_noun(changed[0]), changed[0]["verdict"] == EFFECT.over)
    elif any(row["verdict"] == TOO_CLOSE for row in where_seen):
        headline, concern = f"What the Galleon of Death does is {TOO_CLOSE}", Concern.OPEN
    else:
        headline = "The Galleon of Death changes little"
    detail = sentences(
        f"With the variant on, it appears in {rate.quoted('appears', percent)} of games.",
        _changes("In those games", where_seen),
        _changes("Over all games", overall) if overall else "",
    )
    figure = rate.key_figure("share of games with the Galleon", "appears")
    return finding_of(headline, detail, concern, figure)


def _changes(where: str, effects: Sequence[Row]) -> str:
    if changed := clear_effects(effects)[:MOST_NAMED]:
        sizes = (f"{_noun(row)} by {by_how_much(row)}" for row in changed)
        return f"{where} it changes {listed(sizes)}."
    surely = "clearly " if any(row["verdict"] == TOO_CLOSE for row in effects) else ""
    return f"{where} nothing that we measured {surely}moves by {CHANGE_THAT_MATTERS:.0%} or more."


def _noun(effect: Row) -> str:
    return next(metric.words for metric in AMOUNTS if metric.name == effect["metric"])
