"""Shifting: where an effect puts a piece that it pushes, pulls, moves or teleports."""

from sim.engine.geometry import (
    Point,
    at,
    distance,
    distance_squared,
    in_sight,
    is_free,
    path_end,
    random_direction,
    random_point,
    towards,
)
from sim.engine.kernels import rare_kernel
from sim.engine.streams import Stream

from ..effect_records import Deed, Destination
from ..layout import BLIP_MARGIN
from ..pieces import NOBODY, Role, Ship, is_in_space
from ..ranges import CONTACT, MARGIN, aim_at, dock_for
from ..state import GameState, Table

TRIES = 16
"""A push that is blocked is shortened by so many parts of its length, one at a time."""
TOGETHER = 1e-6
"""Pieces this near have no direction between them."""


def can_shift(table: Table, ship: Ship) -> bool:
    fixed = ship.id == table.station or ship.role == Role.COMET or ship.role == Role.PROBE
    return is_in_space(ship) and not fixed


def pushed(table: Table, start: Point, way: Point, length: float) -> Point:
    """Straight on, in the direction `way`, stopping short of an obstacle or the edge."""
    for part in range(TRIES, 0, -1):
        far = length * part / TRIES
        spot = Point(start.x + way.x * far, start.y + way.y * far)
        if is_free(table.space, spot, MARGIN) and in_sight(table.space, start, spot):
            return spot
    return start


def is_random(deed: int, start: Point, other: Ship) -> bool:
    """Whether a push or a drift goes in a random direction."""
    return deed == Deed.DRIFT or (deed == Deed.PUSH and distance(other, start) < TOGETHER)


@rare_kernel
def shifted(table: Table, deed: int, start: Point, other: Ship, length: float) -> Point:
    """Pushed straight away from the other piece, or else drawn to it as if it moved there."""
    if deed == Deed.PUSH:
        gap = distance(other, start)
        way = Point((start.x - other.x) / gap, (start.y - other.y) / gap)
        return pushed(table, start, way, length)
    return path_end(table.space, start, aim_at(table, start, other), CONTACT, length)


def shifted_anyhow(game: GameState, deed: int, start: Point, other: Ship, length: float) -> Point:
    if is_random(deed, start, other):
        return pushed(game.table, start, random_direction(game.effect_dice), length)
    return shifted(game.table, deed, start, other, length)


def any_spot(table: Table, stream: Stream) -> Point:
    while True:
        spot = random_point(table.space, stream, BLIP_MARGIN)
        if is_free(table.space, spot, BLIP_MARGIN):
            return spot


def spot_at(table: Table, stream: Stream, piece: Ship) -> Point:
    """Its own; or for the station, where nothing can stand, any."""
    return at(piece) if is_free(table.space, at(piece), 0.0) else any_spot(table, stream)


def destination(table: Table, where: int, ship: Ship, bearer: Ship, target: Ship) -> Point:
    """Any but a random one. Where there is no such place, the ship's own spot."""
    if where == Destination.BLIP:
        return by_loneliest_blip(table, ship)
    if where >= Destination.CORNER:
        spot = far_corner(table, ship) if where == Destination.CORNER else near_edge(table, ship)
        return spot if is_free(table.space, spot, 0.0) else at(ship)
    goal = target.id if where == Destination.TARGET else bearer.id
    if where == Destination.TWIN:
        goal = twin_of(table, bearer)
    if where == Destination.STARBASE or goal == table.station:
        return dock_for(table, ship)
    found = goal != NOBODY and is_free(table.space, at(table.ships[goal]), 0.0)
    return at(table.ships[goal]) if found else at(ship)


def far_corner(table: Table, ship: Ship) -> Point:
    """Just on the table, as is the spot by an edge."""
    length, width = table.space.length, table.space.width
    x = length - MARGIN if ship.x < length / 2 else MARGIN
    return Point(x, width - MARGIN if ship.y < width / 2 else MARGIN)


def near_edge(table: Table, ship: Ship) -> Point:
    far = far_corner(table, ship)
    x, y = table.space.length - far.x, table.space.width - far.y
    return Point(x, ship.y) if abs(x - ship.x) <= abs(y - ship.y) else Point(ship.x, y)


def twin_of(table: Table, bearer: Ship) -> int:
    """The furthest other piece of the same kind, and of the same fleet if it is in one."""
    furthest, most = NOBODY, -1.0
    for index in range(table.ship_count):
        other = table.ships[index]
        alike = other.model == bearer.model and other.blip_type == bearer.blip_type
        alike = alike and other.role == bearer.role
        alike = alike and (bearer.role != Role.FLEET or other.seat == bearer.seat)
        squared = distance_squared(bearer, other)
        if alike and is_in_space(other) and index != bearer.id and squared > most:
            furthest, most = index, squared
    return furthest


def by_loneliest_blip(table: Table, ship: Ship) -> Point:
    """Beside the face-down blip that is furthest from the nearest of the players' ships."""
    best, most = at(ship), -1.0
    for place in range(table.hidden_count):
        blip, least = table.blips[table.live[place]], table.space.length * table.space.length * 1e3
        for index in range(table.ship_count):
            other = table.ships[index]
            if other.role == Role.FLEET and other.in_play:
                least = min(least, distance_squared(blip, other))
        if least > most:
            best, most = towards(at(blip), at(table.ships[table.station]), BLIP_MARGIN / 2), least
    return best
