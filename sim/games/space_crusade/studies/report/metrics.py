"""What the report measures. Each metric's `meaning` is the heading of its column."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.experiment.metrics import Measure, Metric, of_seat, per_game, per_player, share_metric
from sim.kit.plays import Outcomes


def amount(name: str, heading: str, measure: Measure, over: Measure | None = None) -> Metric:
    return Metric(name, "", heading, measure, over=over)


def seat_wins(seat: int, heading: str, noun: str) -> Metric:
    return share_metric(f"wins_{seat + 1}", heading, of_seat("win_share", seat), noun)


def _lead(outcomes: Outcomes) -> NDArray[Any]:
    return np.asarray(outcomes.seats["score"].max(axis=1) - outcomes.games["alien_score"])


WINS = share_metric("wins", "Marines win", per_game("wins"), "the marines' chance to win")
LEAD = amount("lead", "Best squad's score, less the aliens'", _lead)
BATTLES = per_game("battles")
SURVIVAL = share_metric(
    "survival", "Squad survives", per_player("survived"), "a squad's chance to survive", BATTLES
)
PRIMARY = share_metric(
    "primary", "Mission done", per_game("primary"), "the chance of doing the mission", BATTLES
)
OF_A_BATTLE = (SURVIVAL, PRIMARY, WINS, LEAD)
