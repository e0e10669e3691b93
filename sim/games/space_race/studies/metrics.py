"""The figures by which a game of Space! is described."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.experiment.metrics import (
    CAPPED_GAMES,
    MINUTES,
    ROUNDS,
    SHARE,
    Measure,
    Metric,
    first_side_wins,
    per_game,
)
from sim.kit.contract import Outcomes


def both_teams(*columns: str) -> Measure:
    return lambda outcomes: np.sum([outcomes.seats[name] for name in columns], axis=(0, 2))


def wins_of(outcomes: Outcomes, picked: NDArray[Any]) -> NDArray[Any]:
    """The win share of the team picked out in each game, or 0 if neither is."""
    return np.asarray((outcomes.seats["win_share"] * (picked > 0)).sum(axis=1))


def is_draw(outcomes: Outcomes) -> NDArray[Any]:
    return np.asarray(outcomes.seats["win_share"].max(axis=1) < 1)


METRICS = (
    first_side_wins("first_team_wins", "the first team"),
    ROUNDS,
    MINUTES,
    Metric("fights", "fights a game", "Fights between ships", per_game("fights")),
    Metric("mines", "mines a game", "Mines that both teams lay", both_teams("mines_laid")),
    Metric("retreats", "retreats a game", "Mother ships beaten back", both_teams("retreats")),
    Metric(
        "first_home_wins",
        SHARE,
        "Games won by the team whose mother ship lands first, a draw counting half",
        lambda outcomes: wins_of(outcomes, outcomes.seats["first_home"]),
        kind="share",
        noun="the wins of the first mother ship home",
    ),
    Metric("draws", SHARE, "Games that end with equal scores", is_draw, kind="share"),
    CAPPED_GAMES,
)
