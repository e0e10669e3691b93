"""Duels: two bots with the same fleet, on the same deals, so that only their play differs."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.engine.streams import key_for
from sim.experiment.context import Condition, StudyContext
from sim.experiment.experiment import Experiment
from sim.experiment.luck import SCORE, WIN_SHARE, less_luck
from sim.experiment.metrics import Counts, Totals
from sim.experiment.results import Results
from sim.experiment.teams import by_team, of_first_partner
from sim.kit.bots.bot import Bot
from sim.kit.fleets import Fleet, by_partner, team_size
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch, Teams, drawn_fleet, mirror, same_fleet
from sim.stats.estimates import ANY, NOT_NEGATIVE, Estimate, Interval, Share
from sim.stats.tally import Tally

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


def duel_condition(context: StudyContext, duel: Duel) -> Condition:
    key, setup = key_for(context.seed, duel.label), context.setup
    named = [[same_fleet(f.counts) for f in by_partner(fleet, setup)] for fleet in duel.fleets]
    if not named and not setup.budgets:
        named = [[same_fleet(setup.sides[0].units)]]
    fleets = named or [[drawn_fleet(key, 0, [context.full_fleets().field])] * team_size(setup)]
    design = mirror(key, duel.bots, fleets, setup.teams, both_ways=duel.both_ways)
    return Condition(duel.study, setup, design)


def duel_tally(
    context: StudyContext, duel: Duel, plays: int, main: Callable[[Record], Estimate] | None = None
) -> Tally:
    """A precision applies to `main`, of the first bot; or else to each bot's win share."""
    counts = Counts(partial(_totals, len(duel.fleets)))

    def estimate(side: int, results: Results) -> Estimate:
        return (main or Record.win_share)(Record(results.tally(), side))

    contrasts = [partial(estimate, side) for side in ((0,) if main else (0, 1))]
    experiment = Experiment({duel.study: duel_condition(context, duel)}, [counts], contrasts)
    return experiment.run(context, plays).tally()


def sources_in(tally: Tally) -> list[str]:
    totals = (name[-1] for name in tally.names if isinstance(name, tuple))
    return list(dict.fromkeys(t.removeprefix(SOURCE) for t in totals if t.startswith(SOURCE)))


def _totals(fleets: int, batch: Batch, outcomes: Outcomes, teams: Teams) -> Totals:
    columns, differing = by_team(outcomes, teams).seats, _differing(batch, outcomes)
    steadier = _standing(by_team(less_luck(batch, outcomes, WIN_SHARE, SCORE), teams).seats)
    # Where the games of a deal are all alike, their luck cancels anyway, and without rounding.
    differs = np.repeat(differing, batch.games_by_deal)[:, None]
    standing = {n: np.where(differs, steadier[n], raw) for n, raw in _standing(columns).items()}
    standing[SCORE] = columns[SCORE]
    groups: dict[Group, NDArray[np.bool_]] = {DIFFERING: differing}
    groups |= {fleet: batch.lineup * fleets // batch.lineups == fleet for fleet in range(fleets)}
    totals: Totals = {}
    for side in (0, 1):
        seated = of_first_partner(batch.sides, teams) == side
        alone = seated & (seated.sum(axis=1, keepdims=True) == 1)
        for name, figures in {**standing, **_sources(columns)}.items():
            totals[ALL, side, name] = batch.by_deal((figures * alone).sum(axis=1))
        totals[ALL, side, DIFFERING] = totals[ALL, side, "games"] * differing
        for group, deals in groups.items():
            for name in (*standing, DIFFERING):
                totals[group, side, name] = totals[ALL, side, name] * deals
    return totals


def _standing(columns: Columns) -> Columns:
    """(plays, teams). A lead is over the mean of the other teams."""
    score = columns["score"]
    others = (score.sum(axis=1, keepdims=True) - score) / (score.shape[1] - 1)
    figures = {"games": np.ones(score.shape), "lead": score - others}
    return {**figures, WIN_SHARE: columns[WIN_SHARE]}


def _sources(columns: Columns) -> Columns:
    sources = {name: column for name, column in columns.items() if name.startswith(SOURCE)}
    gains = (np.maximum(column, 0) for column in sources.values())
    return {**sources, "earned": sum(gains, np.zeros(columns["score"].shape))}


def _differing(batch: Batch, outcomes: Outcomes) -> NDArray[np.bool_]:
    """For each deal, whether any count of any seat depended on which bot sat where."""
    first = np.repeat(batch.starts, batch.games_by_deal)
    counts = np.column_stack([*outcomes.games.values(), *outcomes.seats.values()])
    return batch.by_deal((counts != counts[first]).any(axis=1)) > 0
