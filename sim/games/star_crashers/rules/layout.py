"""The layout of the table: the starbase, scenery, face-down blips and the fleets' places."""

from math import pi, sqrt

from sim.engine.geometry import Point, Space, is_free, random_point, within
from sim.engine.kernels import checked_kernel
from sim.engine.streams import Stream, between

from .control import line_up
from .state import ADJACENT, STARBASE, STARBASE_RADIUS, Table

SMALLEST_SCENERY = 1.0
LARGEST_SCENERY = 3.0
ROOM_TO_PASS = 1.5
"""Between any two obstacles, and between an obstacle and the edge."""
BLIP_MARGIN = 0.5
"""Between a blip and scenery or the edge."""
LEAST_BLIP_SPACING = 2 * ADJACENT
EVEN_SPREAD = 0.7
"""Blips aim to stand this share of a square grid's spacing apart. Random placing jams at 0.83."""
PATIENCE = 20
"""Failed tries before asking for less: smaller scenery, or closer blips."""
EASING = 0.95
STARTING_RING = STARBASE_RADIUS + ADJACENT / 2
CLOCKWISE = ((-1.0, 0.0), (-0.5, -sqrt(3.0) / 2), (0.0, -1.0))
"""The cosine and sine of the turn from one fleet to the next, for 2, 3 and 4 players."""


@checked_kernel
def add_obstacle(space: Space, spot: Point, radius: float) -> None:
    obstacle = space.obstacles[space.obstacle_count]
    obstacle.x, obstacle.y = spot
    obstacle.radius = radius
    space.obstacle_count += 1


def lay_scenery(table: Table, stream: Stream) -> None:
    space = table.space
    space.length, space.width = table.rules.table_length, table.rules.table_width
    space.obstacle_count = 0
    add_obstacle(space, Point(space.length / 2, space.width / 2), STARBASE_RADIUS)
    for _ in range(table.rules.scenery):
        radius = between(stream, SMALLEST_SCENERY, LARGEST_SCENERY)
        tries = 0
        while True:
            spot = random_point(space, stream, radius + ROOM_TO_PASS)
            if is_free(space, spot, radius + ROOM_TO_PASS):
                break
            tries += 1
            if tries % PATIENCE == 0:
                radius = max(SMALLEST_SCENERY, radius * EASING)
        add_obstacle(space, spot, radius)


def lay_blips(table: Table, stream: Stream) -> None:
    """Spread the blips evenly: each goes at random, but not close to one already down."""
    space, count = table.space, table.rules.blip_count
    keep_out = STARBASE_RADIUS + table.rules.stick
    open_area = max(0.0, space.length * space.width - pi * keep_out * keep_out)
    spacing = max(LEAST_BLIP_SPACING, EVEN_SPREAD * sqrt(open_area / count))
    laid = tries = 0
    while laid < count:
        spot = random_point(space, stream, BLIP_MARGIN)
        if (
            not within(spot, space.obstacles[STARBASE], keep_out)
            and not is_near_a_blip(table, laid, spot, spacing)
            and is_free(space, spot, BLIP_MARGIN)
        ):
            blip = table.blips[laid]
            blip.x, blip.y = spot
            laid, tries = laid + 1, 0
        else:
            tries += 1
            if tries % PATIENCE == 0:
                spacing = max(LEAST_BLIP_SPACING, spacing * EASING)


def is_near_a_blip(table: Table, laid: int, spot: Point, spacing: float) -> bool:
    close = False
    for index in range(laid):
        close |= within(spot, table.blips[index], spacing)
    return close


def surround_starbase(table: Table, facing: Point) -> None:
    starbase = table.space.obstacles[STARBASE]
    cosine, sine = CLOCKWISE[table.rules.players - 2]
    for seat in range(table.rules.players):
        spot = Point(starbase.x + STARTING_RING * facing.x, starbase.y + STARTING_RING * facing.y)
        line_up(table, seat, spot)
        facing = Point(facing.x * cosine - facing.y * sine, facing.x * sine + facing.y * cosine)


def scenery_that_fits(length: float, width: float) -> int:
    """How many pieces `lay_scenery` is sure to find room for, however the earlier ones fall."""
    if min(length, width) < 2 * (LARGEST_SCENERY + ROOM_TO_PASS):
        return 0
    gap = SMALLEST_SCENERY + ROOM_TO_PASS
    free = (length - 2 * gap) * (width - 2 * gap) - pi * (STARBASE_RADIUS + gap) ** 2
    return max(0, int(free / (pi * (LARGEST_SCENERY + gap) ** 2)))


def blips_that_fit(length: float, width: float, stick: float, scenery: int) -> int:
    """How many blips `lay_blips` is sure to find room for, however the earlier ones fall."""
    length, width = length - 2 * BLIP_MARGIN, width - 2 * BLIP_MARGIN
    keep_out = STARBASE_RADIUS + stick
    near_starbase = min(pi * keep_out**2, min(2 * keep_out, length) * min(2 * keep_out, width))
    free = length * width - near_starbase - scenery * pi * (LARGEST_SCENERY + BLIP_MARGIN) ** 2
    return max(0, int(free / (pi * LEAST_BLIP_SPACING**2)))
