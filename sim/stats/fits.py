"""A fitted model, with each deal's pull on it, from which every error follows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from sim.stats.estimates import UNSEEN_DEALS, Estimate

Floats = NDArray[np.float64]

DEALS_PER_TERM = 10
"""With fewer, errors clustered by deal come out too small."""
SURE_SCALE = 4
"""Standard errors by which a divisor must clear zero for the delta method to hold."""
TOO_ALIKE = "the fleets do not vary enough to tell their parts apart"
SINGULAR = 1e-10
ROUNDING = 1e-9
"""Where ships make no difference at all, a fit finds this much, and no error to go with it."""


class NoFit(Exception):
    """The error for games that do not determine the figures. Its message says why."""


@dataclass(frozen=True)
class Fit:
    coefficients: Floats
    pulls: Floats
    """(deals, terms): how far each deal moved each coefficient."""

    def estimates(self) -> list[Estimate]:
        deals = len(self.pulls)
        variances = np.square(self.pulls).sum(axis=0) * deals / (deals - 1)
        pairs = zip(self.coefficients.tolist(), variances.tolist(), strict=True)
        return [Estimate(value, variance, deals - 1) for value, variance in pairs]

    def only(self, terms: Sequence[int]) -> "Fit":
        return Fit(self.coefficients[list(terms)], self.pulls[:, list(terms)])

    def total(self, terms: Sequence[int]) -> "Fit":
        """The sum of these terms, which must be surely above zero."""
        some = self.only(terms)
        total = Fit(some.coefficients.sum(keepdims=True), some.pulls.sum(axis=1, keepdims=True))
        (estimate,) = total.estimates()
        if estimate.value <= max(ROUNDING, SURE_SCALE * np.sqrt(estimate.variance)):
            raise NoFit("these games do not show that a bigger fleet does better")
        return total

    def over(self, divisor: "Fit", times: float) -> "Fit":
        """Divided by one term fitted on the same deals, by the delta method."""
        ratios = self.coefficients / divisor.coefficients
        pulls = (self.pulls - ratios * divisor.pulls) / divisor.coefficients
        return Fit(times * ratios, times * pulls)

    def scaled(self, anchors: Sequence[int], total: float) -> "Fit":
        """On the scale on which the anchors sum to `total`."""
        return self.over(self.total(anchors), total)

    def times(self, factor: float) -> "Fit":
        return Fit(factor * self.coefficients, factor * self.pulls)

    def __sub__(self, other: "Fit") -> "Fit":
        """A paired difference: both must be of the same deals."""
        return Fit(self.coefficients - other.coefficients, self.pulls - other.pulls)

    def less(self, other: "Fit") -> list[Estimate]:
        """Paired differences between games that may agree on nearly every deal.

        On an unseen deal they part ways, so that each pulls as far as a deal usually does.
        """
        terms = zip((self - other).estimates(), self.estimates(), other.estimates(), strict=True)
        return [
            replace(gap, unseen=UNSEEN_DEALS * (a.variance + b.variance) / len(self.pulls))
            for gap, a, b in terms
        ]


def check_deals(deals: int, terms: int) -> None:
    if deals < DEALS_PER_TERM * terms:
        raise NoFit(f"the fit needs at least {DEALS_PER_TERM * terms} deals, and had {deals}")


def is_singular(information: Floats) -> bool:
    sizes = np.linalg.eigvalsh(information)
    return bool(sizes[0] <= SINGULAR * sizes[-1])
