"""Appraisal: how `tactician` scores the blips that a ship could go for."""

from math import inf
from typing import NamedTuple

from sim.engine.geometry import Point, at

from ..rules.pieces import ACTIONS_PER_TURN, NOBODY, Blip, Encounter, Ship, Status
from ..rules.queries import actions_left
from ..rules.ranges import full_move
from ..rules.state import Scans, Table
from .chart import FAR, Chart, in_sticks, squared_to, up_to, whole
from .mind import Mind, Note
from .survey import chart_friends, is_backed_up
from .using import chance_to_clear
from .weights import Weights
from .worth import Prospect, prospect_of_piece, prospect_of_work, weigh_face_down


class Errand(NamedTuple):
    blip: int
    score: float


class Start(NamedTuple):
    """What all of a ship's possible trips have in common."""

    spot: Point
    actions: float
    """Those that the ship has left this turn."""
    pace: float
    """1, or 0 if distance is free."""
    per_stick: float
    """A stick here is one move of this ship's."""
    shyness: float
    """Of blips that another own ship is nearer to."""
    elbow_room: float
    whole_move: float
    next_turn: float


class Trip(NamedTuple):
    """A ship's way to a blip."""

    sticks: float
    spare: float
    """The actions left after the move that arrives. Below 0 if it does not arrive this turn."""
    behind_friend: float
    behind_rival: float
    worth: float


def best_errand(table: Table, scans: Scans, mind: Mind, ship: Ship, anywhere: bool) -> Errand:
    """The blip with the best score. With `anywhere`, as from a black hole, distance is free."""
    if mind.charted_for != ship.id:
        chart_friends(table, mind, ship)
    start = start_of(table, mind.style.weights, ship, anywhere)
    plot_trips(mind.chart, mind.style.weights, start, table.rules.stick)
    best, top = best_face_down(table, scans, mind, ship)
    for index in range(table.hidden_count, table.live_count):
        blip = table.blips[table.live[index]]
        if blip.status == Status.OPEN and blip.id != ship.trap:
            mind.notes[blip.id].score = score = score_face_up(table, mind, ship, blip)
            best = blip.id if score > top else best
            top = score if score > top else top
    mind.best_score = top
    return Errand(best, top)


def start_of(table: Table, weights: Weights, ship: Ship, anywhere: bool) -> Start:
    return Start(
        at(ship),
        float(actions_left(ship) - anywhere),
        1.0 - anywhere,
        1.0 / full_move(table.rules, ship),
        weights.own_ship_nearer + weights.spread_cargo * (ship.cargo > 0),
        weights.elbow_room,
        weights.whole_move,
        weights.next_turn,
    )


def best_face_down(table: Table, scans: Scans, mind: Mind, ship: Ship) -> Errand:
    weights, chart = mind.style.weights, mind.chart
    best, top = NOBODY, -inf
    if table.hidden_count == 0:
        return Errand(best, top)
    unseen_worth = weigh_face_down(table, mind, ship)
    for index in range(table.hidden_count):
        blip = table.blips[table.live[index]]
        note, seen = mind.notes[blip.id], scans.types[blip.id]
        score = unseen_worth
        if seen != NOBODY:
            score = mind.seen_worth[mind.sorts[seen]] + mind.pay_worth[seen]
        score += weights.marker * blip.markers - weights.claimed * note.claims
        note.score = score = score + chart.exploring[note.row]
        best = blip.id if score > top else best
        top = score if score > top else top
    return Errand(best, top)


def plot_trips(chart: Chart, weights: Weights, start: Start, stick: float) -> None:
    flip_now, backed_up, rival_first = weights.flip_now, weights.backed_up, weights.rival_first
    for row in range(chart.rows):
        trip = trip_to(chart, row, start)
        flip = (flip_now + backed_up * is_backed_up(chart, row, stick)) * (trip.spare >= 0.0)
        chart.exploring[row] = trip.worth + flip - rival_first * trip.behind_rival
        chart.sticks[row], chart.spare[row], chart.worth[row] = trip.sticks, trip.spare, trip.worth
        chart.behind_friend[row], chart.behind_rival[row] = trip.behind_friend, trip.behind_rival


def score_face_up(table: Table, mind: Mind, ship: Ship, blip: Blip) -> float:
    weights, note = mind.style.weights, mind.notes[blip.id]
    chart, row = mind.chart, note.row
    behind = chart.behind_friend[row], chart.behind_rival[row]
    trip = Trip(chart.sticks[row], chart.spare[row], behind[0], behind[1], chart.worth[row])
    score = trip.worth + mind.pay_worth[blip.type] + weights.marker * blip.markers
    score -= weights.leave_to_friend * trip.behind_friend
    score -= weights.rival_first_open * trip.behind_rival
    prospect = prospect_of(table, mind, ship, blip)
    if blip.ship == NOBODY or blip.encounter == Encounter.BLANK:
        return score + worth_of_work(mind, note, trip, prospect)
    return score + worth_of_fight(mind, note, trip, prospect)


def prospect_of(table: Table, mind: Mind, ship: Ship, blip: Blip) -> Prospect:
    if blip.ship == NOBODY:
        return prospect_of_work(table, mind, ship, blip)
    if blip.encounter == Encounter.BLANK:
        return prospect_of_clearing(table, mind, ship, blip)
    if table.ships[blip.ship].cloaks > 0:
        return Prospect(-inf, 0.0, 0.0)
    return prospect_of_piece(table, mind, ship, table.ships[blip.ship], blip)


def prospect_of_clearing(table: Table, mind: Mind, ship: Ship, blip: Blip) -> Prospect:
    """A designer's blip that needs work is weighed as salvage is."""
    weights, chance = mind.style.weights, chance_to_clear(table, mind, ship, table.ships[blip.ship])
    worth = weights.salvage + weights.work_chance * chance if chance > 0.0 else -inf
    return Prospect(worth, chance, table.rules.blip_types[blip.type].worth + blip.markers)


def trip_to(chart: Chart, row: int, start: Start) -> Trip:
    sticks = in_sticks(squared_to(chart, row, start.spot), start.per_stick) * start.pace
    moves, arrival = whole(sticks), sticks + ACTIONS_PER_TURN - start.actions
    friend_sticks = in_sticks(chart.friend[row], start.per_stick)
    behind_friend = up_to(arrival + start.elbow_room - friend_sticks, FAR)
    behind_rival = up_to(arrival - 1.0 - chart.rival_sticks[row], float(ACTIONS_PER_TURN))
    cost = sticks + start.whole_move * moves + start.shyness * behind_friend
    cost += start.next_turn * up_to(sticks - start.actions, FAR)
    spare = start.actions - 1.0 - moves
    return Trip(sticks, spare, behind_friend, behind_rival, chart.appeal[row] - cost)


def worth_of_work(mind: Mind, note: Note, trip: Trip, prospect: Prospect) -> float:
    """One success finishes the job, so a second try counts only if the first fails."""
    weights, must_move = mind.style.weights, trip.sticks > 0.0
    tries = trip.spare + (not must_move)
    now = (tries > 0.0) + (tries > 1.0) * (1.0 - prospect.chance)
    score = prospect.worth + weights.work_now * now * prospect.chance * prospect.credits
    return score - weights.approach * must_move - weights.shared * note.claims


def worth_of_fight(mind: Mind, note: Note, trip: Trip, prospect: Prospect) -> float:
    """The move that arrives can be a ram, or give way to a shot."""
    weights, tries = mind.style.weights, up_to(trip.spare + 1.0, float(ACTIONS_PER_TURN))
    score = prospect.worth + weights.fight_now * tries * prospect.chance * prospect.credits
    return score - weights.shared_fight * note.claims
