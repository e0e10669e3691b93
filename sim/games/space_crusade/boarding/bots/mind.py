"""A bot's style, and its own memory. It is handed nothing else but the table and the odds."""

from dataclasses import dataclass

from sim.engine.records import part, slots
from sim.engine.streams import Stream

from ...weights import Style
from ..rules.chart import NOWHERE, SQUARES
from ..rules.state import NOBODY

MOST_NEAR = 6


@dataclass(slots=True)
class Near:
    """An alien that the figure in hand must reckon with."""

    who: int = NOBODY
    steps: int = 0
    worth: float = 0.0
    shot: float = 0.0
    """What the figure expects from firing its gun at it, whoever else is caught by a missile."""
    most: float = 0.0
    shoots: float = 0.0
    charges: float = 0.0
    """What the figure expects to lose to it."""


@dataclass(slots=True)
class Mind:
    style: Style = part(Style)
    rng: Stream = part(Stream)
    homeward: int = 0
    """The set of the squad's figures, by their place in it, that are on their way back."""
    recalled: int = 0
    """Those of them that the clock has called back, who will not turn round."""
    goal: int = NOWHERE
    near_count: int = 0
    near: list[Near] = slots(Near, MOST_NEAR)
    scores: list[float] = slots(float, SQUARES)
    in_sight: list[int] = slots(int, SQUARES)
    bounds: list[float] = slots(float, SQUARES)
    """By place in the figure's reach: the worth of standing there, the near aliens that it sees,
    and the most that an attack from there could gain."""
