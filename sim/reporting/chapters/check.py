"""What to say of a log's real games, taken together and one by one."""

from collections.abc import Sequence

import pandas as pd

from sim.reporting.chapters.check_limits import limits_chapter
from sim.reporting.chapters.check_pace import pace_chapter
from sim.reporting.sections import Chapter, Chart, Concern, Finding, Section, View
from sim.reporting.wording import (
    Row,
    counted,
    key_figure,
    listed,
    number,
    quoted,
    rows,
    sentences,
    signed_percent,
    some_of,
    tenths,
)
from sim.studies.bench import Tables
from sim.studies.logbook.means import CHECK, DIFFERENCE_THAT_MATTERS, FEWEST_TO_AGREE
from sim.studies.logbook.places import Strays, count_strays
from sim.studies.logbook.playing import METRICS, Match
from sim.studies.logbook.reading import Log
from sim.studies.logbook.seating import DRAWN, LoggedGame
from sim.studies.metrics import MINUTES

BAND = f"{DIFFERENCE_THAT_MATTERS:.0%}"
WORDS = {metric.name: metric.words for metric in METRICS}
PANELS = {
    "rounds": "Rounds",
    "credits": "Credits a player",
    "margin": "Winning margin",
    "minutes": "Minutes",
}
GAMES_SHOWN = 20


def check_chapters(
    tables: Tables, log: Log, games: Sequence[LoggedGame], matches: Sequence[Match]
) -> list[Chapter]:
    """Minutes rest on an assumed pace, so they have a finding of their own and sway no other."""
    check = tables["check"]
    headline = (check["metric"] != MINUTES.name) | (len(check) == 1)
    check = check.assign(headline=headline)
    metrics = [each for each in METRICS if each.name in set(check["metric"][headline])]
    return [
        _means_chapter(check, _assumptions(log, games)),
        *([pace_chapter(tables)] if "pace" in tables else []),
        _games_chapter(tables["percentiles"], count_strays(matches, metrics)),
        limits_chapter(tables["limits"], matches),
        _log_chapter(tables, log),
    ]


def _means_chapter(check: pd.DataFrame, assumptions: str) -> Chapter:
    judged = rows(check[check["headline"]])
    headline, concern, lead = _verdict(judged)
    cause = (
        "People may play unlike our bots, or the group may read a rule another way. Give its "
        "house rules with --set, or try another --bot."
    )
    detail = sentences(*map(_gap, judged), cause * (concern == Concern.ACT), assumptions)
    figure = key_figure(f"relative difference in {WORDS[lead['metric']]}", lead, "difference")
    method = (
        "Bots played each logged line-up in its logged seats. The simulated range holds 95% of the "
        "means of as many such games as were logged. A verdict needs the difference to be surely "
        f"beyond {BAND}, or surely within it and at least {FEWEST_TO_AGREE} games, allowing for "
        "the several figures and for real games that vary more than simulated ones."
    )
    chart = Chart(
        "check",
        "dots",
        headline,
        table="check",
        labels="metric",
        estimate="difference",
        axis="Logged mean against simulated",
        margin=DIFFERENCE_THAT_MATTERS,
        key=f"Within {BAND} of the simulated mean",
        where="headline",
    )
    shown = ("metric", "games", "logged", "simulated", "verdict")
    view = View("check", shown, styles={"logged": "number", "simulated": "number"})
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
        headline = f"With {games}, whether yours are like the simulated ones is too close to call"
        return headline, Concern.OPEN, judged[0]
    headline = f"Your games agree with the simulated ones in {_named(agreeing)}"
    if unsettled:
        return f"{headline}; too close to call in {_named(unsettled)}", Concern.OPEN, agreeing[0]
    return headline, Concern.FINE, agreeing[0]


def _named(judged: Sequence[Row]) -> str:
    return listed(WORDS[row["metric"]] for row in judged)


def _gap(row: Row) -> str:
    gap = f"{PANELS[row['metric']]}: {tenths(row['logged'])} against {tenths(row['simulated'])}"
    if pd.isna(row["difference"]):
        return f"{gap}."
    return f"{gap}, or {quoted(row, 'difference', signed_percent)}."


def _assumptions(log: Log, games: Sequence[LoggedGame]) -> str:
    """What we filled in or left out, beside the figures that it bears on."""
    drawn = sum(DRAWN in game.lineup.fleets for game in games)
    guessed = [game for game in games if not game.players_logged]
    return sentences(
        f"Random full fleets stood in for those missing from {counted(drawn, 'game')}."
        * bool(drawn),
        f"The log gives no number of players for {counted(len(guessed), 'game')}, so we took "
        f"{guessed[0].lineup.seats}."
        if guessed
        else "",
        f"Left out, for having no figures: game {some_of(log.without_figures)}."
        if log.without_figures
        else "",
    )


def _games_chapter(percentiles: pd.DataFrame, strays: Strays) -> Chapter:
    figures = listed(metric.words for metric in strays.metrics)
    inside = strays.games - strays.outside
    if strays.beyond_luck:
        headline = f"{_share(strays.outside, strays.games)} outside the simulated range"
    else:
        headline = f"{_share(inside, strays.games)} within the simulated range for {figures}"
    luck = f"Luck alone would put about {number(strays.expected, 1)} outside it for {figures}"
    odd = rows(percentiles[percentiles["metric"].isin([each.name for each in strays.metrics])])
    furthest = max(odd, key=lambda row: (row["outside"], abs(row["percentile"] - 50)))
    detail = (
        f"{luck}, so {strays.outside:,} is {'too many' if strays.beyond_luck else 'no surprise'}. "
        f"The furthest out is game {furthest['game']}, at {round(furthest['logged'], 1):g} for "
        f"{WORDS[furthest['metric']]}, where 95% of simulated games have "
        f"{round(furthest['simulated_low'], 1):g} to {round(furthest['simulated_high'], 1):g}."
    )
    method = (
        "A percentile is the share of the line-up's simulated games that were lower, with equal "
        "ones counted half. Simulated minutes are at the seconds an action in force."
    )
    chart = Chart(
        "percentiles",
        "ranges",
        headline,
        table="percentiles",
        labels="game",
        estimate="logged",
        axis="Game",
        key="95% of simulated games like it",
        panels={
            name: title for name, title in PANELS.items() if name in set(percentiles["metric"])
        },
    )
    view = View(
        "percentiles",
        ("game", "metric", "logged", "simulated", "percentile"),
        "Figures outside their range",
        styles={"logged": "number", "percentile": "number"},
        most_rows=GAMES_SHOWN,
        where="outside",
    )
    finding = Finding(headline, detail, Concern.ACT if strays.beyond_luck else Concern.NOTE)
    section = Section("Game by game", finding, method, (chart,), (view,))
    return Chapter(section, {"percentiles": percentiles})


def _share(some: int, games: int) -> str:
    if games == 1:
        return "The game is" if some else "The game is not"
    return (
        f"All {games:,} games are"
        if some == games
        else (f"{some:,} of {games:,} games {'is' if some == 1 else 'are'}")
    )


def _log_chapter(tables: Tables, log: Log) -> Chapter:
    """Each game's percentiles stand beside it, so that a reader finds it in one row."""
    logged = tables["logged"]
    places = tables["percentiles"].pivot(index="game", columns="metric", values="percentile")
    shown = {}
    for name in (metric.name for metric in METRICS if metric.name in places):
        pairs = zip(logged[name], logged["game"].map(places[name]), strict=True)
        shown[f"{name}_placed"] = [_placed(figure, place) for figure, place in pairs]
    headings = {column: PANELS[column.removesuffix("_placed")] for column in shown}
    caption = "Each game, with its percentiles in brackets"
    views = (
        View("logged", ("game", *shown), caption, most_rows=GAMES_SHOWN, headings=headings),
        View("logged", ("game", "fleets", "scores"), "By seat", most_rows=GAMES_SHOWN),
    )
    method = sentences(
        f"Columns not read: {some_of(log.unread, 12)}." if log.unread else "",
        "In the table 'logged', each game has the command that replays the simulated game most "
        f"like it. For game {logged['game'][0]}: {logged['replay'][0]}",
    )
    section = Section("The log as we read it", method=method, views=views)
    return Chapter(section, {"logged": logged.assign(**shown)})


def _placed(figure: float, percentile: float) -> str:
    return "–" if pd.isna(figure) else f"{round(figure, 1):g} ({percentile:.0f})"
