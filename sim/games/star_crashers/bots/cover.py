"""Where `tactician` ends a turn to keep out of harm's way. Each search gives the ship's own spot
if there is nowhere better."""

from sim.engine.compiling import kernel
from sim.engine.geometry import Point, at, distance, path_end, towards, within

from ..rules.pieces import Role, Ship
from ..rules.queries import actions_left, move_length
from ..rules.state import ADJACENT, STARBASE, Table
from .mind import Mind

STAND_OFF = ADJACENT / 2


@kernel
def cover_from_station(table: Table, ship: Ship) -> Point:
    """The spot behind scenery that is nearest to the station. A ship that has not attacked must
    gain ground, or it would never get there."""
    station = at(table.space.obstacles[STARBASE])
    best = at(ship)
    least = distance(ship, station) + (table.rules.stick / 2 if ship.attacked else -ADJACENT)
    for index in range(STARBASE + 1, table.space.obstacle_count):
        scenery = table.space.obstacles[index]
        spot = towards(at(scenery), station, -scenery.radius - STAND_OFF)
        if distance(spot, station) < least and can_stop_at(table, ship, spot):
            best, least = spot, distance(spot, station)
    return best


@kernel
def should_hide(table: Table, mind: Mind, ship: Ship) -> bool:
    if actions_left(ship) != 1 or ship.attacked:
        return False
    for index in range(table.station, table.ship_count):
        other = table.ships[index]
        near = within(ship, other, max(0.0, mind.style.weights.hide_within) * table.rules.stick)
        if near and other.role == Role.PIRATE and other.in_play:
            return True
    return False


@kernel
def hiding_place(table: Table, ship: Ship, goal: Point) -> Point:
    """The spot beside terrain that gains most on the goal, and at least half a stick."""
    best, least = at(ship), distance(ship, goal) - table.rules.stick / 2
    for index in range(table.space.obstacle_count):
        terrain = table.space.obstacles[index]
        for side in (goal, at(ship)):
            spot = towards(at(terrain), side, terrain.radius + STAND_OFF)
            if distance(spot, goal) < least and can_stop_at(table, ship, spot):
                best, least = spot, distance(spot, goal)
    return best


@kernel
def can_stop_at(table: Table, ship: Ship, spot: Point) -> bool:
    length = move_length(table.rules, ship)
    return within(ship, spot, length) and within(
        path_end(table.space, at(ship), spot, 0.0, length), spot, STAND_OFF / 10
    )
