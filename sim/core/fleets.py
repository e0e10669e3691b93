"""Fleets: what they cost, and whether the rules allow them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from sim.core.contract import Setup, Unit
from sim.core.errors import InputError
from sim.core.fleet_names import Namer, read_fleet


@dataclass(frozen=True)
class Fleet:
    name: str
    counts: tuple[int, ...]
    """How many of each of the game's units."""


def legal_fleets(texts: Sequence[str], setup: Setup) -> list[Fleet]:
    """The typed fleets, each checked against the rules and its own budget."""
    names = [unit.name for unit in setup.units]
    fleets = [Fleet(text, read_fleet(text, names)) for text in texts]
    for fleet, budget in zip(fleets, _budgets(setup, len(fleets)), strict=True):
        _check_units(fleet, setup)
        _check_size(fleet, budget, setup)
    return fleets


def cost(counts: Sequence[int], units: Sequence[Unit]) -> Fraction:
    return Fraction(sum((unit.cost or 0) * n for unit, n in zip(units, counts, strict=True)))


def prices(units: Sequence[Unit]) -> list[Fraction | None]:
    """The cost of each unit, or None for one that no fleet may buy."""
    return [None if unit.banned else unit.cost for unit in units]


def namer(units: Sequence[Unit]) -> Namer:
    """Names fleets with their biggest ships first."""
    order = sorted(range(len(units)), key=lambda unit: -units[unit].size)
    return Namer([unit.name for unit in units], order)


def _budgets(setup: Setup, fleets: int) -> Sequence[Fraction]:
    if len(set(setup.budgets)) == 1:
        return [setup.budgets[0]] * fleets
    if fleets not in (0, len(setup.budgets)):
        raise InputError(
            f"'points' gives {len(setup.budgets)} players their own budgets, so it needs "
            f"{len(setup.budgets)} fleets, not {fleets}. Name one fleet for each budget."
        )
    return setup.budgets[:fleets]


def _check_units(fleet: Fleet, setup: Setup) -> None:
    for unit, count in zip(setup.units, fleet.counts, strict=True):
        if count and unit.banned:
            raise InputError(
                f"{unit.name} is banned under these rules ({unit.banned.rstrip('.')}). "
                f"Take it out of the fleet '{fleet.name}'."
            )
        if count and unit.cost is None:
            raise InputError(
                f"{unit.name} has no cost, so the fleet '{fleet.name}' cannot buy it. "
                "Give it one in the ships file; the 'values' command measures a fair one."
            )


def _check_size(fleet: Fleet, budget: Fraction, setup: Setup) -> None:
    spent = cost(fleet.counts, setup.units)
    ships = sum(fleet.counts)
    too_many = ships > setup.fleet_limit
    if spent > budget:
        cure = "" if too_many else f", or raise the budget with --set points={float(spent):g}"
        raise InputError(
            f"The fleet '{fleet.name}' costs {float(spent):.12g} points, over the budget of "
            f"{float(budget):g}. Take ships out{cure}."
        )
    if too_many:
        raise InputError(
            f"The fleet '{fleet.name}' has {ships} ships, and the most that a fleet can hold is "
            f"{setup.fleet_limit}. Take ships out."
        )
