"""Which games are worth watching? A typical one, and the most lopsided."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd

from sim.experiment.context import StudyContext, Tables
from sim.experiment.metrics import MINUTES, ROUNDS, Metric, score_metrics
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch, Teams
from sim.stats.fits import Floats

TYPICAL, EXTREME = "typical", "extreme"
MOST_GAMES = 100_000
"""Each is held until all are played, and more would give no better example."""


def example_games(context: StudyContext, plays: int, by_margin: bool) -> Tables:
    """Of the games of `simulate`, so that `replay` finds each by its number.

    The extreme one has the widest margin; or in a game that need have none, is the least typical.
    """
    scores = score_metrics(context.setup.words.score)
    judged = (ROUNDS, MINUTES, *scores) if by_margin else _amounts(context)
    reducer, plays = partial(_by_play, judged, context.setup.teams), min(plays, MOST_GAMES)
    figures = np.concatenate(context.play("examples", context.usual_rosters(), plays, reducer))
    spread = figures.std(axis=0)
    oddness = np.abs(figures - np.median(figures, axis=0)) / np.where(spread, spread, 1)
    picked = {
        TYPICAL: int(oddness.sum(axis=1).argmin()),
        EXTREME: int((figures[:, -1] if by_margin else oddness.sum(axis=1)).argmax()),
    }
    names = [metric.name for metric in judged]
    games = (
        {"game": game, "play": play, "among": len(figures)}
        | dict(zip(names, figures[play].tolist(), strict=True))
        for game, play in picked.items()
    )
    return {"examples": pd.DataFrame(games)}


def _amounts(context: StudyContext) -> Sequence[Metric]:
    amounts = [metric for metric in context.metrics if metric.kind == "amount"][:4]
    return amounts if ROUNDS in amounts else [ROUNDS, *amounts[:3]]


def _by_play(
    judged: Sequence[Metric], teams: Teams, batch: Batch, played: Sequence[Outcomes]
) -> list[Floats]:
    return [np.column_stack([metric.of(played[0], teams) for metric in judged]).astype(np.float64)]
