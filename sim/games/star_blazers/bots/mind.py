"""A bot's style, and its working memory."""

from dataclasses import dataclass

from sim.engine.records import part, slots
from sim.engine.streams import Stream
from sim.kit.bots.policies import Policy

from ..options import MAX_PLAYED
from ..rules.state import MAX_DECK
from .reckoning import Reckoner
from .weights import Weights

SUBSETS = 1 << MAX_PLAYED


@dataclass(slots=True)
class Style:
    policy: int = Policy.PASSIVE
    forbidden: int = 0
    weights: Weights = part(Weights)


@dataclass(slots=True)
class Mind:
    """All but the style and `rng` is written anew for each decision."""

    style: Style = part(Style)
    rng: Stream = part(Stream)
    reckoner: Reckoner = part(Reckoner)
    worth: list[float] = slots(float, MAX_DECK)
    """Of the card in each slot of the hand."""
    cost: list[float] = slots(float, SUBSETS)
    """Of each subset of the hand."""
    standing: list[int] = slots(int, SUBSETS)
    """For each subset of the negators: the attackers that they leave, and their aims."""
    aims: list[int] = slots(int, SUBSETS)
