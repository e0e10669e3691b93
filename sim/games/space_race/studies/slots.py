"""Does the first mother ship home nearly always win, and which slots keep the drones relevant?"""

import math

import pandas as pd

from sim.commands.topics import NO_CHANGE, UNSETTLED, Draft, Point, Topic
from sim.experiment.claims import Claim, Claims
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, rule_value
from sim.kit.contract import Setup
from sim.page.cells import as_typed
from sim.page.sections import Advice, Chapter, Concern, Finding, Section, View, chart_of
from sim.page.wording import Row, finding_of, percent, rows, sentences
from sim.stats.estimates import Estimate
from sim.stats.verdicts import TOO_CLOSE, Verdicts

from .rule_sets import IN_FORCE, RuleSets, beside_usual, measure
from .words import NOT_RETUNED, STYLES, told

TOPIC, FIGURE = "The first mother ship home", "first_home_wins"
NEARLY_ALWAYS = 0.9
HOME = Verdicts(under="can be caught", within="about nine in ten", over="nearly always wins")
OTHER_SLOTS = (
    (8, 7, 6, 5, 4, 3, 2, 1),
    (10, 8, 6, 5, 4, 3, 2, 1),
    (16, 8, 6, 5, 4, 3, 2, 1),
    (8, 8, 6, 6, 4, 4, 2, 2),
    (8, 8, 8, 8, 4, 3, 2, 1),
    (10, 9, 8, 7, 6, 2, 1, 0),
)


def _other_slots(setup: Setup) -> dict[str, Setup]:
    others = ((as_typed(each), {"slots": each}) for each in OTHER_SLOTS)
    return beside_usual(setup, others, as_typed(rule_value(setup, "slots")))


TRIED = RuleSets("slots", _other_slots)


def _write(draft: Draft) -> list[Chapter]:
    context, found = draft.context, TRIED.play(draft, checks=1)
    table = pd.DataFrame(
        {"slots": name, "in_force": each.setup is context.setup}
        | each.columns(FIGURE)
        | HOME.columns(each[FIGURE], NEARLY_ALWAYS, WIN_SHARE_THAT_MATTERS, len(found))
        | each.columns("drone_points", "draws", "win_share")
        for name, each in found.items()
    )
    best = table.sort_values(FIGURE, kind="stable")["slots"].iloc[0]
    again = measure(context.under(found[best].setup), "slots: check", found[best].plays)
    check = Row(slots=best, **again.columns(FIGURE, "draws"))
    finding = _finding(rows(table)[0], check)
    chart = chart_of(
        "dots", "slots", "slots", FIGURE, "Share of the wins that go to the first mother ship home"
    ).around(NEARLY_ALWAYS, WIN_SHARE_THAT_MATTERS, "About nine in ten")
    columns = ("slots", "in_force", FIGURE, "verdict", "drone_points", "draws")
    view = View(
        "slots", columns, styles=STYLES, headings={"drone_points": "Drones' part of points"}
    )
    method = (
        "Of the games in which a mother ship landed, with a draw counting half. The less often "
        f"she wins, the more the drones' landings decide. {NOT_RETUNED}"
    )
    section = Section(TOPIC, finding, method, (chart,), (view,))
    return [Chapter(section, {"slots": table, "closest_slots": pd.DataFrame([check])})]


def _size(usual: Row) -> str:
    if math.isnan(usual[FIGURE]):
        return "No mother ship landed."
    return f"Her team wins {usual.quoted(FIGURE, percent)} of the games."


def _closest(usual: Row, check: Row) -> str:
    if math.isnan(check[FIGURE]):
        return ""
    which = f"those {IN_FORCE}" if check["slots"] == usual["slots"] else f"slots={check['slots']}"
    return (
        f"Of the slots tried, she won least with {which}: on fresh deals {told(check, FIGURE)}, "
        f"with {told(check, 'draws')} of games drawn."
    )


def _finding(usual: Row, check: Row) -> Finding:
    headline, concern = {
        HOME.over: (f"{TOPIC} nearly always wins", Concern.ACT),
        HOME.within: (f"{TOPIC} wins about nine games in ten", Concern.NOTE),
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
        _closest(usual, check),
    )
    figure = usual.key_figure("win share of the first mother ship home", FIGURE)
    return finding_of(headline, detail, concern, figure)


def _measure(under: StudyContext, condition: str, plays: int) -> list[Estimate]:
    return [measure(under, f"{condition}: first home", plays)[FIGURE]]


def _point(draft: Draft) -> Point:
    usual, check = (rows(draft.tables[name])[0] for name in ("slots", "closest_slots"))
    headline = draft.finding(TOPIC).headline
    low, high = (NEARLY_ALWAYS + side * WIN_SHARE_THAT_MATTERS for side in (-1, 1))
    ranges = {HOME.over: (high, math.inf), HOME.within: (low, high), HOME.under: (-math.inf, low)}
    claims = [
        Claim(headline, "her team's win share", *ends, is_share=True)
        for verdict, ends in ranges.items()
        if verdict == usual["verdict"]
    ]
    suggestion = {
        HOME.over: f"For drones to decide more games, change the slots. {_closest(usual, check)}",
        TOO_CLOSE: UNSETTLED,
    }.get(usual["verdict"], NO_CHANGE)
    return Point(TOPIC, Advice(headline, _size(usual), suggestion), Claims(claims, _measure))


SLOTS = Topic("Slots", _write, 49_000, True, _point, conditions=TRIED.conditions)
