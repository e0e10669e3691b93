"""The designer's currency: how many of their points stand for one of the rulebook's."""

from fractions import Fraction
from statistics import median

from sim.core.contract import Setup


def currency(setup: Setup) -> Fraction:
    """The median ratio of typed to rulebook cost, so that one odd price moves nothing.

    If none of the rulebook's ships has a cost, the designer's own are set against their sizes.
    """
    priced = [(unit.cost, unit) for unit in setup.units if unit.cost]
    ratios = [cost / unit.rulebook_cost for cost, unit in priced if unit.rulebook_cost]
    return median(ratios or [cost / (unit.size or 1) for cost, unit in priced] or [Fraction(1)])
