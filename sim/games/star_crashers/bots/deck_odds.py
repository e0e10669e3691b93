"""What a player can work out about the face-down blips that they have not seen."""

from sim.engine.compiling import kernel

from ..rules.pieces import NOBODY
from ..rules.state import Scans, Table


@kernel
def type_seen(table: Table, scans: Scans, blip: int) -> int:
    """The type of a dealt blip, if it is face up or the player has scanned it; else `NOBODY`."""
    return max(table.blips[blip].type, scans.types[blip])


@kernel
def count_unseen(table: Table, scans: Scans, unseen: list[int]) -> int:
    """Fill in how many of each type the deck holds beyond those seen, and return their sum."""
    rules = table.rules
    for kind in range(rules.blip_type_count):
        unseen[kind] = 0
    total = 0
    for kind in range(rules.blip_type_count):
        if rules.blip_types[kind].in_deck > 0:
            unseen[rules.blip_types[kind].treated_as] += rules.blip_types[kind].in_deck
            total += rules.blip_types[kind].in_deck
    for blip in range(rules.blip_count):
        kind = type_seen(table, scans, blip)
        # A scenario can deal a blip that the deck lacks.
        if kind != NOBODY and unseen[kind] > 0:
            unseen[kind] -= 1
            total -= 1
    return total
