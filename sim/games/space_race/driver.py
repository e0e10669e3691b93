"""Space! as the kit's driver plays it."""

from dataclasses import dataclass

from sim.engine.records import part, slots
from sim.engine.streams import Key, start
from sim.kit.bots.policies import Policy
from sim.kit.driver import Driver, Match, Rosters

from .bots import greedy, random, tactician
from .bots.mind import Mind, Style
from .rules.action import Action
from .rules.listing import legal_actions
from .rules.rounds import BOTS, set_up
from .rules.state import SEATS, GameResult, GameState, Step
from .rules.turn import apply, play_on


@dataclass(slots=True)
class SpaceRaceMatch(Match):
    game: GameState = part(GameState)
    minds: list[Mind] = slots(Mind, SEATS)


def begin(match: SpaceRaceMatch, key: Key, deal: int, fleets: Rosters) -> None:
    for seat in range(SEATS):
        match.game.table.teams[seat].forbidden = match.minds[seat].style.forbidden
        start(match.minds[seat].rng, key, deal, BOTS + seat)
    set_up(match.game, key, deal, fleets)
    play_on(match.game)


def is_over(game: GameState) -> bool:
    return game.table.step == Step.OVER


def choose(match: SpaceRaceMatch, seat: int) -> Action:
    table, secrets, mind = match.game.table, match.game.secrets[seat], match.minds[seat]
    if mind.style.policy == Policy.TACTICIAN:
        return tactician.choose(table, secrets, mind)
    if mind.style.policy == Policy.GREEDY:
        return greedy.choose(table, secrets, mind)
    return random.choose(table, secrets, mind)


DRIVER = Driver(SpaceRaceMatch, Style, GameResult, begin, legal_actions, apply, is_over, choose)
