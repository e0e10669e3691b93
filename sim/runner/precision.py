"""Playing in stages, until an interval is narrow enough. Only its width counts, never its place."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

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
EARLIEST_STAGE = 300


@dataclass(frozen=True)
class Goal(Generic[T]):
    """How narrow the intervals must become."""

    precision: float
    half_width: HalfWidth[T]

    def plays_needed(self, total: T, played: int) -> float:
        """In all, by the next look. No more than were played, if it is time to stop."""
        width = self.half_width(total)
        if not width > self.precision or (math.isinf(width) and played >= HOPELESS):
            return played
        times = 2 if math.isinf(width) else SPARE * min(width / self.precision, 1e6) ** 2
        if played * times > MOST_GAMES:
            finest = width * math.sqrt(played / MOST_GAMES)
            raise InputError(
                f"--precision {self.precision:g} would take more than the {MOST_GAMES:,} games "
                f"that one estimate may have. Ask for {1.1 * finest:.2g} or more, or name the "
                "games with -n."
            )
        return played * min(times, GROWTH)


def play_in_stages(
    play: Callable[[range], T], usual: int, cycle: int, goal: Goal[T] | None, *, early: bool = False
) -> Iterator[T]:
    """The total after each stage. `play` is given consecutive plays, in whole cycles.

    `early` adds stages for someone who is watching. The goal is not judged at those, so that they
    change no result.
    """

    def whole(plays: float) -> int:
        return math.ceil(plays / cycle) * cycle

    total: T | None = None
    played, wanted = 0, whole(min(usual, FIRST_LOOK) if goal else usual)
    while played < wanted:
        stop = min(wanted, whole(max(EARLIEST_STAGE, 2 * played))) if early else wanted
        more, played = play(range(played, stop)), stop
        yield (total := more if total is None else total + more)
        if goal and played == wanted:
            wanted = whole(goal.plays_needed(total, played))
