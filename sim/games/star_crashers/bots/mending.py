"""When `tactician` stops to repair its own ships."""

from sim.engine.compiling import kernel

from ..rules.action import Action, Verb, act, act_on
from ..rules.legal import has_cargo_to_repair
from ..rules.pieces import Ship
from ..rules.queries import adjacent, can_interact, gun_dice, is_crippled, may_repair
from ..rules.repair import repairs_surely
from ..rules.state import Table
from .mind import Mind
from .worth import game_left, repair_chance


@kernel
def best_repair(table: Table, mind: Mind, ship: Ship, to_beat: float) -> Action:
    """A repair that scores above `to_beat`, or else a pass."""
    weights = mind.style.weights
    # A repair pays only in what the ship goes on to do.
    to_beat += weights.repair_late * (1.0 - game_left(table))
    if ship.damage > 0:
        chance = 1.0 if repairs_surely(table, ship) else repair_chance(mind, ship)
        score = (
            weights.repair + weights.repair_per_hit * ship.damage + weights.repair_chance * chance
        )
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
