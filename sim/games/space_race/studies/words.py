"""What the chapters share."""

import math

from sim.experiment.context import WIN_SHARE_THAT_MATTERS
from sim.experiment.teams import EVEN
from sim.page.sections import Chart, StyleName, chart_of
from sim.page.wording import Row, Style, percent

STYLES: dict[str, StyleName] = {
    "win_share": "percent",
    "draws": "percent",
    "capped": "percent",
    "first_home_wins": "percent",
    "drone_points": "percent",
    "comebacks": "percent",
    "luckier_wins": "percent",
    "change": "signed points",
    "rounds": "tenths",
    "abilities": "number",
}
FIRST_TEAM = {"win_share": "The first team wins"}
NOT_RETUNED = (
    "The bot's weights are the same in every row, so a row shows how these players fare and not "
    "how players would adapt."
)


def told(row: Row, column: str, style: Style = percent) -> str:
    """A figure that the row's verdict is not about."""
    if math.isnan(row[column]):
        return "an unmeasured share"
    return row.quoted(column, style)


def wins_chart(table: str, labels: str, title: str, axis: str) -> Chart:
    return chart_of("dots", table, labels, "win_share", axis, title=title).around(
        EVEN, WIN_SHARE_THAT_MATTERS, "Near enough to even"
    )
