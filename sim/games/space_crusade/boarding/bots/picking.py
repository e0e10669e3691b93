"""The figure that the tactician lets an event fall on."""

from sim.engine.compiling import kernel

from ..rules import cards
from ..rules.action import Action, Verb, naming
from ..rules.figures import melee_of
from ..rules.priority import steps_to_marines
from ..rules.state import NOBODY, Table
from ..rules.victims import GENESTEALER, candidates, may_pick
from .appraisal import harm_to, lost_in_melee, marine_worth, splash_gain
from .odds import Odds
from .weights import BoardingWeights


@kernel
def pick_victim(table: Table, odds: Odds, weights: BoardingWeights) -> Action:
    roster, best, most = candidates(table), NOBODY, 0.0
    for place in range(roster.count):
        who = roster.members[place]
        if may_pick(table, who):
            gain = _gain(table, odds, weights, who)
            if best == NOBODY or gain > most:
                best, most = who, gain
    return naming(Verb.PICK, best)


@kernel
def _gain(table: Table, odds: Odds, weights: BoardingWeights, who: int) -> float:
    figure, effects = table.figures[who], table.rules.effects
    if table.event == cards.AUTO_DEFENCE:
        return harm_to(table, odds, weights, who, effects.auto_defence_dice, False)
    if table.event == cards.BOOBY_TRAP:
        gain = harm_to(table, odds, weights, who, effects.booby_trap_dice, False)
        return gain + splash_gain(
            table, odds, weights, figure.square, effects.booby_trap_dice, NOBODY
        )
    if table.event >= cards.SUICIDE_ANDROID:
        return 1.0 * steps_to_marines(table, figure.square)
    worth = marine_worth(table, weights, figure)
    if table.event == cards.GENESTEALER:
        claws = table.rules.profiles[GENESTEALER].melee
        return -worth * lost_in_melee(table, odds, figure, melee_of(table, figure), claws)
    return -worth
