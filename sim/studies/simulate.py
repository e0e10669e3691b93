"""The raw games: a row for each play and seat."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sim.core.contract import Outcomes
from sim.core.fleet_names import Namer
from sim.core.fleets import Fleet, namer
from sim.runner.designs import Batch, Design, Teams
from sim.studies.bench import Bench, Tables
from sim.studies.summary import summarizing
from sim.studies.teams import team_of_seats

MAIN_COLUMNS = ("play", "seat", "fleet", "bot", "score", "win_share", "rounds", "actions", "ending")
Columns = dict[str, NDArray[Any]]


def raw_plays(bench: Bench, fleets: Sequence[Fleet], plays: int) -> Tables:
    design = bench.named_fleets(fleets) if fleets else bench.random_fleets()
    reducer = partial(_columns, design, bench.setup.teams, namer(bench.setup.units))
    played = bench.runner.run(
        "simulate", design, range(plays), [bench.setup], summarizing(bench, reducer)
    )
    parts = played.reduced
    names = dict.fromkeys([*MAIN_COLUMNS, *parts[0]])
    # Each column is let go as it is joined, so the games are in memory once, not twice.
    joined = {name: np.concatenate([part.pop(name) for part in parts]) for name in names}
    return {"plays": pd.DataFrame(joined, copy=False), "summary": played.table(bench.metrics)}


def _columns(
    design: Design, teams: Teams, name: Namer, batch: Batch, played: Sequence[Outcomes]
) -> list[Columns]:
    (outcomes,) = played
    seats = batch.players.shape[1]
    of_game = {"play": np.array(batch.plays), "deal": batch.schedule.deals, **outcomes.games}
    of_game["ending"] = _words(outcomes.endings)[of_game["ending"]]
    of_seat = {
        "seat": np.tile(np.arange(1, seats + 1), len(batch.plays)),
        "player": batch.players + 1,
        "team": np.tile(team_of_seats(teams) + 1, len(batch.plays)),
        "fleet": fleet_names(design, name, batch),
        "bot": _words([bot.name for bot in batch.schedule.bots])[batch.players],
        **outcomes.seats,
    }
    return [
        {column: np.repeat(cells, seats) for column, cells in of_game.items()}
        | {column: cells.flatten() for column, cells in of_seat.items()}
    ]


def fleet_names(design: Design, name: Namer, batch: Batch) -> NDArray[np.object_]:
    """(plays, seats): each seat's fleet as it was typed, or else as it could be."""
    if all(typed := [player.name for player in design.players]):
        return _words(typed)[batch.players]
    drawn = batch.schedule.fleets.reshape(batch.players.size, -1)
    distinct, which = np.unique(drawn, axis=0, return_inverse=True)
    names = _words([name(counts) for counts in distinct.tolist()])
    return names[which.reshape(batch.players.shape)]


def _words(words: Sequence[str]) -> NDArray[np.object_]:
    return np.array(words, dtype=object)
