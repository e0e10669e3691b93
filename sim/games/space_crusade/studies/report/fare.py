"""How do the squads fare against the aliens, under the rules in force?"""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import pandas as pd

from sim.commands.topics import Point
from sim.experiment.claims import Claim, Claims
from sim.experiment.context import StudyContext, Tables
from sim.experiment.metrics import Measure, ended
from sim.games.space_crusade.options.all_modes import Options
from sim.games.space_crusade.studies.report.answers import UNSETTLED
from sim.games.space_crusade.studies.report.asking import Asked, Ledgers
from sim.games.space_crusade.studies.report.conditions import options_of
from sim.games.space_crusade.studies.report.gauges import (
    PRIMARY,
    SURVIVAL,
    WINS,
    Gauge,
    level,
    of_seat,
)
from sim.games.space_crusade.studies.report.ledger import Ledger
from sim.games.space_crusade.studies.report.questions import EVEN
from sim.kit.contract import CAPPED, Outcomes
from sim.page.sections import Advice, Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import (
    MORE_GAMES,
    Row,
    key_figure,
    listed,
    opening,
    percent,
    quoted,
    rows,
    sentences,
    tenths,
    whole_percent,
)
from sim.stats.estimates import Estimate
from sim.stats.verdicts import TOO_CLOSE, Verdicts

TOPIC = "How the squads fare"
CONTEST = Verdicts(under="seldom win", within="a contest", over="seldom lose")
LOPSIDED = 0.25
"""So far from even, one side wins three games in four."""
NEAR = 0.05
"""How far a share may move under another bot or reading, and still be about what it was."""
MARINES = "The marines"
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


def ask_fare(context: StudyContext, ledgers: Ledgers, plays: int) -> Asked:
    def play(some: range) -> list[int]:
        return [some.stop]

    def games(stages: list[int]) -> Outcomes:
        return ledgers.first.games(context, "rules in force", stages[-1])

    stages = context.in_stages(
        play, plays, 1, lambda so_far: level(SURVIVAL, games(so_far)).half_width()
    )
    tables = fare_tables(context, games(stages))
    chapter = fare_chapter(tables, options_of(context.setup))
    marines, finding = rows(tables["fare"])[0], chapter.section.finding
    assert finding
    suggestion = {
        CONTEST.under: "Ease it: tune finds a mix for the survival and the wins that you want.",
        CONTEST.over: "Stiffen it: tune finds a mix for the survival and the wins that you want.",
        CONTEST.within: "For another share of either, give tune a target for survival or primary.",
    }.get(marines["verdict"], UNSETTLED)
    advice = Advice(finding.headline, _size(tables), suggestion)
    point = Point(TOPIC, advice, _claims(tables, ledgers.again))
    return Asked(chapter, point, (context.setup,))


def fare_tables(context: StudyContext, played: Outcomes) -> Tables:
    def share(measure: Measure) -> Estimate:
        return level(replace(WINS, total=measure), played)

    wins, setup = level(WINS, played), context.setup
    sides = {side.name: of_seat("win_share", seat) for seat, side in enumerate(setup.sides)}
    sides = sides if len(sides) > 1 else {}
    assert setup.opponent
    sides[setup.opponent.name] = lambda outcomes: 1 - outcomes.games["wins"]
    fare = [
        {"side": MARINES, **wins.columns("win_share")} | CONTEST.columns(wins, EVEN, LOPSIDED, 1),
        *(
            {"side": opening(name), **share(measure).columns("win_share"), "verdict": ""}
            for name, measure in sides.items()
        ),
    ]
    endings = (
        {"ending": ending, **share(ended(ending)).columns("share")}
        for ending in played.endings
        if ending == CAPPED or ended(ending)(played).any()
    )
    summary = (
        {"metric": metric.name, "unit": metric.unit}
        | level(
            Gauge(
                "", "", "", partial(metric.of, teams=setup.teams), is_share=metric.kind == "share"
            ),
            played,
        ).columns("mean")
        for metric in context.metrics
    )
    return {
        "fare": pd.DataFrame(fare),
        "battle_endings": pd.DataFrame(endings),
        "summary": pd.DataFrame(summary),
    }


def fare_chapter(tables: Tables, options: Options) -> Chapter:
    marines, play = rows(tables["fare"])[0], "campaign" if options.campaign else "battle"
    means = _means(tables)
    headline = opening(", and ".join(_about(gauge, means) for gauge in ABOUT))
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
        MORE_GAMES if concern == Concern.OPEN else "",
    )
    chart = chart_of(
        "dots", "fare", "side", "win_share", "Share of the wins", title=f"Who wins the {play}s"
    ).around(EVEN, LOPSIDED, "A contest between marines and aliens")
    views = (
        View("fare", ("side", "win_share")),
        View("battle_endings", ("ending", "share"), "How the games end", {"share": "percent"}),
        View("summary", ("metric", "mean", "unit"), "What they are like", {"mean": "number"}),
    )
    finding = Finding(
        headline, detail, concern, key_figure(SURVIVAL.words, means[SURVIVAL.name], "mean")
    )
    return Chapter(Section(TOPIC, finding, METHOD, (chart,), views), tables)


def _means(tables: Tables) -> dict[str, Row]:
    return {row["metric"]: row for row in rows(tables["summary"])}


def _about(gauge: Gauge, means: Mapping[str, Row]) -> str:
    return ABOUT[gauge].format(whole_percent(means[gauge.name]["mean"]))


def _size(tables: Tables) -> str:
    metrics = _means(tables)
    survival, primary = (quoted(metrics[g.name], "mean", percent) for g in (SURVIVAL, PRIMARY))
    return (
        f"A squad survives {survival} of its battles, and the primary mission is done in "
        f"{primary}. The marines win {quoted(rows(tables['fare'])[0], 'win_share', percent)}. A "
        f"squad scores {quoted(metrics['score'], 'mean', tenths, 'points')}, and the aliens "
        f"{quoted(metrics['alien_score'], 'mean', tenths)}."
    )


def _ending(row: Row) -> str:
    return f"{percent(row['share'])} {ENDINGS.get(row['ending'], 'end as ' + row['ending'])}"


def _claims(tables: Tables, ledger: Ledger) -> Claims:
    means = _means(tables)

    def claim(gauge: Gauge) -> Claim:
        share, finding = means[gauge.name]["mean"], opening(_about(gauge, means))
        return Claim(finding, "the share", share - NEAR, share + NEAR, True, gauge.words)

    def measure(under: StudyContext, condition: str, plays: int) -> list[Estimate]:
        games = ledger.games(under, f"{condition}: fare", plays)
        return [level(gauge, games) for gauge in ABOUT]

    return Claims([*map(claim, ABOUT)], measure)
