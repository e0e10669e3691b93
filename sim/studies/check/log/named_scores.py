"""Giving each score that has a name beside it, as in "Blue 12, Red 9", to its own player."""

import re
from collections.abc import Sequence

from sim.inputs.text import fold
from sim.studies.check.log.cells import BY_NUMBER, Cell


def in_players_order(
    credits: list[Cell], names: Sequence[str], fleets: Sequence[Cell]
) -> list[Cell]:
    """A score's name may be a player's, a seat's number, or a word of one fleet."""
    for owners in (names, [cell.text for cell in fleets]):
        places = [_place(cell.whose, owners) for cell in credits]
        if sorted(places) == list(range(len(credits))):
            return [credits[places.index(place)] for place in sorted(places)]
    if names and any(cell.known for cell in fleets):
        raise credits[0].error(
            "the names beside these credits are not those of the row's players, so we cannot tell "
            "which fleet scored what. Use the same names in both."
        )
    return credits


def _place(name: str, owners: Sequence[str]) -> int:
    """-1 unless just one of them has that name."""
    folded = [fold(owner) for owner in owners]
    if name in folded:
        return folded.index(name)
    if re.fullmatch(BY_NUMBER, name):
        return int(re.sub(r"\D", "", name)) - 1
    word = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    places = [at for at, owner in enumerate(folded) if word.search(owner)]
    return places[0] if len(places) == 1 else -1
