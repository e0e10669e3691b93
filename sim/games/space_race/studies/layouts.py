"""How much do the board's layout and luck decide winners, length and draws?"""

import math
from collections.abc import Iterator, Mapping

import pandas as pd

from sim.commands.topics import Draft, Topic
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, rule_value
from sim.experiment.effects import CHANGE_THAT_MATTERS, EFFECT
from sim.kit.contract import Setup
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.wording import Row, finding_of, judged, number, percent, rows, sentences
from sim.stats.verdicts import TOO_CLOSE

from .lengths import OTHER_TABLE
from .mines import rests_on
from .rule_sets import IN_FORCE, RuleSets, beside_usual, usual_figures
from .words import (
    HEADINGS,
    NO_VERDICT,
    NOT_RETUNED,
    STYLES,
    either,
    if_any_cut_off,
    in_words,
    told,
    wins_chart,
)

SKILLS = (0.5, 0.55, 0.6)
WITHOUT = {
    "no ports": "with no ports",
    "no asteroids": "with no asteroids",
    "neither": "with no ports or asteroids",
}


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
    words = in_words(draft, found) | WITHOUT
    names = {"layout": words} | NO_VERDICT
    columns = (
        "layout",
        "win_share",
        "change",
        "verdict",
        "rounds",
        "draws",
        *if_any_cut_off(table),
    )
    view = View("layouts", columns, styles=STYLES, headings=HEADINGS, names=names)
    method = f"Each layout had its own deals, on a track of the same length. {NOT_RETUNED}"
    finding = _layout_finding(rows(table), words, _length_caveat(draft))
    section = Section("Ports and asteroids", finding, method, views=(view,))
    return [Chapter(section, {"layouts": table})]


def _length_caveat(draft: Draft) -> str:
    """From the games that the topic on lengths has played, if it was written."""
    if OTHER_TABLE not in draft.tables:
        return ""
    (other,) = rows(draft.tables[OTHER_TABLE])
    otherwise = f"a game lasts {told(other, 'rounds', number)} rounds"
    return rests_on(draft.context.setup, "The length of a game", otherwise)


def _layout_finding(table: list[Row], words: Mapping[str, str], caveat: str) -> Finding:
    usual, *others = table

    def moved(column: str, margin: float) -> list[Row]:
        """Where the two intervals are further apart than the margin."""
        low, high = usual[f"{column}_low"] - margin, usual[f"{column}_high"] + margin
        return [row for row in others if row[f"{column}_high"] < low or row[f"{column}_low"] > high]

    def named(what: str, found: list[Row]) -> str:
        return f"{what} {either(words[row['layout']] for row in found)}." if found else ""

    tilted = judged(others, EFFECT.over, EFFECT.under)
    headline, concern = "Ports and asteroids make little difference to who wins", Concern.NOTE
    if tilted:
        headline = "Where the ports and asteroids are changes who wins"
    elif judged(others, TOO_CLOSE) or not others:
        headline, concern = (
            "No layout of the board that we tried clearly changes who wins",
            Concern.OPEN,
        )
    detail = sentences(
        "We moved the asteroids, and took away the ports, the asteroids or both.",
        f"As the board stands, a game lasts {told(usual, 'rounds', number)} rounds; "
        f"{told(usual, 'draws')} are draws, and {told(usual, 'capped')} are cut off unfinished.",
        named("The first team's wins change", tilted),
        named("The length changes", moved("rounds", CHANGE_THAT_MATTERS * usual["rounds"])),
        named("The share of draws changes", moved("draws", WIN_SHARE_THAT_MATTERS)),
        caveat,
    )
    return finding_of(headline, detail, concern)


def _luck(draft: Draft) -> list[Chapter]:
    found, usual = THROWS.play(draft), usual_figures(draft)
    table = pd.DataFrame(
        {"throws": name}
        | each.sides(1 if each is usual else len(found))
        | each.columns("luckier_wins", "rounds", "draws")
        for name, each in found.items()
    )
    finding = _luck_finding(rows(table))
    title = "The first team's wins, by its chance of winning a throw"
    chart = wins_chart("luck", "throws", title, "Games won by the first team")
    headings = HEADINGS | {
        "throws": "Its chance at a throw",
        "luckier_wins": "The luckier team wins",
    }
    columns = ("throws", "win_share", "luckier_wins", "rounds", "draws")
    view = View("luck", columns, styles=STYLES, headings=headings)
    method = (
        "The luckier team is the one that won more throws, against ships and mines. "
        "Games in which both won as many are left out. If throws made no difference, it would "
        "win about half. Both teams had the same kind of player."
    )
    return [Chapter(Section("Luck", finding, method, (chart,), (view,)), {"luck": table})]


def _luck_finding(table: list[Row]) -> Finding:
    fair, best = table[0], table[-1]
    is_clear = fair["luckier_wins_low"] > 0.5 + WIN_SHARE_THAT_MATTERS
    is_slight = fair["luckier_wins_high"] <= 0.5 + WIN_SHARE_THAT_MATTERS
    headline, concern = f"How much luck decides is {TOO_CLOSE}", Concern.OPEN
    if is_clear or is_slight:
        verb = "wins more often" if is_clear else "gains little or nothing"
        headline, concern = f"Between equal players, the luckier team {verb}", Concern.NOTE
    detail = sentences(
        "Fights are settled by throws of rock, paper, scissors.",
        "No team won more throws than the other."
        if math.isnan(fair["luckier_wins"])
        else f"When each throw is an even chance, the team that takes more of them wins "
        f"{told(fair, 'luckier_wins')} of games.",
        f"A first team that takes {best['throws']} of the throws wins {told(best, 'win_share')} of "
        f"games, instead of {told(fair, 'win_share')}.",
    )
    return finding_of(headline, detail, concern)


LAYOUTS = Topic("Ports and asteroids", _layouts, 65_000, conditions=BOARDS.conditions)
LUCK = Topic("Luck", _luck, 12_000, conditions=THROWS.conditions)
