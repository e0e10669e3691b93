"""What to say of the seats."""

from collections.abc import Sequence

from sim.reporting.sections import Chapter, Chart, Concern, Finding, Section, View
from sim.reporting.wording import MORE_GAMES, Row, key_figure, listed, percent, quoted, rows
from sim.studies.bench import WIN_SHARE_THAT_MATTERS, Tables
from sim.studies.seats import SEAT

MARGIN = f"{100 * WIN_SHARE_THAT_MATTERS:g} percentage points"


def seats_chapter(tables: Tables, fleets: str) -> Chapter:
    """`fleets` says who played, as the subject of a sentence."""
    seats = rows(tables["seats"])
    finding = _finding(seats)
    method = (
        f"{fleets} played each deal in every seating order, so only the seat differs. Seat 1 "
        f"moves first. A seat within {MARGIN} of an even share counts as even."
    )
    chart = win_share_chart("seats", "seat", finding.headline, len(seats))
    view = View("seats", ("seat", "win_share", "verdict"))
    section = Section("Seat advantage", finding, method, (chart,), (view,))
    return Chapter(section, {"seats": tables["seats"]})


def fixed_seats_chapter(tables: Tables) -> Chapter:
    """With fixed seats a seat's wins are also its fleet's, so no verdict on the seat is fair."""
    method = "The seats were fixed, so these shares mix the seat with the fleet that sat in it."
    section = Section("Seats", method=method, views=(View("seats", ("seat", "win_share")),))
    shares = tables["seats"][["seat", "win_share", "win_share_low", "win_share_high"]]
    return Chapter(section, {"seats": shares})


def win_share_chart(table: str, labels: str, title: str, seats: int, ranked: bool = False) -> Chart:
    return Chart(
        table,
        "dots",
        title,
        table=table,
        labels=labels,
        estimate="win_share",
        axis="Share of games won",
        reference=1 / seats,
        margin=WIN_SHARE_THAT_MATTERS,
        key=f"Even share ± {MARGIN}",
        ranked=ranked,
    )


def _finding(seats: Sequence[Row]) -> Finding:
    best = max(seats, key=lambda seat: seat["win_share"])
    worst = min(reversed(seats), key=lambda seat: seat["win_share"])
    detail = (
        f"Seat {best['seat']} wins {quoted(best, 'win_share', percent)} of games and seat "
        f"{worst['seat']} wins {quoted(worst, 'win_share', percent)}, where "
        f"{percent(1 / len(seats))} would be even."
    )
    figure = key_figure(f"win share of seat {best['seat']}", best, "win_share")
    for verdict, claim in ((SEAT.over, "an advantage"), (SEAT.under, "a disadvantage")):
        if named := [str(seat["seat"]) for seat in seats if seat["verdict"] == verdict]:
            subject = f"Seat {named[0]} has" if len(named) == 1 else f"Seats {listed(named)} have"
            return Finding(f"{subject} {claim}", detail, Concern.ACT, figure)
    if all(seat["verdict"] == SEAT.within for seat in seats):
        return Finding("The seats are even", detail, Concern.FINE, figure)
    headline = "Whether the seat matters is too close to call"
    return Finding(headline, f"{detail} {MORE_GAMES}", Concern.OPEN, figure)
