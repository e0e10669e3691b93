"""What `tactician` thinks each card of its hand is worth keeping."""

from sim.engine.compiling import kernel

from ..rules.state import PLANET, SPACE, STAR_FORCE, Card, Pile, Table, Use
from .mind import Mind
from .weights import Weights

FULL_WORTH_UP_TO, WORTH_BEYOND = 12.0, 0.1
"""A card wins one encounter at most, so a designer's giant must not be too precious to play."""


@kernel
def appraise(table: Table, hand: Pile, mind: Mind) -> None:
    w, held, wanted, best_unique, most = mind.style.weights, 0, 0, 0, -1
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
            mind.worth[slot] = _to_star_force(w, card, table.damage, paired, spare)
        else:
            mind.worth[slot] = _to_gamilons(w, card, paired, spare and not paired)


@kernel
def _use_of_force(card: Card, space_only: float, planet_only: float) -> float:
    force = (card.force_at[SPACE] + card.force_at[PLANET]) / 2
    if force > FULL_WORTH_UP_TO:
        force = FULL_WORTH_UP_TO + WORTH_BEYOND * (force - FULL_WORTH_UP_TO)
    if not card.suits[PLANET]:
        return space_only * force
    return force if card.suits[SPACE] else planet_only * force


@kernel
def _to_star_force(w: Weights, card: Card, damage: int, paired: bool, spare: bool) -> float:
    worth = _use_of_force(card, w.sf_space, w.sf_planet) * (w.sf_spare_unique if spare else 1.0)
    worth += w.sf_card + w.sf_bonus * card.bonus_count + (w.sf_paired if paired else 0.0)
    if card.use == Use.REPAIR:
        worth += w.sf_repair_card + w.sf_repair_card_by_damage * damage
    elif card.use == Use.MOVE:
        worth += w.sf_move_card
    return worth


@kernel
def _to_gamilons(w: Weights, card: Card, paired: bool, spare: bool) -> float:
    worth = _use_of_force(card, w.g_space, w.g_planet)
    if card.unique:
        worth *= w.g_spare_unique if spare else w.g_unique
    worth += w.g_card + w.g_bonus * card.bonus_count + (w.g_paired if paired else 0.0)
    return worth + (w.g_trick if card.use == Use.STORM or card.use == Use.SABOTAGE else 0.0)
