"""`tactician`: weighs every errand by named, tuned weights, and uses every ability."""

from math import inf

from sim.core.compiling import kernel
from sim.core.geometry import Point, at, distance, within
from sim.games.star_crashers.bots.appraisal import best_errand, repair_chance, survey
from sim.games.star_crashers.bots.errands import (
    beside,
    go_home,
    ram_odds,
    recover,
    shot_odds,
    sticks_from_home,
    work,
)
from sim.games.star_crashers.bots.mind import Mind, head_for
from sim.games.star_crashers.rules.action import Action, Verb, act, act_at, act_on, end_turn
from sim.games.star_crashers.rules.legal import has_damaged_cargo
from sim.games.star_crashers.rules.pieces import NOBODY, Blip, Encounter, Role, Ship, Status
from sim.games.star_crashers.rules.queries import (
    actions_left,
    adjacent,
    can_act,
    can_deploy,
    can_interact,
    can_ram,
    dock_for,
    gun_dice,
    has_room_for,
    is_crippled,
    move_length,
    repair_dice,
    shot_dice,
)
from sim.games.star_crashers.rules.repair import repairs_surely
from sim.games.star_crashers.rules.state import ADJACENT, Scans, Table


@kernel
def choose(table: Table, scans: Scans, mind: Mind) -> Action:
    if mind.surveyed != table.now.turn:
        survey(table, mind)
        plan_order(table, mind)
    index = next_in_order(table, mind)
    if index == NOBODY:
        return end_turn()
    ship = table.ships[index]
    plan_stands = mind.en_route == index
    mind.en_route = NOBODY
    if plan_stands and table.blips[mind.heading[index]].status <= Status.OPEN:
        return pursue(table, scans, mind, ship, table.blips[mind.heading[index]])

    head_for(mind, ship, NOBODY)
    if ship.carrier != NOBODY:
        return as_passenger(ship)
    if ship.trap != NOBODY:
        return act_at(Verb.ESCAPE, ship, way_out(table, scans, mind, ship))
    if is_crippled(ship):
        weights = mind.style.weights
        return recover(table, ship, weights.limp - weights.limp_per_die * (repair_dice(ship) - 1))
    return best_action(table, scans, mind, ship)


@kernel
def plan_order(table: Table, mind: Mind) -> None:
    """Transports act before the ships that they might carry, which then act from there."""
    player = table.players[table.now.seat]
    front, back = 0, player.ship_count - 1
    for index in range(player.ship_count):
        ship = table.ships[player.ships[index]]
        transport = ship.berths > 0
        mind.to_act[back if transport else front] = ship.id
        back -= transport
        front += not transport
    mind.waiting = player.ship_count


@kernel
def next_in_order(table: Table, mind: Mind) -> int:
    while mind.waiting > 0:
        ship = table.ships[mind.to_act[mind.waiting - 1]]
        if can_act(ship):
            return ship.id
        mind.waiting -= 1
    return NOBODY


@kernel
def as_passenger(ship: Ship) -> Action:
    if ship.damage > 0 and actions_left(ship) > 0:
        return act_on(Verb.REPAIR, ship, ship.id)
    return act(Verb.DEPLOY if can_deploy(ship) else Verb.PASS, ship)


@kernel
def way_out(table: Table, scans: Scans, mind: Mind, ship: Ship) -> Point:
    target = best_errand(table, scans, mind, ship, True).blip
    if target == NOBODY or ship.emissaries > 0 or is_crippled(ship):
        return dock_for(table, ship)
    return beside(table, table.blips[target])


@kernel
def best_action(table: Table, scans: Scans, mind: Mind, ship: Ship) -> Action:
    errand = best_errand(table, scans, mind, ship, False)
    deliver = -inf
    if ship.emissaries > 0:
        deliver = mind.style.weights.deliver * ship.emissaries - sticks_from_home(table, at(ship))
    if actions_left(ship) > 0 and (ship.damage > 0 or mind.damaged_ships > 0):
        repair = best_repair(table, mind, ship, max(errand.score, deliver))
        if repair.verb != Verb.PASS:
            return repair
    if deliver > errand.score:
        return go_home(table, ship)
    if errand.blip == NOBODY:
        return act(Verb.PASS, ship)
    head_for(mind, ship, errand.blip)
    return pursue(table, scans, mind, ship, table.blips[errand.blip])


@kernel
def best_repair(table: Table, mind: Mind, ship: Ship, to_beat: float) -> Action:
    """A repair that scores above `to_beat`, or else a pass."""
    weights = mind.style.weights
    if ship.damage > 0:
        chance = 1.0 if repairs_surely(table, ship) else repair_chance(mind, ship)
        score = (
            weights.repair + weights.repair_per_hit * ship.damage + weights.repair_chance * chance
        )
        if score + weights.repair_unarmed * (gun_dice(table.rules, ship) == 0) > to_beat:
            return act_on(Verb.REPAIR, ship, ship.id)
    if (
        ship.cargo > 0
        and has_damaged_cargo(table, ship)
        and weights.repair_friend + weights.repair_chance > to_beat
    ):
        return act(Verb.REPAIR_CARGO, ship)
    if weights.repair_friend + weights.repair_chance * repair_chance(mind, ship) > to_beat:
        player = table.players[ship.seat]
        for index in range(player.ship_count):
            friend = table.ships[player.ships[index]]
            if is_crippled(friend) and can_interact(ship, friend) and adjacent(ship, friend):
                return act_on(Verb.REPAIR, ship, friend.id)
    return act(Verb.PASS, ship)


@kernel
def pursue(table: Table, scans: Scans, mind: Mind, ship: Ship, blip: Blip) -> Action:
    weights, stick = mind.style.weights, table.rules.stick
    if ship.cargo < ship.berths and not within(ship, blip, weights.ferry_beyond * stick):
        passenger = worth_collecting(table, mind, ship, blip)
        if passenger != NOBODY:
            return act_on(Verb.COLLECT, ship, passenger)
    in_reach = within(ship, blip, move_length(table.rules, ship) + ADJACENT)
    surprises = blip.status == Status.FACE_DOWN or blip.encounter == Encounter.BLACK_HOLE
    if ship.berths == 0 and actions_left(ship) > 1 and not (in_reach and surprises):
        mind.en_route = ship.id
    if blip.ship != NOBODY:
        return fight(table, mind, ship, table.ships[blip.ship])
    if in_reach and should_scan(table, scans, mind, ship, blip):
        return act_on(Verb.SCAN, ship, blip.id)
    if actions_left(ship) == 0 and blip.status == Status.OPEN and adjacent(ship, blip):
        return act(Verb.PASS, ship)
    return work(table, scans, ship, blip)


@kernel
def should_scan(table: Table, scans: Scans, mind: Mind, ship: Ship, blip: Blip) -> bool:
    """A blip flipped with the last action is left open to the rivals who move next."""
    return (
        ship.scans
        and actions_left(ship) == 1
        and blip.status == Status.FACE_DOWN
        and scans.types[blip.id] == NOBODY
        and mind.notes[blip.id].rival_distance < mind.style.weights.scan_rival
        and within(ship, blip, table.rules.stick)
    )


@kernel
def worth_collecting(table: Table, mind: Mind, transport: Ship, blip: Blip) -> int:
    """An own small ship on the way that has nothing to do where it is; or `NOBODY`."""
    player = table.players[transport.seat]
    longest = distance(transport, blip) + mind.style.weights.ferry_detour * table.rules.stick
    for index in range(player.ship_count):
        ship = table.ships[player.ships[index]]
        if not has_room_for(table, transport, ship) or ship.deployed or ship.emissaries > 0:
            continue
        there = distance(transport, ship)
        on_the_way = (
            there < move_length(table.rules, transport) and there + distance(ship, blip) < longest
        )
        if on_the_way and (ship.damage > 0 or not is_busy(table, mind, ship)):
            return ship.id
    return NOBODY


@kernel
def is_busy(table: Table, mind: Mind, ship: Ship) -> bool:
    if mind.heading[ship.id] == NOBODY:
        return False
    blip = table.blips[mind.heading[ship.id]]
    return blip.status <= Status.OPEN and within(ship, blip, table.rules.stick + ADJACENT)


@kernel
def fight(table: Table, mind: Mind, ship: Ship, enemy: Ship) -> Action:
    """Ram, shoot or close in, whichever promises most."""
    weights, rules = mind.style.weights, table.rules
    dice = shot_dice(table, ship, at(enemy)) if actions_left(ship) > 0 else 0
    shot = -inf
    if dice > 0:
        odds = shot_odds(mind.lore, ship, dice, enemy)
        bites = enemy.role == Role.MINES and within(ship, enemy, rules.stick)
        shot = odds.win - weights.backlash * odds.lose * bites
    odds = ram_odds(mind.lore, rules, ship, enemy)
    bites = enemy.role == Role.MINES or enemy.dice >= ship.dice
    ram = odds.win - weights.backlash * odds.lose * bites + weights.ram_bias
    if ram > shot * rules.ram_actions and can_ram(table, ship, enemy):
        return act_on(Verb.RAM, ship, enemy.id)
    at_best = gun_dice(rules, ship)
    if dice > 0 and (
        dice == at_best or shot_odds(mind.lore, ship, at_best, enemy).win - shot < weights.close_in
    ):
        return act_on(Verb.SHOOT, ship, enemy.id)
    return act(Verb.PASS, ship) if adjacent(ship, enemy) else act_at(Verb.APPROACH, ship, at(enemy))
