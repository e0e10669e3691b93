"""The raw games: a row for each play and seat."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from sim.experiment.context import Condition, StudyContext, Tables
from sim.experiment.experiment import tally_batch
from sim.experiment.metrics import Metric
from sim.experiment.results import Results, Tallies
from sim.experiment.teams import team_of_seats
from sim.inputs.fleet_names import Namer
from sim.kit.fleets import Fleet, namer
from sim.kit.plays import Outcomes
from sim.runner.designs import Batch, Design

if TYPE_CHECKING:
    import pandas as pd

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
    write: Callable[["pd.DataFrame"], None],
) -> "pd.DataFrame":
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
) -> "pd.DataFrame":
    def hand_over(batch: _Played) -> _Played:
        take(batch.columns)
        return _Played({}, batch.tallies)

    condition = simulated(context, fleets)
    reducer = partial(_reduce, condition, context.metrics, namer(context.setup.units))
    played = context.runner.run(
        condition.name, condition.design, range(plays), [context.setup], reducer, hand_over
    )
    return Results(played.tallies, context.metrics, {0: len(context.setup.teams)}).summary()


def simulated(context: StudyContext, fleets: Sequence[Fleet], label: str = "") -> Condition:
    design = context.named_fleets(fleets, label) if fleets else context.usual_rosters(label)
    return Condition("simulate", context.setup, design)


def plays_table(condition: Condition, batch: Batch, outcomes: Outcomes) -> "pd.DataFrame":
    return _joined([_columns(condition, namer(condition.setup.units), batch, outcomes)])


@dataclass(frozen=True)
class _Played:
    """Some games: their rows, until those are handed over, and their tallies."""

    columns: Columns
    tallies: Tallies

    def __add__(self, other: "_Played") -> "_Played":
        return _Played({}, self.tallies + other.tallies)


def _reduce(
    condition: Condition,
    metrics: Sequence[Metric],
    name: Namer,
    batch: Batch,
    played: Sequence[Outcomes],
) -> _Played:
    tallies = tally_batch(metrics, condition.setup.teams, batch, played)
    return _Played(_columns(condition, name, batch, played[0]), tallies)


def _joined(batches: Sequence[Columns]) -> "pd.DataFrame":
    import pandas as pd  # slow to import, and a worker process only makes columns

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


def _columns(condition: Condition, name: Namer, batch: Batch, outcomes: Outcomes) -> Columns:
    seats = batch.players.shape[1]
    of_game = {"play": np.array(batch.plays), "deal": batch.schedule.deals, **outcomes.games}
    of_game["ending"] = _words(outcomes.endings)[of_game["ending"]]
    of_seat = {
        "seat": np.tile(np.arange(1, seats + 1), len(batch.plays)),
        "player": batch.players + 1,
        "team": np.tile(team_of_seats(condition.setup.teams) + 1, len(batch.plays)),
        "fleet": fleet_names(condition.design, name, batch),
        "bot": _words([bot.name for bot in batch.schedule.bots])[batch.players],
        **outcomes.seats,
    }
    return {column: np.repeat(_narrowed(cells), seats) for column, cells in of_game.items()} | {
        column: _narrowed(cells.flatten()) for column, cells in of_seat.items()
    }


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
