"""Baseline results: how the squads do against the aliens, under the rules in force."""

from collections.abc import Mapping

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
from sim.kit.contract import CAPPED, Outcomes, Setup
from sim.page.sections import Advice, Chapter, Concern, Section, View, chart_of
from sim.page.wording import (
    Row,
    finding_of,
    listed,
    opening,
    percent,
    rows,
    sentences,
    tenths,
    whole_percent,
)
from sim.stats.estimates import Estimate
from sim.stats.verdicts import TOO_CLOSE, Verdicts

from ...options.all_modes import Options
from .conditions import options_of
from .metrics import BATTLES, PRIMARY, SURVIVAL
from .playing import FRESH, Answered

TOPIC = "How the squads fare"
CONTEST = Verdicts(under="seldom win", within="a contest", over="seldom lose")
LOPSIDED = 0.25
"""So far from even, one side wins three games in four."""
NEAR = 0.05
"""How far a share may move under another bot or reading, and still be about what it was."""
MARINES, ALIENS = "The marines", "The aliens"
ABOUT = {
    SURVIVAL: "a squad survives about {} of its battles",
    PRIMARY: "the primary mission is done in about {} of battles",
}
ENDINGS = {
    "withdrawn": "end with every survivor back in dock",
    "out-of-time": "run out of time",
    "wiped-out": "end with every marine dead",
    "quest": "end in the quest room",
    "top-rank": "end with one side at the top rank",
    CAPPED: "are cut off by the cap",
}
METHOD = (
    "A squad survives if it brings a marine back alive. The highest total wins, the aliens' "
    "included, and a tie shares the win. The marines win if any squad does, and since kills are "
    "points, that says little of how hard the ship is. Neither text names a share to aim for, so "
    f"we call it a contest from {EVEN - LOPSIDED:.0%} to {EVEN + LOPSIDED:.0%}. These are the "
    "games of simulate."
)


def baseline_condition(context: StudyContext) -> Condition:
    return context.condition(BASELINE)


def ask_baseline(context: StudyContext, cache: OutcomeCache, plays: int) -> Answered:
    """A precision applies to survival."""
    experiment = Experiment(
        {BASELINE: baseline_condition(context)},
        [*context.metrics, Counts.by_play(_counts)],
        [lambda results: results.tally().share("survived", "battles")],
        cache,
    )
    tables = _tables(context.setup, experiment.run(context, plays))
    chapter = _chapter(tables, options_of(context.setup))
    marines, finding = rows(tables["fare"])[0], chapter.section.finding
    assert finding
    suggestion = {
        CONTEST.under: "Ease it: tune finds a mix for the survival and the wins that you want.",
        CONTEST.over: "Stiffen it: tune finds a mix for the survival and the wins that you want.",
        CONTEST.within: "For another share of either, give tune a target for survival or primary.",
    }.get(marines["verdict"], UNSETTLED)
    advice = Advice(finding.headline, _size(tables), suggestion)
    point = Point(TOPIC, advice, _claims(tables, cache))
    return Answered(chapter, point, (context.setup,))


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
    wins = tally.share(MARINES, "games")
    squads = {side.name: seat for seat, side in enumerate(setup.sides)}
    sides = {**(squads if len(squads) > 1 else {}), setup.opponent.name: ALIENS}
    shares = [
        {"side": MARINES, **wins.columns("win_share")} | CONTEST.columns(wins, EVEN, LOPSIDED, 1),
        *(
            {"side": opening(name), **tally.share(won, "games").columns("win_share"), "verdict": ""}
            for name, won in sides.items()
        ),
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


def _chapter(tables: Tables, options: Options) -> Chapter:
    marines, play = rows(tables["fare"])[0], "campaign" if options.campaign else "battle"
    means = _means(tables)
    headline = opening(", and ".join(_about(metric, means) for metric in ABOUT))
    judged, concern = {
        CONTEST.under: ("The aliens win over three in four.", Concern.ACT),
        CONTEST.within: ("Neither side wins three in four.", Concern.NOTE),
        CONTEST.over: ("That is over three in four.", Concern.ACT),
        TOO_CLOSE: (f"Whether one side wins three in four is {TOO_CLOSE}.", Concern.OPEN),
    }[marines["verdict"]]
    endings = sorted(rows(tables["battle_endings"]), key=lambda row: -row["share"])
    detail = sentences(
        _size(tables),
        judged,
        f"Of all {play}s, {listed(_ending(row) for row in endings if row['share'])}.",
        f"Every squad in this report is “{options.squad}”. Use compare to try others.",
    )
    chart = chart_of(
        "dots", "fare", "side", "win_share", "Share of the wins", title=f"Who wins the {play}s"
    ).around(EVEN, LOPSIDED, "A contest between marines and aliens")
    views = (
        View("fare", ("side", "win_share")),
        View("battle_endings", ("ending", "share"), "How the games end", {"share": "percent"}),
        View("summary", ("metric", "mean", "unit"), "What they are like", {"mean": "number"}),
    )
    finding = finding_of(
        headline, detail, concern, means[SURVIVAL.name].key_figure(SURVIVAL.words, "mean")
    )
    return Chapter(Section(TOPIC, finding, METHOD, (chart,), views), tables)


def _means(tables: Tables) -> dict[str, Row]:
    return {row["metric"]: row for row in rows(tables["summary"])}


def _about(metric: Metric, means: Mapping[str, Row]) -> str:
    return ABOUT[metric].format(whole_percent(means[metric.name]["mean"]))


def _size(tables: Tables) -> str:
    metrics = _means(tables)
    survival, primary = (metrics[m.name].quoted("mean", percent) for m in (SURVIVAL, PRIMARY))
    return (
        f"A squad survives {survival} of its battles, and the primary mission is done in "
        f"{primary}. The marines win {rows(tables['fare'])[0].quoted('win_share', percent)}. A "
        f"squad scores {metrics['score'].quoted('mean', tenths, 'points')}, and the aliens "
        f"{metrics['alien_score'].quoted('mean', tenths)}."
    )


def _ending(row: Row) -> str:
    return f"{percent(row['share'])} {ENDINGS.get(row['ending'], 'end as ' + row['ending'])}"


def _claims(tables: Tables, cache: OutcomeCache) -> Claims:
    means = _means(tables)

    def claim(metric: Metric) -> Claim:
        share, finding = means[metric.name]["mean"], opening(_about(metric, means))
        return Claim(finding, "the share", share - NEAR, share + NEAR, True, metric.words)

    def measure(under: StudyContext, condition: str, plays: int) -> list[Estimate]:
        conditions = {condition: under.condition(f"{condition}: fare", FRESH)}
        results = Experiment(conditions, [*ABOUT], cache=cache).run(under, plays)
        return [results.mean(condition, metric) for metric in ABOUT]

    return Claims([*map(claim, ABOUT)], measure)
