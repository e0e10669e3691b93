"""`expert`'s two decisions: which ship acts next, and what it does."""

from sim.engine.kernels import separate_kernel

from ...rules.action import END_TURN, Action
from ...rules.pieces import NOBODY
from ...rules.state import Scans, Table
from ..mind import Mind
from ..tactician import next_to_act
from .ranking import rank
from .shortlist import adopt, list_actions, list_ships


@separate_kernel
def choose(table: Table, scans: Scans, mind: Mind) -> Action:
    index, options = next_to_act(table, scans, mind), mind.decision.options
    if index == NOBODY:
        return END_TURN
    if table.now.acting == NOBODY:
        list_ships(table, mind)
        index = options[rank(table, scans, mind)].ship
    list_actions(table, scans, mind, table.ships[index])
    return adopt(table, mind, options[rank(table, scans, mind)])
