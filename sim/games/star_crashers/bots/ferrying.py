"""Ferrying: how `tactician` uses its transports."""

from sim.engine.geometry import at, distance, in_sight, towards, within

from ..rules.action import Action, Verb, act, act_fully, act_on
from ..rules.pieces import NOBODY, Blip, Ship, Status, is_crippled
from ..rules.queries import actions_left, can_act, can_deploy, has_room_for
from ..rules.ranges import move_length
from ..rules.state import ADJACENT, Table
from .mind import Mind


def as_passenger(ship: Ship) -> Action:
    if ship.damage > 0 and actions_left(ship) > 0:
        return act_on(Verb.REPAIR, ship, ship.id)
    return act(Verb.DEPLOY if can_deploy(ship) else Verb.PASS, ship)


def is_bound_far(table: Table, mind: Mind, passenger: Ship) -> bool:
    """Whether its transport has acted, and still has some way to go."""
    transport = table.ships[passenger.carrier]
    if not transport.finished or is_crippled(transport) or mind.heading[transport.id] == NOBODY:
        return False
    return not is_busy(table, mind, transport)


def worth_collecting(table: Table, mind: Mind, transport: Ship, blip: Blip) -> int:
    """An own small ship on the way that has nothing to do where it is; or `NOBODY`."""
    player = table.players[transport.seat]
    weights, direct = mind.style.weights, distance(transport, blip)
    for index in range(player.ship_count):
        ship = table.ships[player.ships[index]]
        if not has_room_for(table, transport, ship) or ship.deployed or ship.emissaries > 0:
            continue
        there = distance(transport, ship)
        detour = weights.ferry_detour + weights.ferry_damaged * (ship.damage > 0)
        longest = direct + (detour - weights.ferry_spent * ship.finished) * table.rules.stick
        in_reach = there < move_length(table.rules, transport)
        on_the_way = in_reach and there + distance(ship, blip) < longest
        if on_the_way and (ship.damage > 0 or not is_busy(table, mind, ship)):
            return ship.id
    return NOBODY


def is_busy(table: Table, mind: Mind, ship: Ship) -> bool:
    if mind.heading[ship.id] == NOBODY:
        return False
    blip = table.blips[mind.heading[ship.id]]
    return blip.status <= Status.OPEN and within(ship, blip, table.rules.stick + ADJACENT)


def drop_off_on_the_way(table: Table, mind: Mind, transport: Ship, goal: Blip) -> Action:
    """Set a passenger down in mid-move, abreast of a blip that the transport would carry it past.
    Returns a pass if there is none."""
    passenger = fresh_passenger(table, transport)
    start, away = at(transport), distance(transport, goal)
    length = min(move_length(table.rules, transport), away - ADJACENT)
    action = act(Verb.PASS, transport)
    if passenger == NOBODY or length <= 2 * ADJACENT or not in_sight(table.space, start, at(goal)):
        return action
    end = towards(start, at(goal), length)
    most = mind.style.weights.drop_off_gain * table.rules.stick
    for index in range(table.hidden_count):
        blip = table.blips[table.live[index]]
        along = (blip.x - start.x) * (goal.x - start.x) + (blip.y - start.y) * (goal.y - start.y)
        if ADJACENT * away < along < length * away and mind.notes[blip.id].claims == 0:
            spot = towards(start, at(goal), along / away)
            gain = distance(end, blip) - distance(spot, blip)
            if gain > most and within(spot, blip, table.rules.stick):
                most, action = gain, act_fully(Verb.DROP_OFF, transport, passenger, NOBODY, spot)
    return action


def fresh_passenger(table: Table, transport: Ship) -> int:
    player = table.players[transport.seat]
    for index in range(player.ship_count):
        ship = table.ships[player.ships[index]]
        if ship.carrier == transport.id and can_deploy(ship) and can_act(ship) and ship.damage == 0:
            return ship.id
    return NOBODY
