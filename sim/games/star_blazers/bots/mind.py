"""A bot's mind: its style, its working memory, and the small choices that follow from that."""

from dataclasses import dataclass

from sim.engine.records import part, slots
from sim.engine.streams import Stream
from sim.kit.bots.policies import Policy

from ..options import MAX_PLAYED
from ..rules.legal import NO_CARD, usable_now
from ..rules.state import MAX_DECK, Pile, Table, Use
from .reckoning import HandMasks
from .weights import Weights

SUBSETS = 1 << MAX_PLAYED
MEAN_FACE = 3.5


@dataclass(slots=True)
class Style:
    policy: int = Policy.PASSIVE
    forbidden: int = 0
    weights: Weights = part(Weights)


@dataclass(slots=True)
class Mind:
    """A bot's style and working memory. All but the style and `rng` is new for each decision."""

    style: Style = part(Style)
    rng: Stream = part(Stream)
    masks: HandMasks = part(HandMasks)
    worth: list[float] = slots(float, MAX_DECK)
    """Of the card in each slot of the hand."""
    cost: list[float] = slots(float, SUBSETS)
    """Of each subset of the hand."""
    standing: list[int] = slots(int, SUBSETS)
    """For each subset of the negators: the attackers that they leave, and their aims."""
    aims: list[int] = slots(int, SUBSETS)


def least_worth(hand: Pile, mind: Mind) -> int:
    least = 0
    for slot in range(1, hand.count):
        if mind.worth[slot] < mind.worth[least]:
            least = slot
    return least


def cheapest_usable(table: Table, hand: Pile, mind: Mind, use: Use) -> int:
    """The slot of least worth that may be discarded now for this `Use`, or NO_CARD."""
    least = NO_CARD
    if usable_now(table) & use:
        for slot in range(hand.count):
            if table.rules.cards[hand.cards[slot]].use != use:
                continue
            if least == NO_CARD or mind.worth[slot] < mind.worth[least]:
                least = slot
    return least


def overflow(table: Table, hand: Pile) -> int:
    """The cards that would have to be shed next turn, if none were played."""
    return max(0, hand.count + table.rules.draw - table.rules.hand_limit)
