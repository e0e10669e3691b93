"""From seats to teams. Without partners, each seat is a team of its own."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.kit.contract import Setup
from sim.kit.plays import Outcomes
from sim.runner.designs import Ints, Teams

EVEN = 0.5


def even_share(setup: Setup) -> float:
    return 1 / len(setup.teams)


def are_alike(setup: Setup) -> bool:
    """Whether the sides start with the same pieces, so that only their seats differ."""
    return len({side.units for side in setup.sides}) == 1


def team_of_seats(teams: Teams) -> Ints:
    """(seats,): the number of each seat's team, from 0."""
    team_of = {seat: team for team, seats in enumerate(teams) for seat in seats}
    return np.array([team_of[seat] for seat in range(len(team_of))], np.int64)


def pooled(by_seat: NDArray[Any], teams: Teams) -> NDArray[Any]:
    """(plays, seats, …) to (plays, teams, …), with partners added together."""
    if [*map(list, teams)] == [[seat] for seat in range(by_seat.shape[1])]:
        return by_seat
    return np.asarray(sum(by_seat.take(seats, axis=1) for seats in zip(*teams, strict=True)))


def of_first_partner(by_seat: NDArray[Any], teams: Teams) -> NDArray[Any]:
    """(plays, seats, …) to (plays, teams, …), for what partners have in common."""
    return by_seat[:, [seats[0] for seats in teams]]


def by_team(outcomes: Outcomes, teams: Teams) -> Outcomes:
    """The outcomes as if each team had one seat."""
    columns = {name: pooled(column, teams) for name, column in outcomes.seats.items()}
    return replace(outcomes, seats=columns)
