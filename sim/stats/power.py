"""How many wins it takes to show that a seat or a fleet has an edge."""

import math

import numpy as np
import scipy

from sim.stats.estimates import RISK, normal_quantile

POWER = 0.8
"""The chance of catching a difference that we call likely."""


def smallest_edge(games: int, even: float) -> float:
    """The win share over `even` that so many games would likely show, by the binomial law.

    NaN if even winning them all could be luck.
    """
    wins = np.arange(1, games + 1)
    telling = wins[scipy.special.bdtrc(wins - 1, games, even) <= RISK / 2]
    if not len(telling):
        return math.nan
    return float(scipy.special.betaincinv(telling[0], games - telling[0] + 1, POWER)) - even


def games_for_edge(edge: float, even: float) -> float:
    """The games that would likely show it, with a correction for wins being whole."""
    share = even + edge
    distance = normal_quantile() * _spread(even) + scipy.special.ndtri(POWER) * _spread(share)
    return float(math.ceil((distance / edge) ** 2 + 1 / edge))


def _spread(share: float) -> float:
    return math.sqrt(max(0.0, share * (1 - share)))
