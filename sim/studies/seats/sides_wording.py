"""What to say of how often each side wins."""

from collections.abc import Iterator, Mapping, Sequence

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Tables
from sim.experiment.teams import EVEN
from sim.kit.plays import CAPPED
from sim.page.names import Names
from sim.page.sections import Chapter, Concern, Section, View, chart_of
from sim.page.wording import Row, finding_of, listed, opening, percent, rows, sentences
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.seats.sides import DRAW, SIDE
from sim.studies.seats.wording import MARGIN

TOPIC = "Which side wins"
BAND = f"A fair share, give or take {MARGIN}"


def balance_chapter(tables: Tables, names: Names) -> Chapter:
    ahead = side_ahead(tables)
    headline, concern = {
        SIDE.over: (f"The game favours {ahead['side']}", Concern.ACT),
        SIDE.within: ("The sides are even", Concern.FINE),
        TOO_CLOSE: (f"Whether a side is favoured is {TOO_CLOSE}", Concern.OPEN),
    }[ahead["verdict"]]
    clauses = {CAPPED: "the game was cut off unfinished", **names.endings}
    endings = sorted(rows(tables["endings"]), key=lambda row: -row["share"])
    detail = sentences(size_of_lead(ahead), *_ways_to_win(endings, clauses), _draws(endings))
    figure = ahead.key_figure(f"win share of {ahead['side']}", "win_share")
    chart = chart_of("dots", "sides", "side", "win_share", "Games won", title=headline).around(
        EVEN, WIN_SHARE_THAT_MATTERS, BAND
    )
    views = (
        View("sides", ("side", "win_share", "verdict")),
        View(
            "endings",
            ("winner", "ending", "share"),
            "How the games end",
            {"share": "percent"},
            headings={"share": "Share of all games"},
            names={"ending": clauses},
        ),
        View("summary", ("metric", "mean", "unit"), "What they are like", {"mean": "number"}),
    )
    method = (
        "Every game had its own deal. A draw counts as half a win for each side. A side within "
        f"{MARGIN} of a fair share counts as even."
    )
    finding = finding_of(headline, detail, concern, figure)
    return Chapter(Section(TOPIC, finding, method, (chart,), views), tables)


def side_ahead(tables: Tables) -> Row:
    return max(rows(tables["sides"]), key=lambda side: side["win_share"])


def size_of_lead(ahead: Row, *, in_brief: bool = False) -> str:
    share = percent(ahead["win_share"]) if in_brief else ahead.quoted("win_share", percent)
    return f"{opening(ahead['side'])} won {share} of games, where {EVEN:.0%} would be a fair share."


def _ways_to_win(endings: Sequence[Row], clauses: Mapping[str, str]) -> Iterator[str]:
    """Of each side that has more than one."""
    for side in dict.fromkeys(row["winner"] for row in endings if row["winner"] != DRAW):
        if len(own := [row for row in endings if row["winner"] == side]) > 1:
            ways = (f"{percent(row['share'])} {_how(row['ending'], clauses)}" for row in own)
            yield f"Of all games, {side} won {listed(ways)}."


def _how(ending: str, clauses: Mapping[str, str]) -> str:
    return f"because {clauses[ending]}" if ending in clauses else f"by “{ending}”"


def _draws(endings: Sequence[Row]) -> str:
    share = sum(row["share"] for row in endings if row["winner"] == DRAW)
    return f"{percent(share)} of games were draws, which count as half a win." if share else ""
