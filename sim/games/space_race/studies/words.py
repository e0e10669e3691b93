"""What the chapters share."""

import math
from collections.abc import Iterable
from typing import Any

import pandas as pd

from sim.commands.game_studies import names_of
from sim.commands.topics import Draft
from sim.experiment.context import WIN_SHARE_THAT_MATTERS
from sim.experiment.teams import EVEN
from sim.page.cells import MISSING
from sim.page.names import AS_IT_STANDS
from sim.page.sections import Chart, StyleName, chart_of
from sim.page.wording import IN_100, Row, Style, percent
from sim.studies.seats.sides_wording import BAND

from .rule_sets import IN_FORCE

STYLES: dict[str, StyleName] = {
    "win_share": "percent",
    "draws": "percent",
    "capped": "percent",
    "first_home_wins": "percent",
    "drone_points": "percent",
    "comebacks": "percent",
    "luckier_wins": "percent",
    "change": "signed points",
    "rounds": "number",
    "abilities": "number",
}
HEADINGS = {
    "win_share": "The first team wins",
    "change": f"Change, in {IN_100}",
    "capped": "Cut off unfinished",
}
NOT_RETUNED = (
    "The computer players kept the same strategy throughout, so this shows how they fare, and not "
    "how people would adapt."
)
NO_VERDICT = {"verdict": {IN_FORCE: MISSING}}
"""For the row that the others are set against."""


def told(row: Row, column: str, style: Style = percent) -> str:
    """A figure that the row's verdict is not about."""
    if math.isnan(row[column]):
        return "an unmeasured share"
    return row.quoted(column, style)


def wins_chart(table: str, labels: str, title: str, axis: str, **more: Any) -> Chart:
    return chart_of("dots", table, labels, "win_share", axis, title=title, **more).around(
        EVEN, WIN_SHARE_THAT_MATTERS, BAND
    )


def in_words(draft: Draft, keys: Iterable[str]) -> dict[str, str]:
    """For those rows of a table that go by a setting, and for the rules in force."""
    names = names_of(draft.context.runner.game)
    return {IN_FORCE: AS_IT_STANDS} | {key: names.condition(key) for key in keys if "=" in key}


def if_any_cut_off(table: pd.DataFrame) -> tuple[str, ...]:
    """A column of noughts would only crowd the table."""
    return ("capped",) if table["capped"].any() else ()


def either(cases: Iterable[str]) -> str:
    return ", or ".join(cases)
