"""Each seat's share of the wins, where players buy their rosters."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext, Tables
from sim.experiment.experiment import Experiment
from sim.experiment.luck import wins_less_luck
from sim.experiment.metrics import Counts, Totals
from sim.experiment.teams import pooled
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch, Teams
from sim.stats.estimates import Estimate, Share
from sim.stats.tally import Tally
from sim.stats.verdicts import Verdicts

SEAT = Verdicts(under="disadvantaged", within="even", over="favoured")


def seat_advantage(
    context: StudyContext, plays: int, study: str = "seats", label: str = "seats"
) -> Tables:
    """Each seat's share of the wins, over random full fleets."""
    return {"seats": seats_table(_play(context, plays, study, label), context.setup)}


def seat_shares(context: StudyContext, plays: int, study: str, label: str) -> list[Share]:
    return _shares(_play(context, plays, study, label), context.setup.teams)


def _play(context: StudyContext, plays: int, study: str, label: str) -> Tally:
    experiment = Experiment({study: context.condition(study, label)}, [Counts(seat_totals)])
    return experiment.run(context, plays).tally()


def _shares(tally: Tally, teams: Teams) -> list[Share]:
    return [tally.share(("seat", team), "games") for team in range(len(teams))]


def seat_totals(batch: Batch, outcomes: Outcomes, teams: Teams) -> Totals:
    wins = batch.by_deal(pooled(wins_less_luck(batch, outcomes), teams))
    return {
        "games": batch.by_deal(np.ones(len(batch.plays))),
        **{("seat", team): column for team, column in enumerate(wins.T)},
    }


def seats_table(tally: Tally, setup: Setup) -> pd.DataFrame:
    return judged_seats(_shares(tally, setup.teams), setup.teams)


def judged_seats(shares: Sequence[Estimate], teams: Teams) -> pd.DataFrame:
    """Partners win together, so their seats have one row, under the first of them."""
    return pd.DataFrame(
        {
            **_label(seats),
            **share.columns("win_share"),
            **SEAT.columns(share, 1 / len(teams), WIN_SHARE_THAT_MATTERS, len(teams)),
        }
        for seats, share in zip(teams, shares, strict=True)
    )


def _label(seats: Sequence[int]) -> dict[str, object]:
    label: dict[str, object] = {"seat": seats[0] + 1}
    if len(seats) > 1:
        label["seats"] = " and ".join(str(seat + 1) for seat in seats)
    return label
