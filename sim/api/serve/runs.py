"""Runs: a study that is asked in a thread, and can be watched and cancelled."""

import logging
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from sim.api import commands
from sim.api.serve.heap import give_back_what_is_free
from sim.commands.asking import ask
from sim.commands.recording import as_plain_data, command_to_repeat, flags_of
from sim.inputs.errors import InputError
from sim.inputs.settings import gather_settings
from sim.kit.contract import Game
from sim.page.result import Result
from sim.runner import Cancelled
from sim.runner.progress import Progress

EDITS, LIVE, JOBS = "edits", "live", "jobs"
"""The topics of news."""
CANCELLED = "You cancelled this."
_NAME = "workbench run"


@dataclass
class News:
    """What has changed, so that a page is sent only the parts that show it."""

    counts: Counter[str] = field(default_factory=Counter)
    running: set["Run"] = field(default_factory=set)
    compiling: set["Run"] = field(default_factory=set)
    """Any other run waits for these, and is not told why."""

    def tell(self, *topics: str) -> None:
        self.counts.update(topics)


@dataclass(frozen=True)
class Question:
    """A study with its options."""

    study: str
    options: Mapping[str, Any]

    @property
    def command(self) -> str:
        """It asks the same, from the project's folder."""
        options: dict[str, Any] = {key: _as_text(value) for key, value in self.options.items()}
        arguments = [
            str(each)
            for option in commands()[self.study].options or ()
            if option.position and option.name in options
            for each in _listed(options.pop(option.name))
        ]
        options |= {"set": gather_settings(None, options["set"])} if "set" in options else {}
        return command_to_repeat(self.study, arguments, flags_of(as_plain_data(options)))


def _as_text(value: object) -> object:
    if isinstance(value, list):
        return [*map(_as_text, value)]
    return Path(value).as_posix() if isinstance(value, PathLike) else value


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


class Run(Progress):
    """It ends with a result, or with a `failure` that says why there is none."""

    def __init__(self, question: Question, game: Game, news: News, topic: str) -> None:
        self.question, self._game, self._news, self._topic = question, game, news, topic
        self.tables: Mapping[str, Any] = {}
        self.headlines: list[str] = []
        self.games, self.stage, self.stage_done = 0, 0, 0.0
        self.failure, self.is_over, self.is_cancelled = "", False, False
        self._cancel: Callable[[], None] = lambda: None

    def start(
        self,
        then: Callable[[Result], None] = lambda result: None,
        turn: AbstractContextManager[Any] | None = None,
    ) -> None:
        """It waits for its `turn`."""
        self._news.running.add(self)
        threading.Thread(
            target=self._run, name=_NAME, args=(then, turn or nullcontext()), daemon=True
        ).start()

    def cancel(self) -> None:
        self.is_cancelled = True
        self._cancel()
        self._news.tell(self._topic)

    def _run(self, then: Callable[[Result], None], turn: AbstractContextManager[Any]) -> None:
        self._answer(then, turn)
        self._news.running.discard(self)
        if not self._news.running:
            give_back_what_is_free()

    def _answer(self, then: Callable[[Result], None], turn: AbstractContextManager[Any]) -> None:
        try:
            with turn:
                self._stop_if_cancelled()
                study, options = commands()[self.question.study], self.question.options
                result = ask(study, options, watcher=self, loaded=self._game)
                self._stop_if_cancelled()
                then(result)
        except Cancelled:
            self.failure = CANCELLED
        except Exception as error:
            self.failure = why(error, is_expected=self.is_cancelled)
        finally:
            self.is_over, self._cancel = True, lambda: None
            self._has_compiled()
            self._news.tell(self._topic)

    def _stop_if_cancelled(self) -> None:
        if self.is_cancelled:
            raise Cancelled

    def _has_compiled(self) -> None:
        if self in self._news.compiling:
            self._news.compiling.discard(self)
            self._news.tell(LIVE, JOBS)

    def begins(self, cancel: Callable[[], None]) -> None:
        self._cancel = cancel
        self._stop_if_cancelled()

    def so_far(self, tables: Mapping[str, Any]) -> None:
        self.tables = tables
        self._news.tell(self._topic)

    def compiling(self) -> None:
        self._news.compiling.add(self)
        self._news.tell(LIVE, JOBS)

    def found(self, headlines: Sequence[str]) -> None:
        self.headlines += headlines

    @contextmanager
    def playing(self, study: str, games: int) -> Iterator[Callable[[int], None]]:
        def advance(played: int) -> None:
            self.games += played
            self.stage_done += played / games
            if self._topic == JOBS:
                self._news.tell(JOBS)

        self._has_compiled()
        self.stage, self.stage_done = self.stage + 1, 0.0
        yield advance


def wait_for_runs() -> None:
    """Python may abort if it exits while a thread is in compiled code."""
    for thread in threading.enumerate():
        if thread.name == _NAME:
            thread.join()


def why(error: Exception, *, is_expected: bool = False) -> str:
    """For the page. The terminal gets the details of a fault of our own."""
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, OSError):
        return f"Cannot use '{error.filename}': {error.strerror}." if error.filename else str(error)
    if not is_expected:
        logging.getLogger(__name__).error("A fault in blipsim", exc_info=error)
    return f"This is a fault in blipsim ({error!r}). Its terminal has the details."
