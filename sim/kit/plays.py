"""Plays: the games of a batch, as they are asked for and as they turn out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.engine.streams import Key
from sim.kit.bots.bot import Bot
from sim.kit.bots.lessons import LessonRows

CAPPED = "capped"
"""The ending of a game that the round cap cut off."""


@dataclass(frozen=True)
class Schedule:
    """Who sits where, on which deal, in each game of a batch."""

    key: Key
    deals: NDArray[np.int64]
    """(plays,). Games with the same key and deal get the same table, deck and dice."""
    fleets: NDArray[np.int64]
    """(plays, seats, units): how many of each unit the seat starts with."""
    bots: Sequence[Bot]
    seated_bots: NDArray[np.int64]
    """(plays, seats): indices into `bots`."""

    def only(self, play: int) -> "Schedule":
        one = slice(play, play + 1)
        return Schedule(
            self.key, self.deals[one], self.fleets[one], self.bots, self.seated_bots[one]
        )


@dataclass(frozen=True)
class Outcomes:
    """What came of each game of a batch."""

    games: Mapping[str, NDArray[Any]]
    """Columns of shape (plays,): `rounds`, `minutes`, `ending`, then the game's own counts."""
    seats: Mapping[str, NDArray[Any]]
    """Columns of shape (plays, seats): `score`, `win_share`, `actions`, then the game's own."""
    endings: Sequence[str]
    """The words that the codes in `ending` stand for. One of them is `CAPPED`."""
    details: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    """Arrays with a row for each play, for the game's own analyses. `plays` leaves them out."""
    uses: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    """(plays,), by name: how often each of a designer's abilities was used."""
    lessons: Sequence[LessonRows] = ()
    """From each play, if a teacher was seated."""
    luck: Mapping[str, NDArray[np.float64]] = field(default_factory=dict)
    """For some columns, by name and in the same shape: sums of surprises, on any scale."""
