"""What to say of where the bots' scores come from."""

from collections.abc import Sequence
from itertools import permutations

from sim.experiment.context import Tables
from sim.kit.contract import Setup, Words
from sim.page.sections import Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, opening, percent, rows
from sim.studies.bots.duels_wording import side_of
from sim.studies.bots.sources import SHARE_THAT_MATTERS

TOPIC = "Styles of play"
MARGIN = f"{100 * SHARE_THAT_MATTERS:g} percentage points"


def sources_chapter(tables: Tables, setup: Setup) -> Chapter:
    sources = rows(tables["sources"])
    finding = _finding(sources, setup.words)
    method = (
        "These are the games of the ladder, with each opponent weighing the same. No bot meets "
        "itself, so no two face quite the same field. A share is of all that the bot earned before "
        "losses, which shows its style apart from its strength; a loss is negative. Sources under "
        f"{SHARE_THAT_MATTERS:.0%} for every bot are left to the table 'sources', which also has "
        "the intervals."
    )
    if not any(row["major"] for row in sources):
        return Chapter(Section(TOPIC, finding, method), tables)
    chart = chart_of(
        "series",
        "sources",
        "source",
        "share",
        "Share of the bot's earnings",
        where="major",
        series="bot",
    )
    caption = (
        f"{opening(setup.words.score)}s a game for each {side_of(setup)}, from the main sources"
    )
    view = View("sources", ("source", "credits"), caption, where="major", across="bot")
    return Chapter(Section(TOPIC, finding, method, (chart,), (view,)), tables)


def _finding(sources: Sequence[Row], words: Words) -> Finding:
    """Two bots differ where their corrected intervals lie a margin apart."""
    pairs = [(a, b) for a, b in permutations(sources, 2) if a["source"] == b["source"]]
    apart = [pair for pair in pairs if _gap(pair) > SHARE_THAT_MATTERS]
    if not apart:
        detail = f"No source's share of the earnings surely differs by {MARGIN} between two bots."
        return Finding(
            words.say("No bot clearly earns its {scores} differently"), detail, Concern.NOTE
        )
    more, less = max(apart, key=_gap)
    source = more["source"].replace("_", " ")
    detail = (
        f"This source makes up {more.quoted('share', percent)} of the earnings of {more['bot']}, "
        f"and {less.quoted('share', percent)} of those of {less['bot']}."
    )
    figure = more.key_figure(f"share of {source} in the earnings of {more['bot']}", "share")
    return Finding(f"The bots differ most clearly in “{source}”", detail, Concern.NOTE, figure)


def _gap(pair: tuple[Row, Row]) -> float:
    return float(pair[0]["corrected_from"] - pair[1]["corrected_to"])
