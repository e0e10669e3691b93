"""Flipping a blip."""

from sim.engine.kernels import rare_kernel
from sim.kit.events import log

from .blips import (
    ambush,
    blank,
    comet,
    derelict,
    exits,
    leviathan,
    meteors,
    mines,
    prisoners,
    probe,
    traps,
    wrecks,
)
from .combat import shoot
from .dice import gun_dice
from .effect_records import When
from .effects.noting import note_blip
from .enemies import bring_in
from .events import Event
from .ledger import earner, turn_face_up
from .pieces import NOBODY, Blip, Encounter, Role, Ship
from .state import GameState


def flip(game: GameState, blip: Blip, revealer: Ship) -> None:
    """The revealer is a player's ship, or a pirate, which only meteors and the Leviathan mind."""
    turn_face_up(game, blip, revealer)
    log(game, Event.FLIP, revealer, blip)
    meet(game, blip, revealer, earner(revealer))


@rare_kernel
def meet(game: GameState, blip: Blip, revealer: Ship, owner: int) -> None:
    """The station stands in as the revealer of a blip that is laid with nobody to meet it."""
    encounter = blip.encounter
    is_ambush = encounter == Encounter.AMBUSH or encounter == Encounter.PRISONERS
    if encounter == Encounter.LEVIATHAN or (
        is_ambush and leviathan.drawn_to(game.table, blip) != NOBODY
    ):
        leviathan.reveal(game, blip, revealer)
    elif is_ambush:
        spring_ambush(game, blip, revealer)
    elif encounter == Encounter.METEORS:
        meteors.reveal(game, blip, revealer)
    elif encounter == Encounter.MINES:
        mines.reveal(game, blip, revealer)
    elif encounter == Encounter.BLACK_HOLE or encounter == Encounter.RAYSTORM:
        if revealer.role == Role.FLEET:
            traps.trap(game, blip, revealer)
        else:
            traps.blow_over_if_empty(game, blip)
    elif encounter == Encounter.PROBE:
        probe.reveal(game, blip)
    elif encounter == Encounter.COMET:
        comet.reveal(game, blip, revealer)
    elif encounter == Encounter.DERELICT:
        derelict.reveal(game, blip)
    elif encounter == Encounter.WRECK:
        wrecks.reveal(game, blip, revealer)
    elif encounter == Encounter.EXIT:
        exits.reveal(game, blip, revealer)
    elif encounter == Encounter.BLANK:
        blank.reveal(game, blip, revealer, owner)
    elif encounter == Encounter.CREATURE:
        bring_in(game, blip, blip.type)
    if blip.ship != NOBODY:
        piece = game.table.ships[blip.ship]
        piece.found_by = owner
        if revealer.role == Role.FLEET and revealer.id != piece.id:
            piece.marked = revealer.id
    note_blip(game, When.FLIPPED + 0, revealer, blip)


def spring_ambush(game: GameState, blip: Blip, revealer: Ship) -> None:
    galleon = ambush.brings_galleon(game, blip)
    if blip.encounter == Encounter.PRISONERS and not galleon:
        prisoners.reveal(game, blip, revealer)
        return
    pirate = ambush.bring_in_pirate(game, blip, galleon)
    if revealer.role == Role.FLEET:
        shoot(game, pirate, revealer, gun_dice(game.table.rules, pirate))
