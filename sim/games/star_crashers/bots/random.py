"""`random`: any legal action on the menu, each as likely as the next. Having set out for a
blip, a ship keeps on until it is there."""

from sim.engine.streams import below

from ..rules.action import END_TURN, Action, Verb
from ..rules.legal import is_legal
from ..rules.pieces import NOBODY, Status
from ..rules.ranges import adjacent
from ..rules.state import Scans, Table
from .errands import next_ship, work
from .listing import menu_item, menu_size
from .mind import Mind, head_for


def choose(table: Table, scans: Scans, mind: Mind) -> Action:
    index = next_ship(table)
    if index == NOBODY:
        return END_TURN
    ship = table.ships[index]
    # A new goal for every move would be a random walk, and few games would end.
    if mind.heading[index] != NOBODY:
        blip = table.blips[mind.heading[index]]
        if blip.status <= Status.OPEN and blip.ship == NOBODY and not adjacent(ship, blip):
            onward = work(table, scans, ship, blip)
            if is_legal(table, onward):
                return onward
    while True:
        action = menu_item(table, scans, ship, below(mind.rng, menu_size(table)))
        if is_legal(table, action):
            sets_out = Verb.APPROACH <= action.verb <= Verb.ENTER
            head_for(mind, ship, action.target if sets_out else NOBODY)
            return action
