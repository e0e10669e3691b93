"""When `tactician` stops to repair its own ships."""

from sim.core.compiling import unchecked_kernel
from sim.games.star_crashers.bots.mind import Mind
from sim.games.star_crashers.bots.worth import repair_chance
from sim.games.star_crashers.rules.action import Action, Verb, act, act_on
from sim.games.star_crashers.rules.legal import has_damaged_cargo
from sim.games.star_crashers.rules.pieces import Ship
from sim.games.star_crashers.rules.queries import (
    adjacent,
    can_interact,
    gun_dice,
    is_crippled,
)
from sim.games.star_crashers.rules.repair import repairs_surely
from sim.games.star_crashers.rules.state import Table


@unchecked_kernel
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
        and has_damaged_cargo(table, ship)
        and weights.repair_friend + weights.repair_chance > to_beat
    ):
        return act(Verb.REPAIR_CARGO, ship)
    if weights.repair_friend + weights.repair_chance * repair_chance(mind, ship) > to_beat:
        player = table.players[ship.seat]
        for index in range(player.ship_count):
            friend = table.ships[player.ships[index]]
            if is_crippled(friend) and can_interact(ship, friend) and adjacent(ship, friend):
                return act_on(Verb.REPAIR, ship, friend.id)
    return act(Verb.PASS, ship)
