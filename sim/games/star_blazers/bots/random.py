"""`random`: a bot that picks among the legal choices, each as likely as another."""

from sim.engine.streams import below

from ..rules.action import PASS, REPAIR, WARP, Action, attack, defend, shed, use
from ..rules.legal import can_attack_at, can_repair, usable_now
from ..rules.state import GAMILONS, STAR_FORCE, Phase, Pile, Table
from .defending import plan_negation
from .mind import Mind
from .reckoning import allows, next_subset, read_hand


def choose(table: Table, hand: Pile, mind: Mind) -> Action:
    """The nth choice met takes the place of the one in hand with one chance in n."""
    phase = table.phase
    if phase == Phase.TRIM:
        return shed(below(mind.rng, hand.count))
    if phase == Phase.DEFENCE:
        read_hand(mind.masks, table, STAR_FORCE, hand, table.place)
        cards, _ = _any_cards(mind, 1)
        negators = plan_negation(table, hand, mind)
        return defend(cards, mind.aims[cards & negators])
    choice, met = WARP if phase == Phase.WARP else PASS, 1
    if phase == Phase.WARP and can_repair(table):
        met += 1
        if below(mind.rng, met) == 0:
            choice = REPAIR
    uses = usable_now(table)
    for slot in range(hand.count):
        if uses & table.rules.cards[hand.cards[slot]].use:
            met += 1
            if below(mind.rng, met) == 0:
                choice = use(slot)
    for place in range(2):
        if phase == Phase.ATTACK and can_attack_at(table, place):
            read_hand(mind.masks, table, GAMILONS, hand, place)
            cards, met = _any_cards(mind, met)
            if cards:
                choice = attack(cards, place)
    return choice


def _any_cards(mind: Mind, met: int) -> tuple[int, int]:
    """A legal subset, or 0 to keep an earlier choice; and the number of choices now met."""
    masks, picked = mind.masks, 0
    cards = next_subset(0, masks.eligible)
    while cards:
        if allows(masks, cards):
            met += 1
            if below(mind.rng, met) == 0:
                picked = cards
        cards = next_subset(cards, masks.eligible)
    return picked, met
