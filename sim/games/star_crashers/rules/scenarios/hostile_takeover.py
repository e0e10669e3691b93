"""Hostile Takeover: pirates hold the station, fire from it and bank their loot there."""

from math import inf

from sim.engine.geometry import Point, at, distance_squared
from sim.engine.streams import below

from ..combat import shoot
from ..control import line_up
from ..dice import shot_dice_between
from ..enemies import SAME_DISTANCE
from ..pieces import NOBODY, Role, Ship, is_in_space
from ..queries import pirates_hold_station
from ..ranges import aim_at
from ..state import GameState, Table

CORNERS = ((0.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, 0.0))
"""Clockwise, as shares of the table's length and width."""
FIRST_HIT_BONUS = 1


def set_up(game: GameState) -> None:
    table, players = game.table, game.table.rules.players
    station = table.ships[table.station]
    station.role, station.beaten_role = Role.HELD_STATION, Role.STATION
    station.first_hit_bonus = FIRST_HIT_BONUS
    # Two players face each other. With three, any corner may be the empty one, so that no seat
    # has more elbow room than another.
    first, empty = below(game.chance, len(CORNERS)), 1 + below(game.chance, 3)
    for seat in range(players):
        step = 2 * seat if players == 2 else seat + (players == 3 and seat >= empty)
        x, y = CORNERS[(first + step) % len(CORNERS)]
        line_up(table, seat, Point(x * table.space.length, y * table.space.width))


def station_dice(table: Table, target: Ship) -> int:
    """The dice of the station's shot at this ship, measured from its rim."""
    station = table.ships[table.station]
    return shot_dice_between(table, station, aim_at(table, target, station), at(target))


def station_turn(game: GameState) -> None:
    table = game.table
    station = table.ships[table.station]
    if not pirates_hold_station(table):
        return
    at_comet = table.now.comet != NOBODY
    for index in range(table.ship_count):
        table.ships[index].under_fire = 0
    for _ in range(table.rules.players):
        target = table.now.comet if at_comet else next_target(game, station)
        dice = 0 if target == NOBODY else station_dice(table, table.ships[target])
        if dice > 0:
            table.ships[target].under_fire += 1
            shoot(game, station, table.ships[target], dice)


def next_target(game: GameState, station: Ship) -> int:
    """Of the players' ships that it can hit, the nearest of those least fired on this turn.
    With focused fire, the one that it has begun on."""
    table = game.table
    nearest, fewest, least, tied = NOBODY, table.rules.players, inf, 0
    for index in range(table.ship_count):
        ship = table.ships[index]
        if ship.role != Role.FLEET or not is_in_space(ship) or station_dice(table, ship) == 0:
            continue
        shots = -ship.under_fire if table.rules.focused_fire else ship.under_fire
        squared = distance_squared(station, ship)
        if shots > fewest or (shots == fewest and squared > least + SAME_DISTANCE):
            continue
        tied = tied + 1 if shots == fewest and squared >= least - SAME_DISTANCE else 1
        if tied == 1 or below(game.ship_dice[station.id], tied) == 0:
            nearest, fewest, least = index, shots, squared
    return nearest
