"""A conditional logit: which seat wins a game, from what each seat brings to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.stats.estimates import Estimate

Floats = NDArray[np.float64]

DEALS_PER_TERM = 10
"""With fewer, errors clustered by deal come out too small."""
SURE_SCALE = 4
"""Standard errors by which a divisor must clear zero for the delta method to hold."""
_STEPS = 30
_SETTLED = 1e-9
_SINGULAR = 1e-10


class NoFit(Exception):
    """The games do not determine the figures. The message says why."""


@dataclass(frozen=True)
class Contests:
    """Some whole deals of games."""

    features: NDArray[np.integer[Any]]
    """(games, seats, terms)"""
    wins: Floats
    """(games, seats): each row sums to 1, and a tie is a fraction of a win."""
    starts: NDArray[np.int64]
    """The first game of each deal."""


@dataclass(frozen=True)
class Fit:
    coefficients: Floats
    covariance: Floats
    deals: int

    def scaled(self, anchors: Sequence[int], total: float) -> list[Estimate]:
        """The coefficients, on the scale on which the anchors' sum to `total`."""
        anchor = np.isin(np.arange(len(self.coefficients)), anchors).astype(np.float64)
        divisor = float((anchor * self.coefficients).sum())
        if divisor <= SURE_SCALE * np.sqrt(self._variance(anchor)):
            raise NoFit("these games do not show that a bigger fleet wins more often")
        shares = self.coefficients / divisor
        slopes = total / divisor * (np.eye(len(anchor)) - np.outer(shares, anchor))
        return [
            Estimate(total * float(share), self._variance(slope), self.deals - 1)
            for share, slope in zip(shares, slopes, strict=True)
        ]

    def _variance(self, slope: Floats) -> float:
        return max(0.0, float(np.einsum("i,ij,j->", slope, self.covariance, slope)))


def fit_logit(batches: Sequence[Contests]) -> Fit:
    """The likeliest coefficients, by Newton's method, with errors clustered by deal."""
    terms = batches[0].features.shape[2]
    deals = sum(len(batch.starts) for batch in batches)
    if deals < DEALS_PER_TERM * terms:
        raise NoFit(f"the fit needs at least {DEALS_PER_TERM * terms} deals, and had {deals}")
    coefficients = np.zeros(terms)
    for attempt in range(_STEPS):
        score, information, spread = _slopes(batches, coefficients)
        if _singular(information):
            if attempt == 0:
                raise NoFit("the fleets do not vary enough to tell their ships apart")
            break
        inverse = np.linalg.inv(information)
        step = np.einsum("ij,j->i", inverse, score)
        if np.abs(step).max() < _SETTLED:
            covariance = np.einsum("ij,jk,kl->il", inverse, spread, inverse)
            return Fit(coefficients, covariance * deals / (deals - 1), deals)
        # A full step from far away can overshoot.
        coefficients = coefficients + step / max(1.0, np.abs(step).max())
    raise NoFit("some ship won or lost every game that it was in, so no figure bounds its worth")


def _singular(information: Floats) -> bool:
    sizes = np.linalg.eigvalsh(information)
    return bool(sizes[0] <= _SINGULAR * sizes[-1])


def _slopes(batches: Sequence[Contests], coefficients: Floats) -> tuple[Floats, Floats, Floats]:
    """The score, the information, and the sum of squares of each deal's score."""
    terms = len(coefficients)
    score, information, spread = np.zeros(terms), np.zeros((terms, terms)), np.zeros((terms, terms))
    for batch in batches:
        features = batch.features.astype(np.float64)
        strength = np.einsum("gsi,i->gs", features, coefficients)
        chances = np.exp(strength - strength.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        centred = features - np.einsum("gs,gsi->gi", chances, features)[:, None]
        by_deal = np.add.reduceat(np.einsum("gs,gsi->gi", batch.wins, centred), batch.starts)
        score += by_deal.sum(axis=0)
        information += np.einsum("gsi,gsj->ij", centred * chances[..., None], centred)
        spread += np.einsum("di,dj->ij", by_deal, by_deal)
    return score, information, spread
