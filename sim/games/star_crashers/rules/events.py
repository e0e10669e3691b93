"""What happens in a game, told to whoever is watching. Compiled games tell nobody."""

from enum import IntEnum

from sim.core.compiling import interpreted_only
from sim.games.star_crashers.rules.state import Game


class Event(IntEnum):
    """Each is logged with the details named beside it."""

    SET_UP = 0
    TURN = 1  # seat
    ENEMY_TURN = 2
    ACTION = 3  # action
    LEG = 4  # ship, end: one straight part of a move
    PLACE = 5  # ship: put somewhere without moving there
    FLIP = 6  # ship, blip
    APPEAR = 7  # enemy, blip
    SHOT = 8  # attacker, defender, attack roll, defence roll, contest
    RAM = 9  # attacker, defender, attack roll, defence roll, contest
    ROLL = 10  # ship, roll, pool that stands, face needed
    DIE = 11  # blip, face
    DAMAGE = 12  # ship, hits
    REPAIRED = 13  # ship, hits
    CREDITS = 14  # seat, amount, source
    STATUS = 15  # blip
    LEAVE = 16  # ship: no longer in play
    BOARD = 17  # ship, transport
    DEPLOY = 18  # ship, transport
    TRAPPED = 19  # ship, blip
    FREED = 20  # ship, blip
    SCAN = 21  # ship, blip
    MARK = 22  # ship, blip
    LOOT = 23  # looter, victim
    GALLEON = 24  # pirate: it is the Galleon of Death
    END = 25


@interpreted_only
def log(game: Game, event: Event, *details: object) -> None:
    if game.watcher is not None:
        game.watcher(game, event, *details)
