"""Claims: findings, each as a range in which some figure should lie, that can be tried again."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sim.experiment.context import StudyContext
from sim.stats.estimates import Estimate


@dataclass(frozen=True)
class Claim:
    finding: str
    measure: str
    low: float = -math.inf
    high: float = math.inf
    is_share: bool = False
    about: str = ""
    """What tells it from the others of its `Claims`."""


@dataclass(frozen=True)
class Claims:
    """Findings that the same games can try."""

    claims: Sequence[Claim]
    measure: Callable[[StudyContext, str, int], Sequence[Estimate]]
    """Given a context, a name for its games and `plays`, a figure for each claim on fresh deals.

    A context with another seed must give other deals.
    """
    games: float = 1
    """What that takes, as a multiple of `plays`."""


Headline = Callable[[StudyContext, int], Sequence[Claims]]
"""Plays under the rules in force, and says what it found."""
