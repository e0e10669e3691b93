"""Playing in stages: until an interval is narrow enough, or until some verdicts are settled."""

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
MOST_LOOKS = 3


@dataclass(frozen=True)
class Goal(Generic[T]):
    """How narrow the intervals must become. Only their width counts, never their place."""

    precision: float
    half_width: HalfWidth[T]

    def first_look(self, usual: int) -> float:
        return min(usual, FIRST_LOOK)

    def plays_needed(self, total: T, played: int, usual: int) -> float:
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


@dataclass(frozen=True)
class Settling(Generic[T]):
    """Looks that each double the games, up to the usual number, while that may settle more.

    Their sizes are fixed beforehand, so a verdict that is corrected for `looks` holds at any.
    """

    may_settle: Callable[[T, float], bool]
    """Whether some doubt that matters is likely to be settled by so many times the games."""

    @staticmethod
    def looks(usual: int) -> int:
        return min(MOST_LOOKS, max(1, (usual // FIRST_LOOK).bit_length()))

    def first_look(self, usual: int) -> float:
        return usual / (1 << (self.looks(usual) - 1))

    def plays_needed(self, total: T, played: int, usual: int) -> float:
        goes_on = played < usual and self.may_settle(total, usual / played)
        return min(usual, 2 * played) if goes_on else played


Until = HalfWidth[T] | Settling[T] | None
"""What may end a run: its main estimates' width, if a precision was asked for; or its verdicts."""


def play_in_stages(
    play: Callable[[range], T],
    usual: int,
    cycle: int,
    goal: Goal[T] | Settling[T] | None,
    preview: Callable[[range], T] | None = None,
) -> Iterator[T]:
    """The total after each stage. `play` is given consecutive plays, in whole cycles.

    `preview` plays ever more of a stage first, for someone who is watching. The stage is then
    played whole, from the games remembered, since a figure depends a little on where batches end.
    """

    def whole(plays: float) -> int:
        return math.ceil(plays / cycle) * cycle

    def with_more(total: T | None, more: T) -> T:
        return more if total is None else total + more

    total: T | None = None
    played, wanted = 0, whole(goal.first_look(usual) if goal else usual)
    while played < wanted:
        seen, shown = total, played
        while preview and (stop := whole(max(EARLIEST_STAGE, 2 * shown))) < wanted:
            yield (seen := with_more(seen, preview(range(shown, stop))))
            shown = stop
        yield (total := with_more(total, play(range(played, wanted))))
        played = wanted
        if goal:
            wanted = whole(goal.plays_needed(total, played, usual))
