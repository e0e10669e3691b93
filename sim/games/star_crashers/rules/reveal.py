"""Flipping a blip."""

from sim.core.compiling import kernel
from sim.games.star_crashers.rules.blips import ambush, leviathan, meteors, mines, traps
from sim.games.star_crashers.rules.events import Event, log
from sim.games.star_crashers.rules.ledger import turn_face_up
from sim.games.star_crashers.rules.pieces import NOBODY, Blip, Encounter, Ship
from sim.games.star_crashers.rules.state import Game


@kernel
def flip(game: Game, blip: Blip, revealer: Ship) -> None:
    table = game.table
    turn_face_up(game, blip)
    game.tally.seats[revealer.seat].flips += 1
    log(game, Event.FLIP, revealer, blip)

    if blip.encounter == Encounter.AMBUSH and leviathan.drawn_to(table, blip) == NOBODY:
        ambush.reveal(game, blip, revealer)
    elif blip.encounter == Encounter.AMBUSH or blip.encounter == Encounter.LEVIATHAN:
        leviathan.reveal(game, blip, revealer)
    elif blip.encounter == Encounter.METEORS:
        meteors.reveal(game, blip, revealer)
    elif blip.encounter == Encounter.MINES:
        mines.reveal(game, blip, revealer)
    elif blip.encounter == Encounter.BLACK_HOLE or blip.encounter == Encounter.RAYSTORM:
        traps.trap(game, blip, revealer)
