"""Least squares with errors clustered by deal. Each deal has the same number of rows."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.stats.fits import SINGULAR, TOO_ALIKE, Fit, Floats, NoFit, check_deals, is_singular


class Regression:
    """One set of features, (deals, rows, terms), to which any outcome can be fitted."""

    def __init__(self, features: NDArray[Any]) -> None:
        check_deals(len(features), features.shape[2])
        # With the deals last, each sum runs along memory.
        self._features = np.ascontiguousarray(features.T, np.float64)
        information = np.einsum("ird,jrd->ij", self._features, self._features)
        if is_singular(information):
            raise NoFit(TOO_ALIKE)
        self._inverse = np.linalg.inv(information)

    def fit(self, outcome: NDArray[Any]) -> Fit:
        """`outcome` is (deals, rows)."""
        coefficients, residuals = self._explain(outcome)
        scores = np.einsum("ird,rd->id", self._features, residuals)
        return Fit(coefficients, np.einsum("id,ij->dj", scores, self._inverse))

    def added_term(self, term: NDArray[Any], outcome: NDArray[Any]) -> Fit:
        """The coefficient that one more feature would get (Frisch, Waugh and Lovell)."""
        (_, news), (_, residuals) = self._explain(term), self._explain(outcome)
        spread = np.square(news).sum()
        if spread <= SINGULAR * np.square(term).sum():
            raise NoFit(TOO_ALIKE)
        coefficient = (news * residuals).sum() / spread
        pulls = (news * (residuals - coefficient * news)).sum(axis=0) / spread
        return Fit(np.array([coefficient]), pulls[:, None])

    def coefficients(self, outcome: NDArray[Any]) -> Floats:
        rows = np.ascontiguousarray(outcome.T, np.float64)
        moments = np.einsum("ird,rd->i", self._features, rows)
        return np.asarray(np.einsum("ij,j->i", self._inverse, moments))

    def _explain(self, outcome: NDArray[Any]) -> tuple[Floats, Floats]:
        coefficients = self.coefficients(outcome)
        return coefficients, outcome.T - np.einsum("ird,i->rd", self._features, coefficients)


def centred(by_row: NDArray[Any]) -> Floats:
    """Less the mean of its deal's rows, which takes out whatever the deal gave to all."""
    return np.asarray(by_row - by_row.mean(axis=1, keepdims=True), np.float64)
