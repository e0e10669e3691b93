"""How `tactician` scores the blips that a ship could go for."""

from math import inf
from typing import NamedTuple

from sim.core.compiling import kernel
from sim.core.geometry import distance
from sim.games.star_crashers.bots.mind import Mind, Note
from sim.games.star_crashers.bots.survey import greater
from sim.games.star_crashers.bots.weights import Weights
from sim.games.star_crashers.bots.worth import weigh_work, worth_of_pay, worth_of_piece
from sim.games.star_crashers.rules.pieces import NOBODY, Ship, Status
from sim.games.star_crashers.rules.queries import (
    actions_left,
)
from sim.games.star_crashers.rules.state import ADJACENT, Scans, Table

ROUNDING = 1e-6


class Errand(NamedTuple):
    blip: int
    score: float


@kernel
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
        score += worth_the_trip(weights, note, sticks)
        best = blip.id if score > top else best
        top = score if score > top else top
    weigh_work(table, mind, ship)
    for index in range(table.hidden_count, table.live_count):
        blip = table.blips[table.live[index]]
        note, sticks = mind.notes[blip.id], (distance(ship, blip) - ADJACENT) * per_stick
        score = worth_the_trip(weights, note, sticks) - weights.shared * note.claims
        score += worth_of_pay(table, weights, blip.type)
        if blip.ship == NOBODY:
            score += mind.work_worth[blip.encounter] - (weights.approach if sticks > 0.0 else 0.0)
        elif blip.status == Status.OPEN:
            score += worth_of_piece(table, mind, ship, table.ships[blip.ship])
        else:
            continue
        score = -inf if blip.id == ship.trap else score
        best = blip.id if score > top else best
        top = score if score > top else top
    return Errand(best, top)


@kernel
def worth_the_trip(weights: Weights, note: Note, sticks: float) -> float:
    """The part of a score that depends on where the blip is, and not on what it is."""
    # The nearest own ship is measured against the second nearest, and the rest against it.
    nearest, second = note.nearest_distance, note.second_distance
    other = second if sticks < nearest + ROUNDING else nearest
    behind = greater(sticks + 1.0 - other, 0.0)
    cost = sticks + weights.whole_move * int(sticks) + weights.own_ship_nearer * behind
    return note.appeal - cost
