"""How a run is sized when its games are long, or its bots slow."""

import math
from collections.abc import Iterable, Sequence

from sim.kit.bots.bot import Bot

BATCH_GAMES = 1200
"""About a tenth of a second: long enough to hide Python's share, short enough for Ctrl-C."""
BATCHES_TOGETHER, SMALLEST_BATCH = 4, 100
"""A run is cut into a multiple of this many batches, so that its cores finish together."""
SLOW_BATCH_SECONDS = 0.3
"""Long enough to hide the trip to a worker process, short enough to keep all of them busy."""
PATIENCE = 0.002
"""Seconds of a slow bot's play that stand in for each game of a usual run."""
FEWEST_PLAYS = 100


def game_seconds(bots: Iterable[Bot]) -> float:
    """Roughly what a game among these takes on one core. 0 if none is slow."""
    return max((bot.seconds for bot in bots), default=0.0)


def _effort(bots: Sequence[Bot], of_the_rules: float) -> float:
    return of_the_rules * max((bot.effort for bot in bots), default=1)


def batch_games(bots: Sequence[Bot], games: int, effort: float = 1) -> int:
    """It rests on no clock and no count of cores: sums of floats depend on where batches end."""
    if seconds := game_seconds(bots):
        return max(1, round(SLOW_BATCH_SECONDS / seconds))
    effort = _effort(bots, effort)
    batches = BATCHES_TOGETHER * math.ceil(games * effort / (BATCHES_TOGETHER * BATCH_GAMES))
    return max(math.ceil(SMALLEST_BATCH / effort), math.ceil(games / batches))


def default_plays(bots: Sequence[Bot], usual: int, effort: int = 1) -> int:
    """The games to play when the user names no number."""
    seconds = game_seconds(bots)
    affordable = usual * PATIENCE / seconds if seconds else usual / _effort(bots, effort)
    return min(usual, max(FEWEST_PLAYS, round(affordable)))
