"""Reasons: what a game counts for each seat, so that a gap in score can be explained."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from sim.kit.plays import Outcomes


@dataclass(frozen=True)
class Reason:
    """One number for each seat in each game. Partners' are added up."""

    name: str
    """As it stands in a sentence: "fighting" for a source, "blips reached" for a count."""
    of_seats: Callable[[Outcomes], NDArray[Any]]
    """(plays, seats)"""
    meaning: str = ""
    """A sentence, if the name leaves a doubt."""
    deed: str = ""
    """Of a count, what a side does, with {} for an amount: "reaches {} blips"."""


@dataclass(frozen=True)
class Reasons:
    """All that one game explains a gap by. No two have the same name."""

    sources: Sequence[Reason]
    """The parts of the score. Whatever they leave of it is shown as one more."""
    counts: Sequence[Reason] = ()
    """Whatever else tells how the game went."""
    chances: Reason | None = None
    """The count of chances to score, which raises every source at once."""
    by_chances: str = ""
    """How a side gains that has more of those: "by reaching more blips"."""
