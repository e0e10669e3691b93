"""The Alien Probe: it wanders and pulses. Its extra credit is paid in `ledger.reward`."""

from math import sqrt

from sim.engine import rolls
from sim.engine.geometry import Point, Space, is_free, within
from sim.engine.kernels import rare_kernel
from sim.kit.events import log

from ..combat import shoot
from ..control import remove
from ..enemies import Prey, bring_in, nearest_prey
from ..events import Event
from ..ledger import set_status
from ..movement import place
from ..pieces import NOBODY, Blip, Role, Ship, Status, is_hostile, is_in_space
from ..ranges import MARGIN, aim_at, full_move, within_a_stick
from ..state import GameState

_SINE = sqrt(3.0) / 2
CLOCK = ((0.5, -_SINE), (-0.5, -_SINE), (-1.0, 0.0), (-0.5, _SINE), (0.5, _SINE), (1.0, 0.0))
"""The directions of 2, 4… 12 o'clock. Twelve is the end of the table where x is greatest."""


def reveal(game: GameState, blip: Blip) -> None:
    table = game.table
    if table.now.probe != NOBODY:
        remove(game, table.ships[table.now.probe])
    table.now.probe = bring_in(game, blip, blip.type).id
    set_status(game, blip, Status.DONE)


@rare_kernel
def take_turn(game: GameState, probe: Ship) -> None:
    table, length = game.table, full_move(game.table.rules, probe)
    for _ in range(probe.actions):
        face = rolls.d6(game.ship_dice[probe.id])
        log(game, Event.DIE, table.blips[probe.blip], "probe", face)
        dx, dy = CLOCK[face - 1]
        spot = Point(probe.x + dx * length, probe.y + dy * length)
        spot = past_obstacle(table.space, spot, dx, dy)
        if not is_free(table.space, spot, 0.0):
            remove(game, probe)
            return
        place(game, probe, spot)
    pulse(game, probe)


def past_obstacle(space: Space, spot: Point, dx: float, dy: float) -> Point:
    """The spot, or if it is inside an obstacle, the first one beyond it in this direction."""
    for index in range(space.obstacle_count):
        obstacle = space.obstacles[index]
        if within(spot, obstacle, obstacle.radius):
            ox, oy, radius = obstacle.x - spot.x, obstacle.y - spot.y, obstacle.radius + MARGIN
            across = ox * dy - oy * dx
            further = ox * dx + oy * dy + sqrt(radius * radius - across * across)
            return Point(spot.x + dx * further, spot.y + dy * further)
    return spot


def pulse(game: GameState, probe: Ship) -> None:
    table = game.table
    nearest = nearest_prey(game, probe, Prey.PLAYERS)
    probe.seat = NOBODY if nearest == NOBODY else table.ships[nearest].seat
    for index in range(table.ship_count):
        ship = table.ships[index]
        exposed = is_in_space(ship) and (ship.role <= Role.WRECK or is_hostile(ship))
        if exposed and within_a_stick(table.rules, probe, aim_at(table, probe, ship)):
            shoot(game, probe, ship, probe.dice)
