"""The games of each set of rules, played once however many questions ask for them."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.commands.topics import Draft
from sim.experiment.context import StudyContext
from sim.games.space_crusade.studies.report.conditions import options_of
from sim.kit.contract import Outcomes, Setup
from sim.runner.designs import Batch

WORK = 4200
"""A condition's plays in a full report, times the root of its effort. Of all ways to share out the
same time, that gives the narrowest intervals on the whole."""
LONE_SQUAD = 4
"""One squad gets so many times that: the questions about it turn on the smallest differences."""
FEWEST_PLAYS = 12
"""Enough for an interval."""
FEWER_CAMPAIGNS = 4
"""A campaign is several battles, so there is one for so many that would be played singly."""

Columns = Mapping[str, NDArray[Any]]


def usual_plays(setup: Setup, scale: float = 1) -> int:
    if options_of(setup).campaign:
        return usual_plays(setup.changed({"campaign": None}), scale / FEWER_CAMPAIGNS)
    work = WORK * (LONE_SQUAD if setup.seats == 1 else 1)
    return max(FEWEST_PLAYS, round(scale * work / math.sqrt(setup.effort)))


def plays_in(draft: Draft, setup: Setup) -> int:
    """The same in every section, so that shared rules show the same figures in each."""
    if draft.plays is None:
        return usual_plays(setup, draft.scale)
    return math.ceil(draft.plays / (FEWER_CAMPAIGNS if options_of(setup).campaign else 1))


def rules_key(setup: Setup) -> Hashable:
    return tuple((rule.key, rule.value) for rule in setup.rules)


@dataclass
class Ledger:
    """Play N of every condition is deal N, so any two are paired as far as both go."""

    label: str = ""
    """Without one, the games are those of `simulate`."""
    _kept: dict[Hashable, tuple[str, list[Outcomes]]] = field(default_factory=dict)

    def games(self, context: StudyContext, study: str, plays: int) -> Outcomes:
        """The first so many. They keep the name of the first study to ask for them."""
        key = rules_key(context.setup), context.seed, *context.bots
        study, batches = self._kept.setdefault(key, (study, []))
        if (done := sum(map(count_of, batches))) < plays:
            design, more = context.usual_rosters(self.label), range(done, plays)
            batches += context.runner.run(study, design, more, [context.setup], _compact)
        games = _joined([each.games for each in batches], plays)
        return Outcomes(games, _joined([each.seats for each in batches], plays), batches[0].endings)


def count_of(outcomes: Outcomes) -> int:
    return len(outcomes.games["ending"])


def _compact(batch: Batch, played: Sequence[Outcomes]) -> list[Outcomes]:
    """Every play is kept to the end of the report, so in half the usual room."""
    (outcomes,) = played
    games, seats = (
        {name: column.astype(np.float32) for name, column in columns.items()}
        for columns in (outcomes.games, outcomes.seats)
    )
    return [Outcomes(games, seats, outcomes.endings)]


def _joined(batches: Sequence[Columns], plays: int) -> Columns:
    return {
        name: np.concatenate([each[name] for each in batches], dtype=np.float64)[:plays]
        for name in batches[0]
    }
