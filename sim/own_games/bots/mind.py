"""What a bot is, and what it keeps to itself while it plays."""

from dataclasses import dataclass

from sim.engine.records import part, slots
from sim.engine.streams import Stream
from sim.kit.bots.network import Cues, Network

MOST_MOVES, MOST_FACTS = 1024, 160


@dataclass(slots=True)
class Style:
    mark: int = 0
    """It differs between any two styles that do."""
    policy: int = 0
    own: int = 0
    """The number of the designer's strategy or rating, if its policy is one of those."""
    rollouts: int = 0
    horizon: int = 0
    """The most moves of a rollout."""
    quick_policy: int = 0
    """What plays its rollouts, or stands in for a network that has learnt nothing yet."""
    rival_policy: int = 0
    """What a pupil meets besides itself, so that it learns to beat more than one style."""
    lesson_share: float = 0.0
    network: Network = part(Network)


@dataclass(slots=True)
class Mind:
    style: Style = part(Style)
    rng: Stream = part(Stream)


@dataclass(slots=True)
class Notes:
    """Room for a decision's working, which all seats share."""

    ratings: list[float] = slots(float, MOST_MOVES)
    totals: list[float] = slots(float, MOST_MOVES)
    again: list[float] = slots(float, MOST_MOVES)
    contenders: list[int] = slots(int, MOST_MOVES)
    facts: list[float] = slots(float, MOST_FACTS)
    cues: Cues = part(Cues)
    rng: Stream = part(Stream)
    """For the choices within a rollout."""
