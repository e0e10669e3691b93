"""Telling deals: under a precision, more games for the units whose values are the least sure.

Big units are rare in drawn fleets, so their intervals are three times as wide as the rest. Each
deal therefore draws several tables of fleets, and plays one, the likelier the more it would tell.
Its weight in the fits undoes that choice, so the values still mean the same.
"""

from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from sim.engine.streams import draws
from sim.runner.designs import Design, Ints
from sim.stats.fits import Floats
from sim.stats.linear import centred

CANDIDATES, SURVEYED = 8, 1000
FLOOR = 0.05
"""What any table is taken to tell, as a share of the usual. It bounds the weights."""
_PICK, _FINELY = 1000, 1 << 30
"""A purpose that no draw of a fleet has, and the steps in which a chance is drawn."""


class TellingDeals:
    def __init__(self, usual: Design, sizes: dict[int, int]) -> None:
        """`sizes` are by unit, for those that the fleets may hold. They stand in for values."""
        self._usual, self._units = usual, list(sizes)
        counts = self._contrasts(self._tables(np.arange(SURVEYED)))
        worth = np.array([*sizes.values()], np.float64)
        to_scale = np.eye(len(worth)) - worth[:, None] / worth.sum()
        pulls = to_scale @ np.linalg.pinv(np.einsum("dpi,dpj->ij", counts, counts))
        doubt = np.square(counts @ pulls.T).sum(axis=(0, 1)) + np.finfo(float).tiny
        urgency = doubt / doubt.max() * np.sqrt(SURVEYED / doubt.max())
        # Rounded, so that no machine's last digit picks another table.
        self._pulls = (pulls * urgency[:, None]).round(4)

    @property
    def design(self) -> Design:
        return self._usual.with_players(
            replace(player, fleet=partial(self._fleets, number))
            for number, player in enumerate(self._usual.players)
        )

    def weights(self, deals: Ints) -> Floats:
        return _picked(self, deals.tobytes())[1]

    def pick(self, deals: Ints) -> tuple[Ints, Floats]:
        """Each deal's fleets, (deals, players, units), and its weight."""
        tables = self._tables((deals[:, None] * CANDIDATES + np.arange(CANDIDATES)).ravel())
        pulls = np.einsum("dpi,ui->dpu", self._contrasts(tables), self._pulls)
        telling = np.sqrt(np.square(pulls).sum(axis=(1, 2)) + FLOOR).reshape(len(deals), -1)
        reach, rows = telling.cumsum(axis=1), np.arange(len(deals))
        point = draws(self._usual.key, deals, _PICK, _FINELY) / _FINELY * reach[:, -1]
        picked = (reach[:, :-1] <= point[:, None]).sum(axis=1)
        return tables[rows * CANDIDATES + picked], telling.mean(axis=1) / telling[rows, picked]

    def _fleets(self, player: int, deals: Ints) -> Ints:
        return _picked(self, deals.tobytes())[0][:, player]

    def _tables(self, numbers: Ints) -> Ints:
        return np.stack([player.fleet(numbers) for player in self._usual.players], axis=1)

    def _contrasts(self, tables: Ints) -> Floats:
        return centred(tables[..., self._units])


@lru_cache(maxsize=32)
def _picked(telling: TellingDeals, deals: bytes) -> tuple[Ints, Floats]:
    """A batch asks once for each player, and once for the weights."""
    return telling.pick(np.frombuffer(deals, np.int64))
