"""Does it matter where a player sits?"""

from collections.abc import Hashable, Sequence
from functools import partial

import numpy as np
import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.teams import pooled
from sim.kit.contract import Outcomes
from sim.runner.designs import Batch, Teams
from sim.stats.estimates import Share
from sim.stats.tally import Floats, Tally
from sim.stats.verdicts import Verdicts

SEAT = Verdicts(under="disadvantaged", within="even", over="favoured")


def seat_advantage(
    context: StudyContext, plays: int, study: str = "seats", label: str = "seats"
) -> Tables:
    """Each seat's share of the wins, over random full fleets."""
    return {"seats": seats_table(_play(context, plays, study, label), context.setup.teams)}


def seat_shares(context: StudyContext, plays: int, study: str, label: str) -> list[Share]:
    return _shares(_play(context, plays, study, label), context.setup.teams)


def _play(context: StudyContext, plays: int, study: str, label: str) -> Tally:
    return context.play(
        study, context.random_fleets(label), plays, partial(_tally, context.setup.teams)
    )


def _shares(tally: Tally, teams: Teams) -> list[Share]:
    return [tally.share(("seat", team), "games") for team in range(len(teams))]


def seat_totals(batch: Batch, outcomes: Outcomes, teams: Teams) -> dict[Hashable, Floats]:
    wins = batch.by_deal(pooled(outcomes.seats["win_share"], teams))
    return {
        "games": batch.by_deal(np.ones(len(batch.plays))),
        **{("seat", team): column for team, column in enumerate(wins.T)},
    }


def seats_table(tally: Tally, teams: Teams) -> pd.DataFrame:
    """Partners win together, so their seats have one row, under the first of them."""
    return pd.DataFrame(
        {
            **_label(seats),
            **share.columns("win_share"),
            **SEAT.columns(share, 1 / len(teams), WIN_SHARE_THAT_MATTERS, len(teams)),
        }
        for seats, share in zip(teams, _shares(tally, teams), strict=True)
    )


def _label(seats: Sequence[int]) -> dict[str, object]:
    label: dict[str, object] = {"seat": seats[0] + 1}
    if len(seats) > 1:
        label["seats"] = " and ".join(str(seat + 1) for seat in seats)
    return label


def _tally(teams: Teams, batch: Batch, played: Sequence[Outcomes]) -> Tally:
    return Tally.of(seat_totals(batch, played[0], teams))
