"""How pieces, blips, distances and dice read in a sentence. Seats and blips count from 1."""

import math
from collections.abc import Sequence

from sim.page.story import dice

from .beats import Beat
from .board import Board, Counter, Piece, Spot


def name(beat: Beat, key: str = "ship") -> str:
    return name_of(beat.board, beat.piece(key))


def name_of(board: Board, piece: Piece) -> str:
    """With its owner, unless that is whose turn it is."""
    if piece is board.station and board.effect and board.effect["ship"] == piece.id:
        return titled(board.effect["effect"])
    if piece is board.station:
        return "the starbase"
    if piece.role == "taken":
        return f"{piece.name} (taken)"
    if piece.role == "fleet" and piece.seat is not None and piece.seat != board.seat:
        return f"{piece.name} (seat {piece.seat + 1})"
    return piece.name


def titled(name: str) -> str:
    return name.replace("_", " ").capitalize()


def blip_name(blip: Counter) -> str:
    return f"blip {blip.id + 1}" + (f" ({blip.title})" if blip.status != "face-down" else "")


def inches(length: float) -> str:
    return f"{length:.1f}″"


def spot(at: Spot) -> str:
    return f"({at[0]:z.1f}, {at[1]:z.1f})"


def gap(board: Board, one: Piece, other: Piece) -> float:
    """As the rules measure it: the starbase from its rim."""
    rim = board.obstacles[0][2] if board.station.id in (one.id, other.id) else 0.0
    return math.dist(one.at, other.at) - rim


def moves(beat: Beat) -> str:
    return f"moves {inches(beat.length)}" + (" round an obstacle" if len(beat.path) > 2 else "")


def thrown(first: Sequence[int], stood: Sequence[int], rerolled: bool) -> str:
    return f"{dice(first)} rerolled to {dice(stood)}" if rerolled else dice(first)
