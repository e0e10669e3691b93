"""Times that are more likely a forgotten timer's than a game's."""

import math

import numpy as np
from numpy.typing import NDArray

from sim.stats.fits import Floats

LONGEST_LIKELY = 360
"""Minutes. Longer games are believed only where they are the rule."""
FEWEST_FOR_A_RULE = 3
LEAST_FACTOR, MOST_FACTOR = 3, 4
"""How many times longer or shorter than usual is doubtful: more, where times vary more."""
_SPREADS = 3.5 * 1.4826
"""Standard deviations, in median absolute deviations."""


def doubtful_times(minutes: Floats, players: Floats, rounds: Floats) -> NDArray[np.bool_]:
    """For each game. More players or more rounds explain a longer one, where they are known."""
    timed = ~np.isnan(minutes)
    likely = minutes <= LONGEST_LIKELY
    if timed.sum() >= FEWEST_FOR_A_RULE and likely.sum() * FEWEST_FOR_A_RULE < timed.sum():
        likely = timed
    known = players[players > 0]
    a_player = minutes / np.where(players > 0, players, np.median(known) if len(known) else 1)
    a_round = a_player / rounds
    explained = ~np.isnan(a_round) & ~_far(a_round, likely & ~np.isnan(a_round))
    explained &= (likely & ~np.isnan(a_round)).sum() > 1
    return np.asarray(timed & _far(minutes, likely) & _far(a_player, likely) & ~explained)


def _far(figures: Floats, usual: NDArray[np.bool_]) -> NDArray[np.bool_]:
    if not usual.any():
        return np.full(len(figures), True)
    logs = np.log(figures)
    distances = np.abs(logs - np.median(logs[usual]))
    least, most = math.log(LEAST_FACTOR), math.log(MOST_FACTOR)
    if usual.sum() < FEWEST_FOR_A_RULE:
        # Of two that are far apart, nothing tells which is right.
        return np.asarray((distances > least) | (np.ptp(logs[usual]) > least))
    return np.asarray(distances > np.clip(_SPREADS * np.median(distances[usual]), least, most))
