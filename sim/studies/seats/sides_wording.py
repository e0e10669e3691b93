"""What to say of how often each side wins."""

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Tables
from sim.experiment.teams import EVEN
from sim.page.sections import Chapter, Concern, Section, View, chart_of
from sim.page.wording import Row, finding_of, in_100, listed, percent, rows, sentences
from sim.stats.verdicts import TOO_CLOSE
from sim.studies.seats.sides import DRAW, SIDE

TOPIC = "Which side wins"
BAND = f"Within {in_100(WIN_SHARE_THAT_MATTERS)} points of even"


def balance_chapter(tables: Tables) -> Chapter:
    ahead = max(rows(tables["sides"]), key=lambda side: side["win_share"])
    headline, concern = {
        SIDE.over: (f"The game favours {ahead['side']}", Concern.ACT),
        SIDE.within: ("The sides are even", Concern.FINE),
        TOO_CLOSE: (f"Whether a side is favoured is {TOO_CLOSE}", Concern.OPEN),
    }[ahead["verdict"]]
    endings = sorted(rows(tables["endings"]), key=lambda row: -row["share"])
    detail = sentences(
        size_of_lead(ahead),
        f"Of all games, {listed(map(_ending, endings))}.",
    )
    figure = ahead.key_figure(f"win share of {ahead['side']}", "win_share")
    chart = chart_of(
        "dots", "sides", "side", "win_share", "Share of the wins", title=headline
    ).around(EVEN, WIN_SHARE_THAT_MATTERS, BAND)
    views = (
        View("sides", ("side", "win_share", "verdict")),
        View("endings", ("winner", "ending", "share"), "How the games end", {"share": "percent"}),
        View("summary", ("metric", "mean", "unit"), "What they are like", {"mean": "number"}),
    )
    method = "Every game had its own deal. A draw counts as half a win for each side."
    finding = finding_of(headline, detail, concern, figure)
    return Chapter(Section(TOPIC, finding, method, (chart,), views), tables)


def size_of_lead(ahead: Row) -> str:
    return f"The win share of {ahead['side']} is {ahead.quoted('win_share', percent)}."


def _ending(row: Row) -> str:
    result = "are drawn" if row["winner"] == DRAW else f"go to {row['winner']}"
    return f"{percent(row['share'])} {result} ({row['ending']})"
