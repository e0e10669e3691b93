"""Hiding: making a copy of a game into one that a seat cannot tell from the real one.

Like the kit's base class, this is compiled together with the designer's code.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sim import kit
from sim.kit.declarations import State
from sim.kit.own_game import built_in
from sim.own_games.translator.kinds import Settled, Several


@dataclass(frozen=True)
class Secret(Settled):
    name: str
    is_per_seat: bool
    owner_sees: bool
    is_list: bool
    among: tuple[Any, ...]


@dataclass(frozen=True)
class Pool(Settled):
    """Lists between which the same things move, such as a deck and the hands."""

    lists: Several
    is_per_seat: bool
    """Whether each seat has a pool of its own."""


def pools_of(state: Mapping[str, State]) -> Several:
    def pool(deck: str) -> Pool:
        names = [name for name, each in state.items() if deck in (name, each.drawn_from)]
        is_own = all(state[name].is_per_seat for name in names) and state[deck].seen_by == "nobody"
        return Pool(Several(_secret(name, state[name]) for name in names), is_own)

    unseen = ((name, each) for name, each in state.items() if each.seen_by != "all")
    return Several(pool(name) for name, each in unseen if not (each.drawn_from or each.among))


def guesses_of(state: Mapping[str, State]) -> Several:
    return Several(_secret(name, each) for name, each in state.items() if each.among)


def _secret(name: str, state: State) -> Secret:
    is_list = isinstance(state.start, list)
    return Secret(name, state.is_per_seat, state.seen_by == "owner", is_list, state.among)


def forget(game: Any, viewer: int, first: int, second: int) -> None:
    """What comes of it follows from the two seeds, and from nothing that the viewer cannot see."""
    game._seed(first, second)
    for seat in range(game.players):
        game._has_chosen[seat] = False
    for pool in game._POOLS:
        if pool.is_per_seat:
            for seat in range(game.players):
                _mix(game, pool, viewer, seat, seat + 1)
        else:
            _mix(game, pool, viewer, 0, game.players)
    for secret in game._GUESSES:
        _guess(game, secret, viewer)


def _mix(game: kit.Game, pool: Pool, viewer: int, first_seat: int, last_seat: int) -> None:
    unseen = []
    for secret in pool.lists:
        for seat in range(first_seat, last_seat):
            if _is_unseen(secret, seat, viewer):
                unseen.extend(_of_seat(game, secret, seat))
    unseen.sort(key=lambda each: rank(each))
    game.shuffle(unseen)
    for secret in pool.lists:
        for seat in range(first_seat, last_seat):
            if _is_unseen(secret, seat, viewer):
                for place in range(len(_of_seat(game, secret, seat))):
                    _of_seat(game, secret, seat)[place] = unseen.pop()


def _guess(game: kit.Game, secret: Secret, viewer: int) -> None:
    for seat in range(game.players):
        if not _is_unseen(secret, seat, viewer):
            continue
        if secret.is_list:
            for place in range(len(_of_seat(game, secret, seat))):
                _of_seat(game, secret, seat)[place] = game.any_of(secret.among)
        elif secret.is_per_seat:
            getattr(game, secret.name)[seat] = game.any_of(secret.among)
        else:
            setattr(game, secret.name, game.any_of(secret.among))


def _is_unseen(secret: Secret, seat: int, viewer: int) -> bool:
    """What belongs to no seat is dealt with as if it were the first one's."""
    if secret.is_per_seat:
        return seat != viewer or not secret.owner_sees
    return seat == 0


def _of_seat(game: kit.Game, secret: Secret, seat: int) -> Any:
    return getattr(game, secret.name)[seat] if secret.is_per_seat else getattr(game, secret.name)


@built_in
def rank(thing: object) -> Any:
    """What sorts any cards into one order, so that a shuffle forgets where they were."""
    if type(thing) is tuple:
        return tuple(map(rank, thing))
    return thing if isinstance(thing, int | float) or type(thing) is str else repr(thing)
