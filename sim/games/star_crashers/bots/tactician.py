"""`tactician`: weighs every errand by named, tuned weights, and uses every ability."""

from sim.engine.geometry import Point, at, distance, within

from ..rules.action import END_TURN, Action, Verb, act, act_at, act_on
from ..rules.dice import gun_dice, repair_dice
from ..rules.pieces import NOBODY, Blip, Encounter, Ship, Status, is_crippled, is_hostile
from ..rules.queries import actions_left, can_act, is_station_open
from ..rules.ranges import dock_for, move_length
from ..rules.state import ADJACENT, Scans, Table
from .appraisal import best_errand
from .chart import closeness
from .errands import approach_or_pass, beside, recover, work
from .exploring import should_scan, should_wait, with_best_mark
from .ferrying import as_passenger, drop_off_on_the_way, is_bound_far, worth_collecting
from .fighting import engage, hiding_place, should_hide
from .mind import Mind, head_for
from .survey import is_able, survey
from .using import settled
from .ventures import NO_VENTURE, best_repair, best_venture, has_ventures, undertake


def choose(table: Table, scans: Scans, mind: Mind) -> Action:
    index = next_to_act(table, scans, mind)
    return END_TURN if index == NOBODY else command(table, scans, mind, table.ships[index])


def next_to_act(table: Table, scans: Scans, mind: Mind) -> int:
    is_surveyed = (mind.surveyed == table.now.turn) & (mind.arrivals == table.now.arrivals)
    if not is_surveyed:
        survey(table, scans, mind)
        plan_order(table, mind)
    return next_in_order(table, mind) if table.now.acting == NOBODY else table.now.acting


def command(table: Table, scans: Scans, mind: Mind, ship: Ship) -> Action:
    index = ship.id
    action = act(Verb.PASS, ship)
    # An effect can trap a ship in mid-flight, or cripple it and leave it an action.
    flies_on = mind.en_route == index and is_able(ship)
    if not flies_on or table.blips[mind.heading[index]].status > Status.OPEN:
        mind.en_route = NOBODY
        head_for(mind, ship, NOBODY)
        action = plan(table, scans, mind, ship)
    if mind.heading[index] != NOBODY:
        action = pursue(table, scans, mind, ship, table.blips[mind.heading[index]])
    return settled(table, scans, mind, action)


def plan(table: Table, scans: Scans, mind: Mind, ship: Ship) -> Action:
    """Set the ship's heading to a blip, or else return something better to do."""
    weights = mind.style.weights
    if ship.carrier != NOBODY and (ship.damage > 0 or ship.trap != NOBODY or ship.deployed):
        return as_passenger(ship)
    if is_crippled(ship) and ship.trap == NOBODY:
        return recover(table, ship, weights.limp - weights.limp_per_die * (repair_dice(ship) - 1))
    errand = best_errand(table, scans, mind, ship, ship.trap != NOBODY)
    if ship.trap != NOBODY:
        return act_at(Verb.ESCAPE, ship, way_out(table, ship, errand.blip))
    if ship.carrier != NOBODY:
        rides_on = errand.score < weights.stay_aboard and is_bound_far(table, mind, ship)
        return act(Verb.PASS if rides_on else Verb.DEPLOY, ship)

    venture = best_venture(table, scans, mind, ship) if has_ventures(table, ship) else NO_VENTURE
    if actions_left(ship) > 0 and (ship.damage > 0 or mind.damaged_ships > 0):
        repair = best_repair(table, mind, ship, max(errand.score, venture.score))
        if repair.verb != Verb.PASS:
            return repair
    if venture.score > errand.score:
        return undertake(table, scans, mind, ship, venture)
    head_for(mind, ship, errand.blip)
    return act(Verb.PASS, ship)


def way_out(table: Table, ship: Ship, blip: int) -> Point:
    wants_home = (ship.emissaries > 0 or is_crippled(ship)) and is_station_open(table)
    if wants_home or blip == NOBODY:
        return dock_for(table, ship)
    return beside(table, table.blips[blip])


def pursue(table: Table, scans: Scans, mind: Mind, ship: Ship, blip: Blip) -> Action:
    weights, stick = mind.style.weights, table.rules.stick
    mind.en_route = NOBODY
    if ship.cargo < ship.berths and not within(ship, blip, weights.ferry_beyond * stick):
        passenger = worth_collecting(table, mind, ship, blip)
        if passenger != NOBODY:
            return act_on(Verb.COLLECT, ship, passenger)
    if ship.cargo > 0:
        drop_off = drop_off_on_the_way(table, mind, ship, blip)
        if drop_off.verb == Verb.DROP_OFF:
            return drop_off
    in_reach = is_in_reach(table, ship, blip)
    mind.en_route = ship.id if keeps_on(table, ship, blip) else NOBODY
    if table.rules.hiding and not in_reach and should_hide(table, mind, ship):
        spot = hiding_place(table, ship, at(blip))
        if spot != at(ship):
            return act_at(Verb.MOVE, ship, spot)
    if blip.ship != NOBODY and is_hostile(table.ships[blip.ship]):
        return engage(table, mind, ship, table.ships[blip.ship])
    if in_reach and should_scan(table, scans, mind, ship, blip):
        return act_on(Verb.SCAN, ship, blip.id)
    if in_reach and should_wait(table, scans, mind, ship, blip):
        mind.en_route = NOBODY
        return approach_or_pass(ship, at(blip))
    return with_best_mark(table, scans, mind, ship, work(table, scans, ship, blip))


def is_in_reach(table: Table, ship: Ship, blip: Blip) -> bool:
    return within(ship, blip, move_length(table.rules, ship) + ADJACENT)


def keeps_on(table: Table, ship: Ship, blip: Blip) -> bool:
    """Whether its next step towards the blip can teach it nothing, so that its plan will stand."""
    surprises = (blip.status == Status.FACE_DOWN) | (blip.encounter == Encounter.BLACK_HOLE)
    learns = surprises & is_in_reach(table, ship, blip)
    return (ship.berths == 0) & (actions_left(ship) > 1) & (not learns)


def plan_order(table: Table, mind: Mind) -> None:
    """Sort the ships by urgency. Equals keep their places in the fleet."""
    player = table.players[table.now.seat]
    mind.damaged_ships = 0
    for number in range(player.ship_count):
        ship = table.ships[player.ships[number]]
        mind.damaged_ships += ship.damage > 0
        place, urgency = number, urgency_of(table, mind, ship)
        while place > 0 and mind.urgency[place - 1] >= urgency:
            mind.to_act[place] = mind.to_act[place - 1]
            mind.urgency[place] = mind.urgency[place - 1]
            place -= 1
        mind.to_act[place], mind.urgency[place] = ship.id, urgency
    mind.waiting = player.ship_count


def urgency_of(table: Table, mind: Mind, ship: Ship) -> float:
    weights = mind.style.weights
    if ship.trap != NOBODY:
        return weights.first_trapped
    if is_crippled(ship):
        return weights.first_cripple
    urgency = weights.first_transport * (ship.berths > 0) + weights.first_scout * ship.scans
    urgency += weights.first_passenger * (ship.carrier != NOBODY)
    urgency += weights.first_gunner * gun_dice(table.rules, ship)
    if mind.heading[ship.id] == NOBODY:
        return urgency
    goal = table.blips[mind.heading[ship.id]]
    errand = weights.first_explorer * (goal.status == Status.FACE_DOWN)
    errand += weights.first_worker * (goal.status == Status.OPEN)
    return urgency + errand * closeness(distance(ship, goal) / table.rules.stick)


def put_first(mind: Mind, ship: int) -> None:
    """It keeps its old place too, which is passed over once it has acted."""
    mind.to_act[mind.waiting] = ship
    mind.waiting += 1


def next_in_order(table: Table, mind: Mind) -> int:
    while mind.waiting > 0:
        ship = table.ships[mind.to_act[mind.waiting - 1]]
        if can_act(ship):
            return ship.id
        mind.waiting -= 1
    return NOBODY
