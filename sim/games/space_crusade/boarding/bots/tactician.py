"""The tuned bot. `weights.py` says what steers it."""

from sim.engine.compiling import kernel

from ..rules.action import Action, Verb, just
from ..rules.chart import NOWHERE
from ..rules.state import NOBODY, Step, Table
from .bearings import home_square, leader, next_figure
from .commanding import call_home, give_order, prepare, take_cover
from .goals import quarry
from .manoeuvring import manoeuvre
from .mind import Mind
from .odds import Odds
from .picking import pick_victim


@kernel
def choose(table: Table, odds: Odds, mind: Mind) -> Action:
    if table.step == Step.FIGURE:
        return manoeuvre(table, odds, mind)
    if table.step == Step.PICK:
        return pick_victim(table, odds, mind.style.weights)
    if leader(table) == NOBODY:
        return just(Verb.END_TURN)
    mind.goal = quarry(table, table.figures[leader(table)].square, mind.style.weights)
    if not table.squads[table.seat].has_begun:
        late = call_home(table, mind)
        action = prepare(table, mind)
        if action.verb == Verb.DONE:
            action = give_order(table, odds, mind, late)
        if action.verb != Verb.DONE:
            return action
    if mind.goal == NOWHERE:
        mind.goal = home_square(table)
    action = next_figure(table, home_square(table) if mind.homeward else mind.goal)
    return take_cover(table, odds, mind) if action.verb == Verb.END_TURN else action
