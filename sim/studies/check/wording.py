"""What to say of a log's real games, taken together."""

from collections.abc import Sequence

import pandas as pd

from sim.experiment.context import Tables
from sim.experiment.metrics import MINUTES
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, counted, listed, rows, sentences, signed_percent, tenths
from sim.studies.check.games_wording import TITLES, either, games_chapter, log_chapter
from sim.studies.check.limits_wording import WORDS, limits_chapter
from sim.studies.check.log.reading import Log
from sim.studies.check.log.seating import DRAWN
from sim.studies.check.means import CHECK, DIFFERENCE_THAT_MATTERS, FEWEST_TO_AGREE
from sim.studies.check.pace_wording import BAND, pace_chapter
from sim.studies.check.places import count_strays
from sim.studies.check.playing import METRICS, Match


def check_chapters(tables: Tables, log: Log, matches: Sequence[Match]) -> list[Chapter]:
    """Minutes rest on an assumed pace, so they have a finding of their own and sway no other."""
    every = rows(tables["check"])
    judged = [row for row in every if row["metric"] != MINUTES.name] or every
    metrics = [each for each in METRICS if any(row["metric"] == each.name for row in judged)]
    return [
        _means_chapter(tables["check"], judged, _stand_ins(matches)),
        *([pace_chapter(tables, log.doubtful)] if "pace" in tables else []),
        games_chapter(tables["percentiles"], count_strays(matches, metrics)),
        limits_chapter(tables["limits"], len(matches)),
        log_chapter(tables["logged"]),
    ]


def _means_chapter(check: pd.DataFrame, judged: Sequence[Row], stand_ins: str) -> Chapter:
    headline, concern, lead = _verdict(judged)
    cause = (
        "People may play unlike our computer players, or the group may read a rule another way. "
        "Give its house rules with --set, or try another --bot."
    )
    differs = lead["beyond_luck"] and lead["verdict"] != CHECK.within
    cause *= differs and lead["metric"] != MINUTES.name
    detail = sentences(*map(_gap, judged), cause, stand_ins)
    figure = lead.key_figure(f"relative difference in {WORDS[lead['metric']]}", "difference")
    method = (
        "Computer players played each of your games many times, with the same fleets in the same "
        "seats. The range beside a simulated average is where that of so few games as yours would "
        f"fall 19 times in 20. We call yours higher or lower if it is surely more than {BAND} "
        f"away. We say that it agrees if it is surely nearer, in at least {FEWEST_TO_AGREE} games. "
        "That allows for real games that vary more than simulated ones."
    )
    chart = chart_of(
        "dots",
        "check",
        "metric",
        "difference",
        "Your average against the simulated one",
        title=headline,
        margin=DIFFERENCE_THAT_MATTERS,
        key=f"Within {BAND} of the simulated average",
    )
    shown = ("metric", "games", "logged", "simulated", "difference", "verdict")
    view = View(
        "check",
        shown,
        styles={"logged": "tenths", "simulated": "tenths", "difference": "change"},
        headings={"logged": "Your average", "simulated": "Simulated average"},
    )
    finding = Finding(headline, detail, concern, figure)
    return Chapter(Section("Real games", finding, method, (chart,), (view,)), {"check": check})


def _verdict(judged: Sequence[Row]) -> tuple[str, Concern, Row]:
    """The headline, and the row that it rests on most."""
    if differing := [row for row in judged if row["verdict"] in (CHECK.under, CHECK.over)]:
        how = listed(f"{row['verdict']} in {WORDS[row['metric']]}" for row in differing)
        return f"Your games are {how} than the simulated ones", Concern.ACT, differing[0]
    agreeing = [row for row in judged if row["verdict"] == CHECK.within]
    unsettled = [row for row in judged if row not in agreeing]
    if odd := [row for row in unsettled if row["beyond_luck"]]:
        headline = (
            f"Your games differ in {_named(odd)}; whether by over {BAND} is too close to call"
        )
        return headline, Concern.OPEN, odd[0]
    if not agreeing:
        games = counted(max(row["games"] for row in judged), "game")
        figures = either(WORDS[row["metric"]] for row in judged)
        headline = f"No sure difference in {figures}, but {games} cannot rule one out"
        return headline, Concern.OPEN, judged[0]
    headline = f"Your games agree with the simulated ones in {_named(agreeing)}"
    if unsettled:
        return f"{headline}; too close to call in {_named(unsettled)}", Concern.OPEN, agreeing[0]
    return headline, Concern.NOTE, agreeing[0]


def _named(judged: Sequence[Row]) -> str:
    return listed(WORDS[row["metric"]] for row in judged)


def _gap(row: Row) -> str:
    gap = (
        f"{TITLES[row['metric']]}: {tenths(row['logged'])} in your games and "
        f"{tenths(row['simulated'])} in ours"
    )
    if pd.isna(row["difference"]):
        return f"{gap}."
    return f"{gap}, a difference of {row.quoted('difference', signed_percent)}."


def _stand_ins(matches: Sequence[Match]) -> str:
    if drawn := sum(DRAWN in match.game.lineup.fleets for match in matches):
        return f"Random fleets stood in for those missing from {counted(drawn, 'game')}."
    return ""
