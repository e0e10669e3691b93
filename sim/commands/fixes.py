"""Fixes: the one set of changes that a report recommends, and what they do together."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sim.kit.contract import Setup
from sim.stats.estimates import Estimate
from sim.stats.verdicts import Verdicts

FAIRNESS = Verdicts(under="too weak", within="fair", over="too strong")


class Edit(NamedTuple):
    """One setting that a fix changes."""

    key: str
    before: str
    after: str
    in_words: str
    """A sentence that a player could follow."""
    why: str
    """The finding that calls for it."""
    topics: tuple[str, ...]
    """Those whose problems it is meant to mend."""
    unit: str = ""
    """If it is one unit's figure. Its sentence then starts with this name."""


class Band(NamedTuple):
    """The figures that are near enough to fair."""

    fair: float
    leeway: float
    is_ceiling: bool = False
    """Whether only a figure over it is a fault, so that it reaches down to nothing."""

    def distance(self, figure: float) -> float:
        """From fair, in leeways."""
        is_under = self.is_ceiling and figure < self.fair
        return 0.0 if is_under else abs(figure - self.fair) / self.leeway

    def judged(self, figure: Estimate) -> dict[str, object]:
        """The verdict, and the interval on which it rests."""
        columns = FAIRNESS.columns(figure, self.fair, self.leeway, 1)
        is_under = self.is_ceiling and figure.interval().high <= self.fair + self.leeway
        return columns | {"verdict": FAIRNESS.within} if is_under else columns


@dataclass(frozen=True)
class Shift:
    """One figure, before a fix and after it."""

    name: str
    """Its label in the picture."""
    noun: str
    """What a sentence calls it. Several may share one, such as "the seats"."""
    before: tuple[float, float, float]
    """As the report's own section gives it, with its interval. It is never measured twice."""
    after: Estimate
    """From games that played no part in choosing the fix."""
    band: Band
    is_share: bool = True
    band_before: Band | None = None
    """If the fix moves it, as a new cost does."""
    unit: str = ""
    """If it is what that unit is worth."""

    @property
    def old_band(self) -> Band:
        return self.band_before or self.band

    @property
    def verdict(self) -> str:
        return str(self.band.judged(self.after)["verdict"])

    @property
    def misses(self) -> tuple[float, float]:
        """How far it is outside its band, before and after. Nothing, where it was not measured."""
        distances = self.old_band.distance(self.before[0]), self.band.distance(self.after.value)
        before, after = (0.0 if math.isnan(each) else max(0.0, each - 1) for each in distances)
        return before, after

    @property
    def rise(self) -> float:
        """In leeways. It is not a number where there was no band before."""
        old, new = self.old_band, self.band
        return (self.after.value - new.fair) / new.leeway - (self.before[0] - old.fair) / old.leeway

    @property
    def overshoots(self) -> bool:
        """Whether it is surely outside its band, on the side opposite to where it began."""
        was_under = self.before[0] < self.old_band.fair
        return (
            self.verdict == (FAIRNESS.over if was_under else FAIRNESS.under) and self.misses[0] > 0
        )

    @property
    def is_better(self) -> bool:
        """Whether it was off, and is nearer to fair by more than luck."""
        value, low, high = self.before
        old, new = self.old_band, self.band
        luck = math.hypot((high - low) / 2 / old.leeway, self.after.half_width() / new.leeway)
        return self.misses[0] > 0 and old.distance(value) - new.distance(self.after.value) > luck


def helps(shifts: Sequence[Shift]) -> bool:
    """Whether these miss by less in all, and one of them surely."""
    before, after = (sum(shift.misses[when] for shift in shifts) for when in (0, 1))
    return after < before and any(shift.is_better for shift in shifts)


@dataclass(frozen=True)
class Fix:
    """Changes that were tested together, and helped."""

    setup: Setup
    """With the changes."""
    edits: Sequence[Edit]
    shifts: Sequence[Shift]
    games: int
    """Those of the test."""
    method: str
    """How the changes were found."""
    remark: str = ""
    """What else the test showed, such as what is still wrong with other players."""
    sides: tuple[str, str, str] = ("Too weak", "Fair", "Too strong")
    """What the picture calls a figure under, within and over its band."""
