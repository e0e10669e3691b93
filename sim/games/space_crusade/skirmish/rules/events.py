"""What happens in a skirmish, told to whoever is watching. Compiled games tell nobody."""

from enum import IntEnum

from sim.engine.compiling import interpreted_only
from sim.games.space_crusade.skirmish.rules.state import Game


class Event(IntEnum):
    """Each is logged with the details that `journal.DETAILS` names."""

    SET_UP = 0
    ROUND = 1
    INITIATIVE = 2
    CHOICE = 3
    DEPLOY = 4
    ACTIVATE = 5
    MOVE = 6
    ARRIVE = 7
    VOLLEY = 8
    SHOT = 9
    HIT = 10
    ASSAULT = 11
    MELEE = 12
    DAMAGE = 13
    MORALE = 14
    STEADY = 15
    OVERWATCH = 16
    HIDE = 17
    END = 18


@interpreted_only
def log(game: Game, event: Event, *details: object) -> None:
    if game.watcher is not None:
        game.watcher(game, event, *details)
