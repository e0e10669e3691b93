"""The tuned bot: it weighs what each play gains against the cards that it spends."""

from sim.engine.compiling import kernel

from ..rules.action import Action, Verb, shed, simply, use
from ..rules.legal import NO_CARD
from ..rules.state import GAMILONS, Phase, Secrets, Table, Use
from . import attacking, steering
from .appraisal import appraise
from .choices import cheapest_usable, least_worth
from .mind import Mind


@kernel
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
        return use(cheapest_usable(table, hand, mind, Use.REPAIR + 0))
    slot = cheapest_usable(table, hand, mind, Use.DRAW + 0)
    # The Star Force sees each attack before it answers, so it keeps recon cards to fight with.
    if slot == NO_CARD and table.seat == GAMILONS and attacking.wants_a_look(table, secrets, mind):
        slot = cheapest_usable(table, hand, mind, Use.RECON + 0)
    return simply(Verb.PASS + 0) if slot == NO_CARD else use(slot)
