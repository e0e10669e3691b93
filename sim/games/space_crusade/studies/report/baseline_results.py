"""Baseline results: how the squads do against the aliens, under the rules in force."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

import pandas as pd

from sim.commands.topics import UNSETTLED, Point
from sim.experiment.claims import Claim, Claims
from sim.experiment.context import Condition, StudyContext, Tables
from sim.experiment.effects import BASELINE
from sim.experiment.experiment import Experiment
from sim.experiment.metrics import Counts, Metric, Totals, ended
from sim.experiment.outcome_cache import OutcomeCache
from sim.experiment.results import Results
from sim.experiment.teams import EVEN
from sim.kit.contract import Setup
from sim.kit.plays import CAPPED, Outcomes
from sim.page.sections import Advice, Chapter, Concern, Section, View, chart_of
from sim.page.wording import (
    Row,
    counted,
    finding_of,
    listed,
    opening,
    percent,
    rows,
    sentences,
    tenths,
)
from sim.stats.estimates import Estimate
from sim.stats.verdicts import TOO_CLOSE, Verdicts

from ...options.all_modes import Options
from .conditions import options_of
from .metrics import BATTLES, PRIMARY, SURVIVAL, WINS
from .playing import FRESH, Answered

TOPIC = "How the squads fare"
CONTEST = Verdicts(under="seldom win", within="a contest", over="seldom lose")
LOPSIDED = 0.25
"""So far from even, one side wins three games in four."""
NEAR = 0.05
"""How far a share may move under another bot or reading, and still be about what it was."""
MARINES, ALIENS = "The marines", "The aliens"
ABOUT = {SURVIVAL: "a squad survives {}", PRIMARY: "the mission is done in {}"}
WATCH = "Did your squad get home, and was the mission worth the risk?"
ENDINGS = {
    "withdrawn": "end with every survivor back in dock",
    "out-of-time": "run out of time",
    "wiped-out": "end with every marine dead",
    "quest": "end in the quest room",
    "top-rank": "end with one side at the top rank",
    CAPPED: "are cut off unfinished",
}
METHOD = (
    "A squad survives if it brings a marine back alive. The highest score wins, the aliens' "
    "included, and a tie shares the win. The marines win if any squad does. Since every kill "
    "scores, that says little of how hard the battle is. The written rules name no share of wins "
    f"to aim for, so we call anything from {EVEN - LOPSIDED:.0%} to {EVEN + LOPSIDED:.0%} a "
    "contest. The simulate command plays these same games."
)


def baseline_condition(context: StudyContext) -> Condition:
    return context.condition(BASELINE)


def ask_baseline(context: StudyContext, cache: OutcomeCache, plays: int) -> Answered:
    """A precision applies to survival."""
    experiment = Experiment(
        {BASELINE: baseline_condition(context)},
        [*map(_by_battle, context.metrics), Counts.by_play(_counts)],
        [lambda results: results.tally().share("survived", "battles")],
        cache,
    )
    results = experiment.run(context, plays)
    tables = _tables(context.setup, results)
    chapter = _chapter(tables, options_of(context.setup))
    marines, finding = rows(tables["fare"])[0], chapter.section.finding
    assert finding
    tune = "The tune command finds a mix of blips for the survival and the wins that you want."
    suggestion = {
        CONTEST.under: f"Make it easier for the marines to outscore the aliens. {tune}",
        CONTEST.over: f"Make it harder for the marines to outscore the aliens. {tune}",
        CONTEST.within: f"Change nothing, if that is as hard as you want it. {tune}",
    }.get(marines["verdict"], UNSETTLED)
    advice = Advice(finding.headline, _size(tables), suggestion, watch=WATCH)
    point = Point(TOPIC, advice, _claims(tables, finding.headline, cache))
    return Answered(chapter, point, (context.setup,), round(results.tally().total("games")))


def _by_battle(metric: Metric) -> Metric:
    """As the questions count it, so that a long campaign weighs more than a short one."""
    own = next((each for each in ABOUT if each.name == metric.name), None)
    return replace(metric, measure=own.measure, over=own.over) if own else metric


def _counts(outcomes: Outcomes) -> Totals:
    wins = outcomes.games["wins"]
    return {
        "survived": SURVIVAL.measure(outcomes),
        "battles": BATTLES(outcomes),
        MARINES: wins,
        ALIENS: 1 - wins,
        **dict(enumerate(outcomes.seats["win_share"].T)),
        **{("ending", word): ended(word)(outcomes) for word in outcomes.endings},
    }


def _tables(setup: Setup, results: Results) -> Tables:
    assert setup.opponent
    tally = results.tally()
    squads = {side.name: seat for seat, side in enumerate(setup.sides)}
    sides = {**(squads if len(squads) > 1 else {}), setup.opponent.name: ALIENS}
    shares = [
        _share(MARINES, tally.share(MARINES, "games")),
        *(_share(name, tally.share(won, "games")) | {"verdict": ""} for name, won in sides.items()),
    ]
    endings = (
        {"ending": name[1], **tally.share(name, "games").columns("share")}
        for name in tally.names
        if isinstance(name, tuple) and (name[1] == CAPPED or tally.total(name))
    )
    return {
        "fare": pd.DataFrame(shares),
        "battle_endings": pd.DataFrame(endings),
        "summary": results.summary(),
    }


def _share(side: str, wins: Estimate) -> dict[str, object]:
    judged = CONTEST.columns(wins, EVEN, LOPSIDED, 1)
    return {"side": opening(side), **wins.columns("win_share"), **judged}


def _chapter(tables: Tables, options: Options) -> Chapter:
    marines, play = rows(tables["fare"])[0], "campaign" if options.campaign else "battle"
    means = _means(tables)
    headline = opening(", and ".join(_about(metric, means) for metric in ABOUT))
    judged, concern = {
        CONTEST.under: ("", Concern.ACT),
        CONTEST.within: ("Neither side wins three in four.", Concern.NOTE),
        CONTEST.over: ("", Concern.ACT),
        TOO_CLOSE: (f"Whether one side wins three in four is {TOO_CLOSE}.", Concern.OPEN),
    }[marines["verdict"]]
    if concern == Concern.ACT:
        winners = ALIENS if marines["verdict"] == CONTEST.under else MARINES
        headline = f"{winners} win over three {play}s in four"
    endings = sorted(rows(tables["battle_endings"]), key=lambda row: -row["share"])
    wins = sentences(f"The marines win {marines.quoted('win_share', percent)}.", judged)
    # Any exceptions follow the last sentence, so that is the one which was tested.
    detail = sentences(
        f"Of all {play}s, {listed(_ending(row) for row in endings if row['share'])}.",
        *((_in_full(tables), wins) if concern == Concern.ACT else (wins, _in_full(tables))),
    )
    method = f"Every squad in this report is “{options.squad}”. The compare command tries others."
    chart = chart_of(
        "dots", "fare", "side", "win_share", "Share of games won", title=f"Who wins the {play}s"
    ).around(EVEN, LOPSIDED, "A contest between marines and aliens")
    views = (
        View("fare", ("side", "win_share")),
        View(
            "battle_endings",
            ("ending", "share"),
            "How the games end",
            {"share": "percent"},
            names={"ending": ENDINGS},
        ),
        View("summary", ("metric", "mean", "unit"), "What they are like", {"mean": "number"}),
    )
    finding = finding_of(
        headline, detail, concern, means[SURVIVAL.name].key_figure(SURVIVAL.words, "mean")
    )
    return Chapter(Section(TOPIC, finding, sentences(METHOD, method), (chart,), views), tables)


def _means(tables: Tables) -> dict[str, Row]:
    return {row["metric"]: row for row in rows(tables["summary"])}


def _about(metric: Metric, means: Mapping[str, Row]) -> str:
    return ABOUT[metric].format(in_battles(means[metric.name]["mean"]))


def in_battles(share: float) -> str:
    """As odds, since a rounder percentage would look like a second figure for the same thing."""
    if share in (0, 1):
        return "every battle that we played" if share else "no battle that we played"
    rarer = min(share, 1 - share)
    odds = Fraction(share).limit_denominator(max(10, round(1 / rarer)))
    return f"about {counted(odds.numerator, 'battle')} in {odds.denominator:,}"


def _size(tables: Tables) -> str:
    marines, *_, aliens = (percent(row["win_share"]) for row in rows(tables["fare"]))
    return f"The marines win {marines} of games, and the aliens {aliens}."


def _in_full(tables: Tables) -> str:
    metrics = _means(tables)
    survival, primary = (metrics[m.name].quoted("mean", percent) for m in (SURVIVAL, PRIMARY))
    return (
        f"A squad scores {metrics['score'].quoted('mean', tenths, 'points')}, and the aliens "
        f"{metrics['alien_score'].quoted('mean', tenths)}. A squad survives {survival} of its "
        f"battles, and the mission is done in {primary}."
    )


def _ending(row: Row) -> str:
    return f"{percent(row['share'])} {ENDINGS.get(row['ending'], 'end as ' + row['ending'])}"


def _claims(tables: Tables, headline: str, cache: OutcomeCache) -> Claims:
    means = _means(tables)

    def claim(metric: Metric) -> Claim:
        share, finding = means[metric.name]["mean"], opening(_about(metric, means))
        return Claim(finding, "the share", share - NEAR, share + NEAR, True, metric.words)

    lopsided = {
        CONTEST.under: Claim(headline, "the share", high=EVEN - LOPSIDED, is_share=True),
        CONTEST.over: Claim(headline, "the share", low=EVEN + LOPSIDED, is_share=True),
    }.get(rows(tables["fare"])[0]["verdict"])
    claims = {WINS: lopsided} if lopsided else {metric: claim(metric) for metric in ABOUT}

    def measure(under: StudyContext, condition: str, plays: int) -> list[Estimate]:
        conditions = {condition: under.condition(f"{condition}: fare", FRESH)}
        results = Experiment(conditions, [*claims], cache=cache).run(under, plays)
        return [results.mean(condition, metric) for metric in claims]

    return Claims([*claims.values()], measure)
