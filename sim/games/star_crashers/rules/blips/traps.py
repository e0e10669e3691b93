"""Black holes and raystorms: they hold a ship until someone rolls a way out."""

from sim.engine.geometry import Point, at
from sim.engine.kernels import separate_kernel
from sim.kit.events import log

from ..dice import escape_dice
from ..events import Event
from ..ledger import pay_of, resolve, set_status
from ..luck import Happening, work_at
from ..movement import place
from ..pieces import NOBODY, Blip, Encounter, Ship, Status
from ..repair import repair_roll, successes
from ..state import GameState


def trap(game: GameState, blip: Blip, ship: Ship) -> None:
    place(game, ship, at(blip))
    for index in range(game.table.ship_count):
        other = game.table.ships[index]
        if index == ship.id or other.carrier == ship.id:
            other.trap = blip.id
            log(game, Event.TRAPPED, other, blip)


def escape(game: GameState, ship: Ship, way_out: Point) -> None:
    blip = game.table.blips[ship.trap]
    needed = game.table.rules.escape_on - ship.easy_escape
    work = work_at(game, blip, Happening.ESCAPE + 0)
    if successes(game, ship, escape_dice(ship), ship.rerolls.escape, needed, work) > 0:
        release(game, blip, ship)
        if blip.encounter == Encounter.BLACK_HOLE:
            place(game, ship, way_out)


def rescue(game: GameState, ship: Ship, raystorm: Blip) -> None:
    work = work_at(game, raystorm, Happening.RESCUE + 0)
    if repair_roll(game, ship, work) > 0:
        release(game, raystorm, ship)


@separate_kernel
def release(game: GameState, blip: Blip, roller: Ship) -> None:
    """The trap goes: all inside are free, and only the ship that made the roll is paid."""
    for index in range(game.table.ship_count):
        ship = game.table.ships[index]
        if ship.trap == blip.id:
            ship.trap = NOBODY
            log(game, Event.FREED, ship, blip)
    resolve(game, blip, roller, pay_of(game, blip))


def blow_over_if_empty(game: GameState, blip: Blip) -> None:
    """A raystorm cannot be entered, so with nobody inside there is no way to deal with it."""
    for index in range(game.table.ship_count):
        if game.table.ships[index].trap == blip.id:
            return
    if blip.encounter == Encounter.RAYSTORM:
        set_status(game, blip, Status.DONE)
