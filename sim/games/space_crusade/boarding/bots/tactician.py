"""The tuned bot. `weights.py` says what steers it."""

from sim.engine.compiling import kernel
from sim.games.space_crusade.boarding.bots.bearings import home_square, leader, next_figure
from sim.games.space_crusade.boarding.bots.commanding import (
    call_home,
    give_order,
    prepare,
    take_cover,
)
from sim.games.space_crusade.boarding.bots.goals import quarry
from sim.games.space_crusade.boarding.bots.manoeuvring import manoeuvre
from sim.games.space_crusade.boarding.bots.mind import Mind
from sim.games.space_crusade.boarding.bots.odds import Odds
from sim.games.space_crusade.boarding.bots.picking import pick_victim
from sim.games.space_crusade.boarding.rules.action import Action, Verb, just
from sim.games.space_crusade.boarding.rules.chart import NOWHERE
from sim.games.space_crusade.boarding.rules.state import NOBODY, Step, Table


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
