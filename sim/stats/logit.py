"""A conditional logit: which seat wins a game, from what each seat brings to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.stats.fits import TOO_ALIKE, Fit, Floats, NoFit, check_deals, is_singular

_STEPS = 30
_SETTLED = 1e-6


@dataclass(frozen=True)
class Contests:
    """Some whole deals of games."""

    features: NDArray[np.integer[Any]]
    """(games, seats, terms)"""
    wins: Floats
    """(games, seats): each row sums to 1, and a tie is a fraction of a win."""
    starts: NDArray[np.int64]
    """The first game of each deal."""
    weights: Floats
    """(deals,)"""


def fit_logit(batches: Sequence[Contests]) -> Fit:
    """The likeliest coefficients, by Newton's method, with errors clustered by deal."""
    terms = batches[0].features.shape[2]
    check_deals(sum(len(batch.starts) for batch in batches), terms)
    coefficients = np.zeros(terms)
    for attempt in range(_STEPS):
        scores, information = _slopes(batches, coefficients)
        if is_singular(information):
            if attempt == 0:
                raise NoFit(TOO_ALIKE)
            break
        inverse = np.linalg.inv(information)
        step = np.einsum("ij,j->i", inverse, scores.sum(axis=0))
        if np.abs(step).max() < _SETTLED:
            return Fit(coefficients + step, np.einsum("di,ij->dj", scores, inverse))
        # A full step from far away can overshoot.
        coefficients = coefficients + step / max(1.0, np.abs(step).max())
    raise NoFit("something won or lost every game that it was in, so no figure bounds its worth")


def _slopes(batches: Sequence[Contests], coefficients: Floats) -> tuple[Floats, Floats]:
    """Each deal's score, and the information."""
    scores, information = [], np.zeros((len(coefficients),) * 2)
    for batch in batches:
        # With the games last, each sum runs along memory.
        features = np.ascontiguousarray(batch.features.T, np.float64)
        strength = np.einsum("isg,i->sg", features, coefficients)
        chances = np.exp(strength - strength.max(axis=0))
        chances /= chances.sum(axis=0)
        centred = features - np.einsum("sg,isg->ig", chances, features)[:, None]
        weights = np.repeat(batch.weights, np.diff(batch.starts, append=len(batch.wins)))
        by_game = np.einsum("sg,isg->gi", batch.wins.T * weights, centred)
        scores.append(np.add.reduceat(by_game, batch.starts))
        information += np.einsum("isg,jsg->ij", centred * (chances * weights), centred)
    return np.concatenate(scores), information
