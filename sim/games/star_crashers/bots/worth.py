"""What each kind of blip is worth to a ship of `tactician`'s, wherever it lies."""

from math import inf

from sim.core.compiling import kernel
from sim.games.star_crashers.bots.errands import ram_odds, shot_odds
from sim.games.star_crashers.bots.mind import Chances, Mind, contest, pool_index
from sim.games.star_crashers.bots.weights import Weights
from sim.games.star_crashers.rules.blips.derelict import boarding_dice
from sim.games.star_crashers.rules.pieces import NOBODY, Encounter, Role, Ship
from sim.games.star_crashers.rules.queries import (
    escape_dice,
    gun_dice,
    has_ram_left,
    repair_dice,
    same_team,
)
from sim.games.star_crashers.rules.scenarios.wrecks import can_activate
from sim.games.star_crashers.rules.state import Table


@kernel
def worth_seen(table: Table, weights: Weights, blip_type: int) -> float:
    encounter = table.rules.blip_types[blip_type].encounter
    if encounter == Encounter.BLACK_HOLE or encounter == Encounter.RAYSTORM:
        return weights.seen_trap
    if encounter == Encounter.EMISSARY or encounter == Encounter.SURVIVOR:
        return weights.seen_passenger
    if encounter == Encounter.METEORS:
        return weights.seen_meteors
    if encounter == Encounter.PROBE or encounter == Encounter.EXIT:
        return weights.seen_meteors
    hulk = encounter == Encounter.DERELICT or encounter == Encounter.WRECK
    return weights.seen_salvage if hulk or encounter == Encounter.SALVAGE else weights.seen_enemy


@kernel
def worth_of_pay(table: Table, weights: Weights, blip_type: int) -> float:
    return weights.pay * (table.rules.blip_types[blip_type].pays - 1)


@kernel
def weigh_work(table: Table, mind: Mind, ship: Ship) -> None:
    """Note what each kind of face-up blip that has no piece on it is worth to this ship."""
    weights, worth = mind.style.weights, mind.work_worth
    repairing = weights.work_chance * repair_chance(mind, ship)
    escaping = mind.lore.escape[pool_index(escape_dice(ship), ship.rerolls.escape)]
    laden = ship.cargo + ship.emissaries + 2 * (ship.hulk != NOBODY)
    leaving = weights.leave_laden * laden - weights.leave_early * table.hidden_count
    worth[Encounter.BLACK_HOLE.value] = weights.black_hole + weights.work_chance * escaping
    worth[Encounter.RAYSTORM.value] = weights.raystorm + repairing
    worth[Encounter.SALVAGE.value] = weights.salvage + repairing
    worth[Encounter.EMISSARY.value] = weights.emissary
    worth[Encounter.SURVIVOR.value] = weights.survivor
    worth[Encounter.EXIT.value] = weights.leave + leaving


@kernel
def repair_chance(mind: Mind, ship: Ship) -> float:
    return mind.lore.repair[pool_index(repair_dice(ship), ship.rerolls.repair)]


@kernel
def worth_of_piece(table: Table, mind: Mind, ship: Ship, piece: Ship) -> float:
    weights, role = mind.style.weights, piece.role
    if role == Role.WRECK:
        if piece.seat != NOBODY and not same_team(table, ship.seat, piece.seat):
            return -inf
        return weights.wreck + weights.work_chance * (
            1.0 if can_activate(piece) else repair_chance(mind, ship)
        )
    if role == Role.DERELICT:
        return (
            weights.derelict
            + weights.hit_chance * boarding_odds(mind, ship, ship.dice, piece.dice).win
        )
    worth = worth_attacking(table, mind, ship, piece) + weights.loot * piece.loot
    if role == Role.PIRATE:
        return worth + weights.pirate
    if role == Role.MINES:
        return worth + weights.mines
    if role == Role.LEVIATHAN:
        return worth + weights.leviathan
    return worth + (weights.comet if role == Role.COMET else weights.taken_ship)


@kernel
def worth_attacking(table: Table, mind: Mind, ship: Ship, target: Ship) -> float:
    weights = mind.style.weights
    dice = gun_dice(table.rules, ship)
    chance = shot_odds(mind.lore, ship, dice, target).win if dice > 0 else 0.0
    if has_ram_left(ship):
        chance = max(chance, ram_odds(mind.lore, table.rules, ship, target).win)
    return weights.hit_chance * chance + weights.last_hit * (target.hull - target.damage == 1)


@kernel
def boarding_odds(mind: Mind, ship: Ship, party: int, resistance: int) -> Chances:
    boarders = pool_index(boarding_dice(ship, party), ship.rerolls.shoot)
    return contest(mind.lore, boarders, pool_index(resistance, False))
