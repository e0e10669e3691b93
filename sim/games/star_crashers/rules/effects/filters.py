"""Filters: what an effect's `if`, `about` and `only` ask of a ship."""

from sim.engine.geometry import in_sight, within
from sim.engine.kernels import rare_kernel

from ..effect_records import Filter, Trait
from ..pieces import NOBODY, Role, Ship, is_crippled, is_in_space
from ..ranges import aim_at, is_docked, within_a_stick
from ..state import ADJACENT, STARBASE, Table
from .tokens import has_tokens


def passes(table: Table, wanted: Filter, ship: Ship, seat: int, bearer: int) -> bool:
    """`seat` is the player whose standing counts as the ship's."""
    if not is_named(wanted, ship.model, ship.blip_type if ship.model == NOBODY else NOBODY):
        return False
    if not has_tokens(table, wanted, ship, seat):
        return False
    asked = wanted.needs | wanted.forbids
    return asked == 0 or traits(table, ship, seat, bearer, asked) & asked == wanted.needs


def is_named(wanted: Filter, model: int, blip_type: int) -> bool:
    if wanted.models | wanted.blip_types == 0:
        return True
    as_model = model != NOBODY and (wanted.models >> model) & 1 == 1
    as_blip = blip_type != NOBODY and (wanted.blip_types >> blip_type) & 1 == 1
    return (as_model or as_blip) != wanted.all_but


@rare_kernel
def traits(table: Table, ship: Ship, seat: int, bearer: int, asked: int) -> int:
    """Those that take time to work out are left out unless `asked`."""
    found = Trait.DAMAGED.value * (ship.damage > 0) + Trait.CRIPPLED.value * is_crippled(ship)
    found += Trait.TRAPPED.value * (ship.trap != NOBODY) + Trait.SMALL.value * ship.small
    found += Trait.CARRYING.value * (ship.cargo + ship.emissaries > 0)
    found += Trait.MOVED.value * ship.moved + Trait.ATTACKED.value * ship.attacked
    found += Trait.DOCKED.value * is_docked(table, ship) + Trait.SELF.value * (ship.id == bearer)
    found += Trait.OUT_OF_BLIPS.value * (table.hidden_count == 0)
    if asked & Trait.BY_SCENERY.value:
        found += Trait.BY_SCENERY.value * is_by_scenery(table, ship)
    found += Trait.BIGGER.value * (ship.dice > table.ships[bearer].dice)
    found += Trait.SMALLER.value * (ship.dice < table.ships[bearer].dice)
    if asked & Trait.IN_SIGHT.value:
        found += Trait.IN_SIGHT.value * sees(table, table.ships[bearer], ship)
    if asked & Trait.ALONE.value:
        found += Trait.ALONE.value * is_alone(table, ship)
    if seat != NOBODY:
        found += Trait.LEADING.value * stands_out(table, seat, 1)
        found += Trait.TRAILING.value * stands_out(table, seat, -1)
    return found


def sees(table: Table, piece: Ship, other: Ship) -> bool:
    if piece.id == other.id:
        return True
    return in_sight(table.space, aim_at(table, other, piece), aim_at(table, piece, other))


def is_by_scenery(table: Table, ship: Ship) -> bool:
    for index in range(STARBASE + 1, table.space.obstacle_count):
        scenery = table.space.obstacles[index]
        if within(ship, scenery, scenery.radius + ADJACENT):
            return True
    return False


def is_alone(table: Table, ship: Ship) -> bool:
    for index in range(table.ship_count):
        other = table.ships[index]
        own = other.role == Role.FLEET and other.seat == ship.seat and index != ship.id
        if own and is_in_space(other) and within_a_stick(table.rules, ship, other):
            return False
    return True


def stands_out(table: Table, seat: int, sign: int) -> bool:
    """Whether the player has the most credits, or with a `sign` of -1 the fewest, alone or not.

    While all are level, nobody has.
    """
    beats_some = False
    for other in range(table.rules.players):
        lead = sign * (table.players[seat].credits - table.players[other].credits)
        if lead < 0:
            return False
        beats_some |= lead > 0
    return beats_some
