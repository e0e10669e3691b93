"""Events: what the rules tell whoever is watching a game. Compiled games tell nobody."""

from enum import IntEnum
from typing import Any, Self

from sim.engine.kernels import interpreted_only


class EventKind(IntEnum):
    """The base of a game's enum of events. A member is declared as the names of its details."""

    details: tuple[str, ...]

    def __new__(cls, *details: str) -> Self:
        number = len(cls.__members__)
        kind = int.__new__(cls, number)
        kind._value_, kind.details = number, details
        return kind


@interpreted_only
def log(game: Any, event: EventKind, *details: object) -> None:
    if game.watcher is not None:
        game.watcher(game, event, *details)
