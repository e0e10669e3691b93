"""Forces as people type them, and the limits that they are held to."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from sim.inputs.errors import InputError
from sim.inputs.fleet_names import Nouns, read_fleet
from sim.inputs.settings import normal_key
from sim.inputs.stated_costs import Prices

from ..kinds import COMMANDERS, Kind
from ..options.all_modes import Options
from ..profiles import VEHICLE, Profile
from .rules.grid import SIZE, square_at
from .rules.state import MAX_FIGURES, MAX_UNITS
from .terrain import Piece, read_terrain

NOUNS = Nouns("force", "figure")
PLACES_BLOCKED = 4
"""The most places of a grid of two by two that one vehicle can stand in the way of."""
MOST_APART = Fraction(1, 10)
"""Of the dearer force's points."""


def is_commander(profile: Profile) -> bool:
    return profile.like in (*COMMANDERS, Kind.CHAOS_COMMANDER) and VEHICLE not in profile.traits


def groups(profiles: Sequence[Profile]) -> list[int]:
    """For each profile, the first with the same traits."""
    traits = [set(profile.traits) for profile in profiles]
    return [traits.index(each) for each in traits]


def read_force(
    text: str, profiles: Sequence[Profile], options: Options, limited: bool = True
) -> tuple[int, ...]:
    prices = Prices([profile.points for profile in profiles], [options.force_points])
    counts = read_fleet(text, [profile.name for profile in profiles], NOUNS, prices)
    taken = list(zip(profiles, counts, strict=True))
    name = f"The force '{text}'"
    if (chiefs := sum(count for profile, count in taken if is_commander(profile))) != 1:
        names = ", ".join(profile.name for profile in profiles if is_commander(profile))
        raise InputError(
            f"{name} has {chiefs} commanders. Give it exactly one, as its chief: any of {names}."
        )
    check_capacity(np.array([counts]), profiles, options, name)
    if not options.handicap:
        _check_priced([profile for profile, count in taken if count], name)
    cost = cost_of(counts, profiles)
    if limited and cost > options.force_points:
        raise InputError(
            f"{name} costs {cost} points, and the limit is {options.force_points}. Leave some "
            f"figures out, or add --set force_points={cost}."
        )
    return counts


def cost_of(counts: Sequence[int], profiles: Sequence[Profile]) -> int:
    return sum(profile.points * count for profile, count in zip(profiles, counts, strict=True))


def _check_priced(fielded: Sequence[Profile], name: str) -> None:
    if free := next((profile.name for profile in fielded if not profile.points), None):
        raise InputError(
            f"{name} fields {free}, which has no cost, so it would be free to take and would score "
            f"nothing when killed. Price it, as with --set figure.{normal_key(free)}.points=10, or "
            "add --set handicap=true."
        )


def check_even(costs: Mapping[str, int], options: Options) -> None:
    """`costs` is by force, as it was typed. Each force meets every other."""
    cheapest, dearest = (pick(costs, key=costs.__getitem__) for pick in (min, max))
    if not options.handicap and costs[cheapest] < (1 - MOST_APART) * costs[dearest]:
        raise InputError(
            f"The force '{cheapest}' costs {costs[cheapest]} points and '{dearest}' costs "
            f"{costs[dearest]}, which is more than a tenth apart. A skirmish is for equal points: "
            "bring them closer, or add --set handicap=true."
        )


def check_capacity(
    forces: NDArray[np.int64], profiles: Sequence[Profile], options: Options, name: str
) -> None:
    """Of the engine and the deployment zone. `forces` is (forces, profiles)."""
    if (figures := forces.sum(axis=1).max(initial=0)) > MAX_FIGURES:
        raise InputError(f"{name} has {figures} figures. The limit is {MAX_FIGURES}.")
    mounted = np.array([VEHICLE in profile.traits for profile in profiles])
    vehicles, troopers = forces[:, mounted].sum(axis=1), forces * ~mounted
    # The chief is no trooper, but has a unit even if nobody joins it.
    commanders = troopers * [is_commander(profile) for profile in profiles]
    chiefs = (commanders > 0) & (commanders.cumsum(axis=1) == commanders)
    membership = np.eye(len(profiles), dtype=np.int64)[groups(profiles)]
    by_group = -(-((troopers - chiefs) @ membership) // options.unit_size)
    units = vehicles + np.maximum(by_group, chiefs @ membership).sum(axis=1)
    if units.max(initial=0) > MAX_UNITS:
        raise InputError(
            f"{name} makes {units.max()} units, and the limit is {MAX_UNITS}. Field fewer "
            "vehicles or figures, or raise unit_size."
        )
    places = _vehicle_places(read_terrain(options.terrain), options.deployment_depth)
    if PLACES_BLOCKED * (vehicles.max(initial=0) - 1) >= places:
        raise InputError(
            f"{name} may find no room to deploy its vehicles. Raise deployment_depth, or move "
            "buildings away from the table's edge."
        )


def _vehicle_places(pieces: Sequence[Piece], depth: int) -> int:
    built = {square for piece in pieces if piece.is_built for square in piece.squares()}
    return sum(
        built.isdisjoint(square_at(x + dx, y + dy) for dx in (0, 1) for dy in (0, 1))
        for x in range(1, SIZE, 2)
        for y in range(1, depth, 2)
    )
