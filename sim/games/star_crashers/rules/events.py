"""What happens in a game, told to whoever is watching. Compiled games tell nobody."""

from enum import IntEnum

from sim.engine.compiling import interpreted_only
from sim.games.star_crashers.rules.state import Game


class Event(IntEnum):
    """Each is logged with the details that `journal.DETAILS` names."""

    SET_UP = 0
    TURN = 1
    TURN_OVER = 2
    ENEMY_TURN = 3
    ACTION = 4
    LEG = 5
    PLACE = 6
    FLIP = 7
    APPEAR = 8
    SHOT = 9
    RAM = 10
    BOARDING = 11
    AMMUNITION = 12
    ROLL = 13
    DIE = 14
    DAMAGE = 15
    REPAIRED = 16
    CREDITS = 17
    STATUS = 18
    LEAVE = 19
    BOARD = 20
    DEPLOY = 21
    TRAPPED = 22
    FREED = 23
    SCAN = 24
    MARK = 25
    LOOT = 26
    GALLEON = 27
    ROLE = 28
    GROW = 29
    PUSH_SCENERY = 30
    STRIKE = 31
    AVAST = 32
    HIDE = 33
    CURSE = 34
    BANK = 35
    SALVAGED_AMMUNITION = 36
    END = 37


@interpreted_only
def log(game: Game, event: Event, *details: object) -> None:
    if game.watcher is not None:
        game.watcher(game, event, *details)
