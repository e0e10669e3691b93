"""Wrecks, in the Nebula of Blood: crippled warships, to repair and activate."""

from sim.engine import rolls
from sim.engine.records import copy_into
from sim.kit.events import log

from ..control import add_ship, change_role
from ..enemies import stand_on
from ..events import Event
from ..ledger import earner, resolve, set_status
from ..pieces import NOBODY, Blip, Role, Ship, Status
from ..state import WRECK_TYPES, GameState, Table


def reveal(game: GameState, blip: Blip, revealer: Ship) -> None:
    table, finder = game.table, earner(revealer)
    face = rolls.d6(game.blip_dice[blip.id])
    log(game, Event.DIE, blip, "wreck", face)
    rolled = 0
    while face > table.rules.wrecks[rolled].up_to_face:
        rolled += 1
    if finder == NOBODY:
        place_wreck(game, blip, rolled, NOBODY)
        return
    # A finder with no model left places one from the next fleet that has one.
    for step in range(table.rules.players):
        owner = (finder + step) % table.rules.players
        wreck_type = available(table, owner, rolled)
        if wreck_type != NOBODY:
            table.players[owner].wrecks_placed[wreck_type] += 1
            place_wreck(game, blip, wreck_type, owner)
            return
    set_status(game, blip, Status.DONE)


def available(table: Table, seat: int, rolled: int) -> int:
    """The type rolled or the next lowest that the player has a model for, else the next highest."""
    for step in range(WRECK_TYPES):
        wreck_type = rolled - step if step <= rolled else step
        if table.players[seat].wrecks_placed[wreck_type] < table.rules.wreck_models:
            return wreck_type
    return NOBODY


def place_wreck(game: GameState, blip: Blip, wreck_type: int, owner: int) -> None:
    rules = game.table.rules
    wreck = add_ship(game.table, rules.models[rules.wrecks[wreck_type].model])
    wreck.role, wreck.seat, wreck.damage = Role.WRECK, owner, wreck.hull
    wreck.repairs_needed = min(wreck.hull, rules.wrecks[wreck_type].repairs_needed)
    copy_into(game.ship_dice[wreck.id], game.blip_dice[blip.id])
    stand_on(game, wreck, blip)


def can_activate(wreck: Ship) -> bool:
    return wreck.role == Role.WRECK and wreck.hull - wreck.damage >= wreck.repairs_needed


def activate(game: GameState, ship: Ship, wreck: Ship) -> None:
    blip = game.table.blips[wreck.blip]
    change_role(game, wreck, Role.FLEET + 0, ship.seat if wreck.seat == NOBODY else wreck.seat)
    resolve(game, blip, ship, 0)
