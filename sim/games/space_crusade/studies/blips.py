"""What does each alien do to a game, and what do more or fewer blips do?"""

from collections.abc import Sequence
from functools import partial

import pandas as pd

from sim.experiment.context import StudyContext, rule_value, those_that_fit
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import Counts, Totals
from sim.experiment.results import Results
from sim.kit.contract import BLIP_COUNT, Setup
from sim.kit.plays import Outcomes
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, finding_of, opening, percent, rows, sentences, tenths
from sim.stats.tally import Tally

from ..kinds import ALIEN_KINDS
from ..profiles import Profile
from .mixes import dealt_noun
from .report.evidence import FALLS, RISES, doing
from .report.metrics import PRIMARY, SURVIVAL, WINS
from .values.unpriced import profiles_of

TIMES_THE_USUAL = (0.5, 0.75, 1, 1.25, 1.5)
SHOWN = {"survival": "Survival", "primary": "Mission done", "wins": "Marines win"}
COUNTED = (*SHOWN, "score", "rounds", "blips_dealt", "hits", "minutes")
KINDS = 2
"""Games for the kinds, as a multiple of those for each count."""


def blips_chapters(context: StudyContext, plays: int) -> list[Chapter]:
    kinds, counts = kinds_table(context, KINDS * plays), counts_table(context, plays)
    return [_kinds_chapter(kinds), _counts_chapter(counts, context.setup)]


def kinds_table(context: StudyContext, plays: int) -> pd.DataFrame:
    conditions = {"kinds": context.condition("blips: kinds", "blips")}
    tally = Experiment(conditions, [Counts.by_play(_counts)]).run(context, plays).tally()
    aliens = profiles_of(context.setup)[:ALIEN_KINDS]
    met = [alien for alien in aliens if tally.total(("met", alien.like))]
    return pd.DataFrame(_kind(tally, alien) for alien in met or aliens)


def _counts(outcomes: Outcomes) -> Totals:
    totals: Totals = {"battles": outcomes.games["battles"], "hits": outcomes.seats["hits"].sum(1)}
    for name, counts in outcomes.details.items():
        totals |= {(name, kind): each for kind, each in enumerate(counts.T)}
    return totals


def _kind(tally: Tally, alien: Profile) -> dict[str, object]:
    met, killed, hits = ((name, alien.like) for name in ("met", "killed", "hits"))
    return {
        "blip": alien.name,
        "points": alien.points,
        **tally.mean(met, "battles").columns("met"),
        **tally.share(killed, met).columns("killed"),
        **tally.share(killed, met).scaled(alien.points).columns("credits"),
        **tally.mean(hits, met).columns("hits"),
        **tally.share(hits, "hits").columns("share_of_hits"),
    }


def counts_table(context: StudyContext, plays: int) -> pd.DataFrame:
    counts = (round(times * rule_value(context.setup, BLIP_COUNT)) for times in TIMES_THE_USUAL)
    setups = those_that_fit(context.setup, {count: {BLIP_COUNT: count} for count in counts})
    metrics = [metric for metric in context.metrics if metric.name in COUNTED]
    conditions = {
        count: context.under(setup).condition(f"blips: {BLIP_COUNT}={count}")
        for count, setup in setups.items()
    }
    main = [partial(Results.mean, condition=count, metric=metrics[0]) for count in setups]
    return Experiment(conditions, metrics, main).run(context, plays).table(BLIP_COUNT, metrics)


def _kinds_chapter(table: pd.DataFrame) -> Chapter:
    finding = _kinds_finding(rows(table.dropna(subset=["hits", "share_of_hits"])))
    panels = {
        "met": "Met in a battle",
        "credits": "Points scored from one",
        "hits": "Lives taken by one",
    }
    chart = chart_of("bars", "blips", "blip", "hits", "", panels=panels)
    headings = {
        "blip": "Alien",
        "points": "Cost",
        "credits": "Points scored from it",
        "hits": "Lives taken",
    }
    views = (
        View(
            "blips",
            ("blip", "points", "killed", "credits", "hits"),
            "For each one met",
            {"killed": "percent", "credits": "number", "hits": "number"},
            headings=headings,
        ),
        View(
            "blips",
            ("blip", "met", "share_of_hits"),
            "In a battle",
            {"met": "number", "share_of_hits": "percent"},
            headings=headings | {"share_of_hits": "Share of the lives lost"},
        ),
    )
    method = (
        "An alien is met when its figure is placed, reinforcements included. A squad that kills it "
        "scores its cost in points, and we leave out any points for a mission. The lives that no "
        "alien takes are lost to events and to the marines' own fire. These are counts of what "
        "happened. For what an alien should cost, use the values command."
    )
    charts = (chart,) if finding.figure else ()
    return Chapter(Section("Aliens", finding, method, charts, views), {"blips": table})


def _kinds_finding(kinds: Sequence[Row]) -> Finding:
    if not kinds:
        return Finding("No alien took a life", "There is nothing to compare.", Concern.NOTE)
    worst, *others = sorted(kinds, key=lambda kind: -kind["hits"])
    most = max(kinds, key=lambda kind: kind["share_of_hits"])
    headline = f"{worst['blip']} is the deadliest alien"
    if not all(worst["hits_low"] > other["hits_high"] for other in others):
        headline = "No one alien is clearly the deadliest"
    detail = (
        f"Each {worst['blip']} takes {worst.quoted('hits', unit='lives')}, and "
        f"{worst.quoted('killed', percent)} of them are killed. Of all the lives that "
        f"marines lose, {most['blip']} takes the most: {most.quoted('share_of_hits', percent)}."
    )
    figure = worst.key_figure(f"lives taken by each {worst['blip']}", "hits")
    return Finding(headline, detail, Concern.NOTE, figure)


def _counts_chapter(table: pd.DataFrame, setup: Setup) -> Chapter:
    noun, counts = dealt_noun(setup), rows(table)
    usual = next(row for row in counts if row[BLIP_COUNT] == rule_value(setup, BLIP_COUNT))
    finding = _counts_finding(usual, counts, noun)
    chart = chart_of(
        "lines",
        "counts",
        BLIP_COUNT,
        SURVIVAL.name,
        opening(noun),
        panels=SHOWN | {"score": "A squad's score", "rounds": "Rounds"},
        shares=tuple(SHOWN),
    )
    view = View(
        "counts",
        (BLIP_COUNT, "blips_dealt", *SHOWN),
        styles={**dict.fromkeys(SHOWN, "percent"), "blips_dealt": "tenths"},
        headings={BLIP_COUNT: opening(noun)} | SHOWN,
    )
    is_campaign = rule_value(setup, "campaign")
    method = sentences(
        f"Each number of {noun} (blip_count) played the same deals, with the other rules "
        "unchanged. Every kill scores, so more blips may cost few wins. Go by survival, which is "
        "how often a squad brings a marine back, and by the missions done.",
        "Each game is a whole campaign, so scores, rounds and blips are totals over its battles."
        if is_campaign
        else "",
    )
    return Chapter(Section("How many blips", finding, method, (chart,), (view,)), {"counts": table})


def _counts_finding(usual: Row, counts: Sequence[Row], noun: str) -> Finding:
    fewest, most = counts[0], counts[-1]
    moves = {
        metric: RISES if most[metric.name] > fewest[metric.name] else FALLS
        for metric in (SURVIVAL, PRIMARY)
        if _are_apart(fewest, most, metric.name)
    }
    headline = f"The number of {noun} makes no clear difference to survival or to missions"
    if moves:
        headline = (
            f"Squads {doing(moves)} with {most[BLIP_COUNT]} {noun} than with {fewest[BLIP_COUNT]}"
        )
    detail = sentences(
        f"With {usual[BLIP_COUNT]}, as now, {_shares(usual)}.",
        f"A game then lasts {usual.quoted('rounds', tenths, 'rounds')}.",
        *(f"With {end[BLIP_COUNT]}, {_shares(end)}." for end in (fewest, most) if end is not usual),
    )
    figure = usual.key_figure(SURVIVAL.words, SURVIVAL.name)
    return finding_of(headline, detail, Concern.NOTE if moves else Concern.OPEN, figure)


def _are_apart(one: Row, other: Row, column: str) -> bool:
    lower, upper = sorted((one, other), key=lambda row: row[column])
    return bool(lower[f"{column}_high"] < upper[f"{column}_low"])


def _shares(count: Row) -> str:
    survival, primary, wins = (count.quoted(m.name, percent) for m in (SURVIVAL, PRIMARY, WINS))
    return (
        f"a squad survives {survival} of its battles, the mission is done in {primary} and the "
        f"marines win {wins}"
    )
