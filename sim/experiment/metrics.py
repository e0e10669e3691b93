"""The figures by which a game is described."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from sim.experiment.teams import by_team
from sim.inputs.errors import unknown
from sim.inputs.settings import name_meant
from sim.kit.contract import CAPPED, Outcomes
from sim.runner.designs import Teams
from sim.stats.estimates import NOT_NEGATIVE, SHARES, Estimate, Interval
from sim.stats.tally import Ratio, Tally

SHARE = "share of games"
CAPPED_THAT_SHORTENS = 0.01
"""With more games than this cut off, the round cap has a hand in every amount."""

Measure = Callable[[Outcomes], NDArray[Any]]
"""One number for each game of a batch."""


@dataclass(frozen=True)
class Metric:
    name: str
    unit: str
    meaning: str
    measure: Measure
    of_teams: bool = False
    """Whether it is measured with each team's seats added into one."""
    kind: Literal["amount", "share", "edge"] = "amount"
    """A share lies between 0 and 1, and an edge is a share less an even one."""
    noun: str = ""
    """What a sentence calls it, if not its name."""
    leads: bool = False
    """Whether every change is told by it first, whatever else was asked for or moves more."""

    @property
    def words(self) -> str:
        return self.noun or self.name.replace("_", " ")

    def bounds(self, teams: int) -> Interval:
        """Of its mean, at a table of so many. `Tally` frees an amount that proves to be signed."""
        edges = Interval(-1 / teams, 1 - 1 / teams)
        return {"amount": NOT_NEGATIVE, "share": SHARES, "edge": edges}[self.kind]

    def mean_in(self, tally: Tally, ratio: Ratio, teams: int) -> Estimate:
        return (
            tally.share(*ratio) if self.kind == "share" else tally.mean(*ratio, self.bounds(teams))
        )

    def of(self, outcomes: Outcomes, teams: Teams) -> NDArray[Any]:
        return self.measure(by_team(outcomes, teams) if self.of_teams else outcomes)


def find_metric(word: str, metrics: Sequence[Metric]) -> Metric:
    by_name = {metric.name: metric for metric in metrics}
    if (name := name_meant(str(word), by_name)) is None:
        raise unknown("metric", str(word), by_name)
    return by_name[name]


def per_game(column: str) -> Measure:
    return lambda outcomes: outcomes.games[column]


def per_player(column: str) -> Measure:
    return lambda outcomes: outcomes.seats[column].mean(axis=1)


def ended(ending: str) -> Measure:
    return lambda outcomes: outcomes.games["ending"] == outcomes.endings.index(ending)


def _margin(outcomes: Outcomes) -> NDArray[Any]:
    ranked = np.sort(outcomes.seats["score"], axis=1)
    return np.asarray(ranked[:, -1] - ranked[:, -2])


def _first_seat_edge(outcomes: Outcomes) -> NDArray[Any]:
    wins = outcomes.seats["win_share"]
    return np.asarray(wins[:, 0] - 1 / wins.shape[1])


ROUNDS = Metric("rounds", "rounds a game", "Rounds until the game ends", per_game("rounds"))
ACTIONS = Metric(
    "actions",
    "actions a game",
    "Actions that all of the players take",
    lambda outcomes: outcomes.seats["actions"].sum(axis=1),
)
MINUTES = Metric(
    "minutes", "minutes a game", "Time at the table, from the actions taken", per_game("minutes")
)
CREDITS = Metric("credits", "credits a player", "The final score", per_player("score"))
MARGIN = Metric(
    "margin",
    "credits a game",
    "The lead of the winning player or team over the runner-up",
    _margin,
    of_teams=True,
    noun="the winning margin",
)
TIES = Metric(
    "ties",
    SHARE,
    "Games in which the win is shared",
    lambda outcomes: (outcomes.seats["win_share"] > 0).sum(axis=1) > 1,
    of_teams=True,
    kind="share",
)
FIRST_SEAT_EDGE = Metric(
    "first_seat_edge",
    SHARE,
    "The win share of seat 1, or of its team, less an even share",
    _first_seat_edge,
    of_teams=True,
    kind="edge",
    noun="the first seat's edge",
)
CAPPED_GAMES = Metric(
    CAPPED,
    SHARE,
    "Games that the round cap cuts off",
    ended(CAPPED),
    kind="share",
    noun="capped games",
)

COMMON_METRICS = (ROUNDS, ACTIONS, MINUTES, CREDITS, MARGIN, TIES, FIRST_SEAT_EDGE, CAPPED_GAMES)
