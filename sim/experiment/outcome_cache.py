"""The outcome cache: a condition's games, played once however many experiments ask for them."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.experiment.context import Condition, rule_values
from sim.kit.plays import Outcomes
from sim.runner.batches import Runner
from sim.runner.designs import Batch

Columns = Mapping[str, NDArray[Any]]
CYCLES_COMPARED = 50
"""Drawn rosters are taken to be the same if they are so in this many cycles."""


@dataclass
class OutcomeCache:
    """The outcome of every play so far, without its `details`, by what decides the games."""

    _kept: dict[Hashable, tuple[str, list[Outcomes]]] = field(default_factory=dict)

    def outcomes(self, runner: Runner, condition: Condition, plays: range) -> Outcomes:
        """Any that must be played go under the name of the first condition to ask for such."""
        name, batches = self._kept.setdefault(_identity(condition), (condition.name, []))
        if more := range(sum(len(each.games["ending"]) for each in batches), plays.stop):
            batches += runner.run(name, condition.design, more, [condition.setup], _compact)
        games = _joined([each.games for each in batches], plays)
        return Outcomes(games, _joined([each.seats for each in batches], plays), batches[0].endings)


def _identity(condition: Condition) -> Hashable:
    design = condition.design
    start = design.batch(range(CYCLES_COMPARED * design.cycle))
    seated = start.players[: design.cycle].ravel().tolist()
    bots = tuple(design.players[player].bot for player in seated)
    rosters = start.schedule.fleets.tobytes()
    return rule_values(condition.setup), design.key, design.lineups, bots, rosters


def _compact(batch: Batch, played: Sequence[Outcomes]) -> list[Outcomes]:
    """Every play is kept as long as the cache is, so in half the usual room."""
    (outcomes,) = played
    games, seats = (
        {name: column.astype(np.float32) for name, column in columns.items()}
        for columns in (outcomes.games, outcomes.seats)
    )
    return [Outcomes(games, seats, outcomes.endings)]


def _joined(batches: Sequence[Columns], plays: range) -> Columns:
    whole = {name: np.concatenate([each[name] for each in batches]) for name in batches[0]}
    return {name: each[plays.start : plays.stop].astype(np.float64) for name, each in whole.items()}
