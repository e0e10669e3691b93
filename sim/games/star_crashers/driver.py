"""Star Crashers as the kit's driver plays it."""

from dataclasses import dataclass

from sim.engine.records import part, slots
from sim.engine.streams import Key
from sim.kit.bots.policies import Policy
from sim.kit.driver import Driver, Match, Rosters

from .bots import greedy, random, tactician
from .bots.listing import legal_actions
from .bots.mind import Mind, Style, clear_mind
from .options import MAX_SEATS
from .rules.action import Action
from .rules.setup import Purpose, set_up, start_stream
from .rules.state import Ending, GameResult, GameState
from .rules.turn import apply


@dataclass(slots=True)
class StarCrashersMatch(Match):
    game: GameState = part(GameState)
    minds: list[Mind] = slots(Mind, MAX_SEATS)


def begin(match: StarCrashersMatch, key: Key, deal: int, fleets: Rosters) -> None:
    table, minds = match.game.table, match.minds
    for seat in range(table.rules.players):
        table.players[seat].forbidden = minds[seat].style.forbidden
    set_up(match.game, key, deal, fleets)
    for seat in range(table.rules.players):
        start_stream(minds[seat].rng, key, deal, Purpose.BOT, seat)
        clear_mind(minds[seat], table)


def to_act(game: GameState) -> int:
    return game.table.now.seat


def is_over(game: GameState) -> bool:
    return game.table.now.ending != Ending.PLAYING


def choose(match: StarCrashersMatch, seat: int) -> Action:
    table, scans, mind = match.game.table, match.game.scans[seat], match.minds[seat]
    if mind.style.policy == Policy.TACTICIAN:
        return tactician.choose(table, scans, mind)
    if mind.style.policy == Policy.GREEDY:
        return greedy.choose(table, scans, mind)
    return random.choose(table, scans, mind)


DRIVER = Driver(
    StarCrashersMatch, Style, GameResult, begin, legal_actions, apply, is_over, choose, to_act
)
