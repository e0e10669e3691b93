"""Ships coming into play, changing hands and leaving."""

from sim.engine.geometry import Point
from sim.engine.kernels import checked_kernel, separate_kernel
from sim.engine.records import copy_into
from sim.kit.events import log

from .events import Event
from .pieces import NOBODY, Role, Ship
from .state import MOST_ACTIONS, GameState, Table


@checked_kernel
def add_ship(table: Table, figures: Ship) -> Ship:
    ship = table.ships[table.ship_count]
    copy_into(ship, figures)
    ship.id, ship.in_play, ship.allowance = table.ship_count, True, ship.actions
    table.ship_count += 1
    return ship


def line_up(table: Table, seat: int, spot: Point) -> None:
    player = table.players[seat]
    for index in range(player.ship_count):
        ship = table.ships[player.ships[index]]
        ship.x, ship.y = spot


def ready(ship: Ship) -> None:
    """Give a ship its actions for a new turn."""
    ship.allowance = max(0, min(ship.actions + ship.later_actions, MOST_ACTIONS))
    ship.actions_used = ship.later_actions = ship.free_moves = 0
    ship.rammed = ship.attacked = ship.deployed = ship.moved = False
    ship.finished = ship.allowance == 0
    ship.move_left = 0.0


@checked_kernel
def change_role(game: GameState, ship: Ship, role: int, seat: int) -> None:
    """A ship that joins a fleet acts from its owner's next turn."""
    leave_fleet(game.table, ship)
    ship.role, ship.seat = role, seat
    ship.finished, ship.forbidden, ship.attacked = True, 0, False
    if role == Role.FLEET:
        player = game.table.players[seat]
        ship.forbidden = player.forbidden
        player.ships[player.ship_count] = ship.id
        player.ship_count += 1
        ship.blip = NOBODY
    log(game, Event.ROLE, ship)


@separate_kernel
def remove(game: GameState, ship: Ship) -> None:
    now = game.table.now
    leave_fleet(game.table, ship)
    ship.in_play = False
    ship.finished = True
    now.probe = NOBODY if now.probe == ship.id else now.probe
    now.comet = NOBODY if now.comet == ship.id else now.comet
    log(game, Event.LEAVE, ship)


def leave_fleet(table: Table, ship: Ship) -> None:
    """Take the ship from its player's list, if it is in one."""
    if ship.role != Role.FLEET:
        return
    player, kept = table.players[ship.seat], 0
    for index in range(player.ship_count):
        player.ships[kept] = player.ships[index]
        kept += player.ships[index] != ship.id
    player.ship_count = kept
