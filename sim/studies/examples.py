"""Which games are worth watching? A typical one, and the most lopsided."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd

from sim.core.contract import Outcomes
from sim.runner.designs import Batch, Teams
from sim.stats.fits import Floats
from sim.studies.bench import Bench, Tables
from sim.studies.metrics import CREDITS, MARGIN, MINUTES, ROUNDS

TYPICAL, EXTREME = "typical", "extreme"
JUDGED = (ROUNDS, MINUTES, CREDITS, MARGIN)
MOST_GAMES = 100_000
"""Each is held until all are played, and more would give no better example."""


def example_games(bench: Bench, plays: int) -> Tables:
    """Of the games of `simulate`, so that `replay` finds each by its number."""
    reducer, plays = partial(_by_play, bench.setup.teams), min(plays, MOST_GAMES)
    figures = np.concatenate(bench.play("examples", bench.random_fleets(), plays, reducer))
    spread = figures.std(axis=0)
    oddness = np.abs(figures - np.median(figures, axis=0)) / np.where(spread, spread, 1)
    picked = {
        TYPICAL: int(oddness.sum(axis=1).argmin()),
        EXTREME: int(figures[:, JUDGED.index(MARGIN)].argmax()),
    }
    names = [metric.name for metric in JUDGED]
    games = (
        {"game": game, "play": play, "among": len(figures)}
        | dict(zip(names, figures[play].tolist(), strict=True))
        for game, play in picked.items()
    )
    return {"examples": pd.DataFrame(games)}


def _by_play(teams: Teams, batch: Batch, played: Sequence[Outcomes]) -> list[Floats]:
    return [np.column_stack([metric.of(played[0], teams) for metric in JUDGED]).astype(np.float64)]
