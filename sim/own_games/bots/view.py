"""A designer's game as a bot in a file of Python sees it."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from sim.kit.bots.views import Facts, View
from sim.own_games import referee
from sim.own_games.worlds import GUESSED, REAL, copy_world

if TYPE_CHECKING:
    from sim.kit.contract import Setup


@dataclass(frozen=True, repr=False)
class Action(Facts):
    name: str
    """That of the game's method."""
    arguments: tuple[Any, ...] = field(hash=False)
    place: int = field(repr=False)
    """In the list of the legal moves."""


class OwnView(View):
    """`game` is a copy of the game, in which all that the seat cannot see is guessed at random."""

    __slots__ = ("_guess", "game")

    def __init__(self, game: Any, seat: int, seed: int, setup: "Setup") -> None:
        super().__init__(game, seat, seed, setup)

        def guess() -> Any:
            copy_world(game, GUESSED, REAL)
            referee.forget(game, GUESSED, seat, *(self.random.getrandbits(32) for _ in range(2)))
            return game.worlds[GUESSED]

        self._guess = guess

    @property
    def round(self) -> int:
        return int(self.game.round)

    def _offer(self, legal: Any) -> list[Any]:
        self.game = self._guess()
        return super()._offer(legal)

    def _worded(self, action: int) -> Action:
        method, *arguments = self.game._moves[action]
        return Action(method.__name__, tuple(arguments), action)
