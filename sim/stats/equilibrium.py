"""The mix of strategies that no other beats, in a symmetric game for two."""

import numpy as np

from sim.stats.fits import Floats

RESAMPLES = 200
USED = 0.005


def equilibrium(shares: Floats) -> Floats:
    """`shares[a, b]` is how often a beats b. Maximizes the mix's worst result."""
    from scipy.optimize import linprog  # half a second to import, and few commands need it

    count = len(shares)
    best = linprog(
        c=np.append(np.zeros(count), -1),
        A_ub=np.column_stack([-shares.T, np.ones(count)]),
        b_ub=np.zeros(count),
        A_eq=[np.append(np.ones(count), 0)],
        b_eq=[1],
    )
    return np.asarray(best.x, np.float64)[:count].clip(0)


def how_often_used(shares: Floats, errors: Floats, random: np.random.Generator) -> Floats:
    """For each strategy, the share of tables, within these errors, whose mix holds it."""
    noises = (np.triu(random.normal(0, errors), 1) for _ in range(RESAMPLES))
    return np.asarray(np.mean([equilibrium(shares + n - n.T) > USED for n in noises], axis=0))
