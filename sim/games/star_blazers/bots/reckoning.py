"""Fast totals and legality for every subset of a hand.

A hand is read once into bit masks. Bits from 0 are the player's own slots, and bits from ENEMY
are those of the attack that it faces, whose Force counts as negative.
"""

from dataclasses import dataclass

from sim.engine.kernels import bit_length, checked_kernel, inlined_kernel
from sim.engine.records import slots

from ..options import MAX_PLAYED
from ..rules.encounter import count_bits
from ..rules.legal import MAX_LEADERS, companions_are_exempt, matching
from ..rules.state import GAMILONS, MAX_BONUSES, Pile, Scope, Table

ENEMY = MAX_PLAYED


@dataclass(slots=True)
class Term:
    """A bonus that these cards could bring about."""

    source: int = 0
    targets: int = 0
    amount: int = 0
    for_each: bool = False


@dataclass(slots=True)
class HandMasks:
    """A hand at one place, as sets of its slots."""

    eligible: int = 0
    """Cards that suit the place, or that a partner in the hand might bring along."""
    dependent: int = 0
    """Those that need or may join a partner."""
    misplaced: int = 0
    uniques: int = 0
    leaders: int = 0
    exempt: bool = False
    needs: list[int] = slots(int, MAX_PLAYED)
    joins: list[int] = slots(int, MAX_PLAYED)
    force: list[int] = slots(int, 2 * MAX_PLAYED)
    term_count: int = 0
    terms: list[Term] = slots(Term, 2 * MAX_PLAYED * MAX_BONUSES)


def read_hand(masks: HandMasks, table: Table, seat: int, hand: Pile, place: int) -> None:
    masks.eligible = masks.dependent = masks.misplaced = masks.uniques = masks.leaders = 0
    masks.term_count = 0
    masks.exempt = companions_are_exempt(table, seat)
    for slot in range(hand.count):
        card, bit = table.rules.cards[hand.cards[slot]], 1 << slot
        joins = matching(table, hand, card.joins) & ~bit
        if not card.fights or not (card.suits[place] or joins):
            continue
        masks.eligible |= bit
        masks.joins[slot] = joins
        # A card that needs nothing is its own partner.
        masks.needs[slot] = matching(table, hand, card.needs) & ~bit if card.needs else bit
        if joins or card.needs:
            masks.dependent |= bit
        if not card.suits[place]:
            masks.misplaced |= bit
        if card.unique and (seat == GAMILONS or table.rules.one_unique_defends):
            masks.uniques |= bit
        if card.leader and seat == GAMILONS:
            masks.leaders |= bit
    enemy = table.played[1 - seat]
    _read_forces(masks, table, hand, enemy, place, 0)
    _read_forces(masks, table, enemy, hand, place, ENEMY)


@checked_kernel
def _read_forces(
    masks: HandMasks, table: Table, own: Pile, other: Pile, place: int, first: int
) -> None:
    sign = -1 if first else 1
    for slot in range(own.count):
        card = table.rules.cards[own.cards[slot]]
        masks.force[first + slot] = sign * card.force_at[place]
        for number in range(card.bonus_count):
            bonus = card.bonuses[number]
            if bonus.scope == Scope.AGAINST:
                targets = matching(table, other, bonus.tags) << (ENEMY - first)
            else:
                targets = (matching(table, own, bonus.tags) & ~(1 << slot)) << first
            if targets:
                term = masks.terms[masks.term_count]
                term.source, term.targets = 1 << (first + slot), targets
                term.amount, term.for_each = sign * bonus.amount, bonus.scope == Scope.BOOST
                masks.term_count += 1


@inlined_kernel
def lowest_slot(cards: int) -> int:
    return bit_length(cards & -cards) - 1


@inlined_kernel
def next_subset(cards: int, among: int) -> int:
    """In rising order, so each comes after all of its own subsets. After the last comes 0."""
    return (cards - among) & among


@inlined_kernel
def allows(masks: HandMasks, cards: int) -> bool:
    """Whether these eligible cards may fight together."""
    uniques, rest = cards & masks.uniques, cards & masks.dependent
    while rest:
        slot, bit = lowest_slot(rest), rest & -rest
        joined = masks.joins[slot] & cards != 0
        if not masks.needs[slot] & cards or (masks.misplaced & bit != 0 and not joined):
            return False
        if joined and masks.exempt:
            uniques &= ~bit
        rest ^= bit
    return uniques & (uniques - 1) == 0 and count_bits(cards & masks.leaders) <= MAX_LEADERS


@inlined_kernel
def lead(masks: HandMasks, live: int) -> int:
    """The player's total less the enemy's, counting these cards."""
    force, rest = 0, live
    while rest:
        force += masks.force[lowest_slot(rest)]
        rest &= rest - 1
    for number in range(masks.term_count):
        term = masks.terms[number]
        if live & term.source and live & term.targets:
            force += term.amount * (count_bits(live & term.targets) if term.for_each else 1)
    return force


def strongest(masks: HandMasks) -> tuple[int, int]:
    """The legal cards with the highest total, and that total."""
    best, most = 0, 0
    cards = next_subset(0, masks.eligible)
    while cards:
        if allows(masks, cards):
            force = lead(masks, cards)
            if force > most:
                best, most = cards, force
        cards = next_subset(cards, masks.eligible)
    return best, most
