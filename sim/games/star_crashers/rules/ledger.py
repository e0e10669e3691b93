"""Credits, and the blips that earn them."""

from sim.engine.kernels import checked_kernel, separate_kernel
from sim.kit.events import log

from .effect_records import When
from .effects.noting import note_blip
from .events import Event
from .luck import Happening, note_look
from .pieces import NOBODY, Blip, Role, Ship, Status
from .ranges import within_a_stick
from .state import GameState, Source, Table


def earner(ship: Ship) -> int:
    """The seat that is paid for what this ship does. Of the enemies, only the probe has one."""
    paid = ship.role == Role.FLEET or ship.role == Role.PROBE or ship.role == Role.FEATURE
    return ship.seat if paid else NOBODY


def pay(game: GameState, seat: int, amount: int, source: int) -> None:
    if seat == NOBODY or amount == 0:
        return
    game.table.players[seat].credits += amount
    game.result.seats[seat].credits[source] += amount
    log(game, Event.CREDITS, seat, amount, source)


def move_in_list(table: Table, blip: Blip, to: int) -> None:
    place = to
    while table.live[place] != blip.id:
        place -= 1
    table.live[place] = table.live[to]
    table.live[to] = blip.id


def turn_face_up(game: GameState, blip: Blip, revealer: Ship) -> None:
    if game.luck.is_kept:
        note_look(game, revealer, blip, Happening.FLIP + 0)
    table = game.table
    table.hidden_count -= 1
    move_in_list(table, blip, table.hidden_count)
    blip.type = game.face_down[blip.id]
    blip.encounter = table.rules.blip_types[blip.type].encounter
    blip.status = Status.OPEN


@checked_kernel
def set_status(game: GameState, blip: Blip, status: Status) -> None:
    """Change where a face-up blip stands."""
    table = game.table
    if blip.status <= Status.HELD < status:
        table.live_count -= 1
        move_in_list(table, blip, table.live_count)
    elif status <= Status.HELD < blip.status:
        table.live[table.live_count] = blip.id
        table.live_count += 1
        table.now.arrivals += 1
    table.now.emissaries_aboard += (status == Status.HELD) - (blip.status == Status.HELD)
    blip.status = status
    log(game, Event.STATUS, blip)


def pay_of(game: GameState, blip: Blip) -> int:
    return game.table.rules.blip_types[blip.type].pays


def reward(game: GameState, blip: Blip, seat: int, credits: int) -> None:
    """Pay the blip's credits, the Survivor markers under it, and the probe's extra."""
    table = game.table
    pay(game, seat, credits, Source.BLIPS + blip.type)
    pay(game, seat, blip.markers, Source.MARKERS + 0)
    if table.now.probe != NOBODY and not blip.rewarded:
        probe = table.ships[table.now.probe]
        if within_a_stick(table.rules, probe, blip):
            extra = table.rules.blip_types[probe.blip_type].pays
            pay(game, seat, extra, Source.BLIPS + probe.blip_type)
            blip.rewarded = True
    blip.markers = 0


@separate_kernel
def resolve(game: GameState, blip: Blip, by: Ship, credits: int) -> None:
    reward(game, blip, earner(by), credits)
    note_blip(game, When.RESOLVED + 0, by, blip)
    set_status(game, blip, Status.DONE)
