"""What happens in a game, told to whoever is watching. Compiled games tell nobody."""

from enum import IntEnum

from sim.engine.compiling import interpreted_only
from sim.games.space_race.rules.state import Game


class Event(IntEnum):
    """Each is logged with the details that `journal.DETAILS` names."""

    SET_UP = 0
    ROUND = 1
    ORDERS = 2
    MOVE = 3
    WAIT = 4
    LAND = 5
    LAY = 6
    DISARM = 7
    SELF_REPAIR = 8
    CLOAK = 9
    FLIP = 10
    SPRING = 11
    RECOVER = 12
    ATTACK = 13
    AMBUSH = 14
    DEFEND = 15
    AID = 16
    MINE_THROW = 17
    FIGHT = 18
    HIT = 19
    FIGHT_WON = 20
    DAMAGED = 21
    DISABLED = 22
    RETREAT = 23
    END = 24


@interpreted_only
def log(game: Game, event: Event, *details: object) -> None:
    if game.watcher is not None:
        game.watcher(game, event, *details)
