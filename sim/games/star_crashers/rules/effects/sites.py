"""Sites: the starbase and the scenery, as places where an effect asks a ship to be.

A sort of site is named by its `Trait`, and a site by its place among the obstacles.
"""

from sim.engine.geometry import within

from ..effect_records import PLANET, Trait
from ..pieces import NOBODY, Ship
from ..state import ADJACENT, STARBASE, Table

SITES = tuple(
    trait.value for trait in (Trait.DOCKED, Trait.BY_PLANET, Trait.BY_ASTEROID, Trait.BY_SCENERY)
)


def is_site(table: Table, sort: int, site: int) -> bool:
    if site == STARBASE or sort == Trait.DOCKED:
        return site == STARBASE and sort == Trait.DOCKED
    is_planet = table.space.obstacles[site].radius >= PLANET
    return sort == Trait.BY_SCENERY or is_planet == (sort == Trait.BY_PLANET)


def is_at_site(table: Table, ship: Ship, site: int) -> bool:
    obstacle = table.space.obstacles[site]
    is_cut_off = site == STARBASE and ship.trap != NOBODY
    return within(ship, obstacle, obstacle.radius + ADJACENT) and not is_cut_off


def site_of(table: Table, sort: int, ship: Ship) -> int:
    """The first of that sort that the ship is beside, or `NOBODY`."""
    for site in range(table.space.obstacle_count):
        if is_site(table, sort, site) and is_at_site(table, ship, site):
            return site
    return NOBODY
