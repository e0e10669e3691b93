"""The audit of the rules, which needs no games: the texts' arithmetic, and what is assumed."""

from collections.abc import Iterator

import pandas as pd

from sim.commands.topics import NO_CHANGE, Draft, Point
from sim.experiment.claims import Claims
from sim.kit.contract import Setup
from sim.page.cells import as_typed
from sim.page.sections import Advice, Chapter, Concern, Finding, Section, View
from sim.page.wording import counted, listed, percent, sentences

from ...decks import CHAOS_D100, D100
from . import odds
from .arithmetic import figure, statements_of
from .playing import Answered

ARITHMETIC, ASSUMED = "The texts' arithmetic", "What is assumed"
HOLDS, FAILS = "holds", "fails"


def ask_arithmetic(draft: Draft) -> Answered:
    setup = draft.context.setup
    statements = statements_of(setup)
    failed = [each for each in statements if not each.holds]
    weighty = [each.in_brief for each in failed if each.in_brief]
    headline = f"{len(failed)} of the texts' {len(statements)} figures do not add up"
    size = f"The rules give {'; '.join(weighty)}." if weighty else "The table has each of them."
    others = [each.about[0].lower() + each.about[1:] for each in failed if not each.in_brief]
    detail = sentences(size, f"These are also out: {'; '.join(others)}." if others else "")
    table = pd.DataFrame(
        {"about": each.about, "claimed": each.claimed, "computed": each.computed}
        | {"verdict": HOLDS if each.holds else FAILS}
        for each in statements
    )
    ships = pd.DataFrame(_ships(setup))
    headings = {"claimed": "The text says", "computed": "The rules give"}
    views = (
        *(
            View("arithmetic", (*table.columns,), caption, verdicts=(verdict,), headings=headings)
            for verdict, caption in ((FAILS, "Claims that fail"), (HOLDS, "Claims that hold"))
        ),
        View("exact_ships", (*ships.columns,), "The starting ship"),
    )
    method = (
        "No games were played for these. Each is worked out exactly from the options, tables and "
        "profiles in force, so a rule that you have changed can make a claim fail or hold. The "
        "starting ship is as first dealt, before a redeal for the mission's target, and without "
        "extra or excluded aliens."
    )
    finding = Finding(headline, detail, Concern.ACT if failed else Concern.FINE, is_exact=True)
    suggestion = "Correct the texts. “What the slips do to the marines” has their effect in play."
    advice = Advice(
        headline, size, suggestion if failed else NO_CHANGE, "exact", "No luck is in it."
    )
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
        "Their variance": figure(ship.variance),
        "Their range": f"{min(ship.blips)} to {max(ship.blips)}",
        "Points, on average": figure(ship.points),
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
        "Every figure in this report is conditional on them, and each can be changed.",
        "Change an option with --set KEY=VALUE.",
        f"You have set {listed(yours)}." if yours else "",
        f"The {counted(len(setup.unit_table), 'profile')} are known at second hand or are our own: "
        "only the points of the base game's figures, and the marines' move, armour and life, were "
        "seen in a source. Change a cell with --set figure.ork.armour=2, or whole rows with "
        "--ships FILE. They are listed under “The rules used”.",
        "The boards are our own drawings, in boarding/boards.toml beside the game's source. A "
        "skirmish's table is set by the option terrain.",
    )
    headline = f"{counted(len(assumed), 'option')}, the profiles and the boards are assumed"
    views = (
        (View("assumed", ("key", "value", "meaning"), "The assumed options"),) if assumed else ()
    )
    section = Section(ASSUMED, Finding(headline, detail, Concern.NOTE), views=views)
    return [Chapter(section, {"assumed": table})]
