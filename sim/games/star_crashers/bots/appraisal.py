"""How `tactician` scores the blips that a ship could go for."""

from math import inf
from typing import NamedTuple

from sim.core.compiling import kernel
from sim.core.geometry import distance
from sim.games.star_crashers.bots.mind import Mind, Note
from sim.games.star_crashers.bots.survey import FAR, chart_friends, is_backed_up
from sim.games.star_crashers.bots.worth import (
    Prospect,
    prospect_of_piece,
    prospect_of_work,
    weigh_face_down,
)
from sim.games.star_crashers.rules.pieces import NOBODY, Blip, Ship, Status
from sim.games.star_crashers.rules.queries import actions_left
from sim.games.star_crashers.rules.state import ACTIONS_PER_TURN, ADJACENT, Scans, Table


class Errand(NamedTuple):
    blip: int
    score: float


class Trip(NamedTuple):
    """A ship's way to a blip."""

    sticks: float
    actions: int
    """Those that the ship has left this turn."""
    spare: int
    """Those left after the move that arrives. Below 0 if it does not arrive this turn."""


@kernel
def best_errand(table: Table, scans: Scans, mind: Mind, ship: Ship, anywhere: bool) -> Errand:
    """The blip with the best score. With `anywhere`, as from a black hole, distance is free."""
    weights = mind.style.weights
    if mind.charted_for != ship.id:
        chart_friends(table, mind, ship)
    weigh_face_down(table, mind, ship)
    per_stick = 0.0 if anywhere else 1.0 / table.rules.stick
    actions = actions_left(ship) - anywhere
    shyness = weights.own_ship_nearer + weights.spread_cargo * (ship.cargo > 0)
    best, top = NOBODY, -inf
    # Sums in place of branches: this is where the bot spends its time.
    for index in range(table.hidden_count):
        blip = table.blips[table.live[index]]
        note, trip = mind.notes[blip.id], trip_to(ship, blip, per_stick, actions)
        seen = scans.types[blip.id]
        score = mind.face_down_worth[mind.sorts[seen]] + mind.pay_worth[seen]
        score += worth_the_trip(mind, note, trip, shyness, weights.rival_first)
        score += weights.marker * blip.markers - weights.claimed * note.claims
        backed = is_backed_up(table, mind, note)
        score += (trip.spare >= 0) * (weights.flip_now + weights.backed_up * backed)
        score += (trip.spare > 0) * (weights.follow_up + note.second_flip)
        best = blip.id if score > top else best
        top = score if score > top else top
    for index in range(table.hidden_count, table.live_count):
        blip = table.blips[table.live[index]]
        if blip.status != Status.OPEN or blip.id == ship.trap:
            continue
        note, trip = mind.notes[blip.id], trip_to(ship, blip, per_stick, actions)
        score = worth_the_trip(
            mind, note, trip, shyness + weights.leave_to_friend, weights.rival_first_open
        )
        score += mind.pay_worth[blip.type] + weights.marker * blip.markers
        if blip.ship == NOBODY:
            score += worth_of_work(mind, note, trip, prospect_of_work(table, mind, ship, blip))
        else:
            prospect = prospect_of_piece(table, mind, ship, table.ships[blip.ship], blip)
            score += worth_of_fight(mind, note, trip, prospect)
        best = blip.id if score > top else best
        top = score if score > top else top
    return Errand(best, top)


@kernel
def trip_to(ship: Ship, blip: Blip, per_stick: float, actions: int) -> Trip:
    sticks = (distance(ship, blip) - ADJACENT) * per_stick
    return Trip(sticks, actions, actions - 1 - int(sticks))


@kernel
def worth_the_trip(mind: Mind, note: Note, trip: Trip, shyness: float, beaten: float) -> float:
    """The part of a score that depends on where the blip is, and on who else could get there."""
    weights, sticks = mind.style.weights, trip.sticks
    arrival = sticks + ACTIONS_PER_TURN - trip.actions
    cost = sticks + weights.whole_move * int(sticks)
    cost += weights.next_turn * up_to(sticks - trip.actions, FAR)
    cost += shyness * up_to(arrival + 1.0 - mind.chart.friend[note.row], FAR)
    cost += beaten * up_to(arrival - 1.0 - note.rival_distance, ACTIONS_PER_TURN)
    return note.appeal - cost


@kernel
def worth_of_work(mind: Mind, note: Note, trip: Trip, prospect: Prospect) -> float:
    """One success finishes the job, so a second try counts only if the first fails."""
    weights, must_move = mind.style.weights, trip.sticks > 0.0
    tries = trip.spare + (not must_move)
    now = (tries > 0) + (tries > 1) * (1.0 - prospect.chance)
    score = prospect.worth + weights.work_now * now * prospect.chance * prospect.credits
    return score - weights.approach * must_move - weights.shared * note.claims


@kernel
def worth_of_fight(mind: Mind, note: Note, trip: Trip, prospect: Prospect) -> float:
    """The move that arrives can be a ram, or give way to a shot."""
    weights, tries = mind.style.weights, max(0, trip.spare + 1)
    score = prospect.worth + weights.fight_now * tries * prospect.chance * prospect.credits
    return score - weights.shared_fight * note.claims


@kernel
def up_to(value: float, most: float) -> float:
    floored = value if value > 0.0 else 0.0
    return floored if floored < most else most + 0.0
