"""Small choices that several bots share."""

from sim.engine.compiling import kernel

from ..rules.legal import NO_CARD, usable_now
from ..rules.state import Pile, Table
from .mind import Mind

MEAN_FACE = 3.5


@kernel
def least_worth(hand: Pile, mind: Mind) -> int:
    least = 0
    for slot in range(1, hand.count):
        if mind.worth[slot] < mind.worth[least]:
            least = slot
    return least


@kernel
def cheapest_usable(table: Table, hand: Pile, mind: Mind, use: int) -> int:
    """The slot of least worth that may be discarded now for this `Use`, or NO_CARD."""
    least = NO_CARD
    if (usable_now(table) >> use) & 1:
        for slot in range(hand.count):
            if table.rules.cards[hand.cards[slot]].use != use:
                continue
            if least == NO_CARD or mind.worth[slot] < mind.worth[least]:
                least = slot
    return least


@kernel
def overflow(table: Table, hand: Pile) -> int:
    """The cards that would have to be shed next turn, if none were played."""
    return max(0, hand.count + table.rules.draw - table.rules.hand_limit)
