"""Uses: the tallies of how often each limited effect has gone off.

A tally may be kept for one *subject*: a target or a site, by its number.
"""

from sim.engine.kernels import rare_kernel

from ...options import MAX_SEATS
from ..effect_records import MAX_EFFECTS, MAX_TALLIES, Each, Occasion, Who
from ..pieces import NOBODY, UNLIMITED, Role, Ship
from ..state import MAX_BLIP_TYPES, MAX_SHIPS, Table
from .sites import site_of

SPAN = MAX_SEATS + MAX_SHIPS + 1
"""More than any part of a key."""


def kind_of(ship: Ship) -> int:
    """Types of blip come first, and then models."""
    return ship.blip_type if ship.model == NOBODY else MAX_BLIP_TYPES + ship.model


def apart_for(table: Table, occasion: Occasion, subject: int) -> int:
    effect = table.rules.effects[occasion.effect]
    if effect.for_each & Each.KIND.value == 0:
        return subject if effect.for_each >= Each.SCENERY else NOBODY
    if not effect.by_target:
        return occasion.kind
    return table.blips[subject].type if effect.target == Who.BLIP else kind_of(table.ships[subject])


@rare_kernel
def tally_key(table: Table, occasion: Occasion, subject: int) -> int:
    effect, bearer = table.rules.effects[occasion.effect], table.ships[occasion.bearer]
    for_ship = effect.for_each & Each.SHIP.value != 0
    is_pooled = effect.for_each != 0 and not for_ship and bearer.role == Role.FLEET
    whose = table.station if effect.is_rule or is_pooled else bearer.id
    user = MAX_SEATS + occasion.doer if for_ship else NOBODY
    user = occasion.seat if effect.for_each & Each.PLAYER.value else user
    apart = (1 + apart_for(table, occasion, subject)) * SPAN + 1 + user
    return (apart * SPAN + whose) * MAX_EFFECTS + occasion.effect


def tally_place(table: Table, key: int) -> int:
    """Where the key stands, or else the first free place."""
    place = 0
    while place < table.now.tallies and table.tallies.key[place] != key:
        place += 1
    return place


def uses_left(table: Table, occasion: Occasion, subject: int) -> int:
    effect = table.rules.effects[occasion.effect]
    place = tally_place(table, tally_key(table, occasion, subject))
    if place == table.now.tallies:
        return effect.uses * (place < MAX_TALLIES)
    renewed = effect.each_round and table.tallies.round_number[place] < table.now.round_number
    return effect.uses if renewed else effect.uses - table.tallies.uses[place]


@rare_kernel
def spend_use(table: Table, occasion: Occasion, target: int) -> None:
    effect, tallies = table.rules.effects[occasion.effect], table.tallies
    if effect.uses == UNLIMITED:
        return
    doer = table.ships[occasion.doer]
    subject = target if effect.by_target else site_of(table, effect.site, doer)
    key = tally_key(table, occasion, subject)
    place, spent = tally_place(table, key), effect.uses - uses_left(table, occasion, subject) + 1
    if place < MAX_TALLIES:
        tallies.key[place], tallies.uses[place] = key, spent
        tallies.round_number[place] = table.now.round_number
        table.now.tallies = max(table.now.tallies, place + 1)
