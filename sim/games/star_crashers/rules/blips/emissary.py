"""The Emissary: a passenger who pays on reaching the starbase."""

from sim.engine.kernels import inlined_kernel, separate_kernel

from ..ledger import pay_of, resolve, set_status
from ..pieces import Blip, Ship, Status
from ..queries import is_station_open
from ..ranges import is_docked
from ..state import GameState


def pick_up(game: GameState, ship: Ship, blip: Blip) -> None:
    blip.ship = ship.id
    ship.emissaries += 1
    set_status(game, blip, Status.HELD)


@separate_kernel
def deliver(game: GameState, ship: Ship) -> None:
    """Hand over the Emissaries on this ship and on the ships that it carries."""
    table = game.table
    for index in range(table.blip_count):
        blip = table.blips[index]
        if blip.status == Status.HELD:
            holder = table.ships[blip.ship]
            if holder.id == ship.id or holder.carrier == ship.id:
                hand_over(game, blip, holder)


@inlined_kernel
def deliver_at_station(game: GameState) -> None:
    """Contact is enough, however it came about."""
    if game.table.now.emissaries_aboard > 0:
        deliver_from_docked(game)


def deliver_from_docked(game: GameState) -> None:
    table = game.table
    for index in range(table.live_count - 1, table.hidden_count - 1, -1):
        blip = table.blips[table.live[index]]
        if blip.status == Status.HELD:
            holder = table.ships[blip.ship]
            if is_docked(table, holder) and is_station_open(table):
                hand_over(game, blip, holder)


def hand_over(game: GameState, blip: Blip, holder: Ship) -> None:
    holder.emissaries -= 1
    blip.x, blip.y = holder.x, holder.y
    resolve(game, blip, holder, pay_of(game, blip))
