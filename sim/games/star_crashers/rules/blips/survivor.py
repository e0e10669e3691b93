"""The Survivor: shows the finder one blip, and adds to what that blip pays."""

from sim.kit.events import log

from ..events import Event
from ..ledger import pay_of, resolve
from ..luck import Happening, note_look
from ..pieces import NOBODY, Blip, Ship
from ..state import GameState


def scan(game: GameState, ship: Ship, blip: Blip, seat: int) -> None:
    if game.luck.is_kept:
        note_look(game, ship, blip, Happening.SCAN + 0)
    game.scans[seat].types[blip.id] = game.face_down[blip.id]
    log(game, Event.SCAN, ship, blip)


def pick_up(game: GameState, ship: Ship, blip: Blip, tip_off: int) -> None:
    resolve(game, blip, ship, 0)
    if tip_off != NOBODY:
        marked = game.table.blips[tip_off]
        scan(game, ship, marked, ship.seat)
        marked.markers += pay_of(game, blip)
        log(game, Event.MARK, ship, marked)
