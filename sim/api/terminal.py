"""Progress on standard error, for someone who is watching it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from rich import progress as bars
from rich.console import Console

from sim.runner.progress import Progress


class TerminalProgress(Progress):
    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False)

    def compiling(self) -> None:
        self._console.print("Compiling the game engine. This takes about a minute, just this once.")

    @contextmanager
    def playing(self, study: str, games: int) -> Iterator[Callable[[int], None]]:
        with bars.Progress(
            bars.TextColumn("{task.description:<12}"),
            bars.BarColumn(),
            bars.TextColumn("{task.completed:,} of {task.total:,} games"),
            bars.TimeRemainingColumn(compact=True),
            console=self._console,
            transient=True,
            redirect_stdout=False,
        ) as bar:
            yield partial(bar.advance, bar.add_task(study.capitalize(), total=games))


def progress() -> Progress:
    return TerminalProgress() if sys.stderr and sys.stderr.isatty() else Progress()
