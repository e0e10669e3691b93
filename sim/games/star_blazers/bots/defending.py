"""The search for the cheapest defence that holds."""

from ..rules.action import Action, aimed, defend
from ..rules.encounter import count_bits, negated_wholesale
from ..rules.legal import can_negate, matching
from ..rules.state import GAMILONS, STAR_FORCE, Pile, Table
from .mind import Mind
from .reckoning import ENEMY, allows, lead, lowest_slot, next_subset, read_hand

ANY_PRICE = 1e18


def plan_negation(table: Table, hand: Pile, mind: Mind) -> int:
    """Aim each subset of the cards that can negate an attacker, and return those cards.

    Each subset takes the best way to add one more card to a smaller subset's aims.
    """
    masks, attack, negators = mind.masks, table.played[GAMILONS], 0
    mind.standing[0], mind.aims[0] = (1 << attack.count) - 1, 0
    if can_negate(table, STAR_FORCE):
        for slot in range(hand.count):
            card = table.rules.cards[hand.cards[slot]]
            if matching(table, attack, card.negates_one | card.negates_all):
                negators |= (1 << slot) & masks.eligible
    some = next_subset(0, negators)
    while some:
        best = -(1 << 62)
        for slot in range(hand.count):
            if not (some >> slot) & 1:
                continue
            card, fewer = table.rules.cards[hand.cards[slot]], some ^ (1 << slot)
            targets = matching(table, attack, card.negates_one | card.negates_all)
            while targets:
                hit = targets if card.negates_all else targets & -targets
                standing = mind.standing[fewer] & ~hit
                gain = lead(masks, standing << ENEMY)
                if gain > best:
                    aim = 0 if card.negates_all else aimed(slot, lowest_slot(hit))
                    best, mind.standing[some] = gain, standing
                    mind.aims[some] = mind.aims[fewer] | aim
                targets ^= hit
        some = next_subset(some, negators)
    return negators


def cheapest_defence(
    table: Table, hand: Pile, mind: Mind, most: float, spare: int, rebate: float
) -> Action:
    """By `mind.worth`, less a rebate on the first `spare` cards. None, if all cost over `most`."""
    masks = mind.masks
    read_hand(masks, table, STAR_FORCE, hand, table.place)
    negators = plan_negation(table, hand, mind)
    needed = 1 if table.rules.gamilons_win_ties else 0
    if lead(masks, mind.standing[0] << ENEMY) >= needed:
        return defend(0, 0)
    at_risk = negated_wholesale(table, GAMILONS, mind.standing[0], hand)
    best, mind.cost[0] = 0, 0.0
    cards = next_subset(0, masks.eligible)
    while cards:
        cost = mind.cost[cards & (cards - 1)] + mind.worth[lowest_slot(cards)]
        mind.cost[cards] = cost
        if spare > 0:
            cost -= rebate * min(spare, count_bits(cards))
        if cost < most and allows(masks, cards):
            standing, live = mind.standing[cards & negators], cards
            if cards & at_risk:
                live &= ~negated_wholesale(table, GAMILONS, standing, hand)
            if lead(masks, live | (standing << ENEMY)) >= needed:
                best, most = cards, cost
        cards = next_subset(cards, masks.eligible)
    return defend(best, mind.aims[best & negators])
