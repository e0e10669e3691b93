"""Appraisal: what `tactician` thinks each card of its hand is worth keeping."""

from ..rules.state import PLANET, SPACE, STAR_FORCE, Card, Pile, Table, Use
from .mind import Mind
from .weights import Weights

FULL_WORTH_UP_TO, WORTH_BEYOND = 12.0, 0.1
"""A card wins one encounter at most, so a designer's giant must not be too precious to play."""


def appraise(table: Table, hand: Pile, mind: Mind) -> None:
    weights, held, wanted, best_unique, most = mind.style.weights, 0, 0, 0, -1
    for slot in range(hand.count):
        card = table.rules.cards[hand.cards[slot]]
        held, wanted = held | card.tags, wanted | card.partners
        if card.unique and card.force > most:
            best_unique, most = slot, card.force
    for slot in range(hand.count):
        card = table.rules.cards[hand.cards[slot]]
        paired = (card.partners & held) | (card.tags & wanted) != 0
        spare = card.unique and slot != best_unique
        if table.seat == STAR_FORCE:
            spare = spare and table.rules.one_unique_defends
            mind.worth[slot] = _to_star_force(weights, card, table.damage, paired, spare)
        else:
            mind.worth[slot] = _to_gamilons(weights, card, paired, spare and not paired)


def _use_of_force(card: Card, space_only: float, planet_only: float) -> float:
    force = (card.force_at[SPACE] + card.force_at[PLANET]) / 2
    if force > FULL_WORTH_UP_TO:
        force = FULL_WORTH_UP_TO + WORTH_BEYOND * (force - FULL_WORTH_UP_TO)
    if not card.suits[PLANET]:
        return space_only * force
    return force if card.suits[SPACE] else planet_only * force


def _to_star_force(weights: Weights, card: Card, damage: int, paired: bool, spare: bool) -> float:
    worth = _use_of_force(card, weights.sf_space, weights.sf_planet)
    worth *= weights.sf_spare_unique if spare else 1.0
    worth += weights.sf_card + weights.sf_bonus * card.bonus_count + weights.sf_paired * paired
    if card.use == Use.REPAIR:
        worth += weights.sf_repair_card + weights.sf_repair_card_by_damage * damage
    elif card.use == Use.MOVE:
        worth += weights.sf_move_card
    return worth


def _to_gamilons(weights: Weights, card: Card, paired: bool, spare: bool) -> float:
    worth = _use_of_force(card, weights.g_space, weights.g_planet)
    if card.unique:
        worth *= weights.g_spare_unique if spare else weights.g_unique
    worth += weights.g_card + weights.g_bonus * card.bonus_count + weights.g_paired * paired
    return worth + (weights.g_trick if card.use == Use.STORM or card.use == Use.SABOTAGE else 0.0)
