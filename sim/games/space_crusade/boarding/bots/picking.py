"""The choice of the figure that an event falls on. `greedy` gives up the cheapest."""

from sim.kit.bots.policies import Policy

from ...weights import BoardingWeights, Style
from ..rules import cards
from ..rules.action import Action, Verb, act
from ..rules.figures import melee_of
from ..rules.priority import steps_to_marines
from ..rules.state import NOBODY, Table
from ..rules.victims import GENESTEALER, candidates, may_pick
from .appraisal import harm_to, lost_in_melee, marine_worth, splash_gain


def pick_victim(table: Table, style: Style) -> Action:
    roster, best, most = candidates(table), NOBODY, 0.0
    is_greedy = style.policy == Policy.GREEDY
    for place in range(roster.count):
        who = roster.members[place]
        if may_pick(table, who):
            gain = -table.figures[who].points if is_greedy else _gain(table, style.weights, who)
            if best == NOBODY or gain > most:
                best, most = who, gain
    return act(Verb.PICK, best)


def _gain(table: Table, weights: BoardingWeights, who: int) -> float:
    figure, effects = table.figures[who], table.rules.effects
    if table.event == cards.AUTO_DEFENCE:
        return harm_to(table, weights, who, effects.auto_defence_dice, False)
    if table.event == cards.BOOBY_TRAP:
        gain = harm_to(table, weights, who, effects.booby_trap_dice, False)
        return gain + splash_gain(table, weights, figure.square, effects.booby_trap_dice, NOBODY)
    if table.event >= cards.SUICIDE_ANDROID:
        return 1.0 * steps_to_marines(table, figure.square)
    worth = marine_worth(table, weights, figure)
    if table.event == cards.GENESTEALER:
        claws = table.rules.profiles[GENESTEALER].melee
        return -worth * lost_in_melee(table, figure, melee_of(table, figure), claws)
    return -worth
