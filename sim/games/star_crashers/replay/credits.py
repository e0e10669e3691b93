"""Wording for where each credit came from."""

from sim.page.wording import counted

from .beats import Beat
from .board import Board, Piece
from .phrases import name_of, titled

SOURCES = {
    "looted": "to looters",
    "loot_recovered": "of recovered loot",
    "markers": "from a Survivor's marker",
    "seat": "for its place in the turn order",
    "goodwill": "of goodwill, for repairing a rival's ship",
    "plunder": "by looting a rival",
    "comet_tax": "towards repairing the starbase",
    "station_repairs": "for repairing the starbase",
    "derelicts_sold": "for selling a derelict",
    "derelicts_kept": "for keeping a derelict to the end",
    "ships_saved": "for a ship saved from the nebula",
}
HEADINGS = {
    "looted": "Lost to looters",
    "loot_recovered": "Loot won back",
    "markers": "Survivors' markers",
    "seat": "Head start",
    "goodwill": "Repairing rivals",
    "plunder": "Looting rivals",
    "comet_tax": "Comet damage",
    "station_repairs": "Starbase repairs",
    "station": "Starbase",
    "exit": "Escape route",
}
"""Of sources whose own names would not do in a breakdown."""
ENCOUNTERS = {
    "black-hole": "for escaping the {kind}",
    "raystorm": "for getting a ship out of the {kind}",
    "emissary": "for delivering the {kind}",
    "meteors": "for meeting the {kind}",
    "mines": "for destroying the {kind}",
    "salvage": "for the {kind}",
    "probe": "for resolving a blip near the {kind}",
    "derelict": "for scuttling the {kind}",
    "prisoners": "for subduing the {kind}",
    "exit": "for finding an escape route",
    "station": "for reactivating the starbase",
}


def heading(source: str) -> str:
    return HEADINGS.get(source, titled(source))


def credits(beat: Beat) -> str:
    seat, amount = beat.event["seat"], beat.event["amount"]
    return (
        f"Seat {seat + 1} {'earns' if amount > 0 else 'loses'} {counted(abs(amount), 'credit')} "
        f"{_why(beat)}, and has {beat.board.scores[seat]}."
    )


def _why(beat: Beat) -> str:
    board, source, cause = beat.board, beat.event["source"], beat.cause
    if source in SOURCES:
        return SOURCES[source]
    if board.effect and source in _payers(board):
        return f"by {titled(board.effect['effect'])}"
    encounter = next((b.encounter for b in board.blips.values() if b.kind == source), source)
    piece = board.pieces.get(cause.get("ship", -1))
    if piece and encounter != "probe":
        if cause["event"] == "damage" and piece.kind == source:
            return _for_hits(beat, piece)
        if cause["event"] == "leave" and piece.role == "leviathan":
            return f"for a blip that {piece.name} had collected"
        if cause["event"] == "role" and piece.role == "fleet":
            return f"for taking {piece.name} back from the prisoners"
    return ENCOUNTERS.get(encounter, "for the {kind}").format(kind=source.replace("_", " "))


def _payers(board: Board) -> list[str | None]:
    """The sources under which the effect that is going off pays."""
    bearer = board.pieces[board.effect["ship"]]
    return [board.effect["effect"], None if bearer.role == "fleet" else bearer.kind]


def _for_hits(beat: Beat, victim: Piece) -> str:
    board, hits = beat.board, beat.cause["hits"]
    why = f"for {counted(hits, 'hit')} on {name_of(board, victim)}"
    if victim is board.station and victim.damage == hits:
        why += " (with the bonus for the first)"
    if board.attacker and board.attacker.role == "probe":
        why += ", being nearest to the probe"
    elif board.attacker and board.attacker.role == "comet" and victim is not board.attacker:
        why += ", having found the comet"
    return why
