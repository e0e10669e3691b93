"""Playing each logged line-up many times over, in its logged seats."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby

import numpy as np

from sim.engine.streams import key_for
from sim.experiment.context import StudyContext
from sim.experiment.metrics import MINUTES, ROUNDS, score_metrics
from sim.experiment.teams import team_of_seats
from sim.kit.fleets import full_fleets
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch, Design, FleetSource, Ints, Player, Teams, drawn_fleet
from sim.stats.fits import Floats
from sim.studies.check.log.seating import DRAWN, Lineup, LoggedGame

METRICS = (ROUNDS, *score_metrics("credit"), MINUTES)
"""All that a log can tell, by the names of its columns."""


@dataclass(frozen=True)
class Match:
    """A real game beside the simulated ones of its line-up."""

    game: LoggedGame
    logged: Floats
    """Each of `METRICS`, or NaN."""
    simulated: Floats
    """(plays, metrics)"""


def play_matches(context: StudyContext, games: Sequence[LoggedGame], plays: int) -> list[Match]:
    """Line-ups play in sorted order, so the order of a log's games changes no figure."""
    lineups = sorted({game.lineup for game in games})
    simulated: dict[Lineup, Floats] = {}
    for _, same_size in groupby(lineups, key=lambda lineup: lineup.seats):
        table = list(same_size)
        setup = table[0].setup
        batches = context.runner.run(
            f"logged line-ups of {setup.seats}",
            _design(context, table, plays),
            range(len(table) * plays),
            [setup],
            partial(_batch_figures, setup.teams),
        )
        simulated |= zip(table, np.split(np.concatenate(batches), len(table)), strict=True)
    return [
        Match(game, _figures(game.outcome, game.lineup.setup.teams)[0], simulated[game.lineup])
        for game in games
    ]


def _figures(outcomes: Outcomes, teams: Teams) -> Floats:
    return np.column_stack([metric.of(outcomes, teams) for metric in METRICS]).astype(float)


def _batch_figures(teams: Teams, _batch: Batch, played: Sequence[Outcomes]) -> list[Floats]:
    return [_figures(played[0], teams)]


def _design(context: StudyContext, lineups: Sequence[Lineup], plays: int) -> Design:
    """Each line-up has `plays` deals in turn. In one design, they share batches and cores."""
    setup = lineups[0].setup
    key = key_for(context.seed, f"check {setup.seats}")
    field = cache(lambda budget: full_fleets(setup, budget).field)
    players = []
    for seat, side in enumerate(team_of_seats(setup.teams).tolist()):
        flown = [lineup.fleets[seat] for lineup in lineups]
        drawer = setup.teams[side][0] if setup.shared_fleets else seat
        draw = drawn_fleet(key, drawer, [field(setup.budgets[drawer])]) if DRAWN in flown else None
        counts = np.array([fleet or (0,) * len(setup.units) for fleet in flown], np.int64)
        players.append(Player(partial(_fleets, counts, plays, draw), context.bots[0], side))
    return Design(key, players, [[range(setup.seats)]])


def _fleets(counts: Ints, plays: int, draw: FleetSource | None, deals: Ints) -> Ints:
    logged = counts[deals // plays]
    return np.where(logged.any(axis=1, keepdims=True), logged, draw(deals)) if draw else logged
