"""Star Blazers as the kit's driver plays it."""

from dataclasses import dataclass

from sim.engine.records import part, slots
from sim.engine.streams import Key, start
from sim.kit.bots.policies import Policy
from sim.kit.driver import Driver, Match, Rosters

from .bots import greedy, passive, random, tactician
from .bots.mind import Mind, Style
from .rules.action import Action
from .rules.listing import legal_actions
from .rules.state import Ending, GameResult, GameState
from .rules.turn import Purpose, apply, set_up


@dataclass(slots=True)
class StarBlazersMatch(Match):
    game: GameState = part(GameState)
    minds: list[Mind] = slots(Mind, 2)


def begin(match: StarBlazersMatch, key: Key, deal: int, decks: Rosters) -> None:
    for seat in range(2):
        match.game.table.forbidden[seat] = match.minds[seat].style.forbidden
        start(match.minds[seat].rng, key, deal, Purpose.BOT + seat)
    set_up(match.game, key, deal, decks)


def is_over(game: GameState) -> bool:
    return game.table.ending != Ending.PLAYING


def choose(match: StarBlazersMatch, seat: int) -> Action:
    table, secrets, mind = match.game.table, match.game.secrets[seat], match.minds[seat]
    if mind.style.policy == Policy.TACTICIAN:
        return tactician.choose(table, secrets, mind)
    if mind.style.policy == Policy.GREEDY:
        return greedy.choose(table, secrets.hand, mind)
    if mind.style.policy == Policy.RANDOM:
        return random.choose(table, secrets.hand, mind)
    return passive.choose(table)


DRIVER = Driver(StarBlazersMatch, Style, GameResult, begin, legal_actions, apply, is_over, choose)
