"""Solo games and open battles as the kit's driver plays them. A play is a battle or a campaign."""

from dataclasses import dataclass

from sim.engine.records import part, slots
from sim.engine.streams import Key, start
from sim.kit.bots.policies import Policy
from sim.kit.driver import Driver, Match, Rosters

from ..kinds import MAX_PLAYERS
from ..weights import Style
from .bots import greedy, random, tactician
from .bots.mind import Mind
from .rules.action import Action
from .rules.campaign import begin_careers, settle_battle
from .rules.listing import legal_actions
from .rules.result import GameResult
from .rules.setup import BOTS, PURPOSES, set_up
from .rules.state import GameState, Step
from .rules.turn import apply, play_on


@dataclass(slots=True)
class BoardingMatch(Match):
    minds: list[Mind] = slots(Mind, MAX_PLAYERS)
    game: GameState = part(GameState)


def begin(match: BoardingMatch, key: Key, deal: int, squads: Rosters) -> None:
    begin_careers(match.game)
    begin_battle(match, key, deal, squads)


def begin_next(match: BoardingMatch, key: Key, deal: int, squads: Rosters) -> bool:
    goes_on = settle_battle(match.game)
    if goes_on:
        begin_battle(match, key, deal, squads)
    return goes_on


def begin_battle(match: BoardingMatch, key: Key, deal: int, squads: Rosters) -> None:
    for seat in range(match.game.table.rules.players):
        mind = match.minds[seat]
        match.game.table.squads[seat].forbidden = mind.style.forbidden
        mind.homeward = mind.recalled = 0
        start(mind.rng, key, deal, PURPOSES * match.game.result.battles + BOTS + seat)
    set_up(match.game, key, deal, squads)
    play_on(match.game)


def is_over(game: GameState) -> bool:
    return game.table.step == Step.OVER


def choose(match: BoardingMatch, seat: int) -> Action:
    table, mind = match.game.table, match.minds[seat]
    if mind.style.policy == Policy.TACTICIAN:
        return tactician.choose(table, mind)
    if mind.style.policy == Policy.GREEDY:
        return greedy.choose(table, mind)
    return random.choose(table, mind)


DRIVER = Driver(
    BoardingMatch,
    Style,
    GameResult,
    begin,
    legal_actions,
    apply,
    is_over,
    choose,
    begin_next=begin_next,
)
