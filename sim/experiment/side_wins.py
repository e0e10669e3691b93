"""Side wins: the share of each named fleet, or each player of a mixed table, under other rules."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count

import numpy as np

from sim.experiment.context import WIN_SHARE_THAT_MATTERS, StudyContext
from sim.experiment.effects import EFFECT
from sim.experiment.luck import wins_less_luck
from sim.experiment.metrics import Totals, numbered
from sim.experiment.needs import AN_OPPONENT, BOUGHT_ROSTERS
from sim.experiment.results import Results
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch, Teams
from sim.stats.estimates import NOTHING, SHARES, Estimate, Share
from sim.stats.tally import Floats, Ratio


@dataclass(frozen=True)
class SideWins:
    """What an experiment tallies in order to follow each side from one condition to the next."""

    names: tuple[str, ...]

    def totals(self, batch: Batch, outcomes: Outcomes, teams: Teams, last: Outcomes) -> Totals:
        return side_totals(batch, {"wins": wins_less_luck(batch, outcomes)}, len(self.names), teams)

    def joined(self, by_condition: Sequence[Totals]) -> Totals:
        return numbered(by_condition)

    def rows(
        self, results: Results, condition: object, baseline: object, conditions: int
    ) -> Iterator[dict[str, object]]:
        """A row for each side. `conditions` counts all that are set against a baseline."""
        for side, name in enumerate(self.names):
            move = self.move(results, condition, baseline, side)
            yield {
                "fleet": name,
                **self.share(results, baseline, side).columns("baseline"),
                **self.share(results, condition, side).columns("win_share"),
                **move.columns("difference"),
                **EFFECT.columns(move, 0, WIN_SHARE_THAT_MATTERS, conditions * len(self.names)),
            }

    def share(self, results: Results, condition: object, side: int) -> Share:
        return results.tally(self).share(*_ratio(results, condition, side))

    def move(self, results: Results, condition: object, baseline: object, side: int) -> Estimate:
        now, was = (_ratio(results, key, side) for key in (condition, baseline))
        return NOTHING if now == was else results.tally(self).difference(now, was, SHARES)


def side_totals(batch: Batch, columns: Mapping[str, Floats], sides: int, teams: Teams) -> Totals:
    """By (column, side), and ("seated", side). Partners' figures are added up, and count as one."""
    by_side = {
        name: batch.by_deal_and_side(column, sides)
        for name, column in {"seated": np.ones(1) / len(teams[0]), **columns}.items()
    }
    return {(name, side): by_side[name][:, side] for side in range(sides) for name in by_side}


def side_ratio(column: str, side: int) -> Ratio:
    """The names in `side_totals` that give a side's mean."""
    return (column, side), ("seated", side)


def side_wins(context: StudyContext) -> SideWins | None:
    """None where the sides cannot be told apart, or one of them takes every win."""
    if not (context.fleets or (context.has_mixed_bots and BOUGHT_ROSTERS.is_met(context.setup))):
        return None
    bots = context.usual_rosters().bots_by_side()
    if len(bots) == 1 and not AN_OPPONENT.is_met(context.setup):
        return None
    side = "Player" if len(bots) == context.setup.seats else "Team"
    names = [f.name for f in context.fleets] or [f"{side} {n + 1}" for n in range(len(bots))]
    if context.has_mixed_bots:
        names = [f"{name} ({' & '.join(own)})" for name, own in zip(names, bots, strict=True)]
    return SideWins(tuple(numbered_repeats(names)))


def numbered_repeats(names: Iterable[str]) -> list[str]:
    distinct: list[str] = []
    for name in names:
        forms = chain([name], (f"{name} #{repeat}" for repeat in count(2)))
        distinct.append(next(form for form in forms if form not in distinct))
    return distinct


def _ratio(results: Results, condition: object, side: int) -> Ratio:
    number, (wins, seated) = list(results.teams).index(condition), side_ratio("wins", side)
    return (number, wins), (number, seated)
