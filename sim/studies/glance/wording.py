"""What to say of a glance."""

from collections.abc import Callable

import pandas as pd

from sim.experiment.context import StudyContext, Tables
from sim.experiment.metrics import SHARE
from sim.page.names import Names
from sim.page.sections import Chapter, Concern, Finding, Section, View
from sim.page.summary import summary_chapter
from sim.page.wording import Row, finding_of, percent, rows
from sim.studies.compare.standings import FLEET
from sim.studies.fleets.ranking import most_for_best
from sim.studies.fleets.ranking_wording import size_of_best, too_strong
from sim.studies.seats.shares import SEAT
from sim.studies.seats.wording import TOPIC, win_share_chart
from sim.studies.values.wording import values_chapter

SEARCHED = (
    "This is the best that a short search found, measured again in new games. The fleets "
    "command searches for longer, and may find a stronger one."
)
PAIRED = (
    "Both versions played the same deals, and each row is this version less the other. A worth is "
    "relative, so making one {unit} better lowers the rest. The best fleet is each version's own."
)
POINTS = "points"


def glance_chapters(tables: Tables, context: StudyContext, names: Names) -> list[Chapter]:
    writers: dict[str, Callable[[], Chapter]] = {
        "differences": lambda: _differences(tables, context),
        "values": lambda: values_chapter(tables, context.setup, names),
        "best": lambda: _best(tables, context),
        "seats": lambda: _seats(tables),
        "summary": lambda: summary_chapter(tables),
    }
    return [write() for table, write in writers.items() if table in tables]


def verdict_on_best(best: Row, most: float) -> tuple[str, Concern]:
    """A short search can show that a fleet is too strong, but not that none is."""
    if best["verdict"] == FLEET.over:
        return "wins too often", Concern.ACT
    if best["corrected_to"] <= most:
        return "within the limit", Concern.NOTE
    return "too close to call", Concern.OPEN


def _best(tables: Tables, context: StudyContext) -> Chapter:
    (best,), setup = rows(tables["best"]), context.setup
    _, concern = verdict_on_best(best, most_for_best(setup))
    headline = f"The best fleet so far is “{best['fleet']}”"
    finding = finding_of(
        too_strong(best["fleet"]) if concern == Concern.ACT else headline,
        size_of_best(setup, best.quoted("win_share", percent)),
        concern,
        best.key_figure(f"win share of {best['fleet']}", "win_share"),
    )
    view = View("best", ("fleet", "win_share"))
    return Chapter(
        Section("The best fleet", finding, SEARCHED, (), (view,)), {"best": tables["best"]}
    )


def _seats(tables: Tables) -> Chapter:
    seats = rows(tables["seats"])
    best = max(seats, key=lambda seat: seat["win_share"])
    detail = (
        f"{best['name']} wins {best.quoted('win_share', percent)} of games, where "
        f"{percent(1 / len(seats))} would be a fair share."
    )
    if all(seat["verdict"] == SEAT.within for seat in seats):
        finding = Finding("The seats are even", detail, Concern.FINE)
    elif any(seat["verdict"] in (SEAT.over, SEAT.under) for seat in seats):
        finding = Finding("The seats are not even", detail, Concern.ACT)
    else:
        finding = finding_of("Whether the seat matters is too close to call", detail, Concern.OPEN)
    chart = win_share_chart("seats", "name", finding.headline, 1 / len(seats))
    view = View("seats", ("name", "win_share", "verdict"), headings={"name": "Who"})
    return Chapter(Section(TOPIC, finding, "", (chart,), (view,)), {"seats": tables["seats"]})


def _differences(tables: Tables, context: StudyContext) -> Chapter:
    table = pd.DataFrame(
        {"table": row["table"], "name": row["name"], **_what_moved(row, tables, context), **row}
        for row in rows(tables["differences"])
    )
    shown = ("measure", "difference", "unit", "verdict")
    view = View("differences", shown, styles={"difference": "signed"})
    section = Section(
        "Against the other version", None, context.setup.words.say(PAIRED), (), (view,)
    )
    return Chapter(section, {"differences": table})


def _what_moved(move: Row, tables: Tables, context: StudyContext) -> dict[str, object]:
    """With `now`, its figure in this version."""
    name, table = move["name"], tables[move["table"]]
    if move["table"] == "summary":
        metric = next(each for each in context.metrics if each.name == name)
        measure, unit = metric.words.removeprefix("the "), metric.unit
        now = table.set_index("metric")["mean"][name]
    elif move["table"] == "values":
        measure, unit, now = f"value of {name}", POINTS, table.set_index("name")["value"][name]
    elif move["table"] == "seats":
        measure, unit, now = f"wins of {name}", SHARE, table.set_index("name")["win_share"][name]
    else:
        measure, unit, now = "wins of the best fleet", SHARE, table["win_share"].iloc[0]
    return {"measure": measure, "unit": unit, "is_share": unit == SHARE, "now": now}
