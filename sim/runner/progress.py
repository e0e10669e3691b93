"""What the runner tells whoever is waiting."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from sim.kit.bots.bot import Bot


class Progress:
    """Says nothing. A terminal overrides it."""

    def begins(self, cancel: Callable[[], None]) -> None:
        """A run is about to play. Any thread may call that function to end it."""

    def so_far(self, tables: Mapping[str, Any]) -> None:
        """A study has these tables, and plays on to sharpen them."""

    def has_read(self, files: Mapping[str, Sequence[str]]) -> None:
        """What was made of each of the user's files. No game has been played yet."""

    def compiling(self) -> None:
        """The engine is not in the cache, so there will be a wait."""

    def training(self, minutes: float) -> None:
        """A report is about to train a bot, so there will be a wait."""

    def found(self, headlines: Sequence[str]) -> None:
        """A report has these findings, and plays on. Other bots have yet to try them."""

    def resuming(self) -> None:
        """A batch was not played, because an interrupted run had finished it."""

    def expect(self, study: str, games: int, bots: Sequence[Bot], workers: int) -> None:
        """Slow bots are about to play, so there will be a wait."""

    @contextmanager
    def playing(self, study: str, games: int) -> Iterator[Callable[[int], None]]:
        """Gives a function to call with the number of games in each finished batch."""
        yield lambda games: None
