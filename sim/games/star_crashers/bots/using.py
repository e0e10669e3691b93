"""Using a designer's effects: whenever one is worth more than what the ship would do instead."""

from math import inf
from typing import NamedTuple

from sim.engine.geometry import Place, at, distance, is_free, towards, within
from sim.engine.kernels import rare_kernel

from ..rules.action import NOWHERE, Action, Verb, act, act_at, is_move, is_use
from ..rules.effect_records import Pick, When, Who
from ..rules.effects.allowed import (
    bears,
    can_use,
    could_use,
    is_at_hand,
    is_due_at,
    on_offer,
    use_code,
    use_of,
)
from ..rules.effects.filters import is_of_sort
from ..rules.effects.noting import listens
from ..rules.effects.sites import is_at_site, is_site
from ..rules.effects.targets import candidates, has_target, is_target
from ..rules.firing.deeds import own_shot_dice
from ..rules.legal import has_action_for
from ..rules.pieces import NOBODY, UNLIMITED, Role, Ship
from ..rules.ranges import CONTACT, adjacent, can_reach
from ..rules.state import ADJACENT, Scans, Table
from .effect_worth import success_chance, worth_of_shot, worth_of_use
from .mind import Mind
from .prices import ACTION, IDLE_ACTION, USEFUL_ACTION
from .worth import game_left

PATIENT_ROUNDS = 12
"""After these, whatever does not bring the end nearer loses its appeal, round by round.

Raiders would otherwise brawl for ever, so this sets the length of their games. An ability that
pays for nothing would be used for ever too.
"""
KEEPING = 0.1
"""What it is worth to keep one of a game's few uses for later."""


class Use(NamedTuple):
    code: int
    target: int
    worth: float


class Site(NamedTuple):
    number: int
    worth: float
    sticks: float


def impatience(table: Table) -> int:
    return max(0, table.now.round_number - PATIENT_ROUNDS)


def as_action(table: Table, ship: Ship, code: int, target: int) -> Action:
    effect = table.rules.effects[use_of(ship, code, target).effect]
    on_blip = effect.target == Who.BLIP and effect.pick == Pick.CHOSEN
    verb = Verb.USE_ON_BLIP.value if on_blip else Verb.USE.value
    return Action(verb, ship.id, target, code, NOWHERE)


def settled(table: Table, scans: Scans, mind: Mind, planned: Action) -> Action:
    """What the ship does in the end. A paused move or a free action can outlast its actions."""
    action = planned
    if listens(table.rules, When.ACTION + 0):
        action = instead_of(table, scans, mind, planned)
    if action.verb <= Verb.DEPLOY or has_action_for(table.ships[action.ship], action.verb):
        return action
    return act(Verb.PASS, table.ships[action.ship])


@rare_kernel
def instead_of(table: Table, scans: Scans, mind: Mind, planned: Action) -> Action:
    """The plan, or a better use of the ship's action."""
    if planned.verb <= Verb.DEPLOY and planned.verb != Verb.PASS:
        return planned
    ship = table.ships[planned.ship]
    if is_use(planned.verb) or (ship.move_left > 0.0 and is_move(planned.verb)):
        return planned
    mind.stays_put = not is_move(planned.verb)
    best, actions = Use(NOBODY + 0, NOBODY + 0, -inf), table.rules.action_effects
    for place in range(table.station, table.ship_count):
        number, offered = on_offer(table, ship, place)
        bearer = table.ships[number]
        if offered & actions != 0 and adjacent(ship, bearer):
            cost = cost_of_an_action(table, mind, ship, planned) + ACTION * impatience(table)
            use = best_use(table, scans, mind, ship, bearer, cost)
            best = use if use.worth > best.worth else best
    mind.stays_put = False
    if best.worth <= IDLE_ACTION:
        return planned
    mind.en_route = NOBODY
    return as_action(table, ship, best.code, best.target)


def cost_of_an_action(table: Table, mind: Mind, ship: Ship, planned: Action) -> float:
    if planned.verb == Verb.PASS:
        return IDLE_ACTION
    if planned.verb == Verb.SHOOT:
        target = table.ships[planned.target]
        shot = worth_of_shot(table, mind, ship.seat, own_shot_dice(table, ship, target), target)
        return max(USEFUL_ACTION, shot)
    arrives = planned.verb == Verb.FLIP and can_reach(table, ship, at(table.blips[planned.target]))
    on_the_way = is_move(planned.verb) and planned.verb != Verb.RAM and not arrives
    return ACTION if on_the_way else USEFUL_ACTION


@rare_kernel
def best_use(table: Table, scans: Scans, mind: Mind, ship: Ship, bearer: Ship, cost: float) -> Use:
    """Of those that the bearer offers, were the ship beside it. `cost` is that of one action."""
    best = Use(NOBODY + 0, NOBODY + 0, -inf)
    for index in range(table.rules.effect_count):
        use, effect = (
            best_use_of(table, scans, mind, ship, bearer, index),
            table.rules.effects[index],
        )
        scarce = effect.uses != UNLIMITED and not effect.each_round and bearer.id == ship.id
        worth = use.worth - (cost * effect.takes + KEEPING * game_left(table) * scarce)
        best = Use(use.code, use.target, worth) if worth > best.worth else best
    return best


@rare_kernel
def best_use_of(
    table: Table, scans: Scans, mind: Mind, ship: Ship, bearer: Ship, index: int
) -> Use:
    """Of one effect, on its best target, whatever actions it takes."""
    best = Use(NOBODY + 0, NOBODY + 0, -inf)
    effect, code = table.rules.effects[index], use_code(bearer.id, index)
    if effect.when != When.ACTION or not could_use(table, use_of(ship, code, NOBODY + 0)):
        return best
    if adjacent(ship, bearer) and not is_at_hand(ship, bearer, effect):
        return best
    is_chosen = effect.pick == Pick.CHOSEN
    for target in range(0 if is_chosen else NOBODY, candidates(table, effect) * is_chosen):
        occasion = use_of(ship, code, target)
        if is_target(table, occasion, target) if is_chosen else has_target(table, occasion):
            worth = worth_of_use(table, scans, mind, occasion)
            best = Use(code, target, worth) if worth > best.worth else best
    return best


@rare_kernel
def way_to_clear(table: Table, ship: Ship, feature: Ship) -> int:
    """The action that can use up a designer's blip and is open to this ship, or `NOBODY`."""
    for index in range(table.rules.effect_count):
        occasion = use_of(ship, use_code(feature.id, index), NOBODY + 0)
        effect = table.rules.effects[index]
        if effect.discards and effect.takes <= max(1, ship.actions) and could_use(table, occasion):
            return index
    return NOBODY


@rare_kernel
def chance_to_clear(table: Table, mind: Mind, ship: Ship, feature: Ship) -> float:
    index = way_to_clear(table, ship, feature)
    if index == NOBODY:
        return 0.0
    occasion = use_of(ship, use_code(feature.id, index), NOBODY + 0)
    return success_chance(table, mind, occasion, ship.id)


@rare_kernel
def clear(table: Table, ship: Ship, feature: Ship) -> Action:
    """The next step in dealing with a designer's blip that holds up the end."""
    if not adjacent(ship, feature):
        return act_at(Verb.APPROACH, ship, at(feature))
    index = way_to_clear(table, ship, feature)
    if index != NOBODY:
        effect, code = table.rules.effects[index], use_code(feature.id, index)
        is_chosen = effect.pick == Pick.CHOSEN
        for target in range(0 if is_chosen else NOBODY, candidates(table, effect) * is_chosen):
            if can_use(table, ship, code, target, is_chosen and effect.target == Who.BLIP):
                return as_action(table, ship, code, target)
    return act(Verb.PASS, ship)


@rare_kernel
def worth_of_being_at(table: Table, feature: Ship, spot: Place) -> float:
    """What a designer's blip does to a ship of the player to act that stands there."""
    worth, player = 0.0, table.players[table.now.seat]
    for index in range(table.rules.effect_count if player.ship_count > 0 else 0):
        effect = table.rules.effects[index]
        if (
            effect.to_visitor != 0.0
            and bears(feature, index)
            and within(feature, spot, effect.reach)
        ):
            sort = effect.by if effect.target == Who.THAT_SHIP else effect.target
            owner = (
                table.now.seat if When.GAME_START <= effect.when <= When.GAME_END else feature.seat
            )
            worth += effect.to_visitor * is_of_sort(
                table, sort, table.ships[player.ships[0]], owner
            )
    return worth


@rare_kernel
def best_site(table: Table, scans: Scans, mind: Mind, ship: Ship) -> Site:
    """Where the ship's effects would give it most, less the moves to get there."""
    rules, best, top = table.rules, Site(NOBODY + 0, 0.0, 0.0), -inf
    for site in range(table.space.obstacle_count):
        obstacle, worth = table.space.obstacles[site], 0.0
        for index in range(0 if is_at_site(table, ship, site) else rules.effect_count):
            effect = rules.effects[index]
            if (rules.site_effects >> index) & 1 and is_site(table, effect.site, site):
                occasion = use_of(ship, use_code(ship.id, index), NOBODY + 0)
                if (effect.is_rule or bears(ship, index)) and is_due_at(table, occasion, site):
                    spent = ACTION * effect.takes * (effect.when == When.ACTION)
                    worth += max(0.0, worth_of_use(table, scans, mind, occasion) - spent)
        sticks = (distance(ship, obstacle) - obstacle.radius - ADJACENT) / rules.stick
        if worth > 0.0 and worth - ACTION * sticks > top:
            best = Site(site, worth - ACTION * impatience(table), sticks)
            top = worth - ACTION * sticks
    return best


def go_to_site(table: Table, ship: Ship, site: int) -> Action:
    obstacle = table.space.obstacles[site]
    spot = towards(at(obstacle), at(ship), obstacle.radius + CONTACT)
    return (
        act_at(Verb.MOVE, ship, spot) if is_free(table.space, spot, 0.0) else act(Verb.PASS, ship)
    )


def is_feature(ship: Ship) -> bool:
    return ship.role == Role.FEATURE and ship.in_play
