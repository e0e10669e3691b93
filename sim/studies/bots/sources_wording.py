"""What to say of where the bots' scores come from."""

from collections.abc import Sequence
from itertools import permutations

from sim.experiment.context import Tables
from sim.kit.contract import Setup
from sim.kit.parts import Words
from sim.page.names import Names
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, opening, percent, rows
from sim.studies.bots.duels_wording import side_of
from sim.studies.bots.sources import SHARE_THAT_MATTERS

TOPIC = "Styles of play"
MARGIN = f"{100 * SHARE_THAT_MATTERS:g} in every 100"


def sources_chapter(tables: Tables, setup: Setup, names: Names) -> Chapter:
    sources = rows(tables["sources"])
    finding = _finding(sources, setup.words, names)
    method = (
        "These are the same games as above, with each opponent counting equally. No kind of player "
        "meets itself, so no two face quite the same rivals. A share is of all that they earned "
        "before losses, which shows their style apart from their strength. A loss is below zero. "
        f"Sources under {SHARE_THAT_MATTERS:.0%} for everyone are only in the saved table "
        "“sources”, which also has the margins of error."
    )
    if not any(row["major"] for row in sources):
        return Chapter(Section(TOPIC, finding, method), tables)
    chart = chart_of(
        "series",
        "sources",
        "source",
        "share",
        "Share of all that they earn",
        where="major",
        series="bot",
    )
    caption = (
        f"{opening(setup.words.score)}s a game for each {side_of(setup)}, from the main sources"
    )
    view = View("sources", ("source", "credits"), caption, where="major", across="bot")
    return Chapter(Section(TOPIC, finding, method, (chart,), (view,)), tables)


def _finding(sources: Sequence[Row], words: Words, names: Names) -> Finding:
    """Two bots differ where their corrected intervals lie a margin apart."""
    pairs = [(a, b) for a, b in permutations(sources, 2) if a["source"] == b["source"]]
    apart = [pair for pair in pairs if _gap(pair) > SHARE_THAT_MATTERS]
    if not apart:
        detail = f"No source surely makes up more of one's earnings than another's, by {MARGIN}."
        headline = words.say("No kind of player clearly earns its {scores} differently")
        return Finding(headline, detail, Concern.NOTE)
    more, less = max(apart, key=_gap)
    source = more["source"].replace("_", " ")
    most, least = names.player(more["bot"]), names.player(less["bot"])
    detail = (
        f"This source makes up {more.quoted('share', percent)} of the earnings of {most}, "
        f"and {less.quoted('share', percent)} of those of {least}."
    )
    figure = more.key_figure(f"share of {source} in the earnings of {more['bot']}", "share")
    headline = f"“{opening(source)}” counts for more with {most} than with {least}"
    return Finding(headline, detail, Concern.NOTE, figure)


def _gap(pair: tuple[Row, Row]) -> float:
    return float(pair[0]["corrected_from"] - pair[1]["corrected_to"])
