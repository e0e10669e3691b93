"""Where do values fail to add up? The worth of repeats, and of ships in each other's company."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, combinations
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sim.experiment.context import Tables
from sim.kit.contract import Setup
from sim.stats.estimates import Estimate
from sim.stats.fits import NoFit
from sim.stats.linear import Regression
from sim.stats.verdicts import Verdicts
from sim.studies.values.regression import ValueRegression, anchors, budgets, sizes

EXTRA = Verdicts(under="worth less", within="adds up", over="worth more")
EXTRA_THAT_MATTERS = 0.1
"""In the rulebook's points."""
ESCORT = 3
ESCORTED = f"{ESCORT} or more small "
"""The game's word for its units follows."""
FEWEST_DEALS = 30
"""Company that differed between the sides on fewer deals gets no figure."""
_COLUMNS = ["extra", "extra_low", "extra_high", "verdict", "corrected_from", "corrected_to"]


class Synergy(NamedTuple):
    """What a fleet may hold beside a ship: another of its kind, or else a partner."""

    name: str
    partner: str = ""


class Split(NamedTuple):
    """A ship's value in some company and out of it, and the gap between the two."""

    name: str
    company: Synergy
    inside: Estimate
    outside: Estimate
    extra: Estimate

    @property
    def partner(self) -> str:
        """The other party to the company. For repeats, that is the ship's own kind."""
        first, second = self.company
        return second or first if first == self.name else first


class Part(NamedTuple):
    """One side of a split."""

    name: str
    company: Synergy
    inside: bool


Figures = Mapping[Synergy | Part, Estimate]
"""The extra worth of each company, and the value of each part."""


class _Held(NamedTuple):
    company: Synergy
    times: NDArray[Any]
    """(deals, sides): how many times each fleet has it."""
    units: tuple[int, ...]
    """The ships whose worth it is put down to. Of a pair, that is the bigger, or both if alike."""


def extra_that_matters(setup: Setup) -> float:
    return float(EXTRA_THAT_MATTERS * setup.currency)


def synergy_tables(found: Figures, setup: Setup) -> Tables:
    """Empty if even the plain values are unknown."""
    extras = {key: extra for key, extra in found.items() if isinstance(key, Synergy)}
    repeats = {company: extra for company, extra in extras.items() if not company.partner}
    pairs = {company: extra for company, extra in extras.items() if company.partner}
    tables = {"repeats": _table(repeats, setup).drop(columns="partner")}
    return tables | {"pairs": _table(pairs, setup)} if found else {}


def _table(extras: Mapping[Synergy, Estimate], setup: Setup) -> pd.DataFrame:
    matters = extra_that_matters(setup)
    rows = (
        company._asdict() | extra.columns("extra") | EXTRA.columns(extra, 0, matters, len(extras))
        for company, extra in sorted(extras.items(), key=lambda pair: -abs(pair[1].value))
    )
    return pd.DataFrame(rows, columns=[*Synergy._fields, *_COLUMNS])


def splits(found: Figures) -> list[Split]:
    parts = (key for key in found if isinstance(key, Part) and key.inside)
    return [
        Split(name, c, found[Part(name, c, True)], found[Part(name, c, False)], found[c])
        for name, c, _ in parts
    ]


def synergy_figures(games: ValueRegression) -> Figures:
    """The extras are by credits, which tell more than wins do."""
    try:
        worth = _Worth(games)
    except NoFit:
        return {}
    found: dict[Synergy | Part, Estimate] = {}
    for held in chain(_repeats(games), _escorts(games), _pairs(games)):
        with suppress(NoFit):
            found |= worth.figures(held)
    return found


class _Worth:
    """Tries one kind of company at a time, on top of the ships' own values."""

    def __init__(self, games: ValueRegression) -> None:
        self._games, self._values = games, games.by_wins()
        self._scores = games.within_deals(games.sides.scores)
        self._regression = Regression(np.dstack([games.features(), *_crowding(games)]))
        places, self._points = anchors(games.setup, games.fielded)
        self._scale = self._regression.fit(self._scores).total(places)

    def figures(self, held: _Held) -> Figures:
        """A ship's value is an average, in which the extra counts as often as a copy has it.

        Taking that much out leaves its value without the company.
        """
        term = self._games.within_deals(held.times)
        if term.any(axis=1).sum() < FEWEST_DEALS:
            return {}
        extra = self._regression.added_term(term, self._scores).over(self._scale, self._points)
        how_often = self._regression.coefficients(term)
        found: dict[Synergy | Part, Estimate] = {held.company: extra.estimates()[0]}
        for unit in held.units:
            name, place = self._games.setup.units[unit].name, self._games.fielded.index(unit)
            for inside in (True, False):
                value = self._values.only([place]) - extra.times(how_often[place] - inside)
                found[Part(name, held.company, inside)] = value.estimates()[0]
        return found


def _crowding(games: ValueRegression) -> list[NDArray[Any]]:
    """Any ship adds less to a bigger fleet. Without a term for that, all company would seem bad."""
    totals = (games.sides.fleets[..., games.fielded] * [*sizes(games.setup).values()]).sum(axis=2)
    can_bend = len(budgets(games.setup)) > 2 and len(np.unique(totals)) > 2
    return [games.within_deals(np.square(totals - totals.mean()))] if can_bend else []


def _repeats(games: ValueRegression) -> Iterator[_Held]:
    for unit in games.fielded:
        later_copies = np.maximum(games.sides.fleets[..., unit] - 1, 0)
        yield _Held(Synergy(games.setup.units[unit].name), later_copies, (unit,))


def _pairs(games: ValueRegression) -> Iterator[_Held]:
    units, has = games.setup.units, games.sides.fleets > 0
    for big, small in combinations(sorted(games.fielded, key=lambda u: -units[u].size), 2):
        whose = (big, small) if units[big].size == units[small].size else (big,)
        company = Synergy(units[big].name, units[small].name)
        yield _Held(company, has[..., big] & has[..., small], whose)


def _escorts(games: ValueRegression) -> Iterator[_Held]:
    units, fleets = games.setup.units, games.sides.fleets
    smallest = min(units[unit].size for unit in games.fielded)
    small = [unit for unit in games.fielded if units[unit].size == smallest]
    escorted = fleets[..., small].sum(axis=2) >= ESCORT
    for unit in games.fielded:
        if unit not in small:
            company = Synergy(units[unit].name, ESCORTED + games.setup.words.say("{units}"))
            yield _Held(company, escorted & (fleets[..., unit] > 0), (unit,))
