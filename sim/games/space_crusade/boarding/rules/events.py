"""What happens in a game, told to whoever is watching. Compiled games tell nobody."""

from enum import IntEnum, auto

from sim.engine.compiling import interpreted_only
from sim.games.space_crusade.boarding.rules.state import Game


class Event(IntEnum):
    """Each is logged with the details that `journal.DETAILS` names."""

    SET_UP = auto()
    TURN = auto()
    ALIEN_TURN = auto()
    STEP = auto()
    DOOR = auto()
    DOORS_SHUT = auto()
    SCAN = auto()
    TILE = auto()
    WAKE = auto()
    REVEAL = auto()
    IDENTIFY = auto()
    FIND = auto()
    ORDER = auto()
    USE = auto()
    OVERWATCH = auto()
    REACT = auto()
    SHOOT = auto()
    MELEE = auto()
    BLAST = auto()
    WOUND = auto()
    KILL = auto()
    MISSION = auto()
    LEAVE = auto()
    STRANDED = auto()
    DRAW = auto()
    PICK = auto()
    LURE = auto()
    SQUAD_EVENT = auto()
    APPEAR = auto()
    SHUFFLE = auto()
    LURK = auto()
    REINFORCE = auto()
    END = auto()
    CAREER = auto()
    CAMPAIGN_END = auto()


@interpreted_only
def log(game: Game, event: Event, *details: object) -> None:
    if game.watcher is not None:
        game.watcher(game, event, *details)
