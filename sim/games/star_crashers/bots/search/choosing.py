"""`search` and the teacher: they face `expert`'s decisions, and play the options out."""

from sim.engine.streams import between
from sim.kit.bots.lessons import Lessons, has_room
from sim.kit.bots.policies import Policy

from ...rules.action import END_TURN, Action
from ...rules.pieces import NOBODY
from ...rules.state import Scans, Table
from ..expert.ranking import rank
from ..expert.shortlist import adopt, list_actions, list_ships
from ..mind import Mind
from ..tactician import next_to_act
from .rollouts import Imagined
from .teaching import teach
from .weighing import best_of


def choose(table: Table, scans: Scans, mind: Mind, imagined: Imagined, lessons: Lessons) -> Action:
    index, options = next_to_act(table, scans, mind), mind.decision.options
    if index == NOBODY:
        return END_TURN
    if table.now.acting == NOBODY:
        list_ships(table, mind)
        index = options[decide(table, scans, mind, imagined, lessons)].ship
    list_actions(table, scans, mind, table.ships[index])
    return adopt(table, mind, options[decide(table, scans, mind, imagined, lessons)])


def decide(table: Table, scans: Scans, mind: Mind, imagined: Imagined, lessons: Lessons) -> int:
    """A teacher takes its pupil's choice, so that the lessons are of positions that it meets."""
    favourite = rank(table, scans, mind)
    if mind.decision.count == 1:
        return favourite
    if mind.style.policy == Policy.SEARCH:
        return best_of(imagined, table, scans, mind, favourite)
    if between(mind.rng, 0.0, 1.0) < mind.style.lesson_share and has_room(lessons):
        teach(imagined, table, scans, mind, favourite, lessons)
    return favourite
