"""Where do values fail to add up? The worth of repeats, and of ships in each other's company."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sim.stats.estimates import Estimate
from sim.stats.fits import NoFit
from sim.stats.linear import Regression, centred
from sim.stats.verdicts import Verdicts
from sim.studies.bench import Tables
from sim.studies.trial import Trial, anchors, budgets, sizes

EXTRA = Verdicts(under="worth less", within="adds up", over="worth more")
EXTRA_THAT_MATTERS = 0.1
"""In points."""
ESCORT = 3
ESCORTED = f"{ESCORT} or more small ships"
FEWEST_DEALS = 30
"""Company that differed between the sides on fewer deals gets no figure."""
_COLUMNS = ["extra", "extra_low", "extra_high", "verdict", "corrected_from", "corrected_to"]


class Company(NamedTuple):
    names: dict[str, str]
    held: NDArray[Any]
    """(deals, sides): how many times each fleet has it."""


def company_tables(trial: Trial) -> Tables:
    """By credits, which tell more than wins do. Empty if even the plain values are unknown."""
    try:
        worth = _Worth(trial)
    except NoFit:
        return {}
    return {
        "repeats": worth.table(list(_repeats(trial)), ["name"]),
        "pairs": worth.table([*_escorts(trial), *_pairs(trial)], ["name", "partner"]),
    }


class _Worth:
    """Tries one kind of company at a time, on top of the ships' own values."""

    def __init__(self, trial: Trial) -> None:
        self._scores = centred(trial.sides.scores)
        self._regression = Regression(np.dstack([trial.features(), *_crowding(trial)]))
        places, self._points = anchors(trial.setup, trial.fielded)
        self._scale = self._regression.fit(self._scores).total(places)

    def table(self, companies: Sequence[Company], labels: list[str]) -> pd.DataFrame:
        extras = [(company.names, self._extra(centred(company.held))) for company in companies]
        measured = [(names, extra) for names, extra in extras if extra]
        rows = (
            names
            | extra.columns("extra")
            | EXTRA.columns(extra, 0, EXTRA_THAT_MATTERS, len(measured))
            for names, extra in sorted(measured, key=lambda pair: -abs(pair[1].value))
        )
        return pd.DataFrame(rows, columns=[*labels, *_COLUMNS])

    def _extra(self, held: NDArray[Any]) -> Estimate | None:
        if held.any(axis=1).sum() < FEWEST_DEALS:
            return None
        try:
            fit = self._regression.added_term(held, self._scores)
        except NoFit:
            return None
        return fit.over(self._scale, self._points).estimates()[0]


def _crowding(trial: Trial) -> list[NDArray[Any]]:
    """Any ship adds less to a bigger fleet. Without a term for that, all company would seem bad."""
    totals = (trial.sides.fleets[..., trial.fielded] * [*sizes(trial.setup).values()]).sum(axis=2)
    can_bend = len(budgets(trial.setup)) > 2 and len(np.unique(totals)) > 2
    return [centred(np.square(totals - totals.mean()))] if can_bend else []


def _repeats(trial: Trial) -> Iterator[Company]:
    for unit in trial.fielded:
        later_copies = np.maximum(trial.sides.fleets[..., unit] - 1, 0)
        yield Company({"name": trial.setup.units[unit].name}, later_copies)


def _pairs(trial: Trial) -> Iterator[Company]:
    units, has = trial.setup.units, trial.sides.fleets > 0
    for big, small in combinations(sorted(trial.fielded, key=lambda u: -units[u].size), 2):
        names = {"name": units[big].name, "partner": units[small].name}
        yield Company(names, has[..., big] & has[..., small])


def _escorts(trial: Trial) -> Iterator[Company]:
    units, fleets = trial.setup.units, trial.sides.fleets
    smallest = min(units[unit].size for unit in trial.fielded)
    small = [unit for unit in trial.fielded if units[unit].size == smallest]
    escorted = fleets[..., small].sum(axis=2) >= ESCORT
    for unit in trial.fielded:
        if unit not in small:
            names = {"name": units[unit].name, "partner": ESCORTED}
            yield Company(names, escorted & (fleets[..., unit] > 0))
