"""Where do values fail to add up? The worth of repeats, and of ships in each other's company."""

from collections.abc import Iterator, Mapping
from itertools import chain, combinations
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sim.stats.estimates import Estimate
from sim.stats.fits import NoFit
from sim.stats.linear import Regression, centred
from sim.stats.verdicts import Verdicts
from sim.studies.bench import Tables
from sim.studies.trial import Trial, Trials, anchors, budgets, sizes

EXTRA = Verdicts(under="worth less", within="adds up", over="worth more")
EXTRA_THAT_MATTERS = 0.1
"""In points."""
ESCORT = 3
ESCORTED = f"{ESCORT} or more small ships"
FEWEST_DEALS = 30
"""Company that differed between the sides on fewer deals gets no figure."""
_COLUMNS = ["extra", "extra_low", "extra_high", "verdict", "corrected_from", "corrected_to"]


class Company(NamedTuple):
    names: tuple[str, ...]
    """A ship's alone for its repeats, or else with its partner's."""
    held: NDArray[Any]
    """(deals, sides): how many times each fleet has it."""


def company_tables(trial: Trials) -> Tables:
    """Empty if even the plain values are unknown."""
    if not (found := trial.estimates(extras)):
        return {}
    return {"repeats": _table(found, ["name"]), "pairs": _table(found, ["name", "partner"])}


def _table(found: Mapping[tuple[str, ...], Estimate], labels: list[str]) -> pd.DataFrame:
    measured = [(names, extra) for names, extra in found.items() if len(names) == len(labels)]
    rows = (
        dict(zip(labels, names, strict=True))
        | extra.columns("extra")
        | EXTRA.columns(extra, 0, EXTRA_THAT_MATTERS, len(measured))
        for names, extra in sorted(measured, key=lambda pair: -abs(pair[1].value))
    )
    return pd.DataFrame(rows, columns=[*labels, *_COLUMNS])


def extras(trial: Trial) -> dict[tuple[str, ...], Estimate]:
    """By credits, which tell more than wins do."""
    try:
        worth = _Worth(trial)
    except NoFit:
        return {}
    companies = chain(_repeats(trial), _escorts(trial), _pairs(trial))
    return {names: extra for names, held in companies if (extra := worth.extra(centred(held)))}


class _Worth:
    """Tries one kind of company at a time, on top of the ships' own values."""

    def __init__(self, trial: Trial) -> None:
        self._scores = centred(trial.sides.scores)
        self._regression = Regression(np.dstack([trial.features(), *_crowding(trial)]))
        places, self._points = anchors(trial.setup, trial.fielded)
        self._scale = self._regression.fit(self._scores).total(places)

    def extra(self, held: NDArray[Any]) -> Estimate | None:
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
        yield Company((trial.setup.units[unit].name,), later_copies)


def _pairs(trial: Trial) -> Iterator[Company]:
    units, has = trial.setup.units, trial.sides.fleets > 0
    for big, small in combinations(sorted(trial.fielded, key=lambda u: -units[u].size), 2):
        yield Company((units[big].name, units[small].name), has[..., big] & has[..., small])


def _escorts(trial: Trial) -> Iterator[Company]:
    units, fleets = trial.setup.units, trial.sides.fleets
    smallest = min(units[unit].size for unit in trial.fielded)
    small = [unit for unit in trial.fielded if units[unit].size == smallest]
    escorted = fleets[..., small].sum(axis=2) >= ESCORT
    for unit in trial.fielded:
        if unit not in small:
            yield Company((units[unit].name, ESCORTED), escorted & (fleets[..., unit] > 0))
