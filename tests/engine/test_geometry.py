import math
from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from sim.engine.geometry import Circle, Leg, Point, Space, in_sight, is_free, next_leg


def space_with(*circles):
    return Space(
        40.0, 30.0, len(circles), [Circle(*circle) for circle in circles] + Space().obstacles
    )


CROWDED = space_with((10, 10, 3), (16.5, 10, 2), (13, 16, 1.5), (22, 14, 3), (30, 20, 1))
spots = st.builds(Point, st.floats(0, 40), st.floats(0, 30))


def path(space, start, goal, length, short=0.0):
    leg, corners = Leg(start, length, False), [start]
    while not leg.last:
        leg = next_leg(space, leg.end, goal, short, leg.left)
        corners.append(leg.end)
    return corners


def length_of(corners):
    return sum(math.dist(a, b) for a, b in pairwise(corners))


def clearance(space, a, b):
    """By walking the line, so as to share no formula with the code."""
    steps = [(a.x + (b.x - a.x) * n / 200, a.y + (b.y - a.y) * n / 200) for n in range(201)]
    return min(math.dist(s, (o.x, o.y)) - o.radius for s in steps for o in space.obstacles)


def test_a_clear_path_is_straight_and_stops_short():
    assert path(CROWDED, Point(1, 25), Point(7, 25), 8.0, short=1.0)[1:] == [Point(6, 25)]


def test_the_way_round_is_close_to_the_shortest():
    corners = path(space_with((20, 15, 3)), Point(16, 15), Point(24, 15), 50.0)
    shortest = 2 * math.sqrt(7) + 3 * (math.pi - 2 * math.acos(3 / 4))
    assert shortest <= length_of(corners) <= 1.02 * shortest


@settings(derandomize=True, deadline=None, max_examples=300)
@given(spots, spots, st.sampled_from([3.0, 8.0, 200.0]))
def test_paths_keep_clear_keep_to_their_length_and_arrive(start, goal, length):
    assume(is_free(CROWDED, start, 0.0) and is_free(CROWDED, goal, 0.0))
    corners = path(CROWDED, start, goal, length)
    assert length_of(corners) <= length + 1e-9
    assert all(clearance(CROWDED, a, b) >= -1e-9 for a, b in pairwise(corners))
    assert math.dist(corners[-1], goal) < 1e-9 or length_of(corners) == pytest.approx(length)
    assert length_of(corners) < 60


@settings(derandomize=True, deadline=None, max_examples=300)
@given(spots, spots)
def test_sight_is_blocked_just_when_the_line_enters_an_obstacle(a, b):
    gap = clearance(CROWDED, a, b)
    assume(is_free(CROWDED, a, 0.0) and is_free(CROWDED, b, 0.0) and abs(gap) > 0.02)
    assert in_sight(CROWDED, a, b) == (gap > 0)
