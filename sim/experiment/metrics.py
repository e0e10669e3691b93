"""Metrics: the figures by which a game is described."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from operator import itemgetter
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from sim.experiment.luck import less_luck
from sim.experiment.teams import by_team
from sim.inputs.errors import unknown
from sim.inputs.settings import name_meant
from sim.kit.plays import CAPPED, Outcomes
from sim.runner.designs import Batch, Teams
from sim.stats.estimates import NOT_NEGATIVE, SHARES, Estimate, Interval
from sim.stats.tally import Floats, Ratio, Tally

SHARE = "share of games"
CAPPED_THAT_SHORTENS = 0.01
"""With more games than this cut off, the round cap has a hand in every amount."""

Measure = Callable[[Outcomes], NDArray[Any]]
"""One number for each game of a batch."""
Totals = dict[Hashable, Floats]
"""By name, a number for each deal of a batch."""


class Measured(Protocol):
    """Anything that an experiment can tally."""

    def totals(self, batch: Batch, outcomes: Outcomes, teams: Teams, last: Outcomes) -> Totals:
        """Under one condition. `last` is the batch under the last of those played with it."""

    def joined(self, by_condition: Sequence[Totals]) -> Totals:
        """Those of all the conditions, under the names that its tally is to have."""


@dataclass(frozen=True)
class Counts:
    """Several totals in one tally, for figures that need the seating, or more than one metric."""

    of_batch: Callable[[Batch, Outcomes, Teams], Totals]
    of_conditions: Callable[[Sequence[Totals]], Totals] = itemgetter(0)
    """By default there is only one condition."""

    @classmethod
    def by_play(cls, count: Callable[[Outcomes], Totals]) -> "Counts":
        """From a number for each play, by name. It adds "games", which counts the plays."""

        def of_batch(batch: Batch, outcomes: Outcomes, teams: Teams) -> Totals:
            counts: Totals = {"games": np.ones(len(batch.plays)), **count(outcomes)}
            return {name: batch.by_deal(each) for name, each in counts.items()}

        return cls(of_batch)

    def totals(self, batch: Batch, outcomes: Outcomes, teams: Teams, last: Outcomes) -> Totals:
        return self.of_batch(batch, outcomes, teams)

    def joined(self, by_condition: Sequence[Totals]) -> Totals:
        return self.of_conditions(by_condition)


@dataclass(frozen=True)
class Metric:
    """One number for each game, whose mean is estimated."""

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
    only_where: Measure | None = None
    """Picks out the plays that count, by their outcome under the last condition."""
    over: Measure | None = None
    """What its total is divided by, if not the games: it is then a ratio of two totals."""
    column: str = ""
    """Of the outcomes, if it only adds up or scales that one. The luck can then be taken off."""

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

    def totals(self, batch: Batch, outcomes: Outcomes, teams: Teams, last: Outcomes) -> Totals:
        counted = self.only_where(last) != 0 if self.only_where else np.ones(len(batch.plays))
        # The plays that are picked out were lucky in some way, but only until they parted.
        steadier = less_luck(batch, outcomes, self.column, since=last if self.only_where else None)
        total = batch.by_deal(self.of(steadier, teams) * counted)
        among = counted * self.over(outcomes) if self.over else counted
        return {"total": total, "games": batch.by_deal(among)}

    def joined(self, by_condition: Sequence[Totals]) -> Totals:
        return numbered(by_condition)


@dataclass(frozen=True)
class Together:
    """Shares in one tally, so that a contrast can set one of them against another."""

    metrics: Sequence[Metric]

    def totals(self, batch: Batch, outcomes: Outcomes, teams: Teams, last: Outcomes) -> Totals:
        return numbered([each.totals(batch, outcomes, teams, last) for each in self.metrics])

    def joined(self, by_condition: Sequence[Totals]) -> Totals:
        return numbered(by_condition)

    def ratio_of(self, condition: int, metric: Metric) -> Ratio:
        total, games = ratio_of(self.metrics.index(metric))
        return (condition, total), (condition, games)


def numbered(several: Sequence[Totals]) -> Totals:
    """All in one, each named by its place and its own name."""
    return {(number, name): each[name] for number, each in enumerate(several) for name in each}


def ratio_of(condition: int) -> Ratio:
    """The names of a metric's total and games, in its tally, under the condition of that number."""
    return (condition, "total"), (condition, "games")


def find_metric(word: str, metrics: Sequence[Metric]) -> Metric:
    by_name = {metric.name: metric for metric in metrics}
    if (name := name_meant(str(word), by_name)) is None:
        raise unknown("metric", str(word), by_name)
    return by_name[name]


def share_metric(
    name: str, meaning: str, measure: Measure, noun: str = "", over: Measure | None = None
) -> Metric:
    return Metric(name, SHARE, meaning, measure, kind="share", noun=noun, over=over)


def per_game(column: str) -> Measure:
    return lambda outcomes: outcomes.games[column]


def per_player(column: str) -> Measure:
    return lambda outcomes: outcomes.seats[column].mean(axis=1)


def of_seat(column: str, seat: int) -> Measure:
    return lambda outcomes: outcomes.seats[column][:, seat]


def ended(ending: str) -> Measure:
    return lambda outcomes: outcomes.games["ending"] == outcomes.endings.index(ending)


def _margin(outcomes: Outcomes) -> NDArray[Any]:
    ranked = np.sort(outcomes.seats["score"], axis=1)
    return np.asarray(ranked[:, -1] - ranked[:, -2])


def _first_seat_edge(outcomes: Outcomes) -> NDArray[Any]:
    wins = outcomes.seats["win_share"]
    return np.asarray(wins[:, 0] - 1 / wins.shape[1])


ROUNDS = Metric(
    "rounds", "rounds a game", "Rounds until the game ends", per_game("rounds"), column="rounds"
)
ACTIONS = Metric(
    "actions",
    "actions a game",
    "Actions that all of the players take",
    lambda outcomes: outcomes.seats["actions"].sum(axis=1),
    column="actions",
)
MINUTES = Metric(
    "minutes",
    "minutes a game",
    "Time at the table, from the actions taken",
    per_game("minutes"),
    column="minutes",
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
    "How far the wins of seat 1, or of its team, are above a fair share",
    _first_seat_edge,
    of_teams=True,
    kind="edge",
    noun="the first seat's advantage",
    column="win_share",
)
CAPPED_GAMES = share_metric(
    CAPPED, "Games that reach our limit on rounds", ended(CAPPED), "games cut off unfinished"
)


def first_side_wins(name: str, side: str) -> Metric:
    """The metric that such a game lists first."""
    meaning = f"Games that {side} wins, a draw counting half"
    wins = share_metric(name, meaning, of_seat("win_share", 0), f"the wins of {side}")
    return replace(wins, column="win_share")


WINS = first_side_wins("wins", "the first side")
"""For a study's own use. The other side has the rest."""


@cache
def score_metrics(word: str) -> tuple[Metric, Metric]:
    """The score and the winning margin, in a game that counts its score in that word."""
    lead = "The lead of the winning player or team over the runner-up"
    return (
        Metric(
            f"{word}s", f"{word}s a player", "The final score", per_player("score"), column="score"
        ),
        Metric("margin", f"{word}s a game", lead, _margin, True, noun="the winning margin"),
    )


def common_metrics(word: str) -> tuple[Metric, ...]:
    """Those of a game that lists none of its own."""
    return ROUNDS, ACTIONS, MINUTES, *score_metrics(word), TIES, FIRST_SEAT_EDGE, CAPPED_GAMES
