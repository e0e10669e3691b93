"""Wording for what players choose to do. An action that rolls dice is told in `contests`."""

import math
from collections.abc import Callable

from ..rules.state import ADJACENT
from .beats import Beat
from .phrases import blip_name, gap, inches, moves, name, name_of, spot

ROUNDING = 1e-6


def action(beat: Beat) -> str:
    if beat.event["verb"] == "end-turn":
        return f"Seat {beat.event['seat'] + 1} ends the turn."
    return f"{name(beat)} {VERBS[beat.event['verb']](beat)}."


def _errand(beat: Beat, goal: str, to_go: float, deed: str) -> str:
    """A move that does its deed only if it gets there."""
    if to_go > ADJACENT + ROUNDING:
        return f"{moves(beat)} towards {goal}, now {inches(to_go)} away"
    return f"{moves(beat)} {deed} {goal}"


def _to_blip(deed: str) -> Callable[[Beat], str]:
    def words(beat: Beat) -> str:
        to_go = math.dist(beat.piece().at, beat.blip().at)
        return _errand(beat, blip_name(beat.blip()), to_go, deed)

    return words


def _to_ship(deed: str) -> Callable[[Beat], str]:
    def words(beat: Beat) -> str:
        to_go = gap(beat.board, beat.piece(), beat.piece("target"))
        return _errand(beat, name(beat, "target"), to_go, deed)

    return words


def _to_spot(beat: Beat) -> str:
    return f"{moves(beat)} to {spot(beat.piece().at)}"


def _approach(beat: Beat) -> str:
    """The log gives only a spot, so name what lies there."""
    board, goal, ship = beat.board, beat.event["spot"], beat.piece()
    others = (p for p in board.pieces.values() if p.in_play and p.carrier is None and p is not ship)
    lying = (blip for blip in board.blips.values() if blip.status in ("face-down", "open"))
    there = [name_of(board, piece) for piece in others if piece.at == goal and piece.trap is None]
    there += [blip_name(blip) for blip in lying if blip.at == goal]
    if there:
        return _errand(beat, there[0], math.dist(ship.at, goal), "up to")
    if math.dist(goal, board.station.at) <= board.obstacles[0][2] + ADJACENT:
        return _to_starbase(beat, "up to")
    return _to_spot(beat)


def _to_starbase(beat: Beat, deed: str) -> str:
    return _errand(beat, "the starbase", gap(beat.board, beat.piece(), beat.board.station), deed)


def _sure_repair(beat: Beat) -> str:
    where = "at the starbase" if beat.piece().carrier is None else "aboard its transport"
    return f"repairs {where}, with no roll needed"


VERBS: dict[str, Callable[[Beat], str]] = {
    "pass": lambda beat: "passes",
    "move": _to_spot,
    "approach": _approach,
    "flip": _to_blip("to"),
    "enter": _to_blip("into"),
    "leave": _to_blip("to leave by"),
    "board": _to_ship("to board"),
    "collect": _to_ship("to collect"),
    "ram": _to_ship("to ram"),
    "drop-off": lambda beat: f"{_to_spot(beat)}, to drop off {name(beat, 'target')}",
    "sell": lambda beat: _to_starbase(beat, "to be sold at"),
    "repair": _sure_repair,
    "repair-cargo": lambda beat: "repairs the ships that it carries",
    "shoot": lambda beat: f"takes aim at {name(beat, 'target')}",
    "activate": lambda beat: f"activates {name(beat, 'target')}",
    "pick-up": lambda beat: f"picks up {blip_name(beat.blip())}",
}
