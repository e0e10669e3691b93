"""The surface: a guess at a gauge's readings under any patch, as a sum of its edits' effects.

It is a Bayesian linear regression. Most edits do little, so each is drawn towards no effect, by as
much as the edits of its kind warrant.
"""

from collections.abc import Sequence

import numpy as np
import scipy.linalg

from sim.optimize.gauge import Evidence, Gauge
from sim.optimize.space import Knob, Patch
from sim.runner.designs import Ints
from sim.stats.fits import Floats

DOUBT = 1.5
"""Edits do not quite add up, so the fit is further out than its own errors say."""
REFITS = 2
"""Of the kinds' sizes, at each fit. They carry over, so they settle within a few rounds."""


class Surface:
    """Its unknowns are a weight for each way of the baseline, and of each shape of each knob."""

    def __init__(self, gauge: Gauge, knobs: Sequence[Knob]) -> None:
        self._drift = gauge.drift
        influences = [gauge.influence(knob) for knob in (None, *knobs)]
        self._ways = [each.ways for each in influences]
        self._shapes = [np.ones((1, 1)), *(knob.shapes for knob in knobs)]
        kinds = [
            [*each.kinds] * shapes.shape[1]
            for each, shapes in zip(influences, self._shapes, strict=True)
        ]
        ends = np.cumsum([len(each) for each in kinds])
        self._unknowns = np.split(np.arange(ends[-1]), ends[:-1])
        _, self._kind = np.unique([kind for each in kinds for kind in each], return_inverse=True)
        self._variances = np.ones(self._kind.max() + 1)
        self._information, self._pull = np.zeros((ends[-1], ends[-1])), np.zeros(ends[-1])
        self._mean, self._root = np.zeros(0), np.zeros((0, 0))

    @property
    def is_fitted(self) -> bool:
        return bool(len(self._mean))

    def fade(self, memory: float) -> None:
        """Count all that was learned for this much, since effects bend as the search moves."""
        self._information *= memory
        self._pull *= memory

    def learn(
        self, patches: Sequence[Patch], evidence: Sequence[Evidence], *, drifting: bool = False
    ) -> None:
        """`drifting` patches may all be off together, as when they share their deals."""
        with_drift = np.zeros((len(self._drift), len(self._pull)))
        for patch, (information, pull) in zip(patches, evidence, strict=True):
            unknowns, effects = self._effects(patch)
            weighted = information @ effects
            self._information[np.ix_(unknowns, unknowns)] += effects.T @ weighted
            self._pull[unknowns] += pull @ effects
            with_drift[:, unknowns] += weighted
        if drifting:  # the drift is one more unknown, which is integrated out
            information, pull = (np.sum(each, axis=0) for each in zip(*evidence, strict=True))
            lost = np.linalg.solve(information + np.diag(self._drift**-2), with_drift)
            self._information -= with_drift.T @ lost
            self._pull -= pull @ lost

    def fit(self) -> None:
        """Each kind's variance follows MacKay's rule, with the plausible size as one more case."""
        for refit in range(REFITS + 1):
            variances = self._variances[self._kind]
            lower = np.linalg.cholesky(self._information + np.diag(1 / variances))
            self._root = scipy.linalg.lapack.dtrtri(lower, lower=True)[0]
            self._mean = self._root @ self._pull @ self._root
            if refit < REFITS:
                known = 1 - np.square(self._root).sum(axis=0) / variances
                squares, cases = (np.bincount(self._kind, x) for x in (self._mean**2, known))
                self._variances = (1 + squares) / (1 + cases)

    @property
    def best_guess(self) -> Floats:
        """(1, unknowns)"""
        return self._mean[None]

    def guesses(self, count: int, random: np.random.Generator) -> Floats:
        """(count, unknowns): each is as likely to be the truth, given the games."""
        return self._mean + DOUBT * random.standard_normal((count, len(self._mean))) @ self._root

    def readings(self, patches: Ints, guesses: Floats) -> Floats:
        """(guesses, patches, readings)"""
        readings = np.zeros((len(guesses), len(patches), len(self._drift)))
        places = [np.zeros(len(patches), np.int64), *patches.T]
        parts = zip(self._shapes, self._ways, self._unknowns, places, strict=True)
        for shapes, ways, unknowns, place in parts:
            edited = np.flatnonzero(np.count_nonzero(shapes, axis=1)[place])
            if len(edited) and len(unknowns):
                weights = guesses[:, unknowns].reshape(len(guesses), shapes.shape[1], -1)
                readings[:, edited] += shapes[place[edited]] @ (weights @ ways.T)
        return readings

    def _effects(self, patch: Patch) -> tuple[Ints, Floats]:
        """The unknowns that bear on it, and what each adds to the readings."""
        parts = zip(self._shapes, self._ways, self._unknowns, (0, *patch), strict=True)
        edits = [(at, np.kron(shapes[n], ways)) for shapes, ways, at, n in parts if shapes[n].any()]
        unknowns, effects = zip(*edits, strict=True)
        return np.concatenate(unknowns), np.hstack(effects)
