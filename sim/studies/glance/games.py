"""The seats, and what the games are like, ever sharper."""

from dataclasses import replace
from functools import partial
from typing import Any

from numpy.typing import NDArray

from sim.experiment.context import StudyContext
from sim.experiment.experiment import Experiment
from sim.experiment.luck import WIN_SHARE
from sim.experiment.metrics import FIRST_SEAT_EDGE, Metric, share_metric
from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.studies.balance.goals import seat_names
from sim.studies.glance.looks import NOW, PINNED, Look, Looks
from sim.studies.seats.shares import judged_seats


def game_looks(context: StudyContext, pinned: Setup | None, plays: int) -> Looks:
    """A seat's share compares only with that at a table of the same size."""
    teams = context.setup.teams
    names = seat_names(context) if len(teams) > 1 and not context.setup.opponent else []
    seats = [_wins_of(team, name) for team, name in enumerate(names)]
    metrics = [metric for metric in context.metrics if metric != FIRST_SEAT_EDGE]
    setups = {NOW: context.setup} | ({PINNED: pinned} if pinned else {})
    compared = {"summary": metrics, "seats": seats if pinned and pinned.teams == teams else []}
    experiment = Experiment(context.conditions_by_name(setups, "seats"), [*metrics, *seats])
    for results in experiment.stages(context, plays):
        tables = {"summary": results.summary().head(len(metrics))}
        if seats:
            tables["seats"] = judged_seats([results.mean(NOW, each) for each in seats], teams)
            tables["seats"].insert(0, "name", names)
        moves = {
            table: {each.name: results.total({NOW: 1, PINNED: -1}, each) for each in some}
            for table, some in compared.items()
            if pinned
        }
        yield Look(tables, moves)


def _wins_of(team: int, name: str) -> Metric:
    return replace(
        share_metric(name, "", partial(_share_of, team)), of_teams=True, column=WIN_SHARE
    )


def _share_of(team: int, outcomes: Outcomes) -> NDArray[Any]:
    """The other version's table may be smaller."""
    shares = outcomes.seats[WIN_SHARE]
    return shares[:, min(team, shares.shape[1] - 1)]
