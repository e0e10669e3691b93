"""The designer's currency: how many of their points stand for one of the rulebook's."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from statistics import median

from sim.kit.parts import Unit

Cost = Fraction | int | None
DRIFT = Fraction(1, 10)
"""Repricing some units moves the median by less than this, and makes no new currency."""


def median_ratio(costs: Iterable[tuple[Cost, Cost]]) -> Fraction | None:
    """Of typed to usual costs, so that one odd price moves nothing. None if no pair has both."""
    ratios = [Fraction(typed) / usual for typed, usual in costs if typed and usual]
    return median(ratios) if ratios else None


def is_own(currency: Fraction) -> bool:
    return abs(currency - 1) > DRIFT


def currency_of_units(units: Sequence[Unit]) -> Fraction:
    """If none of the rulebook's has a cost, the designer's own are set against their sizes."""
    return (
        median_ratio((unit.cost, unit.rulebook_cost) for unit in units)
        or median_ratio((unit.cost, unit.size) for unit in units)
        or Fraction(1)
    )
