"""The referee: all that the driver and the bots may do to a world, or ask of it.

Each function is compiled together with the designer's code.
"""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sim.engine.streams import below
from sim.kit.own_game import NOBODY, Move, as_move, built_in
from sim.own_games import hiding
from sim.own_games.translator.kinds import Settled
from sim.own_games.worlds import on_a_world

A_WIN = 1_000_000.0
"""Beside the lead in score, or a designer's rating."""
LONGEST_TURN = 4
ANY_MOVE = BY_SCORE = -1


@dataclass(frozen=True)
class Numbered(Settled):
    """One of the designer's bots, or of their tallies."""

    number: int
    name: str
    method: Callable[..., Any] | None = None
    is_per_seat: bool = False


@on_a_world
def seed(game: Any, first: int, second: int) -> None:
    game._seed(first, second)


@on_a_world
def buy(game: Any, seat: int, unit: int) -> None:
    game._buy(seat, unit)


@on_a_world
def set_up(game: Any) -> None:
    game._begin()


@on_a_world
def make(game: Any, place: int) -> None:
    """The move at that place in the list, and all that follows until the next decision."""
    game._make(place)
    game._play_on()


@on_a_world
def try_out(game: Any, place: int) -> bool:
    """Only the move, and any that rivals make at once with it. It says whether luck had a part."""
    luck = _luck_so_far(game)
    _try_move(game, place)
    return bool(_luck_so_far(game) != luck)


def _try_move(game: Any, place: int) -> None:
    seat = game.seat
    game._make(place)
    while game._has_chosen[seat] and not game._is_over:
        game._play_on()
        if game._has_chosen[seat] and not game._is_over:
            game._make(below(game._shuffles, len(game._moves)))
    if game._is_over:
        game._play_on()


@on_a_world
def finish_turn(game: Any) -> bool:
    """At random, after `try_out`, since a turn may score only at its end. It says if it had to."""
    seat, made = game.seat, 0
    while made < LONGEST_TURN and game._turn == seat and game._next_turn == NOBODY:
        game._play_on()
        if game._is_over or game.at_once or game.seat != seat:
            break
        _try_move(game, below(game._shuffles, len(game._moves)))
        made += 1
    return made > 0


def _luck_so_far(game: Any) -> int:
    return int(game._shuffles.a + sum(stream.a for stream in game._dice))


@on_a_world
def forget(game: Any, viewer: int, first: int, second: int) -> None:
    hiding.forget(game, viewer, first, second)


@on_a_world
def has_secrets(game: Any) -> bool:
    return bool(game._HAS_SECRETS)


@on_a_world
def seats(game: Any) -> int:
    return int(game.players)


@on_a_world
def seat_to_move(game: Any) -> int:
    return int(game.seat)


@on_a_world
def move_count(game: Any) -> int:
    """0 once the game is over."""
    return 0 if game._is_over else len(game._moves)


@on_a_world
def is_capped(game: Any) -> bool:
    return bool(game._is_capped)


@on_a_world
def rounds(game: Any) -> int:
    return int(game.round)


@on_a_world
def moves_made(game: Any, seat: int) -> int:
    return int(game._moves_made[seat])


@on_a_world
def overlaps(game: Any) -> int:
    return int(game._overlaps)


@on_a_world
def score(game: Any, seat: int) -> float:
    return float(game.score[seat])


@on_a_world
def win_share(game: Any, seat: int) -> float:
    return 1 / sum(game._has_won) if game._has_won[seat] else 0.0


@on_a_world
def tally(game: Any, number: int, seat: int) -> float:
    for each in game._TALLIES:
        if each.number == number:
            return float(
                getattr(game, each.name)[seat] if each.is_per_seat else getattr(game, each.name)
            )
    return 0.0


@on_a_world
def standing(game: Any, number: int, seat: int) -> float:
    """How well the seat stands: by the designer's rating of that number, or else `BY_SCORE`."""
    won = 0.0
    if game._is_over and not game._is_capped:
        won = A_WIN * (game._has_won[seat] / sum(game._has_won) - 1 / game.players)
    for each in game._RATINGS:
        if each.number == number:
            return won + float(each.method(game, seat))
    rivals = sum(game.score) - game.score[seat]
    return won + float(game.score[seat] - rivals / (game.players - 1))


@on_a_world
def advice(game: Any, number: int) -> int:
    """The place of the move that the designer's strategy of that number picks, or `ANY_MOVE`."""
    for each in game._STRATEGIES:
        if each.number == number:
            return _place_of(game, as_move(each.method(game)), each.name)
    return ANY_MOVE


def _place_of(game: Any, wanted: Move, bot: str) -> int:
    if not wanted:
        return ANY_MOVE
    for place, move in enumerate(game._moves):
        if is_same(move, wanted):
            return place
    raise ValueError(f"the strategy {bot} chose '{in_words(wanted)}', which is not a legal move")


@built_in
def is_same(one: Move, other: Move) -> bool:
    """Two pieces are not the same for being alike."""
    return one == other and all(
        a is b or not _is_a_piece(a) for a, b in zip(one, other, strict=True)
    )


def _is_a_piece(thing: Any) -> bool:
    return dataclasses.is_dataclass(thing) and not thing.__dataclass_params__.frozen  # type: ignore[union-attr]


def in_words(move: Move) -> str:
    method, *arguments = move
    return f"{method.__name__.replace('_', ' ')} {', '.join(map(shown, arguments))}".strip()


def shown(thing: Any) -> str:
    """As a replay gives it. A class can say how, with `__str__`."""
    if isinstance(thing, list) or type(thing) is tuple:
        inside = ", ".join(map(shown, thing))
        return f"[{inside}]" if isinstance(thing, list) else f"({inside})"
    if isinstance(thing, float):
        return f"{thing:g}"
    has_own_words = "__str__" in vars(type(thing))
    if isinstance(name := getattr(thing, "name", None), str) and not has_own_words:
        return name
    if dataclasses.is_dataclass(thing) and not has_own_words:
        fields = (f"{f.name} {shown(getattr(thing, f.name))}" for f in dataclasses.fields(thing))
        return f"({', '.join(fields)})"
    return str(thing)
