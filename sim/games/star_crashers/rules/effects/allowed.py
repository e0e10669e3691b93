"""Whether an effect may go off: who has it, its conditions, its price and its uses."""

from sim.engine.kernels import rare_kernel

from ..effect_records import MAX_EFFECTS, Effect, Occasion, Pick, Trait, When, Who
from ..pieces import NOBODY, OWN_ABILITIES, UNLIMITED, Role, Ship, is_crippled
from ..queries import actions_left
from ..ranges import adjacent
from ..state import STARBASE, Table
from .filters import passes, seat_of
from .sites import site_of
from .targets import candidates, has_target
from .uses import uses_left


def is_forbidden(ship: Ship, effect: int) -> bool:
    return (ship.forbidden >> (OWN_ABILITIES + effect)) & 1 == 1


def bears(ship: Ship, effect: int) -> bool:
    """A ship's abilities are idle while it is a wreck, or prisoners have it."""
    has_it = (ship.abilities >> effect) & 1 == 1
    return (
        has_it
        and ship.role != Role.WRECK
        and ship.role != Role.TAKEN
        and not is_forbidden(ship, effect)
    )


def is_fit(table: Table, ship: Ship, effect: int) -> bool:
    """For an action or a standing effect. A cripple has only those that ask for a cripple."""
    for_cripples = table.rules.effects[effect].doer.needs & Trait.CRIPPLED.value != 0
    return ship.in_play and ship.carrier == NOBODY and (for_cripples or not is_crippled(ship))


@rare_kernel
def is_due(table: Table, occasion: Occasion) -> bool:
    """All but whether it has a target."""
    sort = table.rules.effects[occasion.effect].site
    site = STARBASE if sort == 0 else site_of(table, sort, table.ships[occasion.doer])
    return site != NOBODY and is_due_at(table, occasion, site)


@rare_kernel
def is_due_at(table: Table, occasion: Occasion, site: int) -> bool:
    """Were its doer there."""
    effect, doer = table.rules.effects[occasion.effect], table.ships[occasion.doer]
    rounds = table.now.round_number - effect.first_round
    if rounds < 0 or (effect.every > 1 and rounds % effect.every != 0):
        return False
    credits = 0 if occasion.seat == NOBODY else table.players[occasion.seat].credits
    standing = seat_of(doer) if doer.role == Role.FLEET else occasion.seat
    if credits < effect.price or not passes(table, effect.doer, doer, standing, occasion):
        return False
    if not passes(table, effect.bearer, table.ships[occasion.bearer], occasion.seat, occasion):
        return False
    return effect.uses == UNLIMITED or effect.by_target or uses_left(table, occasion, site) > 0


def use_code(bearer: int, effect: int) -> int:
    """The `extra` of the action that uses this effect."""
    return bearer * MAX_EFFECTS + effect


def use_of(ship: Ship, code: int, chosen: int) -> Occasion:
    bearer, effect = divmod(code, MAX_EFFECTS)
    return Occasion(effect, bearer, ship.id, NOBODY, ship.seat, chosen, NOBODY)


def offers(table: Table, bearer: Ship, effect: int, ship: Ship) -> bool:
    """Whether the ship has this action, or would have it beside the bearer."""
    if table.rules.effects[effect].when != When.ACTION or is_forbidden(ship, effect):
        return False
    if bearer.id == ship.id:
        return table.rules.effects[effect].is_rule or bears(ship, effect)
    return bearer.role != Role.FLEET and bearer.in_play and bears(bearer, effect)


def could_use(table: Table, occasion: Occasion) -> bool:
    """Were the ship beside the bearer, with actions enough and a target."""
    bearer, ship = table.ships[occasion.bearer], table.ships[occasion.doer]
    offered = offers(table, bearer, occasion.effect, ship)
    return offered and is_fit(table, ship, occasion.effect) and is_due(table, occasion)


def is_at_hand(ship: Ship, bearer: Ship, effect: Effect) -> bool:
    return (
        adjacent(ship, bearer) and ship.trap == bearer.trap and actions_left(ship) >= effect.takes
    )


@rare_kernel
def can_use(table: Table, ship: Ship, code: int, chosen: int, on_blip: bool) -> bool:
    occasion = use_of(ship, code, chosen)
    if code < 0 or occasion.bearer >= table.ship_count:
        return False
    if occasion.effect >= table.rules.effect_count or not could_use(table, occasion):
        return False
    effect, bearer = table.rules.effects[occasion.effect], table.ships[occasion.bearer]
    able = is_at_hand(ship, bearer, effect)
    able = able and on_blip == (effect.target == Who.BLIP and effect.pick == Pick.CHOSEN)
    able = able and (chosen != NOBODY) == (effect.pick == Pick.CHOSEN)
    return able and has_target(table, occasion)


@rare_kernel
def has_free_action(table: Table, ship: Ship) -> bool:
    for place in range(table.station, table.ship_count):
        bearer, offered = on_offer(table, ship, place)
        for index in range(table.rules.effect_count if offered & table.rules.free_actions else 0):
            effect, code = table.rules.effects[index], use_code(bearer, index)
            if (offered & table.rules.free_actions) >> index & 1 == 0:
                continue
            is_chosen = effect.pick == Pick.CHOSEN
            for aim in range(0 if is_chosen else NOBODY, candidates(table, effect) * is_chosen):
                if can_use(table, ship, code, aim, is_chosen and effect.target == Who.BLIP):
                    return True
    return False


def on_offer(table: Table, ship: Ship, place: int) -> tuple[int, int]:
    """A piece whose actions the ship might use, and a bit for each of its effects.

    The station has no abilities, so its place stands for the ship's own and the house rules.
    """
    if place == table.station:
        return ship.id, ship.abilities | table.rules.house_rules
    return place, table.ships[place].abilities
