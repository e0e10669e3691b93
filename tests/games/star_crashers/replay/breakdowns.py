"""A replay's breakdown, held against the accounts that the engine keeps for itself."""

import numpy as np

from sim.games.star_crashers.replay.credits import heading


def check_breakdown(breakdown, seats):
    """`seats` has one game's `score` and `credits_` columns."""
    counted = {
        heading(name.removeprefix("credits_")): np.ravel(column).tolist()
        for name, column in seats.items()
        if name.startswith("credits_") and np.any(column)
    }
    assert breakdown.sources == counted
    scores = np.ravel(seats["score"]).tolist()
    sums = [sum(amounts[seat] for amounts in counted.values()) for seat in range(len(scores))]
    assert breakdown.totals == sums == scores
