"""What only one game is asked, a folder a game. Each is imported when its game is in use."""

import importlib
import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sim.core.contract import Game
from sim.reporting.sections import Chapter
from sim.studies.bench import Bench
from sim.studies.metrics import COMMON_METRICS, Metric


@dataclass(frozen=True)
class Topic:
    """One chapter of a report."""

    write: Callable[[Bench, int], Chapter]
    plays: int
    """Games for each condition, in a full report."""


@dataclass(frozen=True)
class Analysis:
    topics: Sequence[Topic] = ()
    """They follow the topics that every game's report has."""
    metrics: Sequence[Metric] = COMMON_METRICS


def find_analysis(game: Game) -> Analysis:
    """`ANALYSIS` in the `analysis` module of the game's folder. A game need not have one."""
    folder = game.name.replace("-", "_")
    if folder not in (module.name for module in pkgutil.iter_modules(__path__)):
        return Analysis()
    analysis: Analysis = importlib.import_module(f"{__name__}.{folder}.analysis").ANALYSIS
    return analysis
