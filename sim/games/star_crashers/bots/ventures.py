"""Ventures: `tactician`'s errands besides blips: the station, rivals, repairs and features."""

from math import inf
from typing import NamedTuple

from sim.engine.geometry import at, distance
from sim.engine.kernels import rare_kernel
from sim.kit.bots.policies import MOST_WEIGHT

from ..rules.action import Action, Verb, act, act_at, act_on
from ..rules.blips.wrecks import can_activate
from ..rules.dice import gun_dice
from ..rules.legal import has_cargo_to_repair
from ..rules.pieces import NOBODY, Role, Ship, Status, is_crippled, is_in_space
from ..rules.queries import can_interact, is_rival, is_station_open, may_repair, station_needs_work
from ..rules.ranges import adjacent, full_move
from ..rules.repair import repairs_surely
from ..rules.scenarios.graveyard import RESISTANCE
from ..rules.state import ADJACENT, STARBASE, Scans, Table
from ..rules.variants import can_loot, earns_goodwill
from .errands import go_home, sticks_from_home, work_on
from .fighting import best_party, engage
from .mind import Mind
from .prices import ACTION, IDLE_ACTION
from .using import as_action, best_site, best_use, go_to_site, impatience, is_feature
from .worth import game_left, hit_chance, repair_chance, worth_attacking

NEVER = -MOST_WEIGHT
"""An `attack_rival` that holds back even a ship with nothing else to do."""


class Venture(NamedTuple):
    ship: int
    """The station, a rival's ship, a feature, or the ship itself when it is to go home."""
    score: float


SCENERY = NOBODY - 1
"""Stands for the ship of a venture to the best site."""
NO_VENTURE = Venture(NOBODY, -inf)


def has_ventures(table: Table, ship: Ship) -> bool:
    sociable = table.rules.goodwill or table.rules.adversity
    if table.now.services > 0 or table.rules.site_effects != 0:
        return True
    return ship.emissaries > 0 or ship.hulk != NOBODY or sociable or station_needs_work(table)


def best_venture(table: Table, scans: Scans, mind: Mind, ship: Ship) -> Venture:
    home = sticks_from_home(table, at(ship))
    best = Venture(ship.id, worth_going_home(table, mind, ship) - home)
    if table.rules.site_effects != 0:
        site = best_site(table, scans, mind, ship)
        score = mind.style.weights.work_chance * site.worth - trip(mind, site.sticks)
        if site.worth > 2 * ACTION and score > best.score:
            best = Venture(ship.id if site.number == STARBASE else SCENERY, score)
    if station_needs_work(table):
        score = worth_of_station(table, mind, ship) - trip(mind, home)
        best = Venture(table.station, score) if score > best.score else best
    for index in range(table.ship_count if table.rules.goodwill or table.rules.adversity else 0):
        other = table.ships[index]
        sticks = (distance(ship, other) - ADJACENT) / table.rules.stick
        if sticks < 2.0 and other.role <= Role.WRECK and is_in_space(other):
            score = (
                worth_of_rival(table, mind, ship, other) - trip(mind, sticks) - impatience(table)
            )
            best = Venture(index, score) if score > best.score else best
    for index in range(table.station + 1, table.ship_count if table.now.services > 0 else 0):
        if is_feature(table.ships[index]):
            score = worth_of_visit(table, scans, mind, ship, table.ships[index])
            best = Venture(index, score) if score > best.score else best
    return best


@rare_kernel
def worth_of_visit(table: Table, scans: Scans, mind: Mind, ship: Ship, feature: Ship) -> float:
    """To a designer's blip that offers an action, but need not be dealt with."""
    if table.blips[feature.blip].status == Status.OPEN:
        return -inf
    worth = best_use(table, scans, mind, ship, feature, ACTION * (1 + impatience(table))).worth
    if worth <= IDLE_ACTION:
        return -inf
    sticks = (distance(ship, feature) - ADJACENT) / full_move(table.rules, ship)
    return mind.style.weights.work_chance * min(2.0, worth + ACTION) - trip(mind, max(0.0, sticks))


def trip(mind: Mind, sticks: float) -> float:
    weights = mind.style.weights
    return sticks + weights.whole_move * int(sticks) + weights.approach * (sticks > 0.0)


def should_sell(table: Table, mind: Mind, ship: Ship) -> bool:
    ending_soon = table.live_count <= mind.style.weights.keep_below * table.rules.players
    return ship.hulk != NOBODY and not (ending_soon and table.rules.derelicts_kept_pay)


def worth_going_home(table: Table, mind: Mind, ship: Ship) -> float:
    weights, sells = mind.style.weights, should_sell(table, mind, ship)
    if not is_station_open(table) or not (sells or ship.emissaries > 0):
        return -inf
    deliver = weights.deliver - weights.deliver_early * game_left(table)
    return deliver * ship.emissaries + weights.sell * sells


def worth_of_station(table: Table, mind: Mind, ship: Ship) -> float:
    weights, station = mind.style.weights, table.ships[table.station]
    if station.role == Role.HELD_STATION:
        armed = weights.ammunition * min(3, table.players[ship.seat].ammunition)
        chance = hit_chance(table, mind, ship, station)
        return weights.storm_station + armed + worth_attacking(mind, station, chance)
    if station.role == Role.DISABLED_STATION:
        return weights.board_station + weights.hit_chance * best_party(mind, ship, RESISTANCE)[1]
    return weights.repair_station + weights.work_chance * repair_chance(mind, ship)


def is_good_deed(table: Table, ship: Ship, other: Ship) -> bool:
    needs_repair = other.damage > 0 and not can_activate(other)
    return needs_repair and may_repair(ship, other) and earns_goodwill(table, ship, other)


def worth_of_rival(table: Table, mind: Mind, ship: Ship, other: Ship) -> float:
    weights = mind.style.weights
    if can_loot(table, ship, other):
        return weights.plunder
    if is_good_deed(table, ship, other):
        return weights.goodwill + weights.work_chance * repair_chance(mind, ship)
    raids = table.rules.adversity and weights.attack_rival > NEVER
    if raids and is_rival(table, ship, other) and not is_crippled(other) and other.cloaks <= 0:
        chance = hit_chance(table, mind, ship, other)
        return weights.attack_rival + worth_attacking(mind, other, chance)
    return -inf


def undertake(table: Table, scans: Scans, mind: Mind, ship: Ship, venture: Venture) -> Action:
    """The next step of the venture that `best_venture` chose."""
    if venture.ship == SCENERY:
        return go_to_site(table, ship, best_site(table, scans, mind, ship).number)
    other = table.ships[venture.ship]
    if other.role == Role.FEATURE:
        if not adjacent(ship, other):
            return act_at(Verb.APPROACH, ship, at(other))
        use = best_use(table, scans, mind, ship, other, ACTION)
        return (
            act(Verb.PASS, ship)
            if use.code == NOBODY
            else as_action(table, ship, use.code, use.target)
        )
    if other.id == ship.id:
        sells = should_sell(table, mind, ship) and is_station_open(table)
        return act(Verb.SELL, ship) if sells else go_home(table, ship)
    if can_loot(table, ship, other):
        if adjacent(ship, other):
            return act_on(Verb.LOOT, ship, other.id)
        return act_at(Verb.APPROACH, ship, at(other))
    is_raid = other.role == Role.FLEET and not is_good_deed(table, ship, other)
    if is_raid or other.role == Role.HELD_STATION:
        return engage(table, mind, ship, other)
    return work_on(table, ship, other, best_party(mind, ship, RESISTANCE)[0])


def best_repair(table: Table, mind: Mind, ship: Ship, to_beat: float) -> Action:
    """A repair that scores above `to_beat`, or else a pass."""
    weights = mind.style.weights
    # A repair pays only in what the ship goes on to do.
    to_beat += weights.repair_late * (1.0 - game_left(table))
    if ship.damage > 0:
        chance = 1.0 if repairs_surely(table, ship) else repair_chance(mind, ship)
        score = weights.repair + weights.repair_per_hit * ship.damage
        score += weights.repair_chance * chance
        if score + weights.repair_unarmed * (gun_dice(table.rules, ship) == 0) > to_beat:
            return act_on(Verb.REPAIR, ship, ship.id)
    if ship.cargo > 0 and weights.repair_cargo > to_beat and has_cargo_to_repair(table, ship):
        return act(Verb.REPAIR_CARGO, ship)
    player = table.players[ship.seat]
    for index in range(player.ship_count):
        friend = table.ships[player.ships[index]]
        if is_crippled(friend) and adjacent(ship, friend) and can_interact(ship, friend):
            # One that has not yet acted gets both its actions back.
            per_chance = weights.repair_chance + weights.repair_fresh * (not friend.finished)
            score = weights.repair_friend + per_chance * repair_chance(mind, ship)
            score += weights.repair_bigger * (friend.dice - ship.dice)
            if score > to_beat and may_repair(ship, friend):
                return act_on(Verb.REPAIR, ship, friend.id)
    return act(Verb.PASS, ship)
