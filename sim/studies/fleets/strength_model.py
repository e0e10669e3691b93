"""The strength model: a guess at any fleet's strength, from the games of fleets like it.

It only picks which fleets get to play. Every figure that a study gives is measured.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.experiment.standings import Sides
from sim.kit.contract import Setup
from sim.kit.fleets import team_size
from sim.runner.designs import Ints
from sim.stats.fits import Floats

LIGHT_RIDGE = 30.0
HEAVY_RIDGE = 5000.0
"""In deals. The first steadies a fit to credits; the second lets wins amend it only slowly."""
SHIPS, PAIRS = 3, 0.3
"""The ridge treats all terms alike, so these factors say how much each sort should matter."""


@dataclass(frozen=True)
class StrengthModel:
    """The sums of a regression on units, pairs of them, the kinds held and the units carried.

    A fleet is worth more for each small unit that has a berth, which no sum over pairs can tell.
    """

    berths: Ints
    products: Floats
    with_wins: Floats
    with_scores: Floats

    @classmethod
    def of(cls, setup: Setup, sides: Sides) -> "StrengthModel":
        """Of games in which partners fly a copy each of one fleet, or share it."""
        berths, copies = berths_of(setup), 1 if setup.shared_fleets else team_size(setup)
        rows = np.ascontiguousarray(_contrasts(terms_of(sides.fleets // copies, berths)).T)
        wins, scores = _contrasts(sides.wins), _contrasts(sides.scores)
        outcomes = (np.einsum("ir,r->i", rows, each) for each in (wins, scores))
        products = np.empty((len(rows), len(rows)))
        for n in range(0, len(rows), 2):  # it is symmetric, so only half is worked out
            strip = np.einsum("ir,jr->ij", rows[n : n + 2], rows[: n + 2])
            products[n : n + 2, : n + 2], products[: n + 2, n : n + 2] = strip, strip.T
        return cls(berths, products, *outcomes)

    def __add__(self, other: "StrengthModel") -> "StrengthModel":
        return StrengthModel(
            other.berths,
            self.products + other.products,
            self.with_wins + other.with_wins,
            self.with_scores + other.with_scores,
        )

    def strength(self, fleets: NDArray[Any]) -> Floats:
        """(fleets,): a difference of these is the lead in win share of one over another."""
        counts = np.ascontiguousarray(fleets.T, np.float64)  # each sum then runs along memory
        of_ships, of_pairs, of_kinds = self._by_unit
        # The same sum as over `terms_of`, without a column for each pair of ships.
        each = of_ships + np.einsum("if,ij->jf", counts, of_pairs)
        carried = self._weights[-1] * _carried(fleets, self.berths)
        return np.asarray((counts * each + (counts > 0) * of_kinds).sum(axis=0) + carried)

    @cached_property
    def _by_unit(self) -> tuple[Floats, Floats, Floats]:
        """What each ship, each pair of ships and each kind adds, with a row for each kind."""
        kinds = len(self.berths)
        of_ships, of_pairs, of_kinds = np.split(self._weights[:-1], [kinds, -kinds])
        by_pair = np.zeros((kinds, kinds))
        by_pair[np.triu_indices(kinds)] = PAIRS * of_pairs
        return SHIPS * of_ships[:, None], by_pair, of_kinds[:, None]

    @property
    def wins_a_score(self) -> float:
        return self._fitted[1]

    def in_wins(self, in_scores: Floats) -> Floats:
        """(…, terms): weights that were fitted to scores, as weights for wins."""
        _, scale, amends = self._fitted
        return scale * in_scores + amends

    def expecting(self, weights: Floats, share: float) -> "StrengthModel":
        """One with these weights, held as firmly as that share of this one's games would."""
        products = share * self.products
        with_wins = np.einsum("ij,j->i", products, weights)
        with_scores = with_wins / (self.wins_a_score or 1.0)
        return StrengthModel(self.berths, products, with_wins, with_scores)

    @cached_property
    def _weights(self) -> Floats:
        return self.in_wins(self._fitted[0])

    @cached_property
    def _fitted(self) -> tuple[Floats, float, Floats]:
        """Scores are far less noisy than wins, so they give the shape and wins the scale."""
        ridge = np.eye(len(self.products))
        shape = np.linalg.solve(self.products + LIGHT_RIDGE * ridge, self.with_scores)
        explained = np.einsum("ij,j->i", self.products, shape)
        scale = (shape * self.with_wins).sum() / ((shape * explained).sum() or 1.0)
        rest = self.with_wins - scale * explained
        amends = np.linalg.solve(self.products + HEAVY_RIDGE * ridge, rest)
        return np.asarray(shape), float(scale), np.asarray(amends)


def berths_of(setup: Setup) -> Ints:
    return np.array([unit.berths for unit in setup.units])


def weights_for(each: Floats, pairs: NDArray[Any] | None = None, kinds: float = 0.0) -> Floats:
    """(terms,): those of a strength of so much for each unit, each pair, and each kind or berth."""
    pairs = np.zeros((len(each),) * 2) if pairs is None else pairs
    of_pairs = pairs[np.triu_indices(len(each))] / PAIRS
    return np.concatenate([each / SHIPS, of_pairs, np.full(len(each) + 1, kinds)])


def _contrasts(by_side: NDArray[Any]) -> Floats:
    """(deals, sides, …) to (rows, …): each side against those before it (Helmert).

    The sums of products are those of each side less its deal's mean, from a row fewer a deal.
    """
    leads = [
        (by_side[:, :side].sum(axis=1) - side * by_side[:, side]) / math.sqrt(side * (side + 1))
        for side in range(1, by_side.shape[1])
    ]
    return np.concatenate(leads)


def terms_of(fleets: NDArray[Any], berths: Ints) -> Floats:
    first, second = np.triu_indices(fleets.shape[-1])
    counts = fleets.astype(np.float64)
    pairs = (PAIRS * counts).take(first, axis=-1) * counts.take(second, axis=-1)
    carried = _carried(fleets, berths)[..., None]
    return np.concatenate([SHIPS * counts, pairs, counts > 0, carried], axis=-1)


def _carried(fleets: NDArray[Any], berths: Ints) -> Ints:
    return np.asarray(np.minimum(fleets @ np.maximum(berths, 0), fleets @ (berths < 0).astype(int)))
