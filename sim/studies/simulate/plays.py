"""The raw games: a row for each play and seat."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sim.experiment.context import StudyContext, Tables
from sim.experiment.summary import Summarized, summarizing
from sim.experiment.teams import team_of_seats
from sim.inputs.fleet_names import Namer
from sim.kit.contract import Outcomes
from sim.kit.fleets import Fleet, namer
from sim.runner.designs import Batch, Design, Teams

MAIN_COLUMNS = ("play", "seat", "fleet", "bot", "score", "win_share", "rounds", "actions", "ending")
PART_ROWS = 50_000
Columns = dict[str, NDArray[Any]]


def raw_plays(context: StudyContext, fleets: Sequence[Fleet], plays: int) -> Tables:
    batches: list[Columns] = []
    summary = _play(context, fleets, plays, batches.append)
    return {"plays": _joined(batches), "summary": summary}


def stream_plays(
    context: StudyContext,
    fleets: Sequence[Fleet],
    plays: int,
    write: Callable[[pd.DataFrame], None],
) -> pd.DataFrame:
    """Hands the `plays` table to `write` in parts, and returns the summary."""
    waiting: list[Columns] = []

    def take(batch: Columns) -> None:
        if sum(len(each["play"]) for each in waiting) >= PART_ROWS:
            write(_joined(waiting))
            waiting.clear()
        waiting.append(batch)

    summary = _play(context, fleets, plays, take)
    write(_joined(waiting))
    return summary


def _play(
    context: StudyContext, fleets: Sequence[Fleet], plays: int, take: Callable[[Columns], None]
) -> pd.DataFrame:
    def hand_over(batch: Summarized[list[Columns]]) -> Summarized[list[Columns]]:
        take(*batch.reduced)
        return Summarized([], batch.paired)

    design = context.named_fleets(fleets) if fleets else context.random_fleets()
    reducer = summarizing(
        context, partial(_columns, design, context.setup.teams, namer(context.setup.units))
    )
    played = context.runner.run(
        "simulate", design, range(plays), [context.setup], reducer, hand_over
    )
    return played.table(context.metrics)


def _joined(batches: Sequence[Columns]) -> pd.DataFrame:
    names = dict.fromkeys([*MAIN_COLUMNS, *batches[0]])
    # Each column is let go as it is joined, so the games are in memory once, not twice.
    joined = {name: _widened(np.concatenate([b.pop(name) for b in batches])) for name in names}
    return pd.DataFrame(joined, copy=False)


def _narrowed(cells: NDArray[Any]) -> NDArray[Any]:
    """Most counts fit in a byte, and each batch is copied to the disk or over a network."""
    fits = cells.dtype == np.int64 and (cells == cells.astype(np.int8)).all()
    return cells.astype(np.int8) if fits else cells


def _widened(cells: NDArray[Any]) -> NDArray[Any]:
    return cells.astype(np.int64) if cells.dtype == np.int8 else cells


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
        {column: np.repeat(_narrowed(cells), seats) for column, cells in of_game.items()}
        | {column: _narrowed(cells.flatten()) for column, cells in of_seat.items()}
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
