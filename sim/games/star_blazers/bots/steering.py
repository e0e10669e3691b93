"""`tactician` as the Star Force: when to defend, move and repair."""

from ..options import Repairs
from ..rules.action import PASS, REPAIR, WARP, Action, use
from ..rules.legal import NO_CARD, can_repair
from ..rules.state import WARP_DICE, Pile, Table, Use
from ..rules.warp import parsecs_left, warp_dice
from .defending import ANY_PRICE, cheapest_defence
from .mind import MEAN_FACE, Mind, cheapest_usable, overflow
from .weights import Weights

MEAN_CARDS_LOST = 2.5


def answer(table: Table, hand: Pile, mind: Mind) -> Action:
    """It lets an attack through if holding would cost more than losing."""
    weights, whole_hand = mind.style.weights, 0.0
    loss = weights.loss + weights.loss_by_damage * table.damage
    if table.rules.random_discards and hand.count:
        for slot in range(hand.count):
            whole_hand += mind.worth[slot]
        loss += weights.loss_of_cards * whole_hand * min(1.0, MEAN_CARDS_LOST / hand.count)
    most = ANY_PRICE if table.damage == WARP_DICE else loss
    return cheapest_defence(table, hand, mind, most, overflow(table, hand), weights.sf_overflow)


def move_or_repair(table: Table, hand: Pile, mind: Mind) -> Action:
    if not can_repair(table):
        return WARP
    slot = cheapest_usable(table, hand, mind, Use.REPAIR)
    if slot != NO_CARD and table.rules.repair_cards == Repairs.FREE:
        return use(slot)
    cannot_move = table.stormed or warp_dice(table) == 0
    if cannot_move or _is_worth_a_turn(table, mind.style.weights, slot != NO_CARD):
        return REPAIR if slot == NO_CARD else use(slot)
    return WARP


def _is_worth_a_turn(table: Table, weights: Weights, by_card: bool) -> bool:
    """Repairs pay when the rest of the trip is long, and the clock leaves time for them."""
    pace, left = MEAN_FACE * warp_dice(table), parsecs_left(table)
    later_turns = table.rules.turn_limit - table.turn
    late_anyway = pace * (later_turns + 1) < weights.time_to_repair * left and later_turns > 1
    if not late_anyway and (pace + MEAN_FACE) * (later_turns - 0.5) < weights.time_to_repair * left:
        return False
    if by_card:
        least = (weights.card_repair_1, weights.card_repair_2, weights.card_repair_3)
    else:
        least = (weights.die_repair_1, weights.die_repair_2, weights.die_repair_3)
    return late_anyway or left / pace > least[table.damage - 1]


def move_further(table: Table, hand: Pile, mind: Mind) -> Action:
    """With cards that it can spare; or with any, to finish or on the last turn."""
    weights, slot, held = mind.style.weights, cheapest_usable(table, hand, mind, Use.MOVE), 0
    for each in range(hand.count):
        if table.rules.cards[hand.cards[each]].use == Use.MOVE:
            held += 1
    in_reach = parsecs_left(table) <= weights.sprint * (1 if table.rules.one_move_card else held)
    spare_below = weights.move_below + weights.move_when_full * overflow(table, hand)
    if in_reach or mind.worth[slot] < spare_below or table.turn == table.rules.turn_limit:
        return use(slot)
    return PASS
