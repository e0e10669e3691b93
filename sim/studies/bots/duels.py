"""Two bots with the same fleet, on the same deals, so that only their play differs."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.engine.streams import key_for
from sim.experiment.context import StudyContext
from sim.experiment.teams import by_team, of_first_partner
from sim.kit.contract import Bot, Outcomes
from sim.kit.fleets import Fleet, by_partner, team_size
from sim.runner.designs import Batch, Design, Teams, drawn_fleet, mirror, same_fleet
from sim.runner.precision import HalfWidth
from sim.stats.estimates import ANY, NOT_NEGATIVE, Estimate, Interval, Share, widest
from sim.stats.tally import Floats, Tally

SOURCE = "credits_"
"""The seat columns that say where a score came from begin with this."""
ALL, DIFFERING = "all", "differing"
Columns = Mapping[str, NDArray[Any]]
Group = str | int
"""Some of the deals: all, those whose games were not all alike, or those of a numbered fleet."""


@dataclass(frozen=True)
class Duel:
    study: str
    """Its name in the `samples` table."""
    bots: tuple[Bot, Bot]
    label: str
    """Duels with the same label share their deals."""
    fleets: Sequence[Fleet] = ()
    """They take turns, a deal each. With none, each deal draws one."""
    both_ways: bool = True
    """Whether, with over two sides, the second bot also sits alone among copies of the first."""


@dataclass(frozen=True)
class Record:
    """How one bot of a duel did, in the games where every other side was the other bot."""

    tally: Tally
    side: int
    group: Group = ALL

    def win_share(self) -> Share:
        return self.tally.share(self._name("win_share"), self._name("games"))

    def mean(self, total: str, over: str = "games", within: Interval = NOT_NEGATIVE) -> Estimate:
        return self.tally.mean(self._name(total), self._name(over), within)

    def lead(self) -> Estimate:
        return self.mean("lead", within=ANY)

    def extent(self, total: str) -> Interval:
        return self.tally.extent(self._name(total))

    def differing(self) -> Share:
        """The share of the deals whose games were not all alike."""
        return self.tally.share(self._name(DIFFERING), self._name("games"))

    def _name(self, total: str) -> Hashable:
        return self.group, self.side, total


def play_duel(
    context: StudyContext, duel: Duel, plays: int, half_width: HalfWidth[Tally] | None = None
) -> Tally:
    design = duel_design(context, duel)
    reducer = partial(_tally, context.setup.teams, len(duel.fleets))
    return context.play(duel.study, design, plays, reducer, half_width or _half_width)


def _half_width(tally: Tally) -> float:
    return widest(Record(tally, side).win_share() for side in (0, 1))


def duel_design(context: StudyContext, duel: Duel) -> Design:
    key, setup = key_for(context.seed, duel.label), context.setup
    named = [[same_fleet(f.counts) for f in by_partner(fleet, setup)] for fleet in duel.fleets]
    fleets = named or [[drawn_fleet(key, 0, [context.full_fleets().field])] * team_size(setup)]
    return mirror(key, duel.bots, fleets, setup.teams, both_ways=duel.both_ways)


def sources_in(tally: Tally) -> list[str]:
    totals = (name[-1] for name in tally.names if isinstance(name, tuple))
    return list(dict.fromkeys(t.removeprefix(SOURCE) for t in totals if t.startswith(SOURCE)))


def _tally(teams: Teams, fleets: int, batch: Batch, played: Sequence[Outcomes]) -> Tally:
    columns = by_team(played[0], teams).seats
    standing, differing = _standing(columns), _differing(batch, played[0])
    groups: dict[Group, NDArray[np.bool_]] = {DIFFERING: differing}
    groups |= {fleet: batch.lineup * fleets // batch.lineups == fleet for fleet in range(fleets)}
    totals: dict[Hashable, Floats] = {}
    for side in (0, 1):
        seated = of_first_partner(batch.sides, teams) == side
        alone = seated & (seated.sum(axis=1, keepdims=True) == 1)
        for name, figures in {**standing, **_sources(columns)}.items():
            totals[ALL, side, name] = batch.by_deal((figures * alone).sum(axis=1))
        totals[ALL, side, DIFFERING] = totals[ALL, side, "games"] * differing
        for group, deals in groups.items():
            for name in (*standing, DIFFERING):
                totals[group, side, name] = totals[ALL, side, name] * deals
    return Tally.of(totals, batch.lineup, batch.lineups)


def _standing(columns: Columns) -> Columns:
    """(plays, teams). A lead is over the mean of the other teams."""
    score = columns["score"]
    others = (score.sum(axis=1, keepdims=True) - score) / (score.shape[1] - 1)
    figures = {"games": np.ones(score.shape), "lead": score - others}
    return {**figures, "win_share": columns["win_share"], "score": score}


def _sources(columns: Columns) -> Columns:
    sources = {name: column for name, column in columns.items() if name.startswith(SOURCE)}
    gains = (np.maximum(column, 0) for column in sources.values())
    return {**sources, "earned": sum(gains, np.zeros(columns["score"].shape))}


def _differing(batch: Batch, outcomes: Outcomes) -> NDArray[np.bool_]:
    """For each deal, whether any count of any seat depended on which bot sat where."""
    first = np.repeat(batch.starts, np.diff(batch.starts, append=len(batch.plays)))
    counts = np.column_stack([*outcomes.games.values(), *outcomes.seats.values()])
    return batch.by_deal((counts != counts[first]).any(axis=1)) > 0
