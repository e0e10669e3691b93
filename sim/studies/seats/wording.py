"""What to say of the seats."""

from collections.abc import Sequence

import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, Tables
from sim.page.sections import Chapter, Chart, Concern, Finding, Section, View, chart_of
from sim.page.wording import IN_100, Row, finding_of, listed, percent, rows
from sim.studies.seats.shares import SEAT

TOPIC = "Seat advantage"
MARGIN = f"{100 * WIN_SHARE_THAT_MATTERS:g} {IN_100}"


def seats_chapter(tables: Tables, fleets: str, first_seat: int | None) -> Chapter:
    """`fleets` says who played, as the subject of a sentence."""
    seats = rows(tables["seats"])
    finding = seats_finding(seats, seat_ends(seats, first_seat))
    label = label_column(tables["seats"])
    method = (
        f"{fleets} took every seat equally often, so only the seat differs. "
        f"A seat within {MARGIN} of a fair share counts as even."
    )
    if label == "seats":
        method += " Partners win together, so each share is that of a team's seats."
    chart = win_share_chart("seats", label, finding.headline, 1 / len(seats))
    view = View("seats", (label, "win_share", "verdict"))
    section = Section(TOPIC, finding, method, (chart,), (view,))
    return Chapter(section, {"seats": tables["seats"]})


def fixed_seats_chapter(tables: Tables) -> Chapter:
    """With fixed seats a seat's wins are also its fleet's, so no verdict on the seat is fair."""
    method = "The seats were fixed, so these shares mix the seat with the fleet that sat in it."
    view = View("seats", (label_column(tables["seats"]), "win_share"))
    shares = tables["seats"].drop(columns=["verdict", "corrected_from", "corrected_to"])
    return Chapter(Section("Seats", method=method, views=(view,)), {"seats": shares})


def win_share_chart(
    table: str, labels: str, title: str, even: float, ranked: bool = False
) -> Chart:
    return chart_of(
        "dots", table, labels, "win_share", "Games won", title=title, ranked=ranked
    ).around(even, WIN_SHARE_THAT_MATTERS, f"A fair share, give or take {MARGIN}")


def label_column(seats: pd.DataFrame) -> str:
    return "seats" if "seats" in seats else "seat"


def best_and_worst(seats: Sequence[Row]) -> tuple[Row, Row]:
    best, *_, worst = sorted(seats, key=lambda seat: -seat["win_share"])
    return best, worst


def seat_ends(seats: Sequence[Row], first_seat: int | None, *, in_brief: bool = False) -> str:
    best, worst = (seat_wins(seat, in_brief=in_brief) for seat in best_and_worst(seats))
    order = "" if first_seat is None else f" Seat {first_seat + 1} goes first."
    return (
        f"{best.capitalize()} of games and {worst}, where {percent(1 / len(seats))} would be a "
        f"fair share.{order}"
    )


def seats_finding(seats: Sequence[Row], detail: str) -> Finding:
    best, _ = best_and_worst(seats)
    figure = best.key_figure(f"win share of {_named([best])}", "win_share")
    for verdict, claim in ((SEAT.over, "an advantage"), (SEAT.under, "a disadvantage")):
        if judged := [seat for seat in seats if seat["verdict"] == verdict]:
            headline = f"{_named(judged).capitalize()} {'has' if _is_one(judged) else 'have'}"
            return Finding(f"{headline} {claim}", detail, Concern.ACT, figure)
    if all(seat["verdict"] == SEAT.within for seat in seats):
        return Finding("The seats are even", detail, Concern.FINE, figure)
    headline = "Whether the seat matters is too close to call"
    return finding_of(headline, detail, Concern.OPEN, figure)


def _is_one(seats: Sequence[Row]) -> bool:
    return len(seats) == 1 and "seats" not in seats[0]


def _named(seats: Sequence[Row]) -> str:
    numbers = listed(str(seat.get("seats", seat["seat"])) for seat in seats)
    return f"{'seat' if _is_one(seats) else 'seats'} {numbers}"


def seat_wins(seat: Row, *, in_brief: bool = False) -> str:
    share = percent(seat["win_share"]) if in_brief else seat.quoted("win_share", percent)
    return f"{_named([seat])} {'wins' if _is_one([seat]) else 'win'} {share}"
