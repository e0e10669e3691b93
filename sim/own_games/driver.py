"""A designer's game as the kit's driver plays it. Only the sizes of its records are its own."""

from dataclasses import dataclass, make_dataclass
from typing import Any

from sim.engine.records import compiled_only, copy_into, part, python_only, slots
from sim.engine.streams import Key, derive, start
from sim.kit.bots.lessons import Lessons
from sim.kit.bots.policies import Policy
from sim.kit.driver import Driver, Match, Rosters
from sim.own_games import referee
from sim.own_games.bots.mind import Mind, Notes, Style
from sim.own_games.bots.quick import quick_choice
from sim.own_games.bots.search import search, teach
from sim.own_games.worlds import BLANK, REAL, copy_world

CHANCE, BOTS = 0, 1
"""The purposes of its streams."""


@dataclass(slots=True)
class Layout:
    """Where the bots find things in the cells."""

    facts: int = 0
    fact_count: int = 0
    move_facts: int = 0
    move_fact_count: int = 0
    first_move: int = 0
    move_size: int = 0


def begin(match: Any, key: Key, deal: int, rosters: Rosters) -> None:
    game = match.game
    copy_world(game, REAL, BLANK)
    referee.seed(game, REAL, derive(key.a, deal, CHANCE), derive(key.b, deal, CHANCE))
    for seat in range(referee.seats(game, REAL)):
        start(match.minds[seat].rng, key, deal, BOTS + seat)
        for unit in range(len(rosters[seat])):
            for _ in range(rosters[seat][unit]):
                referee.buy(game, REAL, seat, unit)
    referee.set_up(game, REAL)


def legal_actions(game: Any) -> list[int]:
    return list(range(referee.move_count(game, REAL)))


def apply(game: Any, place: int) -> None:
    referee.make(game, REAL, place)


def to_act(game: Any) -> Any:
    return referee.seat_to_move(game, REAL)


def is_over(game: Any) -> Any:
    return referee.move_count(game, REAL) == 0


def write_result(match: Any, key: Key, deal: int, rosters: Rosters) -> bool:
    """It stands where a series would begin its next game."""
    game, result, seats = match.game, match.game.result, referee.seats(match.game, REAL)
    result.rounds, result.is_capped = referee.rounds(game, REAL), referee.is_capped(game, REAL)
    result.overlaps = referee.overlaps(game, REAL)
    for seat in range(seats):
        result.score[seat] = referee.score(game, REAL, seat)
        result.win_share[seat] = referee.win_share(game, REAL, seat)
        result.actions[seat] = referee.moves_made(game, REAL, seat)
        for number in range(len(result.tallies) // len(result.score)):
            place = number * len(result.score) + seat
            result.tallies[place] = referee.tally(game, REAL, number, seat)
    result.is_done = True
    return False


def choose(match: Any, seat: int) -> int:
    game, style, rng = match.game, match.minds[seat].style, match.minds[seat].rng
    policy = style.policy
    if policy == Policy.TACTICIAN or policy == Policy.SEARCH:
        return search(game, style, rng, match.notes)
    if policy == Policy.TEACHER:
        return teach(game, style, rng, match.notes, match.lessons)
    return quick_choice(game, REAL, policy, style, rng, match.notes)


def take_style(style: Style, source: Style) -> None:
    """A network is large, and most games have the same bots as the last."""
    if style.mark != source.mark:
        copy_into(style, source)


def driver_for(name: str, seats: int, tallies: int, cells: int, mark: str) -> Driver:
    """`mark` names a field by which compiled code finds the game's translation."""
    result = _record(
        "Result",
        rounds=(int, 0),
        overlaps=(int, 0),
        is_capped=(bool, False),
        is_done=(bool, False),
        score=(list[float], slots(float, seats)),
        win_share=(list[float], slots(float, seats)),
        actions=(list[int], slots(int, seats)),
        tallies=(list[float], slots(float, max(1, tallies * seats))),
    )
    rules = _record("Rules", Layout, cells=(list[int], slots(int, cells)), **{mark: (int, 0)})
    table = _record("Table", rules=(rules, part(rules)))
    interpreted = {each: (Any, python_only()) for each in ("watcher", "worlds", "write_cells")}
    game = _record(
        "State", table=(table, part(table)), result=(result, part(result)), **interpreted
    )
    match = _record(
        name,
        Match,
        game=(game, part(game)),
        minds=(list[Mind], slots(Mind, seats)),
        notes=(Notes, part(Notes)),
        lessons=(Lessons, compiled_only()),
    )
    functions = begin, legal_actions, apply, is_over, choose, to_act, write_result, take_style
    return Driver(match, Style, result, *functions, made_from=mark)


def _record(name: str, *bases: type, **fields: tuple[Any, Any]) -> Any:
    return make_dataclass(
        name, [(each, *declared) for each, declared in fields.items()], bases=bases
    )
