"""Occasions: whether something that has happened sets off one piece's effect, and for whom."""

from sim.engine.kernels import rare_kernel

from ..effect_records import Occasion, When, Who
from ..pieces import NOBODY, Role, Ship, owner_of
from ..state import Table
from .allowed import is_due
from .filters import is_in_reach, is_named, is_of_sort, passes, seat_of
from .noting import is_timed
from .uses import kind_of


def occasion_of(
    table: Table, index: int, bearer: Ship, doer: int, other: int, blip_type: int
) -> Occasion:
    when, seat = table.rules.effects[index].when, owner_of(bearer)
    if is_timed(when):
        seat = seat if bearer.role == Role.FLEET or other == NOBODY else other
        return Occasion(index, bearer.id, bearer.id, NOBODY, seat, NOBODY, NOBODY)
    is_doers = is_own_blip(when, bearer, other) or table.rules.effects[index].is_rule
    if is_doers and not has_no_finder(table, when, doer):
        seat = seat_of(table.ships[doer])
    kind = blip_type if blip_type != NOBODY or other == NOBODY else kind_of(table.ships[other])
    return Occasion(index, bearer.id, doer, other, seat, NOBODY, kind)


def has_no_finder(table: Table, when: int, doer: int) -> bool:
    """A blip that is laid with no ship to meet it sets off only its own effects."""
    return when == When.FLIPPED and doer == table.station


def is_own_blip(when: int, bearer: Ship, other: int) -> bool:
    """Whether the blip that was flipped or resolved is the bearer's."""
    return when <= When.RESOLVED and other == bearer.id and bearer.role != Role.FLEET


@rare_kernel
def is_set_off(table: Table, occasion: Occasion, other: int, blip_type: int) -> bool:
    effect = table.rules.effects[occasion.effect]
    bearer, doer = table.ships[occasion.bearer], table.ships[occasion.doer]
    if is_timed(effect.when):
        concerned = bearer.in_play and (other == NOBODY or other == occasion.seat)
    elif has_no_finder(table, effect.when, doer.id):
        concerned = effect.by == Who.SELF and is_own_blip(effect.when, bearer, other)
        concerned = concerned and not effect.is_rule
    elif effect.by == Who.SELF:
        concerned = bearer.id == doer.id or is_own_blip(effect.when, bearer, other)
    else:
        concerned = (bearer.in_play or bearer.id == doer.id) and is_in_reach(
            table, effect.reach, bearer, doer
        )
        concerned = concerned and is_of_sort(table, effect.by, doer, occasion.seat)
    return concerned and is_about(table, occasion, blip_type) and is_due(table, occasion)


def is_about(table: Table, occasion: Occasion, blip_type: int) -> bool:
    about = table.rules.effects[occasion.effect].about
    if blip_type != NOBODY or occasion.other == NOBODY:
        return is_named(about, NOBODY + 0, blip_type)
    other = table.ships[occasion.other]
    return passes(table, about, other, seat_of(other), occasion)
