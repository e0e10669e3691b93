"""The Comet: it falls from a corner on to the station, through whatever is in the way."""

from math import inf
from typing import NamedTuple

from sim.engine.geometry import Place, Point, at, distance, is_free, towards, within
from sim.engine.kernels import rare_kernel
from sim.engine.records import copy_into
from sim.kit.events import log

from ..combat import damage, ram
from ..control import remove
from ..enemies import bring_in
from ..events import Event
from ..layout import BLIP_MARGIN, ROOM_TO_PASS
from ..ledger import earner, pay, set_status
from ..movement import place, put
from ..pieces import NOBODY, Blip, Role, Ship, Status, is_hostile, is_in_space
from ..ranges import CONTACT, MARGIN, ROUNDING, adjacent, aim_at, full_move
from ..state import ADJACENT, STARBASE, STARBASE_RADIUS, GameState, Source, Table

NUDGE = 0.5
NUDGES = 120
"""Something pushed aside tries spots this far apart, on either side of the comet in turn."""


class Lane(NamedTuple):
    """One move of the comet."""

    start: Point
    dx: float
    dy: float
    length: float


def reveal(game: GameState, blip: Blip, revealer: Ship) -> None:
    table, space = game.table, game.table.space
    if table.now.comet != NOBODY:
        grow(game, table.ships[table.now.comet], blip)
        return
    comet = bring_in(game, blip, blip.type)
    comet.seat = earner(revealer)
    table.now.comet = comet.id
    x = 0.0 if 2 * blip.x < space.length else space.length
    place(game, comet, Point(x, 0.0 if 2 * blip.y < space.width else space.width))
    advance(game, comet)


def grow(game: GameState, comet: Ship, blip: Blip) -> None:
    comet.dice += 1
    comet.hull += 1
    blip.ship = comet.id
    log(game, Event.GROW, comet, blip)
    set_status(game, blip, Status.ASIDE)


@rare_kernel
def advance(game: GameState, comet: Ship) -> None:
    table = game.table
    start, station = at(comet), table.ships[table.station]
    away = distance(start, station)
    to_go = away - STARBASE_RADIUS - CONTACT
    length = min(full_move(table.rules, comet), to_go)
    lane = Lane(start, (station.x - start.x) / away, (station.y - start.y) / away, length)
    for index in range(table.space.obstacle_count - 1, STARBASE, -1):
        if is_in_lane(lane, at(table.space.obstacles[index]), table.space.obstacles[index].radius):
            push_scenery(game, index, lane)
    put(table, comet, towards(start, at(station), length))
    log(game, Event.LEG, comet, at(comet))
    ahead, index = next_in_lane(table, lane, (-1.0, NOBODY))
    while comet.in_play and index != NOBODY:
        ram(game, comet, table.ships[index])
        push_ship(game, table.ships[index], lane)
        ahead, index = next_in_lane(table, lane, (ahead, index))
    if comet.in_play and adjacent(comet, aim_at(table, comet, station)):
        strike(game, comet, station)


def next_in_lane(table: Table, lane: Lane, last: tuple[float, int]) -> tuple[float, int]:
    """How far along the next ship after `last` is, and which it is; or `NOBODY`."""
    first = (inf, NOBODY)
    for index in range(table.ship_count):
        ship = table.ships[index]
        if can_be_rammed(ship) and is_in_lane(lane, at(ship), 0.0):
            place_in_lane = (along(lane, ship), index)
            if last < place_in_lane < first:
                first = place_in_lane
    return first


def can_be_rammed(ship: Ship) -> bool:
    solid = ship.role <= Role.WRECK or (is_hostile(ship) and ship.role < Role.COMET)
    return solid and is_in_space(ship)


def along(lane: Lane, spot: Place) -> float:
    return (spot.x - lane.start.x) * lane.dx + (spot.y - lane.start.y) * lane.dy


def in_line(lane: Lane, ahead: float, left: float) -> Point:
    x, y = lane.start
    return Point(x + ahead * lane.dx - left * lane.dy, y + ahead * lane.dy + left * lane.dx)


def is_in_lane(lane: Lane, spot: Point, radius: float) -> bool:
    """Whether the comet would touch it on the way. What lies behind the comet is safe."""
    ahead = along(lane, spot)
    nearest = in_line(lane, min(ahead, lane.length), 0.0)
    return ahead >= -ROUNDING and within(spot, nearest, radius + ADJACENT)


def aside(lane: Lane, spot: Point, radius: float, attempt: int) -> Point:
    """A spot clear of the lane and level with this one: the nearer side first."""
    on_left = (spot.y - lane.start.y) * lane.dx >= (spot.x - lane.start.x) * lane.dy
    out = radius + ADJACENT + MARGIN + NUDGE * (attempt // 2)
    return in_line(lane, along(lane, spot), out if on_left == (attempt % 2 == 0) else -out)


def push_ship(game: GameState, ship: Ship, lane: Lane) -> None:
    """Straight aside. In a corner, where both sides are off the table, it goes forward too."""
    for forward in range(NUDGES if ship.in_play else 0):
        level = Point(ship.x + lane.dx * NUDGE * forward, ship.y + lane.dy * NUDGE * forward)
        for attempt in range(NUDGES):
            spot = aside(lane, level, 0.0, attempt)
            if is_free(game.table.space, spot, MARGIN):
                place(game, ship, spot)
                return


def push_scenery(game: GameState, index: int, lane: Lane) -> None:
    """To the nearest spot with room to pass that covers nothing; failing that, off the table."""
    space = game.table.space
    piece = space.obstacles[index]
    spot, radius = at(piece), piece.radius
    space.obstacle_count -= 1
    copy_into(piece, space.obstacles[space.obstacle_count])
    for attempt in range(NUDGES):
        new_spot = aside(lane, spot, radius, attempt)
        if has_room(game.table, new_spot, radius):
            # Back in its old slot, so that the pieces keep their order.
            copy_into(space.obstacles[space.obstacle_count], piece)
            space.obstacle_count += 1
            piece.x, piece.y, piece.radius = new_spot.x, new_spot.y, radius
            break
    log(game, Event.PUSH_SCENERY)


def has_room(table: Table, spot: Point, radius: float) -> bool:
    space, gap = table.space, radius + ROOM_TO_PASS
    room = gap <= spot.x <= space.length - gap and gap <= spot.y <= space.width - gap
    room = room and is_free(space, spot, gap)
    for index in range(table.live_count if room else 0):
        room &= not within(spot, table.blips[table.live[index]], radius + BLIP_MARGIN)
    for index in range(table.ship_count if room else 0):
        ship = table.ships[index]
        room &= not (ship.in_play and within(spot, ship, radius + MARGIN))
    return room


def strike(game: GameState, comet: Ship, station: Ship) -> None:
    table = game.table
    log(game, Event.STRIKE, comet)
    remove(game, comet)
    for index in range(table.blip_count):
        if table.blips[index].ship == comet.id:
            set_status(game, table.blips[index], Status.DONE)
    if table.rules.armoured_station:
        damage(game, station, 1, comet.seat, comet)
        return
    damage(game, station, table.rules.players, NOBODY, comet)
    # Repairs pay a credit a hit whether from these deposits or the bank, so none is kept count of.
    for seat in range(table.rules.players):
        pay(game, seat, -min(1, table.players[seat].credits), Source.COMET_TAX + 0)
