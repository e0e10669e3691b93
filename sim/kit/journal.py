"""The journal: the event log of one game, as plain data. It tells secrets too."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum
from typing import Any, Protocol

from sim.kit.events import EventKind
from sim.kit.parameters import Parameter

Details = dict[str, Any]


def word(member: Enum) -> str:
    return member.name.lower().replace("_", "-")


class Watcher(Protocol):
    events: list[Details]

    def record(self, game: Any, event: Any, /, *values: Any) -> None: ...


class Journal(ABC):
    """Each of its `events` has `round`, `actor` and `event`, then details. Seats count from 0."""

    def __init__(self, rules: Sequence[Parameter] = ()) -> None:
        self.events: list[Details] = []
        self._options = {rule.key: rule.value for rule in rules}

    def record(self, game: Any, event: EventKind, *values: Any) -> None:
        details = self._details(game, event, dict(zip(event.details, values, strict=True)))
        heading = {"round": self._round(game), "actor": self._actor(details), "event": word(event)}
        self.events.append(heading | details)

    @abstractmethod
    def _details(self, game: Any, event: Any, given: Details) -> Details:
        """What the rules logged, in words, and whatever else a replay needs of the game."""

    def _round(self, game: Any) -> int:
        return int(game.table.round_number)

    def _actor(self, details: Details) -> str:
        return "" if details.get("seat") is None else f"Seat {details['seat'] + 1}"
