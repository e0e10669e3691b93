"""Wording for where each credit came from."""

from sim.analyses.star_crashers.replay.beats import Beat
from sim.analyses.star_crashers.replay.phrases import name_of
from sim.reporting.wording import counted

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
ENCOUNTERS = {
    "black-hole": "for escaping the {kind}",
    "raystorm": "for getting a ship out of the {kind}",
    "emissary": "for delivering the {kind}",
    "leviathan": "for a blip in the {kind}'s collection",
    "meteors": "for meeting the {kind}",
    "mines": "for destroying the {kind}",
    "salvage": "for the {kind}",
    "probe": "for resolving a blip near the {kind}",
    "derelict": "for scuttling the {kind}",
    "prisoners": "for subduing the {kind}",
    "exit": "for finding an escape route",
    "station": "for reactivating the starbase",
}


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
    piece = board.pieces.get(cause.get("ship", -1))
    if piece and piece.kind == source and cause["event"] == "damage":
        why = f"for {counted(cause['hits'], 'hit')} on {name_of(board, piece)}"
        is_first = piece is board.station and piece.damage == cause["hits"]
        return why + " (with the bonus for the first)" * is_first
    if piece and piece.role == "fleet" and cause["event"] == "role" and piece.kind == source:
        return f"for taking {piece.name} back from the prisoners"
    encounter = next((b.encounter for b in board.blips.values() if b.kind == source), source)
    return ENCOUNTERS[encounter].format(kind=source.replace("_", " "))
