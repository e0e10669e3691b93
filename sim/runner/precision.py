"""Playing until an interval is narrow enough. Only its width is looked at, never its place."""

import math
import operator
from collections.abc import Callable
from typing import TypeVar

from sim.inputs.errors import InputError
from sim.runner.batches import Summable

T = TypeVar("T", bound=Summable)
HalfWidth = Callable[[T], float]
"""The half-width of the widest interval that matters. Infinite if there is none yet."""

FIRST_LOOK = 2400
"""Enough games that a narrow interval is not luck."""
MOST_GAMES = 10_000_000
HOPELESS = 200_000
"""What has no interval after this many games will get none."""
GROWTH = 8
"""The most by which one look multiplies the games: an early width is itself rough."""
SPARE = 1.02


def play_to_precision(
    play: Callable[[range], T], usual: int, cycle: int, precision: float, half_width: HalfWidth[T]
) -> T:
    """`play` is given consecutive plays, in whole cycles."""

    def whole(plays: float) -> int:
        return math.ceil(plays / cycle) * cycle

    played = whole(min(usual, FIRST_LOOK))
    total = play(range(played))
    while (width := half_width(total)) > precision and not (
        math.isinf(width) and played >= HOPELESS
    ):
        needed = played * (2 if math.isinf(width) else SPARE * min(width / precision, 1e6) ** 2)
        if needed > MOST_GAMES:
            finest = width * math.sqrt(played / MOST_GAMES)
            raise InputError(
                f"--precision {precision:g} would take more than the {MOST_GAMES:,} games that one "
                f"estimate may have. Ask for {1.1 * finest:.2g} "
                "or more, or name the games with -n."
            )
        more = range(played, whole(min(needed, GROWTH * played)))
        total, played = operator.add(total, play(more)), more.stop
    return total
