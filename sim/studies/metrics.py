"""The figures by which a game is described."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.core.contract import Outcomes

Measure = Callable[[Outcomes], NDArray[Any]]
"""One number for each game of a batch."""


@dataclass(frozen=True)
class Metric:
    name: str
    unit: str
    meaning: str
    measure: Measure
    of_teams: bool = False
    """Whether it is measured with each team's seats added into one."""


def per_game(column: str) -> Measure:
    return lambda outcomes: outcomes.games[column]


def per_player(column: str) -> Measure:
    return lambda outcomes: outcomes.seats[column].mean(axis=1)


def ended(ending: str) -> Measure:
    return lambda outcomes: outcomes.games["ending"] == outcomes.endings.index(ending)


def _margin(outcomes: Outcomes) -> NDArray[Any]:
    ranked = np.sort(outcomes.seats["score"], axis=1)
    return np.asarray(ranked[:, -1] - ranked[:, -2])


ROUNDS = Metric("rounds", "rounds a game", "Rounds until the game ends", per_game("rounds"))
MINUTES = Metric(
    "minutes", "minutes a game", "Time at the table, from the actions taken", per_game("minutes")
)
CREDITS = Metric("credits", "credits a player", "The final score", per_player("score"))
MARGIN = Metric(
    "margin",
    "credits a game",
    "The lead of the winning player or team over the runner-up",
    _margin,
    of_teams=True,
)

COMMON_METRICS = (ROUNDS, MINUTES, CREDITS, MARGIN)
