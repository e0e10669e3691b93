"""The shortlist: `tactician`'s own choice for a ship, and the likely alternatives to it."""

from math import inf

from sim.engine.geometry import Point, at, distance_squared, within
from sim.engine.kernels import rare_kernel, separate_kernel
from sim.kit.bots.network import MOST_OPTIONS

from ...rules.action import NOWHERE, Action, Verb, act, act_at, act_fully, act_on, is_use
from ...rules.effect_records import When
from ...rules.effects.allowed import on_offer, use_of
from ...rules.effects.noting import listens
from ...rules.legal import is_legal, may_attack
from ...rules.pieces import NOBODY, Blip, Role, Ship, Status, is_crippled
from ...rules.queries import actions_left, can_act, can_scan, has_room_for, is_station_open
from ...rules.ranges import adjacent, aim_at, is_docked, move_length
from ...rules.state import Scans, Table
from .. import tactician
from ..appraisal import best_errand
from ..decision import Option
from ..effect_worth import worth_of_use
from ..errands import attack, beside, exit_in_reach, go_home, work, work_on
from ..exploring import with_best_mark
from ..fighting import best_party
from ..listing import is_in_storm
from ..mind import Mind, head_for
from ..tactician import is_in_reach
from ..using import as_action, best_use_of
from ..ventures import best_venture, has_ventures, undertake

HIDDEN_BLIPS, OPEN_BLIPS = 4, 3
"""The most that are listed, best first by `tactician`'s scores."""
HOPELESS = 5.0
"""A blip that scores so far below the best is listed only if it is the best of its sort."""
MARKS = 3
SHIPS, NEAR_SHIPS = 3, 2.5
"""The most that might act next, and the sticks from `tactician`'s choice within which they lie."""


def as_taken(option: Option) -> Action:
    return Action(option.verb, option.ship, option.target, option.extra, Point(option.x, option.y))


def adopt(table: Table, mind: Mind, option: Option) -> Action:
    head_for(mind, table.ships[option.ship], option.heading)
    mind.en_route = option.en_route
    return as_taken(option)


def list_ships(table: Table, mind: Mind) -> None:
    """`tactician`'s next, and then in its order those that are near enough for it to matter."""
    decision, first = mind.decision, table.ships[mind.to_act[mind.waiting - 1]]
    decision.count, decision.is_order = 0, True
    for place in range(mind.waiting - 1, -1, -1):
        ship = table.ships[mind.to_act[place]]
        is_near = within(ship, first, NEAR_SHIPS * table.rules.stick)
        decision.options[decision.count].ship = ship.id
        decision.count += can_act(ship) & is_near & (decision.count < SHIPS)


def list_actions(table: Table, scans: Scans, mind: Mind, ship: Ship) -> None:
    decision, flew_on = mind.decision, mind.en_route == ship.id
    was_bound_for = mind.heading[ship.id]
    decision.count, decision.is_order = 0, False
    own = tactician.command(table, scans, mind, ship)
    heading = mind.heading[ship.id]
    write(decision.options[0], own, heading, mind.en_route)
    decision.count = 1
    has_set_out = ship.actions_used > 0 and heading != NOBODY and heading == was_bound_for
    if has_set_out and ship.cargo == 0 and not is_in_reach(table, ship, table.blips[heading]):
        return  # it has learnt nothing since it chose
    head_for(mind, ship, NOBODY)
    # In these cases `tactician` has not scored the blips.
    if flew_on or is_crippled(ship) or ship.carrier != NOBODY:
        best_errand(table, scans, mind, ship, ship.trap != NOBODY)
    offer_alternatives(table, scans, mind, ship)


def offer_alternatives(table: Table, scans: Scans, mind: Mind, ship: Ship) -> None:
    if actions_left(ship) <= 1 or ship.carrier != NOBODY or table.hidden_count <= HIDDEN_BLIPS:
        offer(table, mind, act(Verb.PASS, ship), NOBODY + 0)
    if ship.damage > 0:
        offer(table, mind, act_on(Verb.REPAIR, ship, ship.id), NOBODY + 0)
    if listens(table.rules, When.ACTION + 0):
        offer_uses(table, scans, mind, ship)
    if ship.carrier != NOBODY:
        offer(table, mind, act(Verb.DEPLOY, ship), NOBODY + 0)
    elif ship.trap != NOBODY:
        offer_escapes(table, mind, ship)
    elif is_crippled(ship):
        offer_safety(table, mind, ship)
    else:
        offer_errands(table, scans, mind, ship)
        offer_ventures(table, scans, mind, ship)
        offer_help(table, mind, ship)


def write(option: Option, action: Action, heading: int, en_route: int) -> None:
    option.verb, option.ship, option.target = action.verb, action.ship, action.target
    option.extra, option.x, option.y = action.extra, action.spot.x, action.spot.y
    option.heading = option.blip = heading
    option.en_route, option.worth = en_route, 0.0


@separate_kernel
def offer(table: Table, mind: Mind, action: Action, heading: int) -> int:
    """List the action if it is legal and new. Returns its place, or `NOBODY`."""
    decision = mind.decision
    for place in range(decision.count):
        option = decision.options[place]
        if option.verb == action.verb and as_taken(option) == action:
            return place
    if decision.count == MOST_OPTIONS or not is_legal(table, action):
        return NOBODY
    ship = table.ships[action.ship]
    keeps_on = heading != NOBODY and tactician.keeps_on(table, ship, table.blips[heading])
    write(decision.options[decision.count], action, heading, ship.id if keeps_on else NOBODY)
    decision.count += 1
    return decision.count - 1


@separate_kernel
def offer_about(table: Table, mind: Mind, action: Action, heading: int, blip: int) -> None:
    place = offer(table, mind, action, heading)
    if place != NOBODY:
        mind.decision.options[place].blip = blip


def offer_worth(table: Table, mind: Mind, action: Action, worth: float) -> None:
    place = offer(table, mind, action, NOBODY + 0)
    if place != NOBODY:
        mind.decision.options[place].worth = worth


def next_best(table: Table, mind: Mind, ship: Ship, hidden: bool, after: int) -> int:
    """The face-down blip, or else the open one, that scores next below `after`; or `NOBODY`."""
    best, top = NOBODY, -inf
    limit = inf
    if after != NOBODY:
        limit, top = mind.notes[after].score, mind.best_score - HOPELESS
    first, end = (0, table.hidden_count) if hidden else (table.hidden_count, table.live_count)
    for index in range(first, end):
        blip = table.blips[table.live[index]]
        score = mind.notes[blip.id].score
        is_free = (blip.status <= Status.OPEN) & (blip.id != ship.trap)
        is_best = is_free & (top < score) & (score < limit)
        best, top = blip.id if is_best else best, score if is_best else top
    return best


@separate_kernel
def offer_errands(table: Table, scans: Scans, mind: Mind, ship: Ship) -> None:
    blip = NOBODY + 0
    for _ in range(min(OPEN_BLIPS, table.live_count - table.hidden_count)):
        blip = next_best(table, mind, ship, False, blip)
        if blip == NOBODY:
            break
        offer_work(table, scans, mind, ship, table.blips[blip])
    blip = NOBODY + 0
    for _ in range(min(HIDDEN_BLIPS, table.hidden_count)):
        blip = next_best(table, mind, ship, True, blip)
        if blip == NOBODY:
            break
        offer_exploring(table, scans, mind, ship, table.blips[blip])
    way_out = exit_in_reach(table, ship)
    if way_out != NOBODY:
        offer(table, mind, act_on(Verb.LEAVE, ship, way_out), way_out)


def offer_exploring(table: Table, scans: Scans, mind: Mind, ship: Ship, blip: Blip) -> None:
    offer(table, mind, act_on(Verb.FLIP, ship, blip.id), blip.id)
    if is_in_reach(table, ship, blip):
        if actions_left(ship) == 1 and not adjacent(ship, blip):
            offer(table, mind, act_at(Verb.APPROACH, ship, at(blip)), blip.id)
        if can_scan(ship) and scans.types[blip.id] == NOBODY:
            offer(table, mind, act_on(Verb.SCAN, ship, blip.id), blip.id)


def offer_work(table: Table, scans: Scans, mind: Mind, ship: Ship, blip: Blip) -> None:
    if blip.ship != NOBODY and may_attack(table, ship, table.ships[blip.ship]):
        offer_attacks(table, mind, ship, table.ships[blip.ship], blip.id)
        return
    action = with_best_mark(table, scans, mind, ship, work(table, scans, ship, blip))
    if action.verb == Verb.PICK_UP and action.extra != NOBODY:
        offer_marks(table, mind, ship, action)
    elif action.verb != Verb.PASS:
        offer(table, mind, action, blip.id)


def offer_attacks(table: Table, mind: Mind, ship: Ship, enemy: Ship, heading: int) -> None:
    aim = aim_at(table, ship, enemy)
    offer(table, mind, attack(table, Verb.SHOOT, ship, enemy), heading)
    offer(table, mind, attack(table, Verb.RAM, ship, enemy), heading)
    if not adjacent(ship, aim):
        offer(table, mind, act_at(Verb.APPROACH, ship, aim), heading)
    elif enemy.role == Role.DERELICT:
        party = best_party(mind, ship, enemy.dice)[0]
        offer(table, mind, work_on(table, ship, enemy, party), heading)


def offer_marks(table: Table, mind: Mind, ship: Ship, best: Action) -> None:
    """A Survivor's marker: where `tactician` would put it, or under a blip that it would go for."""
    offer_about(table, mind, best, best.target, best.extra)
    mark = NOBODY + 0
    for _ in range(MARKS):
        mark = next_best(table, mind, ship, True, mark)
        if mark == NOBODY:
            break
        action = act_fully(Verb.PICK_UP, ship, best.target, mark, NOWHERE)
        offer_about(table, mind, action, best.target, mark)


def offer_escapes(table: Table, mind: Mind, ship: Ship) -> None:
    if is_in_storm(table, ship):
        if mind.decision.options[0].verb != Verb.ESCAPE:
            offer(table, mind, act_at(Verb.ESCAPE, ship, at(ship)), NOBODY + 0)
        return
    for hidden in (True, False):
        blip = NOBODY + 0
        for _ in range(HIDDEN_BLIPS if hidden else OPEN_BLIPS):
            blip = next_best(table, mind, ship, hidden, blip)
            if blip == NOBODY:
                break
            action = act_at(Verb.ESCAPE, ship, beside(table, table.blips[blip]))
            offer_about(table, mind, action, NOBODY + 0, blip)


def offer_safety(table: Table, mind: Mind, ship: Ship) -> None:
    if not is_docked(table, ship):
        offer(table, mind, go_home(table, ship), NOBODY + 0)
    way_out = exit_in_reach(table, ship)
    if way_out != NOBODY:
        offer_about(table, mind, act_on(Verb.LEAVE, ship, way_out), NOBODY + 0, way_out)


def offer_ventures(table: Table, scans: Scans, mind: Mind, ship: Ship) -> None:
    if not has_ventures(table, ship):
        return
    venture = best_venture(table, scans, mind, ship)
    if venture.score > -inf:
        offer_worth(table, mind, undertake(table, scans, mind, ship, venture), venture.score)
    if table.ships[table.station].role == Role.HELD_STATION:
        offer_attacks(table, mind, ship, table.ships[table.station], NOBODY + 0)
    if ship.hulk != NOBODY:
        offer(table, mind, act(Verb.SELL, ship), NOBODY + 0)
    elif ship.emissaries > 0 and is_station_open(table):
        offer(table, mind, go_home(table, ship), NOBODY + 0)


def offer_help(table: Table, mind: Mind, ship: Ship) -> None:
    """Mending a friend beside it, or picking up the nearest that it has room for."""
    player, passenger = table.players[ship.seat], NOBODY
    reach = move_length(table.rules, ship)
    least = reach * reach
    for index in range(player.ship_count if mind.damaged_ships > 0 or ship.berths > 0 else 0):
        friend = table.ships[player.ships[index]]
        if friend.damage > 0 and friend.id != ship.id and adjacent(ship, friend):
            offer(table, mind, act_on(Verb.REPAIR, ship, friend.id), NOBODY + 0)
        squared = distance_squared(ship, friend)
        if squared < least and has_room_for(table, ship, friend) and not friend.deployed:
            passenger, least = friend.id, squared
    if passenger != NOBODY:
        offer(table, mind, act_on(Verb.COLLECT, ship, passenger), NOBODY + 0)
    if ship.cargo > 0:
        offer(table, mind, act(Verb.REPAIR_CARGO, ship), NOBODY + 0)


@rare_kernel
def offer_uses(table: Table, scans: Scans, mind: Mind, ship: Ship) -> None:
    """Each of a designer's effects that is at hand, on its best target."""
    own = mind.decision.options[0]
    if is_use(own.verb):
        own.worth = worth_of_use(table, scans, mind, use_of(ship, own.extra, own.target))
    for place in range(table.station, table.ship_count):
        number, offered = on_offer(table, ship, place)
        bearer, actions = table.ships[number], offered & table.rules.action_effects
        for index in range(table.rules.effect_count if actions and adjacent(ship, bearer) else 0):
            use = best_use_of(table, scans, mind, ship, bearer, index)
            if use.code != NOBODY:
                offer_worth(table, mind, as_action(table, ship, use.code, use.target), use.worth)
