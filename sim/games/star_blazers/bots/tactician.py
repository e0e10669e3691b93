"""`tactician`: the tuned bot. It weighs what each play gains against the cards that it spends."""

from ..rules.action import PASS, Action, shed, use
from ..rules.legal import NO_CARD
from ..rules.state import GAMILONS, STAR_FORCE, Phase, Secrets, Table, Use
from . import attacking, steering
from .appraisal import appraise
from .mind import Mind, cheapest_usable, least_worth


def choose(table: Table, secrets: Secrets, mind: Mind) -> Action:
    phase, hand = table.phase, secrets.hand
    appraise(table, hand, mind)
    if phase == Phase.ATTACK:
        return attacking.choose_attack(table, secrets, mind)
    if phase == Phase.DEFENCE:
        return steering.answer(table, hand, mind)
    if phase == Phase.WARP:
        return steering.move_or_repair(table, hand, mind)
    if phase == Phase.TRIM:
        return shed(least_worth(hand, mind))
    if phase == Phase.MOVE_CARDS:
        return steering.move_further(table, hand, mind)
    if phase == Phase.STORM:
        return attacking.storm(table, hand, mind)
    if phase == Phase.MORE_REPAIRS:
        return use(cheapest_usable(table, hand, mind, Use.REPAIR))
    slot = cheapest_usable(table, hand, mind, Use.DRAW)
    # The Star Force sees each attack before it answers, so it keeps recon cards to fight with.
    if slot == NO_CARD and table.seat == GAMILONS:
        unseen = table.hand_sizes[STAR_FORCE] - secrets.seen.count
        if unseen > 0 and hand.count >= mind.style.weights.recon_from_cards:
            slot = cheapest_usable(table, hand, mind, Use.RECON)
    return PASS if slot == NO_CARD else use(slot)
