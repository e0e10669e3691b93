"""The driver: the one loop that plays any game, from the same source compiled or interpreted.

Compiled code is made from all that this file and a game's own `driver.py` import. So neither may
import anything that reads a user's input.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.engine.compiling import Entry
from sim.engine.records import copy_into, record_type
from sim.engine.streams import Key

Rosters = Sequence[Sequence[int]]
"""For each seat, how many of each unit it starts with."""
Chooser = Callable[[Any, int], Any]
"""What gives the action of a seat in a match."""


class Match:
    """A game in play and the bots that play it, as one record. Each engine declares its own."""

    __slots__ = ()
    game: Any
    """The game's state. It has a `table` with the `rules`, a `result` and a `watcher`."""
    minds: Any
    """By seat, what its bot keeps to itself. Each has a `style` and an `rng`."""
    lessons: Any
    """In a game whose bots can learn, what a teacher has written down."""


def _seat_on_table(game: Any) -> Any:
    return game.table.seat


def _nothing_follows(match: Any, key: Key, deal: int, rosters: Rosters) -> bool:
    return False


def _copy_style(style: Any, source: Any) -> None:
    copy_into(style, source)


def _never_asked(match: Any) -> None:
    pass


@dataclass
class Driver:
    """A game's rules and built-in bots, as the few records and functions that play it.

    The functions are kernels, but for `legal_actions`.
    """

    match: type[Match]
    style: type
    """The record of a bot's `policy`, `forbidden` abilities and `weights`."""
    result: type
    """The record of what is counted in one game."""
    begin: Callable[[Any, Key, int, Rosters], None]
    """Deals a new game to a match with its styles and a blank result, up to the first decision."""
    legal_actions: Callable[[Any], list[Any]]
    """Of the seat that is to act in a game. They follow from what that seat knows."""
    apply: Callable[[Any, Any], None]
    """Takes an action in a game, and plays on to the next decision."""
    is_over: Callable[[Any], bool]
    choose: Chooser
    """By the policy of the seat's style."""
    to_act: Callable[[Any], int] = _seat_on_table
    begin_next: Callable[[Any, Key, int, Rosters], bool] = _nothing_follows
    """Where one play is a series of games: begins the next, or says that there is none."""
    take_style: Callable[[Any, Any], None] = _copy_style
    """Gives a mind's style that of the bot which takes its seat."""
    think: Callable[[Any], None] = _never_asked
    """Makes one choice, for a bot that is too slow to interpret. See `think_compiled`."""
    made_from: str = ""
    """A digest of any of its code that is in no file."""

    def __post_init__(self) -> None:
        loop, name = self.loop(self.choose), self.match.__name__
        self.compiled = Entry(loop, self._example_arguments, name, self.made_from)

    def think_compiled(self, matches: NDArray[np.void]) -> None:
        """Run `think` on a record. A batch without seats does, which spares compiling twice."""
        self.compiled(matches, 0, *self._example_arguments()[2:])

    def loop(self, choose: Chooser) -> Callable[..., None]:
        """The function that plays a batch, choosing every action so. `results` come blank."""
        begin, begin_next = self.begin, self.begin_next
        to_act, apply, is_over = self.to_act, self.apply, self.is_over
        take_style, think = self.take_style, self.think

        def play_games(
            matches: Sequence[Match],
            seats: int,
            key: Key,
            deals: Sequence[int],
            rosters: Sequence[Rosters],
            styles: Sequence[Any],
            seated: Sequence[Sequence[int]],
            results: Sequence[Any],
        ) -> None:
            match, game = matches[0], matches[0].game
            if seats == 0:
                think(match)
                return
            for play in range(len(deals)):
                for seat in range(seats):
                    take_style(match.minds[seat].style, styles[seated[play][seat]])
                copy_into(game.result, results[play])
                begin(match, key, deals[play], rosters[play])
                goes_on = True
                while goes_on:
                    while not is_over(game):
                        apply(game, choose(match, to_act(game)))
                    goes_on = begin_next(match, key, deals[play], rosters[play])
                copy_into(results[play], game.result)

        return play_games

    def _example_arguments(self) -> tuple[object, ...]:
        records = self.match, self.style, self.result
        matches, styles, results = (np.zeros(0, record_type(cls)) for cls in records)
        deals, seated, rosters = (np.zeros((1,) * axes, np.int64) for axes in (1, 2, 3))
        return matches, 0, Key(0, 0, 0, 0), deals, rosters, styles, seated, results
