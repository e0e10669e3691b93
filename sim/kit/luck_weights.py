"""The file in which a game ships the weights of its luck: a row for each happening and stake."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sim.kit.luck import CIRCUMSTANCES, MOST_HAPPENINGS, STAKES

SHAPE = MOST_HAPPENINGS, CIRCUMSTANCES, STAKES


@dataclass(frozen=True)
class LuckWeights:
    """The names are in the engine's order."""

    file: Path
    happenings: Sequence[str]
    circumstances: Sequence[str]
    stakes: Sequence[str]
    """Columns of the game's `Outcomes`."""

    @cached_property
    def numbers(self) -> list[float]:
        """As a `Luck` holds them."""
        weights = np.zeros(SHAPE)
        for row in csv.DictReader(self.file.read_text(encoding="utf-8").splitlines()):
            place = self.happenings.index(row["happening"]), ..., self.stakes.index(row["stake"])
            weights[place] = [row[name] for name in self.circumstances]
        return list(weights.ravel().tolist())

    def by_column(
        self, fortunes: NDArray[np.void], teams: Sequence[Sequence[int]]
    ) -> dict[str, NDArray[np.float64]]:
        """From each game's `Fortunes`, (plays, seats) for the wins and for each stake."""
        seats = sum(map(len, teams))
        stakes = np.array(fortunes["stakes"][:, : seats * STAKES]).reshape(-1, seats, STAKES)
        wins = np.empty((len(fortunes), seats))
        for team, partners in enumerate(teams):
            wins[:, partners] = fortunes["wins"][:, team, None] / len(partners)
        return {"win_share": wins} | {name: stakes[..., n] for n, name in enumerate(self.stakes)}

    def write(self, weights: NDArray[np.float64]) -> None:
        rounded = weights.reshape(SHAPE).round(2) + 0.0
        with self.file.open("w", encoding="utf-8", newline="") as file:
            rows = csv.writer(file, lineterminator="\n")
            rows.writerow(["happening", "stake", *self.circumstances])
            for happening, of_happening in zip(self.happenings, rounded, strict=False):
                for stake, own in zip(self.stakes, of_happening.T, strict=True):
                    if own.any():
                        rows.writerow([happening, stake, *(f"{each:g}" for each in own)])
