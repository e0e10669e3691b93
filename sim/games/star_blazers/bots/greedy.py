"""`greedy`: the fixed baseline. It makes its strongest attack, and the cheapest sure defence."""

from ..options import Repairs
from ..rules.action import PASS, REPAIR, WARP, Action, attack, shed, use
from ..rules.legal import NO_CARD, can_attack_at, can_repair, first_usable, usable_now
from ..rules.state import GAMILONS, Phase, Pile, Table, Use
from ..rules.warp import parsecs_left
from .defending import ANY_PRICE, cheapest_defence
from .mind import Mind, cheapest_usable, least_worth
from .reckoning import read_hand, strongest

CARD_REPAIR_FROM, DIE_REPAIR_FROM = 2, 3
MOVE_CARDS_WITHIN = 6


def choose(table: Table, hand: Pile, mind: Mind) -> Action:
    for slot in range(hand.count):
        mind.worth[slot] = 1.0 + table.rules.cards[hand.cards[slot]].force
    phase = table.phase
    if phase == Phase.TRIM:
        return shed(least_worth(hand, mind))
    if phase == Phase.DEFENCE:
        return cheapest_defence(table, hand, mind, ANY_PRICE, 0, 0.0)
    if phase == Phase.WARP:
        return _move_or_repair(table, hand, mind)
    slot = first_usable(table, hand, usable_now(table) & ~Use.RECON)
    too_far = phase == Phase.MOVE_CARDS and parsecs_left(table) > MOVE_CARDS_WITHIN
    if slot != NO_CARD and not too_far:
        return use(slot)
    return _strongest_attack(table, hand, mind) if phase == Phase.ATTACK else PASS


def _move_or_repair(table: Table, hand: Pile, mind: Mind) -> Action:
    slot = cheapest_usable(table, hand, mind, Use.REPAIR)
    is_free = table.stormed or table.rules.repair_cards == Repairs.FREE
    if slot != NO_CARD and (is_free or table.damage >= CARD_REPAIR_FROM):
        return use(slot)
    if can_repair(table) and (table.stormed or table.damage >= DIE_REPAIR_FROM):
        return REPAIR
    return WARP


def _strongest_attack(table: Table, hand: Pile, mind: Mind) -> Action:
    best, most = PASS, 0
    for place in range(2):
        if can_attack_at(table, place):
            read_hand(mind.masks, table, GAMILONS, hand, place)
            cards, force = strongest(mind.masks)
            if force > most:
                best, most = attack(cards, place), force
    return best
