"""A flat table with round obstacles: distances, sight lines and the way round.

Only + - * / and square roots are used, which every machine rounds alike.
"""

from dataclasses import dataclass
from math import inf, sqrt
from typing import NamedTuple, Protocol

from sim.engine.records import slots
from sim.engine.streams import Stream, between

MAX_OBSTACLES, AT_ONCE = 65, 4
CLEAR = -1

SKIM = 0.01
"""How far outside an obstacle a path runs, so that rounding never takes it inside."""
OVERSHOOT = 0.25
"""How far past its tangent point a leg runs, in radii. The path round an obstacle is then a
polygon about 2% longer than the arc."""
MAX_DETOURS = 4


class Place(Protocol):
    @property
    def x(self) -> float: ...

    @property
    def y(self) -> float: ...


class Point(NamedTuple):
    x: float
    y: float


class Leg(NamedTuple):
    """One straight part of a path: where it ends, and the length still to spend."""

    end: Point
    left: float
    last: bool


@dataclass(slots=True)
class Circle:
    x: float = 0.0
    y: float = 0.0
    radius: float = 0.0


@dataclass(slots=True)
class Space:
    """The table's surface, from (0, 0) to (length, width). Obstacles stand apart from each other
    and from the edges."""

    length: float = 0.0
    width: float = 0.0
    obstacle_count: int = 0
    obstacles: list[Circle] = slots(Circle, MAX_OBSTACLES + AT_ONCE)


def at(place: Place) -> Point:
    return Point(place.x, place.y)


def distance_squared(a: Place, b: Place) -> float:
    dx, dy = a.x - b.x, a.y - b.y
    return dx * dx + dy * dy


def distance(a: Place, b: Place) -> float:
    return sqrt(distance_squared(a, b))


def within(a: Place, b: Place, reach: float) -> bool:
    return distance_squared(a, b) <= reach * reach


def towards(start: Point, goal: Point, length: float) -> Point:
    """The point this far from `start` on the line to `goal`, which must be somewhere else."""
    share = length / distance(start, goal)
    return Point(start.x + (goal.x - start.x) * share, start.y + (goal.y - start.y) * share)


def random_direction(stream: Stream) -> Point:
    while True:
        x, y = between(stream, -1.0, 1.0), between(stream, -1.0, 1.0)
        size = sqrt(x * x + y * y)
        if 0.01 < size <= 1.0:
            return Point(x / size, y / size)


def random_point(space: Space, stream: Stream, margin: float) -> Point:
    x = between(stream, margin, space.length - margin)
    return Point(x, between(stream, margin, space.width - margin))


def is_free(space: Space, spot: Point, margin: float) -> bool:
    """Whether the spot is on the table, and at least `margin` from every obstacle."""
    free = 0.0 <= spot.x <= space.length and 0.0 <= spot.y <= space.width
    for index in range(space.obstacle_count):
        obstacle = space.obstacles[index]
        free &= not within(spot, obstacle, obstacle.radius + margin)
    return free


def first_obstacle(space: Space, start: Point, goal: Point) -> int:
    """The first obstacle on the straight line between two free spots, or `CLEAR`."""
    dx, dy = goal.x - start.x, goal.y - start.y
    squared = dx * dx + dy * dy
    first, nearest, met = CLEAR, squared, 0
    # Most lines are clear, and the processor can look at a whole set of obstacles at once.
    for index in range((space.obstacle_count + AT_ONCE - 1) & -AT_ONCE):
        is_met = meeting(space.obstacles[index], start, dx, dy) < squared
        met |= is_met & (index < space.obstacle_count)
    for index in range(space.obstacle_count if met else 0):
        along = meeting(space.obstacles[index], start, dx, dy)
        if along < nearest:
            first, nearest = index, along
    return first


def meeting(obstacle: Circle, start: Point, dx: float, dy: float) -> float:
    """How far on the line that way meets it, if it does, times the length of (dx, dy)."""
    ox, oy = obstacle.x - start.x, obstacle.y - start.y
    along, across = ox * dx + oy * dy, ox * dy - oy * dx
    touches = across * across < obstacle.radius * obstacle.radius * (dx * dx + dy * dy)
    return along if touches & (along > 0.0) else inf


def in_sight(space: Space, start: Point, goal: Point) -> bool:
    return first_obstacle(space, start, goal) == CLEAR


def corner_past(obstacle: Circle, start: Point, goal: Point) -> Point:
    """Where to turn next, going round the obstacle on the side nearer to the goal."""
    ox, oy = obstacle.x - start.x, obstacle.y - start.y
    radius = obstacle.radius + SKIM
    tangent = sqrt(max(0.0, ox * ox + oy * oy - radius * radius))
    side = radius if ox * (goal.y - start.y) - oy * (goal.x - start.x) >= 0.0 else -radius
    heading = Point(start.x + ox * tangent - oy * side, start.y + oy * tangent + ox * side)
    return towards(start, heading, tangent + OVERSHOOT * radius)


def next_leg(space: Space, start: Point, goal: Point, short: float, left: float) -> Leg:
    """The next straight part of a path of at most `left` that stops `short` of the goal."""
    to_go = distance(start, goal) - short
    if to_go <= 0.0:
        return Leg(start, left, True)
    # Worked out before it is known to be wanted: the processor does both at once.
    straight = Leg(towards(start, goal, min(to_go, left)), max(0.0, left - to_go), True)
    index = first_obstacle(space, start, goal)
    return straight if index == CLEAR else detour(space, index, start, goal, left)


def detour(space: Space, index: int, start: Point, aim: Point, left: float) -> Leg:
    """The first leg of the way round that obstacle, and round any that stand in its way."""
    for _ in range(MAX_DETOURS):
        aim = corner_past(space.obstacles[index], start, aim)
        index = first_obstacle(space, start, aim)
        if index == CLEAR:
            length = distance(start, aim)
            end = towards(start, aim, min(length, left))
            return Leg(end, max(0.0, left - length), length >= left)
    return Leg(start, left, True)


def path_end(space: Space, start: Point, goal: Point, short: float, length: float) -> Point:
    """Where a path of at most `length` towards the goal ends."""
    leg = Leg(start, length, False)
    while not leg.last:
        leg = next_leg(space, leg.end, goal, short, leg.left)
    return leg.end
