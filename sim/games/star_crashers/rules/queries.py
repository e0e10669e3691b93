"""Queries: what rules and bots both ask of a ship or the station. None changes anything."""

from .pieces import NOBODY, Ability, Role, Ship, is_crippled, is_in_space, may
from .ranges import aim_at, can_reach
from .state import Rules, Table


def can_scan(ship: Ship) -> bool:
    return ship.scans and may(ship, Ability.SCAN)


def can_interact(ship: Ship, other: Ship) -> bool:
    """Nothing passes into or out of a trap, or reaches a carried ship."""
    return other.in_play and other.carrier == NOBODY and other.trap == ship.trap


def is_friend(table: Table, ship: Ship, other: Ship) -> bool:
    return other.role == Role.FLEET and same_team(table, ship.seat, other.seat)


def is_rival(table: Table, ship: Ship, other: Ship) -> bool:
    return other.role == Role.FLEET and not same_team(table, ship.seat, other.seat)


def same_team(table: Table, seat: int, other_seat: int) -> bool:
    return table.players[seat].team == table.players[other_seat].team


def is_station_open(table: Table) -> bool:
    """Whether the station takes in Emissaries and derelicts."""
    return table.ships[table.station].role == Role.STATION


def pirates_hold_station(table: Table) -> bool:
    return table.ships[table.station].role == Role.HELD_STATION


def station_needs_work(table: Table) -> bool:
    """Whether it is held, disabled or damaged."""
    return not is_station_open(table) or table.ships[table.station].damage > 0


def starbase_can_repair(table: Table) -> bool:
    return table.rules.starbase_repairs and not station_needs_work(table)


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


def actions_left(ship: Ship) -> int:
    if ship.finished:
        return 0
    return max(
        0, (min(1, ship.allowance) if is_crippled(ship) else ship.allowance) - ship.actions_used
    )


def can_act(ship: Ship) -> bool:
    return ship.in_play & (not ship.finished)


def can_deploy(ship: Ship) -> bool:
    return (ship.carrier != NOBODY) & (not ship.deployed)


def can_move(rules: Rules, ship: Ship) -> bool:
    return is_in_space(ship) and (rules.crippled_moves or not is_crippled(ship))


def ram_cost(rules: Rules, ship: Ship) -> int:
    """Actions that a ram takes now: one fewer if its move is already under way."""
    return rules.ram_actions - (ship.move_left > 0.0)


def has_ram_left(ship: Ship) -> bool:
    return not ship.rammed and ship.no_rams <= 0 and may(ship, Ability.RAM)


def can_ram(table: Table, ship: Ship, target: Ship) -> bool:
    return (
        has_ram_left(ship)
        and actions_left(ship) >= ram_cost(table.rules, ship)
        and can_reach(table, ship, aim_at(table, ship, target))
    )


def may_repair(ship: Ship, other: Ship) -> bool:
    return other.role != Role.FLEET or may(ship, Ability.REPAIR_OTHERS)


def mean_pay(rules: Rules) -> float:
    """The credits that a blip of the deck usually brings."""
    credits, blips = 0.0, 0
    for kind in range(rules.blip_type_count):
        credits += rules.blip_types[kind].in_deck * rules.blip_types[kind].worth
        blips += rules.blip_types[kind].in_deck
    return credits / max(1, blips)
