"""The figures by which a game of Space! is described."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.experiment.metrics import (
    CAPPED_GAMES,
    MINUTES,
    ROUNDS,
    Measure,
    Metric,
    first_side_wins,
    per_game,
    share_metric,
)
from sim.kit.plays import Outcomes


def both_teams(*columns: str) -> Measure:
    return lambda outcomes: np.sum([outcomes.seats[name] for name in columns], axis=(0, 2))


def wins_of(outcomes: Outcomes, picked: NDArray[Any]) -> NDArray[Any]:
    """The win share of the team picked out in each game, or 0 if neither is."""
    return np.asarray((outcomes.seats["win_share"] * (picked > 0)).sum(axis=1))


def _wins_where(name: str, meaning: str, pick: Measure) -> Metric:
    """Of the team picked out, over the games in which one is."""
    return share_metric(
        name, meaning, lambda o: wins_of(o, pick(o)), over=lambda o: (pick(o) > 0).sum(axis=1)
    )


def _is_luckier(outcomes: Outcomes) -> NDArray[Any]:
    throws = outcomes.seats["throws_won"]
    return np.asarray(throws > throws[:, ::-1])


def _drone_points(outcomes: Outcomes) -> NDArray[Any]:
    return np.asarray((outcomes.seats["score"] - outcomes.seats["mother_score"]).sum(axis=1))


def is_draw(outcomes: Outcomes) -> NDArray[Any]:
    return np.asarray(outcomes.seats["win_share"].max(axis=1) < 1)


DRAWS = share_metric("draws", "Games that end with equal scores", is_draw)
METRICS = (
    first_side_wins("first_team_wins", "the first team"),
    ROUNDS,
    MINUTES,
    Metric("fights", "fights a game", "Fights between ships", per_game("fights")),
    Metric(
        "mines",
        "mines a game",
        "Mines that both teams lay",
        both_teams("mines_laid"),
        noun="mines laid",
    ),
    Metric("retreats", "retreats a game", "Mother ships beaten back", both_teams("retreats")),
    share_metric(
        "first_home_wins",
        "Games won by the team whose mother ship lands first, a draw counting half",
        lambda outcomes: wins_of(outcomes, outcomes.seats["first_home"]),
        "the wins of the first mother ship home",
    ),
    DRAWS,
    CAPPED_GAMES,
)

_USES = both_teams("mines_laid", "disarms", "aid_jumps", "self_repairs", "cloaks", "defends")
_OF_RULE_SETS = (
    first_side_wins("win_share", "the first team"),
    *(ROUNDS, DRAWS, CAPPED_GAMES),
    Metric("abilities", "uses a round", "Abilities used", _USES, over=per_game("rounds")),
    share_metric(
        "drone_points", "Points that drones score", _drone_points, over=both_teams("score")
    ),
    _wins_where("first_home_wins", "Wins of the first home", lambda o: o.seats["first_home"]),
    _wins_where("comebacks", "Wins from behind", lambda o: o.seats["behind_at_halfway"]),
    _wins_where("luckier_wins", "Wins of the team that took more throws", _is_luckier),
)
OF_RULE_SETS = {metric.name: metric for metric in _OF_RULE_SETS}
"""What the report's own topics measure."""
