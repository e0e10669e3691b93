"""Targets: whom an effect can be done to. A target is a ship, a blip or a seat, by number."""

from math import inf

from sim.engine.geometry import Point, at, distance_squared, within
from sim.engine.kernels import inlined_kernel, rare_kernel

from ..effect_records import Effect, Occasion, Pick, Who
from ..pieces import NOBODY, Blip, Role, Status
from ..queries import same_team
from ..ranges import ROUNDING
from ..state import Table
from .filters import is_in_reach, is_named, is_of_sort, passes, seat_of, stands_out
from .uses import uses_left


def piece_meant(table: Table, occasion: Occasion, who: int) -> int:
    if who == Who.MARKED_SHIP:
        marked = table.ships[occasion.bearer].marked
        return marked if marked != NOBODY and table.ships[marked].in_play else NOBODY
    if who == Who.SELF:
        return occasion.bearer
    return occasion.doer if who == Who.THAT_SHIP else occasion.other


def candidates(table: Table, effect: Effect) -> int:
    """All of its targets have numbers below this."""
    if effect.target >= Who.YOU:
        return table.rules.players
    return table.blip_count if effect.target == Who.BLIP else table.ship_count


@inlined_kernel
def is_target(table: Table, occasion: Occasion, number: int) -> bool:
    if not fits_aim(table, occasion, number):
        return False
    return (
        not table.rules.effects[occasion.effect].by_target or uses_left(table, occasion, number) > 0
    )


def fits_aim(table: Table, occasion: Occasion, number: int) -> bool:
    effect, bearer = table.rules.effects[occasion.effect], table.ships[occasion.bearer]
    if effect.target >= Who.YOU:
        return is_player_meant(table, effect.target, number, occasion.seat)
    if effect.target == Who.BLIP:
        blip = table.blips[number]
        fits = blip.status == Status.FACE_DOWN
        if effect.only.blip_types != 0:
            is_out = blip.status == Status.OPEN or has_piece(table, blip)
            fits = is_out and is_named(effect.only, NOBODY + 0, blip.type)
        return fits and within(bearer, spot_of(table, number), effect.reach + ROUNDING)
    ship = table.ships[number]
    if effect.target < Who.OWN_SHIP:
        fits = number == piece_meant(table, occasion, effect.target)
    else:
        exposed = effect.reaches_all or (ship.carrier == NOBODY and ship.trap == bearer.trap)
        fits = exposed and ship.in_play and number != bearer.id
        fits = fits and is_of_sort(table, effect.target, ship, occasion.seat)
        fits = fits and is_in_reach(table, effect.reach, bearer, ship)
    return fits and passes(table, effect.only, ship, seat_of(ship), occasion)


def has_piece(table: Table, blip: Blip) -> bool:
    if blip.ship == NOBODY or blip.status == Status.HELD:
        return False
    return table.ships[blip.ship].in_play and table.ships[blip.ship].role != Role.FLEET


def spot_of(table: Table, number: int) -> Point:
    """A blip is wherever the piece that it brought has gone."""
    blip = table.blips[number]
    return at(table.ships[blip.ship]) if has_piece(table, blip) else at(blip)


def is_player_meant(table: Table, who: int, player: int, you: int) -> bool:
    if who == Who.YOU:
        return player == you
    if who == Who.NEXT_PLAYER:
        return you != NOBODY and player == (you + 1) % table.rules.players
    if who == Who.RIVAL:
        return you == NOBODY or not same_team(table, player, you)
    return who == Who.PLAYER or stands_out(table, player, 1 if who == Who.LEADER else -1)


@rare_kernel
def next_target(table: Table, occasion: Occasion, last: int) -> int:
    """The one after `last`, or the first if that is `NOBODY`; and `NOBODY` when there is none."""
    effect = table.rules.effects[occasion.effect]
    # One is drawn at random only as the effect goes off.
    takes_all = effect.pick == Pick.ALL or effect.pick == Pick.RANDOM
    if not takes_all and last != NOBODY:
        return NOBODY
    if effect.pick == Pick.CHOSEN:
        exists = 0 <= occasion.chosen < candidates(table, effect)
        return occasion.chosen if exists and is_target(table, occasion, occasion.chosen) else NOBODY
    nearest, least = NOBODY, inf
    for number in range(last + 1, candidates(table, effect)):
        if is_target(table, occasion, number):
            if takes_all:
                return number
            spot = spot_of(table, number) if effect.target == Who.BLIP else at(table.ships[number])
            squared = distance_squared(table.ships[occasion.bearer], spot)
            squared = -squared if effect.pick == Pick.FURTHEST else squared
            if squared < least:
                nearest, least = number, squared
    return nearest


def has_target(table: Table, occasion: Occasion) -> bool:
    return next_target(table, occasion, NOBODY + 0) != NOBODY
