"""Views: a game as a user's Python bot sees it, from one seat. Their public names are stable."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, fields
from operator import attrgetter
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    from sim.kit.contract import Setup


def shown(path: str, meaning: str = "") -> Any:
    """A read-only attribute that always has the value found at this dotted path.

    `meaning` is its docstring: `help` would not show one written under the assignment.
    """
    return property(attrgetter(path), doc=meaning)


@dataclass(frozen=True)
class Facts:
    """An action, or a piece as it stands at one moment. It prints the fields that apply."""

    @classmethod
    def _of(cls, piece: object, **given: object) -> Self:
        """Each field that is not given is the engine's field of the same name."""
        missing = (field.name for field in fields(cls) if field.name not in given)
        return cls(**given, **{name: getattr(piece, name) for name in missing})

    def __repr__(self) -> str:
        parts = (f"{name}={value!r}" for name, value in vars(self).items() if value is not None)
        return f"{type(self).__name__}({', '.join(parts)})"


class View(ABC):
    """What one seat may know, for a whole game. It is read-only but for `memory`.

    It keeps the `table`, and a subclass adds that seat's own secrets. Neither keeps the game.
    """

    __slots__ = ("_memory", "_names", "_offered", "_random", "_rules", "_seat", "_table")

    def __init__(self, game: Any, seat: int, seed: int, setup: "Setup") -> None:
        self._table, self._seat, self._random = game.table, seat, Random(seed)
        self._names = [unit.name for unit in setup.units]
        self._rules = MappingProxyType(
            {r.key: tuple(r.value) if isinstance(r.value, list) else r.value for r in setup.rules}
        )
        self._memory: dict[Any, Any] = {}
        self._offered: dict[Any, Any] = {}

    def __repr__(self) -> str:
        return f"<view of seat {self.seat} in round {self.round}>"

    round = shown("_table.round_number", "The round, from 1.")
    rules = shown(
        "_rules",
        'Each key that `blipsim rules` lists, with its value, as in `view.rules["stick"]`.',
    )
    memory = shown("_memory", "A dictionary for this seat, empty at the start of each game.")
    random = shown(
        "_random", "A `random.Random`, seeded from the run's seed, the deal and the seat."
    )

    @property
    def seat(self) -> int:
        """Your seat, from 1."""
        return self._seat + 1

    def is_legal(self, action: object) -> bool:
        """Whether the rules allow the action now."""
        return any(action == each for each in self._offered)

    @abstractmethod
    def _worded(self, action: Any) -> Any:
        """One of the engine's actions, as the bot sees it."""

    def _offer(self, legal: Iterable[Any]) -> list[Any]:
        """The actions as the bot sees them. Of those that it cannot tell apart, only one."""
        self._offered = {self._worded(action): action for action in legal}
        return list(self._offered)

    def _for_engine(self, action: Any) -> Any:
        return self._offered[action]

    def _fault(self, action: Any) -> str:
        return "which is not legal"
