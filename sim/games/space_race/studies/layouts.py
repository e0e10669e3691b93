"""How much do the board's layout and luck decide winners, length and draws?"""

import math
from collections.abc import Iterator, Mapping

import pandas as pd

from sim.commands.topics import Draft, Topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, rule_value
from sim.experiment.effects import CHANGE_THAT_MATTERS, EFFECT
from sim.kit.contract import Setup
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import Row, finding_of, judged, listed, percent, rows, sentences, tenths
from sim.stats.verdicts import TOO_CLOSE

from .lengths import OTHER_TABLE
from .mines import rests_on
from .rule_sets import IN_FORCE, RuleSets, beside_usual
from .words import FIRST_TEAM, NOT_RETUNED, STYLES, told, wins_chart

SKILLS = (0.5, 0.55, 0.6)


def _other_layouts(setup: Setup) -> Iterator[tuple[str, Mapping[str, object]]]:
    colony, asteroids = rule_value(setup, "colony"), rule_value(setup, "asteroids")
    yield "no ports", {"ports": []}
    yield "no asteroids", {"asteroids": []}
    yield "neither", {"ports": [], "asteroids": []}
    for space in (colony // 5, *(space - 1 for space in asteroids[:1]), colony - colony // 8):
        yield f"asteroids={space}", {"asteroids": [space]}


def _skills(setup: Setup) -> dict[str, Setup]:
    return {percent(skill): setup.changed({"throw_skill": skill}) for skill in SKILLS}


BOARDS = RuleSets("layouts", lambda setup: beside_usual(setup, _other_layouts(setup)))
THROWS = RuleSets("luck", _skills)


def _layouts(draft: Draft) -> list[Chapter]:
    found = BOARDS.play(draft)
    table = pd.DataFrame(
        {"layout": name}
        | each.columns("win_share", "rounds", "draws", "capped")
        | each.against(found[IN_FORCE], "win_share", max(1, len(found) - 1))
        for name, each in found.items()
    )
    columns = ("layout", "win_share", "change", "verdict", "rounds", "draws", "capped")
    view = View("layouts", columns, styles=STYLES, headings=FIRST_TEAM)
    method = f"Each layout had its own deals, on a track of the same length. {NOT_RETUNED}"
    finding = _layout_finding(rows(table), _length_caveat(draft))
    section = Section("Ports and asteroids", finding, method, views=(view,))
    return [Chapter(section, {"layouts": table})]


def _length_caveat(draft: Draft) -> str:
    """From the games that the topic on lengths has played, if it was written."""
    if OTHER_TABLE not in draft.tables:
        return ""
    (other,) = rows(draft.tables[OTHER_TABLE])
    otherwise = f"a game lasts {told(other, 'rounds', tenths)} rounds"
    return rests_on(draft.context.setup, "The length of a game", otherwise)


def _layout_finding(table: list[Row], caveat: str) -> Finding:
    usual, *others = table

    def moved(column: str, margin: float) -> list[Row]:
        """Where the two intervals are further apart than the margin."""
        low, high = usual[f"{column}_low"] - margin, usual[f"{column}_high"] + margin
        return [row for row in others if row[f"{column}_high"] < low or row[f"{column}_low"] > high]

    def named(what: str, found: list[Row]) -> str:
        names = [f"“{row['layout']}”" for row in found]
        return f"{what} changes with {listed(names)}." if names else ""

    tilted = judged(others, EFFECT.over, EFFECT.under)
    headline, concern = "Ports and asteroids make little difference to who wins", Concern.NOTE
    if tilted:
        headline = "Where the ports and asteroids are changes who wins"
    elif judged(others, TOO_CLOSE) or not others:
        headline, concern = "No layout tried clearly changes who wins", Concern.OPEN
    detail = sentences(
        f"On the board in force a game lasts {told(usual, 'rounds', tenths)} rounds; "
        f"{told(usual, 'draws')} are drawn, and {told(usual, 'capped')} reach the round cap.",
        named("The first team's win share", tilted),
        named("The length", moved("rounds", CHANGE_THAT_MATTERS * usual["rounds"])),
        named("The share of draws", moved("draws", WIN_SHARE_THAT_MATTERS)),
        caveat,
    )
    return finding_of(headline, detail, concern)


def _luck(draft: Draft) -> list[Chapter]:
    found = THROWS.play(draft)
    table = pd.DataFrame(
        {"throws": name} | each.sides(len(found)) | each.columns("luckier_wins", "rounds", "draws")
        for name, each in found.items()
    )
    finding = _luck_finding(rows(table))
    title = "The first team's wins, by its chance of winning a throw"
    chart = wins_chart("luck", "throws", title, "The first team's share of the wins")
    headings = FIRST_TEAM | {
        "throws": "Its chance at a throw",
        "luckier_wins": "The team with more throws wins",
    }
    columns = ("throws", "win_share", "luckier_wins", "rounds", "draws")
    view = View("luck", columns, styles=STYLES, headings=headings)
    method = (
        "The luckier team is the one that won more decisive throws, against ships and mines. "
        "Games in which both won as many are left out. If throws made no difference, it would "
        "win about half. The same bot played both teams."
    )
    return [Chapter(Section("Luck", finding, method, (chart,), (view,)), {"luck": table})]


def _luck_finding(table: list[Row]) -> Finding:
    fair, best = table[0], table[-1]
    is_clear = fair["luckier_wins_low"] > 0.5 + WIN_SHARE_THAT_MATTERS
    is_slight = fair["luckier_wins_high"] <= 0.5 + WIN_SHARE_THAT_MATTERS
    headline, concern = f"How much the throws decide is {TOO_CLOSE}", Concern.OPEN
    if is_clear or is_slight:
        verb = "wins more often" if is_clear else "gains little or nothing"
        headline, concern = f"Between equal players, the luckier team {verb}", Concern.NOTE
    detail = sentences(
        "No team won more throws than the other."
        if math.isnan(fair["luckier_wins"])
        else f"With fair throws, the team that takes more wins {told(fair, 'luckier_wins')}.",
        f"A first team that takes {best['throws']} of the throws wins {told(best, 'win_share')} of "
        f"the games, against {told(fair, 'win_share')} with fair ones.",
    )
    return finding_of(headline, detail, concern)


LAYOUTS = Topic("Ports and asteroids", _layouts, 70_000, conditions=BOARDS.conditions)
LUCK = Topic("Luck", _luck, 15_000, conditions=THROWS.conditions)
