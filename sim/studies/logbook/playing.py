"""Playing each logged line-up many times over, in its logged seats."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import groupby

import numpy as np

from sim.core.contract import Outcomes
from sim.core.fleets import prices
from sim.core.full_fleets import FullFleets
from sim.core.streams import key_for
from sim.runner.designs import Batch, Design, FleetSource, Ints, Player, Teams, drawn_fleet
from sim.stats.fits import Floats
from sim.studies.bench import Bench
from sim.studies.logbook.seating import DRAWN, Lineup, LoggedGame
from sim.studies.metrics import CREDITS, MARGIN, MINUTES, ROUNDS
from sim.studies.teams import pooled, team_of_seats

METRICS = (ROUNDS, CREDITS, MARGIN, MINUTES)
"""All that a log can tell."""


@dataclass(frozen=True, eq=False)
class Pool:
    """The simulated games of one line-up."""

    lineup: Lineup
    design: Design
    plays: range
    figures: Floats
    """(plays, figures), as `figures_of` gives them."""

    def most_like(self, logged: Floats) -> tuple[int, Lineup]:
        """The play that is nearest in rounds and scores, and the fleets that it had.

        Minutes rest on an assumed pace, so they count only if nothing else was logged.
        """
        used = ~np.isnan(logged)
        used[METRICS.index(MINUTES)] &= used.sum() == 1
        figures = self.figures[:, used]
        distance = ((figures - logged[used]) ** 2 / (figures.var(axis=0) + 1e-9)).sum(axis=1)
        play = self.plays[int(distance.argmin())]
        (fleets,) = self.design.batch(range(play, play + 1)).schedule.fleets.tolist()
        return play, replace(self.lineup, fleets=tuple(map(tuple, fleets)))


@dataclass(frozen=True)
class Match:
    """A real game beside the simulated ones of its line-up."""

    name: str
    figures: Floats
    pool: Pool


def figures_of(outcomes: Outcomes, teams: Teams) -> Floats:
    """(plays, figures): each of `METRICS`, and then each team's score."""
    measured = [metric.of(outcomes, teams) for metric in METRICS]
    return np.column_stack([*measured, pooled(outcomes.seats["score"], teams)]).astype(float)


def matched(games: Sequence[LoggedGame], pools: dict[Lineup, Pool]) -> list[Match]:
    return [
        Match(game.name, figures_of(game.outcome, game.lineup.setup.teams)[0], pools[game.lineup])
        for game in games
    ]


def play_lineups(bench: Bench, lineups: Sequence[Lineup], plays: int) -> dict[Lineup, Pool]:
    """Each has the next `plays` deals of `simulate --fixed-seats`, so `replay` finds its games."""
    spans = {each: range(n * plays, (n + 1) * plays) for n, each in enumerate(sorted(lineups))}
    tables = [list(same) for _, same in groupby(spans, key=lambda lineup: lineup.seats)]
    # All are made first, since making one can refuse the rules.
    designs = [_design(bench, table, spans[table[0]]) for table in tables]
    pools = {}
    for table, design in zip(tables, designs, strict=True):
        setup, span = table[0].setup, range(spans[table[0]].start, spans[table[-1]].stop)
        study, reducer = f"logged line-ups of {setup.seats}", partial(_figures, setup.teams)
        figures = np.concatenate(bench.runner.run(study, design, span, [setup], reducer))
        for lineup, own in zip(table, np.split(figures, len(table)), strict=True):
            pools[lineup] = Pool(lineup, design, spans[lineup], own)
    return pools


def _figures(teams: Teams, _batch: Batch, played: Sequence[Outcomes]) -> list[Floats]:
    return [figures_of(played[0], teams)]


def _design(bench: Bench, lineups: Sequence[Lineup], first: range) -> Design:
    """One design for a size of table, so that small line-ups share batches and cores."""
    setup, key = lineups[0].setup, key_for(bench.seed)
    full = cache(lambda budget: FullFleets(prices(setup.units), budget, setup.fleet_limit))
    players = []
    for seat, side in enumerate(team_of_seats(setup.teams).tolist()):
        flown = [lineup.fleets[seat] for lineup in lineups]
        drawer = setup.teams[side][0] if setup.shared_fleets else seat
        draw = drawn_fleet(key, drawer, [full(setup.budgets[drawer])]) if DRAWN in flown else None
        counts = np.array([fleet or (0,) * len(setup.units) for fleet in flown], np.int64)
        players.append(Player(partial(_fleets, counts, first, draw), bench.bots[0], side))
    return Design(key, players, [[range(setup.seats)]])


def _fleets(counts: Ints, first: range, draw: FleetSource | None, deals: Ints) -> Ints:
    logged = counts[(deals - first.start) // len(first)]
    return np.where(logged.any(axis=1, keepdims=True), logged, draw(deals)) if draw else logged
