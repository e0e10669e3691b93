"""Landing: how many drones to land now. Each takes a slot from both mother ships, so maybe few."""

from sim.engine.kernels import inlined_kernel

from ..options import SLOTS
from ..rules.pieces import MOTHER, SHIPS, SWEEPER
from ..rules.queries import is_active, place_of, pool_of
from ..rules.state import SEATS, Secrets, Table
from ..rules.track import furthest, halt, move_cost
from .mind import Mind, jitter
from .worth import WORST, heading

OUT_OF_REACH, UNSEEN = 1000, 1 << 30
SOFTNESS = 2.0
"""A forecast lead of so many points counts as half a sure win."""
NOISE = 0.1


def drones_to_land(table: Table, secrets: Secrets, mind: Mind, points: int, mine: int) -> int:
    """They are the first so many of the seat's `mind.queue`."""
    seat, weights = table.seat, mind.style.weights
    _queue_up(table, secrets, mind, seat, points, mine)
    ready = 0
    while ready < mind.queued[seat] and mind.due[seat * SHIPS + 1 + ready] == 0:
        ready += 1
    if ready == 0 or not table.teams[seat].ships[MOTHER].flying:
        return ready
    their_points = pool_of(table.rules, table.teams[1 - seat])
    _queue_up(table, secrets, mind, 1 - seat, their_points, table.teams[seat].mine)
    best, best_count = WORST, 0
    for count in range(ready + 1):
        for rest_wait in range(2):
            _schedule(table, mind, seat, count, rest_wait == 1)
            _schedule(table, mind, 1 - seat, SHIPS, False)
            if_rushed = _forecast_lead(table, mind)
            _schedule(table, mind, 1 - seat, 0, True)
            if_waited = _forecast_lead(table, mind)
            worth = if_waited + weights.expect_rush * (if_rushed - if_waited)
            worth += weights.wary * min(if_rushed, if_waited) + weights.haste * count
            worth += NOISE * jitter(mind)
            if worth > best:
                best, best_count = worth, count
    return best_count


def _queue_up(
    table: Table, secrets: Secrets, mind: Mind, seat: int, points: int, mine: int
) -> None:
    """Place 0 of a seat's row is its mother ship. Those that can land now come first."""
    rules, team, row = table.rules, table.teams[seat], seat * SHIPS
    count = 0
    for kind in range(SWEEPER, SHIPS):
        ship = team.ships[kind]
        if ship.flying:
            start = place_of(team, secrets, kind) if seat == table.seat else ship.space
            end = halt(rules, mine, kind, start, furthest(rules, team, kind, start, points))
            cost = move_cost(kind, start, rules.colony)
            cost += 0 if is_active(ship) and end == rules.colony else OUT_OF_REACH
            count += 1
            place = row + count
            while place > row + 1 and mind.costs[place - 1] > cost:
                mind.costs[place], mind.queue[place] = mind.costs[place - 1], mind.queue[place - 1]
                place -= 1
            mind.costs[place], mind.queue[place] = cost, kind
    mind.queued[seat] = count
    mother = team.ships[MOTHER]
    mind.due[row] = rules.trip[heading(table, seat)]
    slack = 0 if rules.leash_per_move else max(0, rules.colony - rules.leash - mother.space)
    leashed, total = (slack + rules.mother_speed - 1) // rules.mother_speed, 0
    for place in range(row + 1, row + 1 + count):
        total += mind.costs[place] % OUT_OF_REACH
        later = mind.costs[place] >= OUT_OF_REACH or total > points
        mind.due[place] = max(1, leashed, (total - 1) // rules.pool) if later else 0


def _schedule(table: Table, mind: Mind, seat: int, now: int, rest_wait: bool) -> None:
    """When each ship lands, if `now` drones may do so at once and the rest follow or wait."""
    row, flying = seat * SHIPS, table.teams[seat].ships[MOTHER].flying
    mind.times[row] = _time(table, seat, mind.due[row], 0) if flying else UNSEEN
    for place in range(1, SHIPS):
        rounds = mind.due[row + place]
        if place > now and flying:
            rounds = max(rounds, mind.due[row] + 1 if rest_wait else 1)
        queued = place <= mind.queued[seat]
        mind.times[row + place] = _time(table, seat, rounds, place) if queued else UNSEEN


@inlined_kernel
def _time(table: Table, seat: int, rounds: int, place: int) -> int:
    """A number that sorts landings into the order in which they take slots."""
    turn = (seat + table.first + rounds) & 1
    if place == 0:
        return 32 * rounds + 16 + (turn ^ int(table.rules.second_lands_first))
    if table.rules.landings_alternate:
        return 32 * rounds + SEATS * place + turn
    return 32 * rounds + SHIPS * (turn ^ int(table.rules.second_lands_first)) + place


def _forecast_lead(table: Table, mind: Mind) -> float:
    """From -1 to 1, by the lead in points that those landings would give."""
    lead = table.teams[table.seat].score - table.teams[1 - table.seat].score
    for ship in range(SLOTS):
        if mind.times[ship] != UNSEEN:
            place = table.landed
            for other in range(SLOTS):
                place += mind.times[other] < mind.times[ship]
            slot = table.rules.slot_values[place]
            points = 2 * slot if ship % SHIPS == 0 else slot // 2
            lead += points if ship // SHIPS == table.seat else -points
    return lead / (abs(lead) + SOFTNESS)
