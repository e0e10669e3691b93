"""What so few games cannot show."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from sim.experiment.context import WIN_SHARE_THAT_MATTERS
from sim.stats.power import games_for_edge, smallest_edge
from sim.studies.check.means import DIFFERENCE_THAT_MATTERS, Comparison
from sim.studies.check.playing import Match

WINS = "win_share"


def limits_table(matches: Sequence[Match], comparisons: Sequence[Comparison]) -> pd.DataFrame:
    """For each figure, the smallest difference that these games would likely have caught, and the
    games that it takes to catch one that matters."""
    of_means = [
        (
            each.metric.name,
            each.games,
            each.gap.smallest_caught(len(comparisons)),
            DIFFERENCE_THAT_MATTERS,
            each.gap.games_needed(DIFFERENCE_THAT_MATTERS, len(comparisons)),
        )
        for each in comparisons
    ]
    # Only a game with everyone's credits has a winner.
    won = sum(not np.isnan(match.game.outcome.seats["score"]).any() for match in matches)
    even = float(np.mean([1 / len(match.game.lineup.setup.teams) for match in matches]))
    edge = WIN_SHARE_THAT_MATTERS
    of_wins = (WINS, won, smallest_edge(won, even), edge, games_for_edge(edge, even))
    columns = ["metric", "games", "would_catch", "matters", "games_needed"]
    return pd.DataFrame([*of_means, of_wins], columns=columns)
