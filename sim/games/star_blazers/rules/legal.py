"""Legality: which actions are allowed, judged on the table and the player's own hand."""

from .action import AIM_BITS, NO_TARGET, Action, Verb, target_of
from .state import GAMILONS, PLANET, SPACE, STAR_FORCE, Ban, Ending, Phase, Pile, Table, Use

NO_CARD = -1
MOVE_CARDS_UP_TO = 1
"""The worst damage at which move cards work."""
MAX_LEADERS = 2


def is_banned(table: Table, seat: int, ban: Ban) -> bool:
    return table.forbidden[seat] & ban != 0


def can_repair(table: Table) -> bool:
    return table.damage > 0 and not is_banned(table, STAR_FORCE, Ban.REPAIRING)


def can_attack_at(table: Table, place: int) -> bool:
    return not is_banned(table, GAMILONS, Ban.SPACE if place == SPACE else Ban.PLANET)


def can_negate(table: Table, seat: int) -> bool:
    return not is_banned(table, seat, Ban.NEGATION)


def companions_are_exempt(table: Table, seat: int) -> bool:
    return table.rules.companions_exempt and not is_banned(table, seat, Ban.COMPANIONS)


def usable_now(table: Table) -> int:
    """A bit for each `Use` that the player to act may discard a card for."""
    phase, uses = table.phase, 0
    if phase == Phase.STRATEGY:
        uses |= Use.DRAW | Use.RECON
    elif (phase == Phase.WARP or phase == Phase.MORE_REPAIRS) and can_repair(table):
        uses |= Use.REPAIR
    elif phase == Phase.STORM:
        uses |= Use.STORM
    elif phase == Phase.MOVE_CARDS and table.damage <= MOVE_CARDS_UP_TO:
        if not (table.rules.one_move_card and table.move_cards_used > 0):
            uses |= Use.MOVE
    elif phase == Phase.ATTACK:
        uses |= Use.SABOTAGE
    return uses & ~table.forbidden[table.seat]


def first_usable(table: Table, hand: Pile, uses: int) -> int:
    """The first slot whose card has one of these uses, or NO_CARD."""
    for slot in range(hand.count):
        if uses & table.rules.cards[hand.cards[slot]].use:
            return slot
    return NO_CARD


def matching(table: Table, pile: Pile, tags: int) -> int:
    """A bit for each slot whose card has any of the tags."""
    found = 0
    if tags:
        for slot in range(pile.count):
            if table.rules.cards[pile.cards[slot]].tags & tags:
                found |= 1 << slot
    return found


def may_fight_together(table: Table, seat: int, hand: Pile, cards: int, place: int) -> bool:
    uniques = leaders = 0
    for slot in range(hand.count):
        if not (cards >> slot) & 1:
            continue
        card, others = table.rules.cards[hand.cards[slot]], cards & ~(1 << slot)
        joined = matching(table, hand, card.joins) & others != 0
        if not card.fights or not (card.suits[place] != 0 or joined):
            return False
        if card.needs and not matching(table, hand, card.needs) & others:
            return False
        if card.unique and not (joined and companions_are_exempt(table, seat)):
            uniques += 1
        if card.leader:
            leaders += 1
    if seat == GAMILONS:
        return uniques <= 1 and leaders <= MAX_LEADERS
    return uniques <= 1 or not table.rules.one_unique_defends


def _are_fair_aims(table: Table, hand: Pile, cards: int, aims: int) -> bool:
    if aims == 0:
        return True
    if aims >> (AIM_BITS * hand.count) or not can_negate(table, STAR_FORCE):
        return False
    for slot in range(hand.count):
        target = target_of(aims, slot)
        if target != NO_TARGET:
            tags = table.rules.cards[hand.cards[slot]].negates_one
            if not (cards >> slot) & (matching(table, table.played[GAMILONS], tags) >> target) & 1:
                return False
    return True


def is_legal(table: Table, hand: Pile, action: Action) -> bool:
    verb, phase = action.verb, table.phase
    if table.ending != Ending.PLAYING:
        return False
    if verb == Verb.PASS:
        return phase != Phase.TRIM and phase != Phase.WARP and phase != Phase.DEFENCE
    if verb == Verb.WARP:
        return phase == Phase.WARP
    if verb == Verb.REPAIR:
        return phase == Phase.WARP and can_repair(table)
    if verb == Verb.USE or verb == Verb.SHED:
        if not 0 <= action.slot < hand.count:
            return False
        if verb == Verb.SHED:
            return phase == Phase.TRIM
        return usable_now(table) & table.rules.cards[hand.cards[action.slot]].use != 0
    if verb == Verb.ATTACK and phase == Phase.ATTACK:
        place = action.place
        allowed = action.cards != 0 and SPACE <= place <= PLANET and can_attack_at(table, place)
    elif verb == Verb.DEFEND and phase == Phase.DEFENCE:
        place = table.place
        allowed = _are_fair_aims(table, hand, action.cards, action.aims)
    else:
        return False
    if not allowed or action.cards >> hand.count:
        return False
    return may_fight_together(table, table.seat, hand, action.cards, place)
