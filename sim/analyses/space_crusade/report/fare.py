"""How do the squads fare against the aliens, under the rules in force?"""

from dataclasses import replace
from functools import partial

import pandas as pd

from sim.analyses.report.draft import Point
from sim.analyses.space_crusade.report.answers import NO_CHANGE, UNSETTLED
from sim.analyses.space_crusade.report.asking import NEAR, Asked, Ledgers
from sim.analyses.space_crusade.report.conditions import options_of
from sim.analyses.space_crusade.report.gauges import WINS, Gauge, level, of_seat
from sim.analyses.space_crusade.report.ledger import Ledger
from sim.analyses.space_crusade.report.questions import EVEN
from sim.core.contract import CAPPED, Outcomes
from sim.games.space_crusade.options import Options
from sim.reporting.sections import Advice, Chapter, Chart, Concern, Finding, Section, View
from sim.reporting.wording import (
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
)
from sim.stats.estimates import Estimate
from sim.stats.verdicts import TOO_CLOSE, Verdicts
from sim.studies.bench import Bench, Tables
from sim.studies.claims import Claim, Claims
from sim.studies.metrics import Measure, ended

TOPIC = "How the squads fare"
CONTEST = Verdicts(under="seldom win", within="a contest", over="seldom lose")
LOPSIDED = 0.25
"""So far from even, one side wins three games in four."""
MARINES = "The marines"
ENDINGS = {
    "withdrawn": "end with every survivor back in dock",
    "out-of-time": "run out of time",
    "wiped-out": "end with every marine dead",
    "quest": "end in the quest room",
    "top-rank": "end with one side at the top rank",
    CAPPED: "are cut off by the cap",
}
METHOD = (
    "The highest total wins, the aliens' included, and a tie shares the win. The marines win if "
    f"any squad does. Neither text names a share to aim for, so we call it a contest from "
    f"{EVEN - LOPSIDED:.0%} to {EVEN + LOPSIDED:.0%}. These are the games of simulate."
)


def ask_fare(bench: Bench, ledgers: Ledgers, plays: int) -> Asked:
    def play(some: range) -> list[int]:
        return [some.stop]

    def games(stages: list[int]) -> Outcomes:
        return ledgers.first.games(bench, "rules in force", stages[-1])

    stages = bench.in_stages(play, plays, 1, lambda so_far: level(WINS, games(so_far)).reach())
    tables = fare_tables(bench, games(stages))
    chapter = fare_chapter(tables, options_of(bench.setup))
    marines, finding = rows(tables["fare"])[0], chapter.section.finding
    assert finding
    suggestion = {
        CONTEST.under: "Ease it: tune finds a mix of blips for the share of wins that you want.",
        CONTEST.over: "Stiffen it: tune finds a mix of blips for the share of wins that you want.",
        CONTEST.within: NO_CHANGE,
    }.get(marines["verdict"], UNSETTLED)
    advice = Advice(finding.headline, _size(tables), suggestion)
    point = Point(TOPIC, advice, _claims(marines["win_share"], ledgers.again))
    return Asked(chapter, point, (bench.setup,))


def fare_tables(bench: Bench, played: Outcomes) -> Tables:
    def share(measure: Measure) -> Estimate:
        return level(replace(WINS, total=measure), played)

    wins, setup = level(WINS, played), bench.setup
    sides = {side.name: of_seat("win_share", seat) for seat, side in enumerate(setup.sides)}
    sides = sides if len(sides) > 1 else {}
    sides[setup.opponent] = lambda outcomes: 1 - outcomes.games["wins"]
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
        for metric in bench.metrics
    )
    return {
        "fare": pd.DataFrame(fare),
        "battle_endings": pd.DataFrame(endings),
        "summary": pd.DataFrame(summary),
    }


def fare_chapter(tables: Tables, options: Options) -> Chapter:
    marines, play = rows(tables["fare"])[0], "campaign" if options.campaign else "battle"
    headline = f"The marines win about {marines['win_share']:.0%} of their {play}s"
    judged, concern = {
        CONTEST.under: ("The aliens win over three in four.", Concern.ACT),
        CONTEST.within: ("Neither side wins three in four.", Concern.FINE),
        CONTEST.over: ("That is over three in four.", Concern.ACT),
        TOO_CLOSE: (f"Whether one side wins three in four is {TOO_CLOSE}.", Concern.OPEN),
    }[marines["verdict"]]
    endings = sorted(rows(tables["battle_endings"]), key=lambda row: -row["share"])
    detail = sentences(
        _size(tables),
        judged,
        f"Of all {play}s, {listed(_ending(row) for row in endings if row['share'])}.",
        f"Every squad in this report is “{options.squad}”. Use compare to try others.",
        MORE_GAMES * (concern == Concern.OPEN),
    )
    chart = Chart(
        "fare",
        "dots",
        headline,
        table="fare",
        labels="side",
        estimate="win_share",
        axis="Share of the wins",
        reference=EVEN,
        margin=LOPSIDED,
        key="A contest between marines and aliens",
    )
    views = (
        View("fare", ("side", "win_share")),
        View("battle_endings", ("ending", "share"), "How the games end", {"share": "percent"}),
        View("summary", ("metric", "mean", "unit"), "What they are like", {"mean": "number"}),
    )
    finding = Finding(headline, detail, concern, key_figure(WINS.words, marines, "win_share"))
    return Chapter(Section(TOPIC, finding, METHOD, (chart,), views), tables)


def _size(tables: Tables) -> str:
    metrics = {row["metric"]: row for row in rows(tables["summary"])}
    return (
        f"They win {quoted(rows(tables['fare'])[0], 'win_share', percent)}. A squad scores "
        f"{quoted(metrics['score'], 'mean', tenths, 'points')}, and the aliens "
        f"{quoted(metrics['alien_score'], 'mean', tenths)}."
    )


def _ending(row: Row) -> str:
    return f"{percent(row['share'])} {ENDINGS.get(row['ending'], 'end as ' + row['ending'])}"


def _claims(wins: float, ledger: Ledger) -> Claims:
    finding = f"The marines win about {wins:.0%}"
    claim = Claim(finding, "their share of wins", wins - NEAR, wins + NEAR, is_share=True)

    def measure(under: Bench, condition: str, plays: int) -> list[Estimate]:
        return [level(WINS, ledger.games(under, f"{condition}: wins", plays))]

    return Claims([claim], measure)
