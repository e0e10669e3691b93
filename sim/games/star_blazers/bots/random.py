"""Picks among the legal choices, each as likely as another."""

from sim.engine.compiling import kernel
from sim.engine.streams import below

from ..rules.action import Action, Verb, attack, defend, shed, simply, use
from ..rules.legal import can_attack_at, can_repair, usable_now
from ..rules.state import GAMILONS, STAR_FORCE, Phase, Pile, Table
from .defending import plan_negation
from .mind import Mind
from .reckoning import allows, next_subset, read_hand


@kernel
def choose(table: Table, hand: Pile, mind: Mind) -> Action:
    """The nth choice met takes the place of the one in hand with one chance in n."""
    phase = table.phase
    if phase == Phase.TRIM:
        return shed(below(mind.rng, hand.count))
    if phase == Phase.DEFENCE:
        read_hand(mind.reckoner, table, STAR_FORCE, hand, table.place)
        cards, _ = _any_cards(mind, 1)
        negators = plan_negation(table, hand, mind)
        return defend(cards, mind.aims[cards & negators])
    choice, met = simply(Verb.WARP + 0 if phase == Phase.WARP else Verb.PASS + 0), 1
    if phase == Phase.WARP and can_repair(table):
        met += 1
        if below(mind.rng, met) == 0:
            choice = simply(Verb.REPAIR + 0)
    uses = usable_now(table)
    for slot in range(hand.count):
        if (uses >> table.rules.cards[hand.cards[slot]].use) & 1:
            met += 1
            if below(mind.rng, met) == 0:
                choice = use(slot)
    for place in range(2):
        if phase == Phase.ATTACK and can_attack_at(table, place):
            read_hand(mind.reckoner, table, GAMILONS, hand, place)
            cards, met = _any_cards(mind, met)
            if cards:
                choice = attack(cards, place)
    return choice


@kernel
def _any_cards(mind: Mind, met: int) -> tuple[int, int]:
    """A legal subset, or 0 to keep an earlier choice; and the number of choices now met."""
    r, picked = mind.reckoner, 0
    cards = next_subset(0, r.eligible)
    while cards:
        if allows(r, cards):
            met += 1
            if below(mind.rng, met) == 0:
                picked = cards
        cards = next_subset(cards, r.eligible)
    return picked, met
