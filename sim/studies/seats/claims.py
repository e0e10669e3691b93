"""What is claimed of the seats or the sides, for other bots and readings to try."""

from dataclasses import replace
from functools import partial

import pandas as pd

from sim.experiment.claims import FIRST_CHECK, Claim, Claims, length_claims
from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext
from sim.experiment.experiment import measure_alone
from sim.experiment.metrics import ROUNDS, WINS
from sim.experiment.teams import EVEN
from sim.page.wording import rows
from sim.stats.estimates import Estimate
from sim.studies.seats.shares import SEAT, seat_advantage, seat_shares
from sim.studies.seats.sides import SIDE, side_balance


def balance_claims(sides: pd.DataFrame) -> Claims:
    """That the favoured side is favoured, or that the sides are even. If neither is sure, none."""
    low, high = EVEN - WIN_SHARE_THAT_MATTERS, EVEN + WIN_SHARE_THAT_MATTERS
    first, second = sides["side"]
    claims = {
        SIDE.over: Claim(f"The game favours {first}", "", low=high),
        SIDE.under: Claim(f"The game favours {second}", "", high=low),
        SIDE.within: Claim("The sides are even", "", low, high),
    }
    if (claim := claims.get(sides["verdict"].iloc[0])) is None:
        return Claims([], lambda *_: [])

    def measure(under: StudyContext, name: str, plays: int) -> list[Estimate]:
        return [measure_alone(under, f"{name}: {WINS.name}", WINS, plays, "robust")]

    found = rows(sides)[0].with_ends("win_share")
    claim = replace(claim, measure=f"games won by {first}", is_share=True, found=found)
    return Claims([claim], measure)


def find_side_claims(context: StudyContext, plays: int) -> list[Claims]:
    tables = side_balance(context, FIRST_CHECK * plays)
    rounds = tables["summary"].set_index("metric")["mean"][ROUNDS.name]
    return [balance_claims(tables["sides"]), length_claims(rounds)]


def seat_claims(seats: pd.DataFrame) -> Claims:
    """The favoured seats; or else the disadvantaged ones; or else that every seat is even."""
    low, high = (1 / len(seats) + side * WIN_SHARE_THAT_MATTERS for side in (-1, 1))
    claim = partial(Claim, measure="games won", is_share=True)
    by_verdict = {
        SEAT.over: claim("an advantage", low=high),
        SEAT.under: claim("a disadvantage", high=low),
        SEAT.within: claim("a fair share", low=low, high=high),
    }
    found = [verdict for verdict in (SEAT.over, SEAT.under) if (seats["verdict"] == verdict).any()]
    even = [SEAT.within] if (seats["verdict"] == SEAT.within).all() else []
    judged = seats[seats["verdict"].isin((found or even)[:1])]
    claims = [
        replace(
            each := by_verdict[seat["verdict"]],
            finding=f"Seat {seat['seat']} has {each.finding}",
            about=f"seat {seat['seat']}",
            found=seat.with_ends("win_share"),
        )
        for seat in rows(judged)
    ]

    def measure(under: StudyContext, name: str, plays: int) -> list[Estimate]:
        shares = seat_shares(under, plays, f"{name}: seats", "robust seats")
        return [shares[team] for team in judged.index]

    return Claims(claims, measure)


def find_seat_claims(context: StudyContext, plays: int) -> list[Claims]:
    seats = seat_advantage(context, FIRST_CHECK * plays)["seats"]
    rounds = measure_alone(context, "first look: games", ROUNDS, plays, "")
    return [length_claims(rounds.value), seat_claims(seats)]
