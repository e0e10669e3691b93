"""The parts of the sheet, in the order that they are printed."""

from collections.abc import Mapping, Sequence
from typing import cast

import pandas as pd

from sim.kit.contract import Setup
from sim.page.sections import Chapter, Section, View
from sim.page.sheet import DIFFERS, Sheet

from ..effect_language.vocabulary import ABILITY
from ..expansion.wording import title_of
from ..game import StarCrashersSetup
from .blips import blip_rows
from .counters import MOST_OF_A_SHIP, counters, markers, ship_counters
from .house_rules import house_rules
from .needs import blip_counts, needs
from .readings import effect_readings, usual_readings
from .set_up import set_up
from .ships import ship_rows
from .words import Line

READINGS_LEAD = (
    "Our copy of the rulebook leaves these open. The answers are ours and not its author's, "
    "and the simulated games assumed them."
)
EFFECTS_LEAD = (
    "A ship that is crippled or carried cannot use an ability as an action, and keeps up none "
    "that always holds."
)
SHIPS_LEAD = (
    f"For those who have no models. Each player has up to {MOST_OF_A_SHIP} of a ship: print these "
    "again for more."
)


def write_sheet(any_setup: Setup) -> Sheet:
    setup = cast(StarCrashersSetup, any_setup)
    changes = house_rules(setup)
    no_changes = "" if changes else "No house rules or variants are in force."
    own = [
        Line(title_of(effect), setup.in_words(effect), effect.prefix)
        for effect in setup.effects.under(ABILITY)
        if setup.effects.is_in_play(effect) and not setup.effects.is_of_blips(effect)
    ]
    chapters = [
        _rules("set_up", "Set-up", set_up(setup)),
        _blip_counts(setup),
        _rules("needs", "What you need", needs(setup)),
        _table("ships", "Ships", ship_rows(setup), "ship", "points", "dice", "abilities"),
        *([_rules("own_abilities", "New abilities", own, EFFECTS_LEAD)] if own else []),
        _table("blips", "Blips", blip_rows(setup), "name", "count", "effect"),
        _rules("house_rules", "House rules", changes, no_changes),
        _rules(
            "readings",
            "Our readings",
            [*usual_readings(setup), *effect_readings(setup)],
            READINGS_LEAD,
        ),
    ]
    return Sheet(chapters, counters(setup), markers(setup), ship_counters(setup), SHIPS_LEAD)


def _blip_counts(setup: StarCrashersSetup) -> Chapter:
    name, title = "blip_counts", "Blips for each number of players"
    headings = {"blips": "Blips to lay", "deck": "Counters to draw them from"}
    view = View(name, ("players", *headings), title, headings=headings)
    return Chapter(Section(title, views=(view,)), {name: pd.DataFrame(blip_counts(setup))})


def _rules(name: str, title: str, lines: Sequence[Line], lead: str = "") -> Chapter:
    view = View(name, ("topic", "rule"), title)
    table = pd.DataFrame(lines, columns=Line._fields, dtype=str)
    return Chapter(Section(title, method=lead, views=(view,)), {name: table})


def _table(name: str, title: str, rows: Sequence[Mapping[str, object]], *columns: str) -> Chapter:
    table = pd.DataFrame(rows)
    shown = (*columns, DIFFERS) if any(table[DIFFERS]) else columns
    view = View(name, shown, title, headings={"name": "Blip", "effect": "What it does"})
    return Chapter(Section(title, views=(view,)), {name: table})
