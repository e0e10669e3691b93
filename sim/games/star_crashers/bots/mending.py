"""When `tactician` stops to repair its own ships."""

from sim.core.compiling import kernel
from sim.games.star_crashers.bots.mind import Mind
from sim.games.star_crashers.bots.worth import repair_chance
from sim.games.star_crashers.rules.action import Action, Verb, act, act_on
from sim.games.star_crashers.rules.legal import has_cargo_to_repair
from sim.games.star_crashers.rules.pieces import Ship
from sim.games.star_crashers.rules.queries import (
    adjacent,
    can_interact,
    gun_dice,
    is_crippled,
    may_repair,
)
from sim.games.star_crashers.rules.repair import repairs_surely
from sim.games.star_crashers.rules.state import Table


@kernel
def best_repair(table: Table, mind: Mind, ship: Ship, to_beat: float) -> Action:
    """A repair that scores above `to_beat`, or else a pass."""
    weights = mind.style.weights
    if ship.damage > 0:
        chance = 1.0 if repairs_surely(table, ship) else repair_chance(mind, ship)
        score = (
            weights.repair + weights.repair_per_hit * ship.damage + weights.repair_chance * chance
        )
        if score + weights.repair_unarmed * (gun_dice(table.rules, ship) == 0) > to_beat:
            return act_on(Verb.REPAIR, ship, ship.id)
    if (
        ship.cargo > 0
        and has_cargo_to_repair(table, ship)
        and weights.repair_friend + weights.repair_chance > to_beat
    ):
        return act(Verb.REPAIR_CARGO, ship)
    if weights.repair_friend + weights.repair_chance * repair_chance(mind, ship) > to_beat:
        player = table.players[ship.seat]
        for index in range(player.ship_count):
            friend = table.ships[player.ships[index]]
            in_reach = can_interact(ship, friend) and adjacent(ship, friend)
            if is_crippled(friend) and in_reach and may_repair(ship, friend):
                return act_on(Verb.REPAIR, ship, friend.id)
    return act(Verb.PASS, ship)
