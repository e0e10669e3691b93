"""The parts of the sheet, in the order that they are printed."""

from collections.abc import Mapping, Sequence
from typing import cast

import pandas as pd

from sim.kit.contract import Setup
from sim.page.sections import Chapter, Section, View
from sim.page.sheet import DIFFERS, Sheet

from ..game import StarCrashersSetup
from .blips import blip_rows
from .counters import counters, markers
from .house_rules import house_rules
from .readings import usual_readings
from .set_up import set_up
from .ships import ship_rows
from .words import Line

READINGS_LEAD = (
    "Our copy of the rulebook leaves these open. The answers are ours and not its author's, "
    "and the simulated games assumed them."
)


def write_sheet(any_setup: Setup) -> Sheet:
    setup = cast(StarCrashersSetup, any_setup)
    changes = house_rules(setup)
    no_changes = "" if changes else "No house rules or variants are in force."
    chapters = [
        _rules("set_up", "Set-up", set_up(setup)),
        _table("ships", "Ships", ship_rows(setup), "ship", "points", "dice", "abilities"),
        _table("blips", "Blips", blip_rows(setup), "name", "count", "effect"),
        _rules("house_rules", "House rules", changes, no_changes),
        _rules("readings", "Our readings", usual_readings(setup), READINGS_LEAD),
    ]
    return Sheet(chapters, counters(setup), markers(setup))


def _rules(name: str, title: str, lines: Sequence[Line], lead: str = "") -> Chapter:
    view = View(name, ("topic", "rule"), title)
    table = pd.DataFrame(lines, columns=Line._fields, dtype=str)
    return Chapter(Section(title, method=lead, views=(view,)), {name: table})


def _table(name: str, title: str, rows: Sequence[Mapping[str, object]], *columns: str) -> Chapter:
    table = pd.DataFrame(rows)
    shown = (*columns, DIFFERS) if any(table[DIFFERS]) else columns
    view = View(name, shown, title, headings={"name": "Blip", "effect": "What it does"})
    return Chapter(Section(title, views=(view,)), {name: table})
