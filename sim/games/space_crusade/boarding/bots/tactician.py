"""The tuned bot. `weights.py` says what steers it."""

from ..rules.action import Action, Verb, act
from ..rules.chart import NOWHERE
from ..rules.figures import leader
from ..rules.state import NOBODY, Step, Table
from .commanding import call_home, give_order, prepare, take_cover
from .goals import choose_goal, home_square, next_figure
from .manoeuvring import manoeuvre
from .mind import Mind
from .picking import pick_victim


def choose(table: Table, mind: Mind) -> Action:
    if table.step == Step.FIGURE:
        return manoeuvre(table, mind)
    if table.step == Step.PICK:
        return pick_victim(table, mind.style)
    head = leader(table, table.seat)
    if head == NOBODY:
        return act(Verb.END_TURN)
    mind.goal = choose_goal(table, table.figures[head].square, mind.style.weights)
    if not table.squads[table.seat].has_begun:
        late = call_home(table, mind)
        action = prepare(table, mind)
        if action.verb == Verb.DONE:
            action = give_order(table, mind, late)
        if action.verb != Verb.DONE:
            return action
    if mind.goal == NOWHERE:
        mind.goal = home_square(table)
    action = next_figure(table, home_square(table) if mind.homeward else mind.goal)
    return take_cover(table, mind) if action.verb == Verb.END_TURN else action
