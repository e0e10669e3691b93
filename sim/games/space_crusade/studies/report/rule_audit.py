"""The audit of the rules, which needs no games: the texts' arithmetic, and what is assumed."""

import math
from collections.abc import Iterator

import pandas as pd

from sim.commands.topics import NO_CHANGE, Draft, Point
from sim.experiment.claims import Claims
from sim.kit.contract import Setup
from sim.page.cells import as_typed
from sim.page.sections import Advice, Chapter, Concern, Finding, Section, View
from sim.page.wording import counted, listed, opening, percent, sentences
from sim.stats.verdicts import FAILS, HOLDS

from ...decks import CHAOS_D100, D100
from . import odds
from .arithmetic import figure, statements_of
from .playing import Answered

ARITHMETIC, ASSUMED = "The sums in the written rules", "What is assumed"
NOTATION = (
    "D6, D10 and D100 are dice with so many sides. 2R is two of the game's red dice, and 1W one of "
    "its weaker white ones. Melee is fighting hand to hand, the vessel is the craft that brings a "
    "squad aboard, and names with capitals, such as Booby Trap, are event cards. Targeters, "
    "suspensors, melta bombs and the like are equipment."
)
ASSUMED_HEADINGS = {"key": "Setting", "value": "Our guess"}
SHIPS = {"figure": "Dealt by", "normal_dice": "Dice, normal ship", "chaos_dice": "Dice, Chaos ship"}


def ask_arithmetic(draft: Draft) -> Answered:
    setup = draft.context.setup
    statements = statements_of(setup)
    failed = [each for each in statements if not each.holds]
    weighty = [each.in_brief for each in failed if each.in_brief]
    headline = f"{len(failed)} of {len(statements)} statements in the written rules do not add up"
    if not failed:
        headline = f"All {len(statements)} statements in the written rules add up"
    size = f"For example, {weighty[0]}." if weighty else "The table has each of them."
    others = [each.about[0].lower() + each.about[1:] for each in failed if not each.in_brief]
    detail = sentences(
        *(f"{opening(each)}." for each in weighty or ["the table has each of them"]),
        f"These are also out: {'; '.join(others)}." if others else "",
    )
    table = pd.DataFrame(
        {"about": each.about, "claimed": each.claimed, "computed": each.computed}
        | {"verdict": HOLDS if each.holds else FAILS}
        for each in statements
    )
    ships = pd.DataFrame(_ships(setup))
    headings = {"claimed": "As written", "computed": "As it works out"}
    views = (
        *(
            View("arithmetic", (*table.columns,), caption, verdicts=(verdict,), headings=headings)
            for verdict, caption in (
                (FAILS, "Statements that do not add up"),
                (HOLDS, "Statements that do"),
            )
        ),
        View(
            "exact_ships",
            (*ships.columns,),
            "The blips that a solo game starts with",
            headings=SHIPS,
        ),
    )
    method = (
        "No games were played for these. Each is worked out exactly from the rules and profiles as "
        "they stand, so a rule that you have changed can make a statement true or untrue. Elite "
        "blips are the chaos troops and dreadnoughts. The starting blips are as first dealt, "
        "before a second deal to include the mission's target, and without any aliens that a "
        "mission adds or leaves out."
    )
    finding = Finding(headline, detail, Concern.ACT if failed else Concern.FINE, is_exact=True)
    suggestion = (
        "Correct the statements in the written rules that do not add up." if failed else NO_CHANGE
    )
    advice = Advice(headline, size, suggestion, "exact", "No luck is in it.", is_aside=True)
    section = Section(ARITHMETIC, finding, method, views=views)
    chapter = Chapter(section, {"arithmetic": table, "exact_ships": ships})
    return Answered(chapter, Point(ARITHMETIC, advice, Claims([], lambda *_: [])))


def _ships(setup: Setup) -> Iterator[dict[str, str]]:
    ships = {
        "cards": odds.ship_of_cards(setup),
        "normal_dice": odds.ship_of_dice(setup, D100),
        "chaos_dice": odds.ship_of_dice(setup, CHAOS_D100),
    }
    cells = {name: _described(ship) for name, ship in ships.items()}
    for about in cells["cards"]:
        yield {"figure": about, **{name: own[about] for name, own in cells.items()}}


def _described(ship: odds.Ship) -> dict[str, str]:
    return {
        "Blips, on average": figure(ship.mean),
        "Their usual distance from that": figure(math.sqrt(ship.variance)),
        "Their range": f"{min(ship.blips)} to {max(ship.blips)}",
        "Their cost in points, on average": figure(ship.points),
        "A given board is empty": percent(float(ship.empty_board)),
        "No dreadnought is dealt": percent(float(ship.no_dreadnought)),
    }


def assumed_chapters(draft: Draft) -> list[Chapter]:
    setup = draft.context.setup
    assumed = [rule for rule in setup.rules if rule.source == "assumed"]
    table = pd.DataFrame(
        {"key": rule.key, "value": as_typed(rule.value), "meaning": rule.meaning}
        | {"group": rule.group, "set_by_you": rule.key in setup.settings}
        for rule in assumed
    )
    yours = [rule.key for rule in assumed if rule.key in setup.settings]
    detail = sentences(
        "Every result in this report depends on them, and each can be changed.",
        "Change a rule with --set KEY=VALUE.",
        f"You have set {listed(yours)}." if yours else "",
        f"The {counted(len(setup.unit_table), 'profile')} are known at second hand or are our own: "
        "only the costs of the base game's figures, and the marines' move, armour and life, were "
        "seen in a source. Change one number with --set figure.ork.armour=2, or whole rows with "
        "--ships FILE. They are listed under “The rules used”.",
        "The boards are our own drawings, in boarding/boards.toml beside the game's source. A "
        "skirmish's table is a setting too (terrain).",
    )
    headline = f"We had to guess {counted(len(assumed), 'rule')}, most profiles and the boards"
    views = (
        (
            View(
                "assumed",
                ("key", "value", "meaning"),
                "The rules that we guessed",
                headings=ASSUMED_HEADINGS,
            ),
        )
        if assumed
        else ()
    )
    section = Section(
        ASSUMED, Finding(headline, detail, Concern.NOTE, is_remark=True), NOTATION, views=views
    )
    return [Chapter(section, {"assumed": table})]
