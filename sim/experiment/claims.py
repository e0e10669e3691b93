"""Claims: findings, each as a range in which some figure should lie, that can be tried again."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sim.experiment.context import StudyContext
from sim.experiment.experiment import measure_alone
from sim.experiment.metrics import ROUNDS
from sim.stats.estimates import Estimate

SAME_LENGTH = 0.10
FIRST_SEARCH, FIRST_CHECK = 24, 4
"""Games to make a finding, as multiples of the `plays` that the seats get under each condition."""
LENGTH = 1 / 4
"""Likewise, games to try the length."""


@dataclass(frozen=True)
class Claim:
    """That a figure lies between `low` and `high`."""

    finding: str
    measure: str
    low: float = -math.inf
    high: float = math.inf
    is_share: bool = False
    about: str = ""
    """What tells it from the others of its `Claims`."""
    found: tuple[float, float, float] | None = None
    """The figure that a report gives, and its interval. No other is shown for the same games."""
    is_minor: bool = False
    """If so it is judged on the games that the others get, and asks for none of its own."""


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


def is_borne_out(claims: Claims, context: StudyContext, plays: int) -> bool:
    """Whether a first look, under the rules in force, is sure of them all."""
    looks = zip(claims.claims, claims.measure(context, "first look", plays), strict=True)
    return all(c.low < each.interval().low and each.interval().high < c.high for c, each in looks)


def length_claims(rounds: float, *, is_minor: bool = False) -> Claims:
    """In rounds, since the minutes follow from an assumed pace."""
    finding = f"A game lasts about {rounds:.0f} rounds"
    low, high = (1 - SAME_LENGTH) * rounds, (1 + SAME_LENGTH) * rounds
    claim = Claim(finding, "rounds", low, high, is_minor=is_minor)

    def measure(under: StudyContext, name: str, plays: int) -> list[Estimate]:
        games = math.ceil(LENGTH * plays)
        return [measure_alone(under, f"{name}: games", ROUNDS, games, "robust games")]

    return Claims([claim], measure, LENGTH)
