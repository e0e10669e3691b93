"""The strength model: a guess at any fleet's strength, from the games of fleets like it.

It only picks which fleets get to play. Every figure that a study gives is measured.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.experiment.standings import Sides
from sim.kit.contract import Setup
from sim.kit.fleets import team_size
from sim.stats.fits import Floats
from sim.stats.linear import centred

LIGHT_RIDGE = 30.0
HEAVY_RIDGE = 5000.0
"""In deals. The first steadies a fit to credits; the second lets wins amend it only slowly."""
SHIPS, PAIRS = 3, 0.3
"""The ridge treats all terms alike, so these factors say how much each sort should matter."""


@dataclass(frozen=True)
class StrengthModel:
    """The sums of a regression on ships, pairs of ships, and which kinds a fleet holds."""

    products: Floats
    with_wins: Floats
    with_scores: Floats

    @classmethod
    def of(cls, sides: Sides) -> "StrengthModel":
        terms = centred(terms_of(sides.fleets))
        rows = np.ascontiguousarray(terms.reshape(-1, terms.shape[2]).T)
        outcomes = (np.einsum("ir,r->i", rows, each.ravel()) for each in (sides.wins, sides.scores))
        products = np.empty((len(rows), len(rows)))
        for n in range(0, len(rows), 2):  # it is symmetric, so only half is worked out
            strip = np.einsum("ir,jr->ij", rows[n : n + 2], rows[: n + 2])
            products[n : n + 2, : n + 2], products[: n + 2, n : n + 2] = strip, strip.T
        return cls(products, *outcomes)

    def __add__(self, other: "StrengthModel") -> "StrengthModel":
        return StrengthModel(
            self.products + other.products,
            self.with_wins + other.with_wins,
            self.with_scores + other.with_scores,
        )

    def strength(self, fleets: NDArray[Any]) -> Floats:
        """(fleets,): a difference of these is the lead in win share of one over another."""
        kinds, counts = fleets.shape[1], fleets.astype(np.float64)
        of_ships, of_pairs, of_kinds = np.split(self._weights, [kinds, -kinds])
        # The same sum as over `terms_of`, without a column for each pair of ships.
        by_pair = np.zeros((kinds, kinds))
        by_pair[np.triu_indices(kinds)] = PAIRS * of_pairs
        each = SHIPS * of_ships + np.einsum("fi,ij->fj", counts, by_pair)
        return np.asarray((counts * each + (counts > 0) * of_kinds).sum(axis=1))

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
        return StrengthModel(products, with_wins, with_wins / (self.wins_a_score or 1.0))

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


def model_of(setup: Setup, sides: Sides) -> StrengthModel:
    """For games in which partners fly a copy each of one fleet, or share it."""
    copies = 1 if setup.shared_fleets else team_size(setup)
    return StrengthModel.of(sides._replace(fleets=sides.fleets // copies))


def weights_for(each: Floats, pairs: NDArray[Any] | None = None, kinds: float = 0.0) -> Floats:
    """(terms,): those of a strength of so much for each unit, each pair and each kind held."""
    pairs = np.zeros((len(each),) * 2) if pairs is None else pairs
    of_pairs = pairs[np.triu_indices(len(each))] / PAIRS
    return np.concatenate([each / SHIPS, of_pairs, np.full(len(each), kinds)])


def terms_of(fleets: NDArray[Any]) -> Floats:
    first, second = np.triu_indices(fleets.shape[-1])
    counts = fleets.astype(np.float64)
    pairs = PAIRS * counts[..., first] * counts[..., second]
    return np.concatenate([SHIPS * counts, pairs, counts > 0], axis=-1)
