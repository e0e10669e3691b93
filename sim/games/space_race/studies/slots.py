"""Does the first mother ship home nearly always win, and which slots keep the drones relevant?"""

import math

import pandas as pd

from sim.commands.topics import Draft, Point, Topic, unless_needless
from sim.experiment.claims import Claim, Claims
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, rule_value
from sim.kit.contract import Setup
from sim.page.cells import as_typed
from sim.page.sections import Advice, Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, finding_of, percent, rows, sentences
from sim.stats.estimates import Estimate
from sim.stats.verdicts import TOO_CLOSE, Verdicts

from .rule_sets import Figures, RuleSets, beside_usual, measure
from .words import NOT_RETUNED, STYLES, told

TOPIC, FIGURE = "The first mother ship home", "first_home_wins"
NEARLY_ALWAYS = 0.9
MOST = NEARLY_ALWAYS + WIN_SHARE_THAT_MATTERS
HOME = Verdicts(under="can be caught", within="about nine in ten", over="nearly always wins")
OTHER_SLOTS = (
    (8, 7, 6, 5, 4, 3, 2, 1),
    (10, 8, 6, 5, 4, 3, 2, 1),
    (16, 8, 6, 5, 4, 3, 2, 1),
    (8, 8, 6, 6, 4, 4, 2, 2),
    (8, 8, 8, 8, 4, 3, 2, 1),
    (10, 9, 8, 7, 6, 2, 1, 0),
)
OTHER_VALUES = (
    "For drones to decide more games, try other values for the slots, which the sweep command can "
    "test. None that we tried clearly helped."
)
WATCH = "Once one mother ship has landed, does the rest of the game still matter?"


def _other_slots(setup: Setup) -> dict[str, Setup]:
    others = ((as_typed(each), {"slots": each}) for each in OTHER_SLOTS)
    return beside_usual(setup, others, as_typed(rule_value(setup, "slots")))


TRIED = RuleSets("slots", _other_slots)


def first_home(figures: Figures, comparisons: int) -> Row:
    """Her team's wins, and the verdict on them."""
    verdict = HOME.columns(figures[FIGURE], NEARLY_ALWAYS, WIN_SHARE_THAT_MATTERS, comparisons)
    row = Row(figures.columns(FIGURE) | verdict)
    # Only the upper edge of the band is a limit, so a doubt about the lower one decides nothing.
    is_under_limit = row["verdict"] == TOO_CLOSE and row["corrected_to"] <= MOST
    return Row(row | {"verdict": HOME.within}) if is_under_limit else row


def _write(draft: Draft) -> list[Chapter]:
    found = TRIED.play(draft)
    table = pd.DataFrame(
        {"slots": name, "in_force": place == 0}
        | first_home(each, max(1, len(found) - 1) if place else 1)
        | each.columns("drone_points", "draws", "win_share")
        for place, (name, each) in enumerate(found.items())
    )
    usual = rows(table)[0]
    words = {
        name: name.replace(",", ", ") + (" (now)" if name == usual["slots"] else "")
        for name in found
    }
    others = "others that we tried and passed over" if TRIED.has_the_fix(draft) else "others"
    chart = chart_of(
        "dots",
        "slots",
        "slots",
        FIGURE,
        "Games won by the first mother ship home",
        title=f"With the slots as they are, and with {others}",
        names={"slots": words},
    ).around(
        NEARLY_ALWAYS, WIN_SHARE_THAT_MATTERS, f"About nine games in ten: fair, up to {MOST:.0%}"
    )
    view = View(
        "slots",
        ("slots", FIGURE, "verdict", "drone_points", "draws"),
        styles=STYLES,
        headings={FIGURE: "Her team wins", "drone_points": "Drones' part of the score"},
        names={"slots": words},
    )
    method = (
        "We count games in which a mother ship landed, and a draw as half a win. The less often "
        "her team wins, the more the drones' landings decide. We call it a problem if that team "
        f"wins over {MOST:.0%}. {NOT_RETUNED}"
    )
    return [Chapter(Section(TOPIC, _finding(usual), method, (chart,), (view,)), {"slots": table})]


def _size(usual: Row, *, in_brief: bool = False) -> str:
    if math.isnan(usual[FIGURE]):
        return "No mother ship landed."
    share = percent(usual[FIGURE]) if in_brief else usual.quoted(FIGURE, percent)
    return f"The team whose mother ship lands first wins {share} of games."


def _finding(usual: Row) -> Finding:
    headline, concern = {
        HOME.over: (f"{TOPIC} nearly always wins", Concern.ACT),
        HOME.within: (f"{TOPIC} wins no more than about nine games in ten", Concern.NOTE),
        HOME.under: (f"{TOPIC} wins fewer than nine games in ten", Concern.FINE),
        TOO_CLOSE: (
            f"Whether the first mother ship home nearly always wins is {TOO_CLOSE}",
            Concern.OPEN,
        ),
    }[usual["verdict"]]
    drones = f"Drones score {told(usual, 'drone_points')} of all points."
    detail = sentences(
        _size(usual),
        "" if math.isnan(usual["drone_points"]) else drones,
        "Yet their landings seldom change who wins." if concern == Concern.ACT else "",
    )
    figure = usual.key_figure("win share of the first mother ship home", FIGURE)
    return finding_of(headline, detail, concern, figure)


def _measure(under: StudyContext, condition: str, plays: int) -> list[Estimate]:
    return [measure(under, f"{condition}: first home", plays)[FIGURE]]


def _point(draft: Draft) -> Point:
    usual, finding = rows(draft.tables["slots"])[0], draft.finding(TOPIC)
    low, found = NEARLY_ALWAYS - WIN_SHARE_THAT_MATTERS, usual.with_ends(FIGURE)
    ranges = {
        HOME.over: (MOST, math.inf),
        HOME.within: (-math.inf, MOST),
        HOME.under: (-math.inf, low),
    }
    claims = [
        Claim(finding.headline, "games won by her team", *ends, is_share=True, found=found)
        for verdict, ends in ranges.items()
        if verdict == usual["verdict"]
    ]
    suggestion = unless_needless(finding.concern, OTHER_VALUES)
    advice = Advice(finding.headline, _size(usual, in_brief=True), suggestion, watch=WATCH)
    return Point(TOPIC, advice, Claims(claims, _measure))


SLOTS = Topic("Slots", _write, 30_000, True, _point, conditions=TRIED.conditions)
