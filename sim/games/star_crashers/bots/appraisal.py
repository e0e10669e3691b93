"""How `tactician` scores the blips that a ship could go for."""

from math import inf, sqrt
from typing import NamedTuple

from sim.core.compiling import kernel
from sim.core.geometry import at, distance, distance_squared, within
from sim.games.star_crashers.bots.errands import ram_odds, shot_odds, sticks_from_home
from sim.games.star_crashers.bots.mind import Mind, pool_index
from sim.games.star_crashers.bots.weights import Weights
from sim.games.star_crashers.rules.pieces import NOBODY, Blip, Encounter, Role, Ship, Status
from sim.games.star_crashers.rules.queries import (
    actions_left,
    escape_dice,
    gun_dice,
    is_crippled,
    repair_dice,
)
from sim.games.star_crashers.rules.state import ADJACENT, Scans, Table

FAR = 3.0
"""Sticks beyond which one ship is as far off as another."""


class Errand(NamedTuple):
    blip: int
    score: float


@kernel
def survey(table: Table, mind: Mind) -> None:
    """Note what stays much the same for a whole turn: who and what is near each blip."""
    weights, stick = mind.style.weights, table.rules.stick
    mind.surveyed = table.now.turn
    mind.en_route = NOBODY
    for index in range(table.live_count):
        note = mind.notes[table.live[index]]
        note.nearest_own = NOBODY
        note.rival_distance = note.nearest_distance = note.second_distance = inf
    mind.damaged_ships = 0
    for seat in range(table.rules.players):
        player = table.players[seat]
        for number in range(player.ship_count):
            ship = table.ships[player.ships[number]]
            mind.damaged_ships += (seat == table.now.seat) & (ship.damage > 0)
            if not is_crippled(ship) and ship.trap == NOBODY and ship.carrier == NOBODY:
                note_distances(table, mind, ship)
    for index in range(table.live_count):
        blip = table.blips[table.live[index]]
        note = mind.notes[blip.id]
        note.rival_distance = min(FAR, sqrt(note.rival_distance) / stick)
        note.nearest_distance = sqrt(note.nearest_distance) / stick
        note.second_distance = sqrt(note.second_distance) / stick
        note.appeal = weights.rival_near * (1.0 - note.rival_distance / FAR)
        note.appeal += weights.cluster * hidden_neighbours(table, blip)


@kernel
def note_distances(table: Table, mind: Mind, ship: Ship) -> None:
    """Squared, until `survey` takes their roots."""
    own = ship.seat == table.now.seat
    for index in range(table.live_count):
        blip = table.live[index]
        note, squared = mind.notes[blip], distance_squared(ship, table.blips[blip])
        if own:
            note.nearest_own = ship.id if squared < note.nearest_distance else note.nearest_own
            note.second_distance = min(note.second_distance, max(squared, note.nearest_distance))
            note.nearest_distance = min(note.nearest_distance, squared)
        else:
            note.rival_distance = min(note.rival_distance, squared)


@kernel
def hidden_neighbours(table: Table, blip: Blip) -> int:
    count = -(blip.status == Status.FACE_DOWN + 0)
    for index in range(table.live_count):
        other = table.blips[table.live[index]]
        count += (other.status == Status.FACE_DOWN) & within(
            blip, other, table.rules.stick + ADJACENT
        )
    return count


@kernel
def best_errand(table: Table, scans: Scans, mind: Mind, ship: Ship, anywhere: bool) -> Errand:
    """The blip with the best score. With `anywhere`, as from a black hole, distance is free."""
    weights = mind.style.weights
    per_stick = 0.0 if anywhere else 1.0 / table.rules.stick
    spare_actions = actions_left(ship) - 1
    unknown = weights.unknown_per_die * (ship.hull - ship.damage - 1)
    best, top = NOBODY, -inf
    for index in range(table.live_count):
        blip = table.blips[table.live[index]]
        note = mind.notes[blip.id]
        sticks = max(0.0, distance(ship, blip) - ADJACENT) * per_stick
        moves = int(sticks)
        if blip.status == Status.FACE_DOWN:
            seen = scans.types[blip.id]
            worth = unknown if seen == NOBODY else worth_seen(table, weights, seen)
            worth -= weights.claimed * note.claims + weights.arrives_late * (moves == spare_actions)
        elif blip.status == Status.OPEN and blip.id != ship.trap:
            worth = worth_open(table, mind, ship, blip) - weights.shared * note.claims
            moves += (sticks > 0.0) & (blip.ship == NOBODY)
        else:
            continue
        other = note.second_distance if note.nearest_own == ship.id else note.nearest_distance
        score = worth + note.appeal + weights.marker * blip.markers - sticks
        score -= weights.whole_move * moves + weights.own_ship_nearer * max(0.0, sticks + 1 - other)
        if score > top:
            best, top = blip.id, score
    return Errand(best, top)


@kernel
def worth_seen(table: Table, weights: Weights, blip_type: int) -> float:
    encounter = table.rules.blip_types[blip_type].encounter
    if encounter == Encounter.BLACK_HOLE or encounter == Encounter.RAYSTORM:
        return weights.seen_trap
    if encounter == Encounter.EMISSARY or encounter == Encounter.SURVIVOR:
        return weights.seen_passenger
    if encounter == Encounter.METEORS:
        return weights.seen_meteors
    return weights.seen_salvage if encounter == Encounter.SALVAGE else weights.seen_enemy


@kernel
def worth_open(table: Table, mind: Mind, ship: Ship, blip: Blip) -> float:
    weights = mind.style.weights
    if blip.ship != NOBODY:
        return worth_fighting(table, mind, ship, table.ships[blip.ship])
    if blip.encounter == Encounter.EMISSARY:
        return weights.emissary - weights.homeward * sticks_from_home(table, at(blip))
    if blip.encounter == Encounter.SURVIVOR:
        return weights.survivor
    if blip.encounter == Encounter.BLACK_HOLE:
        chance = mind.lore.escape[pool_index(escape_dice(ship), ship.rerolls.escape)]
        return weights.black_hole + weights.work_chance * chance
    kind = weights.salvage if blip.encounter == Encounter.SALVAGE else weights.raystorm
    return kind + weights.work_chance * repair_chance(mind, ship)


@kernel
def repair_chance(mind: Mind, ship: Ship) -> float:
    return mind.lore.repair[pool_index(repair_dice(ship), ship.rerolls.repair)]


@kernel
def worth_fighting(table: Table, mind: Mind, ship: Ship, enemy: Ship) -> float:
    weights = mind.style.weights
    dice = gun_dice(table.rules, ship)
    chance = shot_odds(mind.lore, ship, dice, enemy).win if dice > 0 else 0.0
    if not ship.rammed:
        chance = max(chance, ram_odds(mind.lore, table.rules, ship, enemy).win)
    worth = weights.hit_chance * chance + weights.loot * enemy.loot
    worth += weights.last_hit * (enemy.hull - enemy.damage == 1)
    if enemy.role == Role.MINES:
        return worth + weights.mines
    return worth + (weights.leviathan if enemy.role == Role.LEVIATHAN else weights.pirate)
