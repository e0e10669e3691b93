"""Movement: moving ships, and what they carry."""

from sim.engine.geometry import Leg, Point, at, next_leg
from sim.engine.kernels import separate_kernel
from sim.kit.events import log

from .effect_records import When
from .effects.boosts import refresh
from .effects.noting import note
from .events import Event
from .ledger import set_status
from .pieces import NOBODY, Ship, Status
from .ranges import CONTACT, adjacent, move_length
from .state import GameState, Table


def put(table: Table, ship: Ship, spot: Point) -> None:
    """Set the ship down, with its cargo or the blip that marks its place."""
    ship.x, ship.y = spot
    if ship.blip != NOBODY:
        blip = table.blips[ship.blip]
        blip.x, blip.y = spot
    if ship.cargo > 0:
        for index in range(table.ship_count):
            other = table.ships[index]
            if other.carrier == ship.id:
                other.x, other.y = spot


def place(game: GameState, ship: Ship, spot: Point) -> None:
    put(game.table, ship, spot)
    log(game, Event.PLACE, ship)


def travel(game: GameState, ship: Ship, goal: Point, short: float) -> float:
    """Make one move towards the goal, stopping `short` of it. Returns the length not used."""
    table = game.table
    leg = Leg(at(ship), move_length(table.rules, ship), False)
    while not leg.last:
        leg = next_leg(table.space, leg.end, goal, short, leg.left)
        log(game, Event.LEG, ship, leg.end)
    put(table, ship, leg.end)
    ship.move_left, ship.moved = 0.0, True
    note(game, When.MOVED + 0, ship, NOBODY + 0)
    return leg.left


@separate_kernel
def approach(game: GameState, ship: Ship, goal: Point) -> bool:
    """Make one move towards the goal. Returns whether the ship is now adjacent to it."""
    travel(game, ship, goal, CONTACT)
    refresh(game.table)
    return adjacent(ship, goal)


def board(game: GameState, ship: Ship, transport: Ship) -> None:
    ship.carrier = transport.id
    ship.x, ship.y = transport.x, transport.y
    transport.cargo += 1
    log(game, Event.BOARD, ship, transport)


def deploy(game: GameState, ship: Ship) -> None:
    transport = game.table.ships[ship.carrier]
    transport.cargo -= 1
    ship.carrier = NOBODY
    ship.deployed = True
    log(game, Event.DEPLOY, ship, transport)


def deploy_all(game: GameState, transport: Ship) -> None:
    for index in range(game.table.ship_count if transport.cargo > 0 else 0):
        if game.table.ships[index].carrier == transport.id:
            deploy(game, game.table.ships[index])


def drop_emissaries(game: GameState, ship: Ship) -> None:
    for index in range(game.table.blip_count if ship.emissaries > 0 else 0):
        blip = game.table.blips[index]
        if blip.status == Status.HELD and blip.ship == ship.id:
            blip.x, blip.y = ship.x, ship.y
            blip.ship = NOBODY
            set_status(game, blip, Status.OPEN)
    ship.emissaries = 0
