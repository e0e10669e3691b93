"""Bounds: the fewest and the most of each kind of blip that the designer allows."""

import re
from collections.abc import Sequence

from sim.inputs.errors import InputError, unknown
from sim.inputs.settings import name_meant
from sim.kit.contract import BLIP_COUNT, Setup

_BOUND = re.compile(r"(.+?)\s*=\s*(\d{1,6})(?:\s*(?:\.\.|-|–)\s*(\d{1,6}))?")
_TABLE = re.compile(r"^\w+\.(?=\w+\s*=)|^deck\.")
"""A kind may be named by its key in the rules, as `deck.mines`."""
EXAMPLE = "ambush"

Bounds = dict[str, tuple[int, int]]


def read_bounds(typed: Sequence[str], setup: Setup) -> Bounds:
    bounds: Bounds = {}
    names = [*setup.mix, BLIP_COUNT]
    for text in typed:
        if not (found := _BOUND.fullmatch(_TABLE.sub("", text.strip()))):
            kind = EXAMPLE if EXAMPLE in names else names[0]
            raise InputError(f"'{text}' is not a bound. Write it as {kind}=2..8, or {kind}=4.")
        if (name := name_meant(found[1], names)) is None:
            raise unknown("blip", found[1], names)
        low, high = int(found[2]), int(found[3] or found[2])
        if low > high:
            raise InputError(f"The bound '{text}' runs backwards. Write {name}={high}..{low}.")
        if name in bounds:
            raise InputError(f"'{name}' has two bounds. Keep one.")
        bounds[name] = low, high
    return bounds
