"""What so few games cannot show."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from sim.stats.power import games_for_edge, smallest_edge
from sim.studies.logbook.means import DIFFERENCE_THAT_MATTERS, Comparison
from sim.studies.logbook.playing import METRICS, Match
from sim.studies.logbook.seating import DRAWN

EDGE = 0.10
"""In win share: a large one, about that of the best fleet or seat in a game that needs mending."""
OF_MEAN, OF_WINS = "share of the simulated mean", "win share"
SEAT, FLEET = "seat_edge", "fleet_edge"


def limits_table(matches: Sequence[Match], comparisons: Sequence[Comparison]) -> pd.DataFrame:
    """For each figure, the smallest difference that these games would likely have caught, and the
    games that one of a stated size would take."""
    of_means = [
        {
            "metric": each.metric.name,
            "games": each.games,
            "smallest_caught": each.gap.smallest_caught(len(comparisons)),
            "difference": DIFFERENCE_THAT_MATTERS,
            "games_needed": each.gap.games_needed(DIFFERENCE_THAT_MATTERS, len(comparisons)),
            "unit": OF_MEAN,
        }
        for each in comparisons
    ]
    return pd.DataFrame([*of_means, *_edges(matches)])


def even_share(matches: Sequence[Match]) -> float:
    return float(np.mean([1 / len(match.pool.lineup.setup.teams) for match in matches]))


def _edges(matches: Sequence[Match]) -> Iterator[dict[str, object]]:
    """Only a game with everyone's credits has a winner."""
    won = [match for match in matches if not np.isnan(match.figures[len(METRICS) :]).any()]
    yield _edge(SEAT, len(won), even_share(won or matches))
    if shares := _most_flown(won):
        yield _edge(FLEET, len(shares), float(np.mean(shares)))


def _edge(name: str, games: int, even: float) -> dict[str, object]:
    return {
        "metric": name,
        "games": games,
        "smallest_caught": smallest_edge(games, even),
        "difference": EDGE,
        "games_needed": games_for_edge(EDGE, even),
        "unit": OF_WINS,
    }


def _most_flown(matches: Sequence[Match]) -> list[float]:
    """The even share of the commonest fleet, in each game where it met another."""
    shares = defaultdict(list)
    for match in matches:
        lineup = match.pool.lineup
        sides = [tuple(lineup.fleets[seat] for seat in team) for team in lineup.setup.teams]
        for side in dict.fromkeys(sides):
            if DRAWN not in side and sides.count(side) < len(sides):
                shares[side].append(sides.count(side) / len(sides))
    return max(shares.values(), key=len, default=[])
