"""Wording for what befalls pieces and blips. An empty sentence means that the next says it."""

import math

from sim.page.wording import counted

from ..rules.pieces import UNLIMITED
from ..words import dice_count
from .beats import Beat
from .effects import shifted
from .phrases import blip_name, inches, moves, name, spot

NO_MOVE = 1e-3


def leg(beat: Beat) -> str:
    """An enemy's move. A player's is told with its action."""
    if beat.length < NO_MOVE:
        return ""
    return f"{name(beat)} {moves(beat)} to {spot(beat.piece().at)}."


def place(beat: Beat) -> str:
    piece, where = beat.piece(), spot(beat.piece().at)
    if beat.following.get("event") == "trapped":
        return ""
    if beat.board.effect and piece.role != "comet":
        return shifted(beat)
    if piece.role == "probe":
        return f"{name(beat)} {moves(beat)} to {where}."
    if piece.role == "comet":
        return f"{name(beat)} starts from the nearest corner, {where}."
    if beat.cause["event"] == "freed":
        return f"{name(beat)} reappears at {where}."
    return f"{name(beat)} is pushed {inches(beat.length)} aside, to {where}."


def flip(beat: Beat) -> str:
    return f"{name(beat)} flips blip {beat.blip().id + 1}: {beat.blip().title}!"


def appear(beat: Beat) -> str:
    piece = beat.piece()
    if piece.role in ("hazard", "feature"):
        return ""
    if piece.role == "probe":
        return f"{name(beat)} appears."
    if piece.role == "wreck":
        return f"{name(beat)} lies there wrecked, with {counted(piece.damage, 'hit')}."
    left = counted(piece.hull - piece.damage, "hit")
    return f"{name(beat)} appears, with {left} left to take."


def galleon(beat: Beat) -> str:
    piece = beat.piece()
    return f"It is the Galleon: {dice_count(piece.dice)}, {counted(piece.hull, 'hit')}."


def grow(beat: Beat) -> str:
    piece = beat.piece()
    return f"{name(beat)} grows to {dice_count(piece.dice)} and {counted(piece.hull, 'hit')}."


def damage(beat: Beat) -> str:
    piece, hits = beat.piece(), beat.event["hits"]
    if hits == 0:
        return f"{name(beat)} is hit, and was already crippled."
    words = f"{name(beat)} takes {counted(hits, 'hit')}"
    if piece.hull == UNLIMITED:
        return f"{words}, and has {piece.damage} to repair."
    crippled = piece.damage >= piece.hull and piece.role in ("fleet", "wreck", "taken")
    return f"{words} ({piece.damage} of {piece.hull}){' and is crippled' if crippled else ''}."


def repaired(beat: Beat) -> str:
    left = beat.piece().damage
    state = f"with {left} still to mend" if left else "and is whole again"
    return f"{name(beat)} has {counted(beat.event['hits'], 'hit')} repaired, {state}."


def status(beat: Beat) -> str:
    if beat.event["blip"] not in beat.board.blips:
        return ""
    blip = beat.blip()
    stays = (
        blip.encounter == "blank"
        and blip.holder is not None
        and beat.board.pieces[blip.holder].in_play
    )
    if stays or (beat.cause["event"] == "laid" and blip.status == "open"):
        return ""
    if blip.status == "open" and blip.encounter == "emissary":
        return f"{blip_name(blip)} is left in space at {spot(blip.at)}."
    state = {
        "open": "is back in play",
        "held": "is now aboard",
        "aside": "is set aside",
        "done": "is dealt with",
    }
    return f"{blip_name(blip)} {state[blip.status]}."


def leave(beat: Beat) -> str:
    piece = beat.piece()
    if piece.role == "feature" and beat.following.get("event") in ("credits", "status"):
        return ""
    return "" if piece.role == "hazard" else f"{name(beat)} {_way_out(beat)}."


def _way_out(beat: Beat) -> str:
    piece = beat.piece()
    discarded = beat.board.effect and (piece.role == "fleet" or piece.damage < piece.hull)
    if discarded or piece.role == "feature":
        return "leaves the table"
    if piece.role == "fleet":
        ways = {"sell": "is turned in", "leave": "leaves the nebula"}
        return ways.get(beat.board.action.get("verb", ""), "is still crippled, and is lost")
    if piece.damage >= piece.hull:
        return "is scuttled" if piece.role == "derelict" else "is destroyed"
    wandered = beat.cause.get("purpose") == "probe"
    return {
        "pirate": f"escapes off the table with {counted(piece.loot, 'credit')}",
        "leviathan": "slips away",
        "comet": "breaks up",
        "probe": "drifts off the table" if wandered else "teleports to the new blip",
    }[piece.role]


def role(beat: Beat) -> str:
    piece = beat.piece()
    if piece.role == "station":
        boarded = beat.cause["event"] == "boarding"
        return "The starbase works again." if boarded else "The starbase is subdued."
    if piece.role == "fleet" and piece.seat is not None:
        return f"{piece.name} now flies for seat {piece.seat + 1}."
    fate = "is taken over by the prisoners" if piece.role == "taken" else "is a derelict again"
    return f"{piece.name} {fate}."


def scan(beat: Beat) -> str:
    blip = beat.blip()
    deed = "scans" if beat.chosen else "is told of"
    away = f" from {inches(math.dist(beat.piece().at, blip.at))}" if beat.chosen else ""
    return f"{name(beat)} {deed} blip {blip.id + 1}{away}: {blip.title}. It stays face down."
