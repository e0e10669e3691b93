"""How `tactician` scores the blips that a ship could go for."""

from math import inf, sqrt
from typing import NamedTuple

from sim.core.compiling import kernel, unchecked_kernel
from sim.core.geometry import distance, distance_squared, within
from sim.games.star_crashers.bots.mind import Mind, Note
from sim.games.star_crashers.bots.weights import Weights
from sim.games.star_crashers.bots.worth import worth_of_pay, worth_open, worth_seen
from sim.games.star_crashers.rules.pieces import NOBODY, Blip, Ship, Status
from sim.games.star_crashers.rules.queries import (
    actions_left,
    is_crippled,
    is_in_space,
)
from sim.games.star_crashers.rules.state import ADJACENT, Scans, Table

FAR = 3.0
"""Sticks beyond which one ship is as far off as another."""


class Errand(NamedTuple):
    blip: int
    score: float


@unchecked_kernel
def survey(table: Table, mind: Mind) -> None:
    """Note what stays much the same for a whole turn: who and what is near each blip."""
    weights, own_seat = mind.style.weights, table.now.seat
    for blip_type in range(0 if mind.surveyed else table.rules.blip_type_count):
        mind.face_down_worth[blip_type] = worth_seen(table, weights, blip_type) + worth_of_pay(
            table, weights, blip_type
        )
    mind.surveyed = table.now.turn
    mind.en_route = NOBODY
    mind.damaged_ships = 0
    own = sighted = sight_ships(table, mind, own_seat, 0)
    for seat in range(table.rules.players):
        if seat != own_seat:
            sighted = sight_ships(table, mind, seat, sighted)
    for index in range(table.live_count):
        blip = table.blips[table.live[index]]
        note = mind.notes[blip.id]
        note_distances(table, mind, blip, own, sighted)
        note.appeal = weights.rival_near * (1.0 - note.rival_distance / FAR)
        note.appeal += weights.cluster * hidden_neighbours(table, blip)
        if table.now.probe != NOBODY and within(
            blip, table.ships[table.now.probe], table.rules.stick
        ):
            note.appeal += weights.near_probe


@unchecked_kernel
def sight_ships(table: Table, mind: Mind, seat: int, sighted: int) -> int:
    """Add a player's free ships to the sightings, and return how many there now are."""
    player = table.players[seat]
    for number in range(player.ship_count):
        ship, sighting = table.ships[player.ships[number]], mind.sightings[sighted]
        mind.damaged_ships += (seat == table.now.seat) & (ship.damage > 0)
        sighting.id, sighting.x, sighting.y = ship.id, ship.x, ship.y
        sighted += is_in_space(ship) & (not is_crippled(ship))
    return sighted


@unchecked_kernel
def note_distances(table: Table, mind: Mind, blip: Blip, own: int, sighted: int) -> None:
    nearest, first, second, rival = NOBODY, inf, inf, inf
    for index in range(own):
        sighting = mind.sightings[index]
        ship, squared = sighting.id, distance_squared(sighting, blip)
        nearest = ship if squared < first else nearest
        second = lesser(second, greater(first, squared))
        first = lesser(first, squared)
    for index in range(own, sighted):
        rival = lesser(rival, distance_squared(mind.sightings[index], blip))
    note, per_stick = mind.notes[blip.id], 1.0 / table.rules.stick
    note.nearest_own = nearest
    note.nearest_distance = sqrt(first) * per_stick
    note.second_distance = sqrt(second) * per_stick
    note.rival_distance = lesser(FAR, sqrt(rival) * per_stick)


@kernel
def lesser(a: float, b: float) -> float:
    """One instruction, where `min` takes several to mind NaNs."""
    return a if a < b else b


@kernel
def greater(a: float, b: float) -> float:
    return a if a > b else b


@unchecked_kernel
def hidden_neighbours(table: Table, blip: Blip) -> int:
    count = -1 if blip.status == Status.FACE_DOWN else 0
    for index in range(table.hidden_count):
        count += within(blip, table.blips[table.live[index]], table.rules.stick + ADJACENT)
    return count


@unchecked_kernel
def best_errand(table: Table, scans: Scans, mind: Mind, ship: Ship, anywhere: bool) -> Errand:
    """The blip with the best score. With `anywhere`, as from a black hole, distance is free."""
    weights = mind.style.weights
    per_stick = 0.0 if anywhere else 1.0 / table.rules.stick
    spare_actions = actions_left(ship) - 1.0
    mind.face_down_worth[NOBODY] = weights.unknown_per_die * (ship.hull - ship.damage - 1)
    best, top = NOBODY, -inf
    # Two loops, and sums in place of branches: this is where the bot spends its time.
    for index in range(table.hidden_count):
        blip = table.blips[table.live[index]]
        note, seen = mind.notes[blip.id], scans.types[blip.id]
        sticks = (distance(ship, blip) - ADJACENT) * per_stick
        score = mind.face_down_worth[seen] - weights.claimed * note.claims
        score -= weights.arrives_late * ((spare_actions <= sticks) & (sticks < spare_actions + 1.0))
        score += worth_the_trip(weights, note, ship, blip, sticks)
        best = blip.id if score > top else best
        top = greater(score, top)
    for index in range(table.hidden_count, table.live_count):
        blip = table.blips[table.live[index]]
        if blip.status == Status.OPEN and blip.id != ship.trap:
            note = mind.notes[blip.id]
            sticks = (distance(ship, blip) - ADJACENT) * per_stick
            score = worth_open(table, mind, ship, blip) - weights.shared * note.claims
            score += worth_of_pay(table, weights, blip.type)
            score -= weights.approach * ((sticks > 0.0) & (blip.ship == NOBODY))
            score += worth_the_trip(weights, note, ship, blip, sticks)
            best = blip.id if score > top else best
            top = greater(score, top)
    return Errand(best, top)


@kernel
def worth_the_trip(weights: Weights, note: Note, ship: Ship, blip: Blip, sticks: float) -> float:
    """The part of a score that depends on where the blip is, and not on what it is."""
    nearest, second = note.nearest_distance, note.second_distance
    behind = greater(sticks + 1.0 - (second if note.nearest_own == ship.id else nearest), 0.0)
    cost = sticks + weights.whole_move * int(sticks) + weights.own_ship_nearer * behind
    return note.appeal + weights.marker * blip.markers - cost
