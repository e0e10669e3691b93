"""Filters: what an effect's `if`, `about` and `only` ask of a ship."""

from sim.engine.geometry import in_sight, within
from sim.engine.kernels import rare_kernel

from ..effect_records import MAX_COUNTS, Filter, Occasion, Trait, Who
from ..pieces import NOBODY, Role, Ship, is_crippled, is_hostile, is_in_space
from ..queries import same_team
from ..ranges import ROUNDING, aim_at, within_a_stick
from ..state import Table
from .sites import SITES, site_of
from .tokens import count_of


@rare_kernel
def passes(table: Table, wanted: Filter, ship: Ship, seat: int, occasion: Occasion) -> bool:
    """`seat` is the player whose standing counts as the ship's."""
    bearer = table.ships[occasion.bearer]
    if not is_named(wanted, ship.model, ship.blip_type if ship.model == NOBODY else NOBODY):
        return False
    if wanted.near > 0.0 and not is_in_reach(table, wanted.near, bearer, ship):
        return False
    if wanted.far > 0.0 and is_in_reach(table, wanted.far, bearer, ship):
        return False
    for counted in range(MAX_COUNTS if wanted.counts else 0):
        count = count_of(table, ship, seat, counted)
        if count < wanted.fewest[counted] or 0 < wanted.below[counted] <= count:
            return False
    asked = wanted.needs | wanted.forbids
    return asked == 0 or traits(table, ship, seat, occasion, asked) & asked == wanted.needs


def seat_of(ship: Ship) -> int:
    return ship.seat if ship.role == Role.FLEET else NOBODY


def is_of_sort(table: Table, who: int, ship: Ship, seat: int) -> bool:
    """Own ships include a partner's."""
    if ship.role != Role.FLEET:
        return is_hostile(ship) and (who == Who.ENEMY or who == Who.SHIP_OR_ENEMY)
    if who == Who.OWN_SHIP or who == Who.RIVAL_SHIP:
        return (seat != NOBODY and same_team(table, seat, ship.seat)) == (who == Who.OWN_SHIP)
    return who != Who.ENEMY


def is_in_reach(table: Table, reach: float, bearer: Ship, ship: Ship) -> bool:
    """The station is measured from its rim."""
    if ship.id == bearer.id:
        return True
    return within(aim_at(table, ship, bearer), aim_at(table, bearer, ship), reach + ROUNDING)


def is_named(wanted: Filter, model: int, blip_type: int) -> bool:
    if wanted.models | wanted.blip_types == 0:
        return True
    as_model = model != NOBODY and (wanted.models >> model) & 1 == 1
    as_blip = blip_type != NOBODY and (wanted.blip_types >> blip_type) & 1 == 1
    return (as_model or as_blip) != wanted.all_but


def traits(table: Table, ship: Ship, seat: int, occasion: Occasion, asked: int) -> int:
    """Those that take time to work out are left out unless `asked`."""
    bearer = table.ships[occasion.bearer]
    found = Trait.DAMAGED.value * (ship.damage > 0) + Trait.CRIPPLED.value * is_crippled(ship)
    found += Trait.TRAPPED.value * (ship.trap != NOBODY) + Trait.SMALL.value * ship.small
    found += Trait.CARRYING.value * (ship.cargo + ship.emissaries > 0)
    found += Trait.MOVED.value * ship.moved + Trait.ATTACKED.value * ship.attacked
    found += Trait.OUT_OF_BLIPS.value * (table.hidden_count == 0)
    found += Trait.SELF.value * (ship.id == bearer.id)
    found += Trait.MARKED.value * (ship.id == bearer.marked)
    found += Trait.BIGGER.value * (ship.dice > bearer.dice)
    found += Trait.SMALLER.value * (ship.dice < bearer.dice)
    found += Trait.ENEMY.value * is_hostile(ship)
    if ship.role == Role.FLEET:
        is_own = is_of_sort(table, Who.OWN_SHIP + 0, ship, occasion.seat)
        found += Trait.OWN_SHIP.value if is_own else Trait.RIVAL_SHIP.value
    for site in SITES:
        if asked & site:
            found += site * (site_of(table, site, ship) != NOBODY)
    if asked & Trait.IN_SIGHT.value:
        found += Trait.IN_SIGHT.value * sees(table, bearer, ship)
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
