"""Points are (x, y) and obstacles (x, y, radius), in inches."""

from math import dist

INCH = 1.0
ROUNDING = 1e-9
CLOSE = 1e-4
"""Two spots this near are the same spot."""


def within(a, b, reach):
    return dist(a, b) <= reach + ROUNDING


def touching(a, b):
    return within(a, b, INCH)


def same_spot(a, b):
    return dist(a, b) <= CLOSE


def towards(start, goal, length):
    share = length / dist(start, goal) if length else 0.0
    return tuple(a + (b - a) * share for a, b in zip(start, goal, strict=True))


def ahead_and_aside(start, goal, spot):
    """How far the spot lies along the line from start to goal, and how far off it."""
    length = dist(start, goal)
    dx, dy = (goal[0] - start[0]) / length, (goal[1] - start[1]) / length
    x, y = spot[0] - start[0], spot[1] - start[1]
    return x * dx + y * dy, abs(x * dy - y * dx)


def gap_to_segment(start, end, spot):
    if within(start, end, 0.0):
        return dist(start, spot)
    ahead, _ = ahead_and_aside(start, end, spot)
    return dist(spot, towards(start, end, min(max(ahead, 0.0), dist(start, end))))


def is_clear(obstacles, start, end):
    return all(gap_to_segment(start, end, (x, y)) >= r - ROUNDING for x, y, r in obstacles)


def gap_to_obstacles(obstacles, spot):
    return min(dist(spot, (x, y)) - radius for x, y, radius in obstacles)


def nearest(spot, pieces):
    """All the pieces that tie for nearest."""
    least = min((dist(spot, piece.at) for piece in pieces), default=0.0)
    return [piece for piece in pieces if within(spot, piece.at, least)]
