"""Skirmishes as the kit's driver plays them."""

from dataclasses import dataclass

from sim.engine.records import part, slots
from sim.engine.streams import Key, start
from sim.kit.bots.policies import Policy
from sim.kit.driver import Driver, Match, Rosters

from ..weights import Style
from .bots import greedy, random, tactician
from .bots.appraisal import update_summaries
from .bots.mind import Mind
from .rules.action import Action
from .rules.listing import legal_actions
from .rules.state import MAX_UNITS, NOBODY, SEATS, GameResult, GameState, Step
from .rules.turn import BOTS, apply, set_up


@dataclass(slots=True)
class SkirmishMatch(Match):
    minds: list[Mind] = slots(Mind, SEATS)
    game: GameState = part(GameState)


def begin(match: SkirmishMatch, key: Key, deal: int, forces: Rosters) -> None:
    for seat in range(SEATS):
        mind = match.minds[seat]
        match.game.table.armies[seat].forbidden = mind.style.forbidden
        start(mind.rng, key, deal, BOTS + seat)
        for index in range(SEATS * MAX_UNITS):
            mind.summaries[index].changes = NOBODY
    set_up(match.game, key, deal, forces)


def is_over(game: GameState) -> bool:
    return game.table.step == Step.OVER


def choose(match: SkirmishMatch, seat: int) -> Action:
    table, mind = match.game.table, match.minds[seat]
    if mind.style.policy == Policy.RANDOM:
        return random.choose(table, mind.rng)
    update_summaries(table, mind)
    if mind.style.policy == Policy.GREEDY:
        return greedy.choose(table, mind)
    return tactician.choose(table, mind)


DRIVER = Driver(SkirmishMatch, Style, GameResult, begin, legal_actions, apply, is_over, choose)
