"""Typical fleets: those that players would think of first."""

from collections.abc import Sequence

import numpy as np

from sim.experiment.context import StudyContext
from sim.kit.contract import Setup
from sim.kit.fleets import cost, prices
from sim.kit.full_fleets import MOST_LISTED, FullFleets

MOST_FLEETS = 12
FLAGSHIPS = 2


def typical_fleets(context: StudyContext) -> list[tuple[int, ...]]:
    """Fleets of the field: mixed small ships, flagships with escorts, and the most of each ship."""
    setup = context.setup
    units, budget = setup.units, max(setup.budgets)
    affordable = [
        u for u, price in enumerate(prices(units)) if price is not None and price <= budget
    ]
    by_size = sorted(affordable, key=lambda unit: units[unit].size)
    small = [unit for unit in by_size if units[unit].size == units[by_size[0]].size]
    flagships = [unit for unit in by_size if unit not in small][-FLAGSHIPS:]
    # If there is no room for all, the designer's own ships are the ones that they are asking about.
    own_first = sorted(affordable, key=lambda unit: units[unit].rulebook_cost is not None)
    cores = [[], *([unit] for unit in flagships), *([u] * setup.fleet_limit for u in own_first)]
    escorts = [*small * setup.fleet_limit, *by_size * setup.fleet_limit]
    field = context.full_fleets().field
    bought = (_nearest_in(field, _buy([*core, *escorts], setup)) for core in cores)
    return list(dict.fromkeys(bought))[:MOST_FLEETS]


def _nearest_in(field: FullFleets, fleet: tuple[int, ...]) -> tuple[int, ...]:
    """The fleet, with as few ships traded as will spend its points well."""
    if field.holds(fleet):
        return fleet
    some = field.at(np.arange(0, field.count, -(-field.count // MOST_LISTED)))
    others = np.array([*filter(field.holds, field.neighbours(fleet)), *some])
    return tuple(others[np.abs(others - fleet).sum(axis=1).argmin()].tolist())


def _buy(wishes: Sequence[int], setup: Setup) -> tuple[int, ...]:
    """Each wish in turn, if there are points and room for it."""
    counts = [0] * len(setup.units)
    for unit in wishes:
        counts[unit] += 1
        too_many = counts[unit] > (setup.units[unit].limit or setup.fleet_limit)
        if (
            too_many
            or sum(counts) > setup.fleet_limit
            or cost(counts, setup.units) > max(setup.budgets)
        ):
            counts[unit] -= 1
    return tuple(counts)
