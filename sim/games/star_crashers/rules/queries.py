"""Questions about the table that rules and bots both ask. None changes anything."""

from math import ceil

from sim.engine.compiling import kernel
from sim.engine.geometry import Place, Point, at, distance, in_sight, path_end, towards, within

from .pieces import NOBODY, Ability, Role, Ship
from .state import ACTIONS_PER_TURN, ADJACENT, STARBASE, STARBASE_RADIUS, Rules, Table

CONTACT = ADJACENT - 1e-6
"""Where a ship stops to touch something: just adjacent, whatever the rounding."""
ROUNDING = 1e-9
"""Slack in a range: a ship that has just flown one stick from something is within one stick."""
RIM = 1e-9
MARGIN = 0.05
"""How close to an obstacle a ship may be put."""


@kernel
def is_crippled(ship: Ship) -> bool:
    return ship.damage >= ship.hull


@kernel
def may(ship: Ship, ability: Ability) -> bool:
    return ship.forbidden & ability.value == 0


@kernel
def can_scan(ship: Ship) -> bool:
    return ship.scans and may(ship, Ability.SCAN)


@kernel
def is_in_space(ship: Ship) -> bool:
    """Out on the table: neither carried nor trapped."""
    return ship.in_play and ship.carrier == NOBODY and ship.trap == NOBODY


@kernel
def can_interact(ship: Ship, other: Ship) -> bool:
    """Nothing passes into or out of a trap, or reaches a carried ship."""
    return other.in_play and other.carrier == NOBODY and other.trap == ship.trap


@kernel
def adjacent(a: Place, b: Place) -> bool:
    return within(a, b, ADJACENT)


@kernel
def within_a_stick(rules: Rules, a: Place, b: Place) -> bool:
    return within(a, b, rules.stick + ROUNDING)


@kernel
def is_docked(table: Table, ship: Ship) -> bool:
    starbase = table.space.obstacles[STARBASE]
    return ship.trap == NOBODY and within(ship, starbase, STARBASE_RADIUS + ADJACENT)


@kernel
def dock_for(table: Table, ship: Ship) -> Point:
    """The nearest spot adjacent to the starbase."""
    return towards(at(table.space.obstacles[STARBASE]), at(ship), STARBASE_RADIUS + CONTACT)


@kernel
def is_friend(table: Table, ship: Ship, other: Ship) -> bool:
    return other.role == Role.FLEET and same_team(table, ship.seat, other.seat)


@kernel
def is_rival(table: Table, ship: Ship, other: Ship) -> bool:
    return other.role == Role.FLEET and not same_team(table, ship.seat, other.seat)


@kernel
def same_team(table: Table, seat: int, other_seat: int) -> bool:
    return table.players[seat].team == table.players[other_seat].team


@kernel
def is_hostile(ship: Ship) -> bool:
    return ship.role >= Role.DERELICT


@kernel
def is_open(table: Table) -> bool:
    """Whether the station takes in Emissaries and derelicts."""
    return table.ships[table.station].role == Role.STATION


@kernel
def starbase_can_repair(table: Table) -> bool:
    return (
        table.rules.starbase_repairs and is_open(table) and table.ships[table.station].damage == 0
    )


@kernel
def aim_at(table: Table, ship: Ship, target: Ship) -> Point:
    """The point to measure to: the target itself, or the nearest point of the station's rim."""
    if target.id == table.station:
        return towards(at(target), at(ship), STARBASE_RADIUS + RIM)
    return at(target)


@kernel
def has_room_for(table: Table, transport: Ship, ship: Ship) -> bool:
    return (
        ship.small
        and transport.cargo < transport.berths
        and may(ship, Ability.TRANSPORT)
        and may(transport, Ability.TRANSPORT)
        and is_in_space(transport)
        and is_in_space(ship)
        and ship.role == Role.FLEET
        and is_friend(table, ship, transport)
    )


@kernel
def actions_left(ship: Ship) -> int:
    if ship.finished:
        return 0
    return max(0, (1 if is_crippled(ship) else ACTIONS_PER_TURN) - ship.actions_used)


@kernel
def can_act(ship: Ship) -> bool:
    return ship.in_play and not ship.finished


@kernel
def can_deploy(ship: Ship) -> bool:
    return ship.carrier != NOBODY and not ship.deployed


@kernel
def can_move(rules: Rules, ship: Ship) -> bool:
    return is_in_space(ship) and (rules.crippled_moves or not is_crippled(ship))


@kernel
def move_length(rules: Rules, ship: Ship) -> float:
    return ship.move_left if ship.move_left > 0.0 else rules.stick


@kernel
def can_reach(table: Table, ship: Ship, goal: Point) -> bool:
    """Whether the ship's next move can bring it adjacent to the goal."""
    length = move_length(table.rules, ship)
    return within(ship, goal, length + ADJACENT) and adjacent(
        path_end(table.space, at(ship), goal, CONTACT, length), goal
    )


@kernel
def ram_cost(rules: Rules, ship: Ship) -> int:
    """Actions that a ram takes now: one fewer if its move is already under way."""
    return rules.ram_actions - (ship.move_left > 0.0)


@kernel
def has_ram_left(ship: Ship) -> bool:
    return not ship.rammed and may(ship, Ability.RAM)


@kernel
def can_ram(table: Table, ship: Ship, target: Ship) -> bool:
    return (
        has_ram_left(ship)
        and actions_left(ship) >= ram_cost(table.rules, ship)
        and can_reach(table, ship, aim_at(table, ship, target))
    )


@kernel
def gun_dice(rules: Rules, ship: Ship) -> int:
    """The dice of a shot at short range."""
    undamaged = ship.dice + ship.shoot
    # An enemy given more hits than dice fights on with one.
    keeps_one = rules.one_die_floor or (ship.role != Role.FLEET and ship.role != Role.TAKEN)
    return max(undamaged - ship.damage, 1 if keeps_one and undamaged > 0 else 0)


@kernel
def shot_dice(table: Table, ship: Ship, target: Point) -> int:
    """The dice of a shot at this target, after range. 0 if there is no shot."""
    return shot_dice_between(table, ship, at(ship), target)


@kernel
def shot_dice_between(table: Table, ship: Ship, muzzle: Point, target: Point) -> int:
    further_sticks = max(0, ceil((distance(muzzle, target) - ROUNDING) / table.rules.stick) - 1)
    dice = gun_dice(table.rules, ship) - further_sticks
    allowed = further_sticks == 0 or may(ship, Ability.LONG_SHOTS)
    return dice if dice > 0 and allowed and in_sight(table.space, muzzle, target) else 0


@kernel
def shot_defence_dice(ship: Ship) -> int:
    return 1 if is_crippled(ship) else max(1, ship.dice + ship.defend - ship.damage)


@kernel
def ram_dice(rules: Rules, ship: Ship) -> int:
    return max(1, ship.dice + ship.ram + (max(0, ship.shoot) if rules.bomber_rams else 0))


@kernel
def ram_defence_dice(rules: Rules, ship: Ship) -> int:
    if ship.role == Role.DERELICT and is_crippled(ship):
        return 1
    return max(1, ship.dice + (ship.defend if rules.bonus_against_rams else 0))


@kernel
def rerolls_against_rams(rules: Rules, ship: Ship) -> bool:
    return rules.bonus_against_rams and ship.rerolls.defend


@kernel
def may_repair(ship: Ship, other: Ship) -> bool:
    return other.role != Role.FLEET or may(ship, Ability.REPAIR_OTHERS)


@kernel
def repair_dice(ship: Ship) -> int:
    return max(1, ship.dice + ship.repair)


@kernel
def escape_dice(ship: Ship) -> int:
    return max(1, ship.dice + ship.escape)
