"""`tactician`'s errands that are not blips: at the station, and at rivals' ships."""

from math import inf
from typing import NamedTuple

from sim.engine.compiling import kernel
from sim.engine.geometry import at, distance
from sim.kit.bots.policies import MOST_WEIGHT

from ..rules.action import Action, Verb, act, act_at, act_on
from ..rules.pieces import NOBODY, Role, Ship
from ..rules.queries import adjacent, is_crippled, is_in_space, is_open, is_rival, may_repair
from ..rules.scenarios.graveyard import RESISTANCE
from ..rules.scenarios.wrecks import can_activate
from ..rules.state import ADJACENT, Table
from ..rules.variants.adversity import can_loot
from ..rules.variants.goodwill import earns_goodwill
from .errands import go_home, station_needs_work, sticks_from_home, work_on
from .fighting import best_party, engage
from .mind import Mind
from .worth import game_left, hit_chance, repair_chance, worth_attacking

PATIENT_ROUNDS = 12
"""After these, rivals' ships lose a stick's appeal each round, so that the game gets finished.

Raiders would otherwise brawl for ever, so this sets the length of their games.
"""
NEVER = -MOST_WEIGHT
"""An `attack_rival` that holds back even a ship with nothing else to do."""


class Venture(NamedTuple):
    ship: int
    """The station, a rival's ship, or the ship itself when it is to go home."""
    score: float


NO_VENTURE = Venture(NOBODY, -inf)


@kernel
def has_ventures(table: Table, ship: Ship) -> bool:
    sociable = table.rules.goodwill or table.rules.adversity
    return ship.emissaries > 0 or ship.hulk != NOBODY or sociable or station_needs_work(table)


@kernel
def best_venture(table: Table, mind: Mind, ship: Ship) -> Venture:
    home = sticks_from_home(table, at(ship))
    best = Venture(ship.id, worth_going_home(table, mind, ship) - home)
    if station_needs_work(table):
        score = worth_of_station(table, mind, ship) - trip(mind, home)
        best = Venture(table.station, score) if score > best.score else best
    impatience = max(0, table.now.round_number - PATIENT_ROUNDS)
    for index in range(table.ship_count if table.rules.goodwill or table.rules.adversity else 0):
        other = table.ships[index]
        sticks = (distance(ship, other) - ADJACENT) / table.rules.stick
        if sticks < 2.0 and other.role <= Role.WRECK and is_in_space(other):
            score = worth_of_rival(table, mind, ship, other) - trip(mind, sticks) - impatience
            best = Venture(index, score) if score > best.score else best
    return best


@kernel
def trip(mind: Mind, sticks: float) -> float:
    weights = mind.style.weights
    return sticks + weights.whole_move * int(sticks) + weights.approach * (sticks > 0.0)


@kernel
def should_sell(table: Table, mind: Mind, ship: Ship) -> bool:
    ending_soon = table.live_count <= mind.style.weights.keep_below * table.rules.players
    return ship.hulk != NOBODY and not (ending_soon and table.rules.derelicts_kept_pay)


@kernel
def worth_going_home(table: Table, mind: Mind, ship: Ship) -> float:
    weights, sells = mind.style.weights, should_sell(table, mind, ship)
    if not is_open(table) or not (sells or ship.emissaries > 0):
        return -inf
    deliver = weights.deliver - weights.deliver_early * game_left(table)
    return deliver * ship.emissaries + weights.sell * sells


@kernel
def worth_of_station(table: Table, mind: Mind, ship: Ship) -> float:
    weights, station = mind.style.weights, table.ships[table.station]
    if station.role == Role.HELD_STATION:
        armed = weights.ammunition * min(3, table.players[ship.seat].ammunition)
        chance = hit_chance(table, mind, ship, station)
        return weights.storm_station + armed + worth_attacking(mind, station, chance)
    if station.role == Role.DISABLED_STATION:
        return weights.board_station + weights.hit_chance * best_party(mind, ship, RESISTANCE)[1]
    return weights.repair_station + weights.work_chance * repair_chance(mind, ship)


@kernel
def is_good_deed(table: Table, ship: Ship, other: Ship) -> bool:
    needs_repair = other.damage > 0 and not can_activate(other)
    return needs_repair and may_repair(ship, other) and earns_goodwill(table, ship, other)


@kernel
def worth_of_rival(table: Table, mind: Mind, ship: Ship, other: Ship) -> float:
    weights = mind.style.weights
    if can_loot(table, ship, other):
        return weights.plunder
    if is_good_deed(table, ship, other):
        return weights.goodwill + weights.work_chance * repair_chance(mind, ship)
    raids = table.rules.adversity and weights.attack_rival > NEVER
    if raids and is_rival(table, ship, other) and not is_crippled(other):
        return weights.attack_rival + worth_attacking(
            mind, other, hit_chance(table, mind, ship, other)
        )
    return -inf


@kernel
def undertake(table: Table, mind: Mind, ship: Ship, other: Ship) -> Action:
    """The next step of the venture that `best_venture` chose."""
    if other.id == ship.id:
        return act(Verb.SELL, ship) if should_sell(table, mind, ship) else go_home(table, ship)
    if can_loot(table, ship, other):
        if adjacent(ship, other):
            return act_on(Verb.LOOT, ship, other.id)
        return act_at(Verb.APPROACH, ship, at(other))
    if other.role == Role.HELD_STATION or (
        other.role == Role.FLEET and not is_good_deed(table, ship, other)
    ):
        return engage(table, mind, ship, other)
    return work_on(table, ship, other, best_party(mind, ship, RESISTANCE)[0])
