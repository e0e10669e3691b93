"""What happens in a game, told to whoever is watching. Compiled games tell nobody."""

from enum import IntEnum

from sim.engine.compiling import interpreted_only
from sim.games.star_blazers.rules.state import Game


class Event(IntEnum):
    """Each is logged with the details that `journal.DETAILS` names."""

    SET_UP = 0
    TURN = 1
    DRAW = 2
    RESHUFFLE = 3
    USE = 4
    SHED = 5
    WARP = 6
    EXTRA_MOVE = 7
    REPAIR_ROLL = 8
    REPAIRED = 9
    NO_ATTACK = 10
    ATTACK = 11
    DEFENCE = 12
    DAMAGE = 13
    CARD_LOST = 14
    END = 15


@interpreted_only
def log(game: Game, event: Event, *details: object) -> None:
    if game.watcher is not None:
        game.watcher(game, event, *details)
