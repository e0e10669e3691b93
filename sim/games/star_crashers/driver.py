"""Star Crashers as the kit's driver plays it."""

from dataclasses import dataclass

from sim.engine.records import compiled_only, copy_into, part, slots
from sim.engine.streams import Key
from sim.kit.bots.lessons import Lessons
from sim.kit.bots.policies import Policy
from sim.kit.driver import Driver, Match, Rosters

from .bots import greedy, random, tactician
from .bots.expert import choosing as expert
from .bots.expert.shortlist import write
from .bots.listing import legal_actions
from .bots.mind import Mind, Style, clear_mind, take_style
from .bots.search import choosing as search
from .bots.search.rollouts import Imagined
from .options import MAX_SEATS
from .rules.action import Action
from .rules.pieces import NOBODY
from .rules.setup import Purpose, set_up, start_stream
from .rules.state import Ending, GameResult, GameState
from .rules.turn import apply


@dataclass(slots=True)
class StarCrashersMatch(Match):
    game: GameState = part(GameState)
    minds: list[Mind] = slots(Mind, MAX_SEATS)
    imagined: Imagined = compiled_only()
    lessons: Lessons = compiled_only()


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
    if mind.style.policy == Policy.EXPERT:
        return expert.choose(table, scans, mind)
    if mind.style.policy >= Policy.SEARCH:
        return choose_by_rollouts(match, seat)
    if mind.style.policy == Policy.GREEDY:
        return greedy.choose(table, scans, mind)
    return random.choose(table, scans, mind)


def choose_by_rollouts(match: StarCrashersMatch, seat: int) -> Action:
    game, imagined = match.game, match.imagined
    copy_into(imagined.game.blank, game.blank)
    return search.choose(game.table, game.scans[seat], match.minds[seat], imagined, match.lessons)


def think(match: StarCrashersMatch) -> None:
    action = choose_by_rollouts(match, to_act(match.game))
    write(match.imagined.chosen, action, NOBODY + 0, NOBODY + 0)


DRIVER = Driver(
    StarCrashersMatch,
    Style,
    GameResult,
    begin,
    legal_actions,
    apply,
    is_over,
    choose,
    to_act,
    take_style=take_style,
    think=think,
)
