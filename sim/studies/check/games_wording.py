"""What to say of a log's games one by one."""

from collections.abc import Iterable

import pandas as pd

from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, listed, rows, sentences, tenths, whole_percent
from sim.studies.check.places import Strays

TITLES = {
    "rounds": "Rounds",
    "credits": "Credits a player",
    "margin": "Winning margin",
    "minutes": "Minutes",
}
GAMES_SHOWN = 20


def games_chapter(percentiles: pd.DataFrame, strays: Strays) -> Chapter:
    words = {metric.name: metric.words for metric in strays.metrics}
    counted_in = [row for row in rows(percentiles) if row["metric"] in words]
    furthest = max(counted_in, key=lambda row: (row["outside"], abs(row["percentile"] - 50)))
    where = (either if strays.outside else listed)(words.values())
    headline = f"{_how_many(strays)} the usual range of simulated games in {where}"
    meaning = "this is too many" if strays.beyond_luck else "the count alone shows nothing"
    luck = (
        f"Luck alone puts about {whole_percent(strays.expected / strays.games)} of games outside it"
    )
    detail = sentences(
        f"{luck}, so {meaning}." if strays.outside else "",
        _furthest(furthest, words[furthest["metric"]]),
        "None went so far: is it typed right?" if furthest["percentile"] in (0, 100) else "",
    )
    method = (
        "The usual range holds 19 in 20 of the simulated games with the same fleets in the same "
        "seats. In the table, a simulated game that is equal to yours counts as half of one. "
        "Simulated minutes go by the seconds an action that the rules now give."
    )
    panels = {name: title for name, title in TITLES.items() if name in set(percentiles["metric"])}
    chart = chart_of(
        "ranges",
        "percentiles",
        "game",
        "logged",
        "Game",
        title=headline,
        key="19 in 20 simulated games like it",
        panels=panels,
    )
    headings = {f"{name}_percentile": title for name, title in panels.items()}
    caption = "Of 100 simulated games like each of yours, how many were lower: 50 is typical"
    view = View("logged", ("game", *headings), caption, most_rows=GAMES_SHOWN, headings=headings)
    finding = Finding(headline, detail, Concern.ACT if strays.beyond_luck else Concern.NOTE)
    section = Section("Game by game", finding, method, (chart,), (view,))
    return Chapter(section, {"percentiles": percentiles})


def log_chapter(logged: pd.DataFrame) -> Chapter:
    shown = ("game", "fleets", "credits", "rounds", "minutes")
    view = View("logged", shown, "Fleets and credits, in seat order", most_rows=GAMES_SHOWN)
    return Chapter(Section("The log as we read it", None, views=(view,)), {"logged": logged})


def either(words: Iterable[str]) -> str:
    return listed(words).replace(" and ", " or ")


def _how_many(strays: Strays) -> str:
    if strays.games == 1:
        return "The game is outside" if strays.outside else "The game is within"
    if not strays.outside:
        return f"All {strays.games:,} games are within"
    verb = "is" if strays.outside == 1 else "are"
    return f"{strays.outside:,} of {strays.games:,} games {verb} outside"


def _furthest(row: Row, words: str) -> str:
    logged, low, high = (
        tenths(row[column]).removesuffix(".0")
        for column in ("logged", "simulated_low", "simulated_high")
    )
    return (
        f"The furthest out is game {row['game']}, at {logged} for {words}, where 19 in 20 "
        f"simulated games have {low} to {high}."
    )
