"""Progress and questions on standard error, for someone who is watching it."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from math import ceil

from joblib import cpu_count
from rich import progress as bars
from rich.console import Console
from rich.text import Text

from sim.kit.bots.bot import Bot
from sim.page.wording import counted
from sim.runner.batch_sizes import game_seconds
from sim.runner.progress import Progress


class TerminalProgress(Progress):
    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False)
        self._resumed = False

    def has_read(self, files: Mapping[str, Sequence[str]]) -> None:
        show_read(self._console, files)

    def compiling(self) -> None:
        self._console.print("Compiling the game engine. This takes up to a minute, just this once.")

    def training(self, minutes: float) -> None:
        wait = _duration(60 * minutes)
        self._console.print(f"Training a bot on your rules: about {wait}, just this once.")

    def found(self, headlines: Sequence[str]) -> None:
        for headline in headlines:
            self._console.print(Text.assemble(("So far: ", "dim"), headline))

    def resuming(self) -> None:
        if not self._resumed:
            self._console.print("Resuming from the games that an earlier run finished.")
        self._resumed = True

    def expect(self, study: str, games: int, bots: Sequence[Bot], workers: int) -> None:
        if any(bot.lesson_share for bot in bots):  # a teacher's wait is the one that was asked for
            return
        self._console.print(estimate(study, games, bots, workers), markup=False, emoji=False)

    @contextmanager
    def playing(self, study: str, games: int) -> Iterator[Callable[[int], None]]:
        with bars.Progress(
            bars.TextColumn("{task.description:<12}", markup=False),
            bars.BarColumn(),
            bars.TextColumn("{task.completed:,} of {task.total:,} games"),
            bars.TimeRemainingColumn(compact=True),
            console=self._console,
            transient=True,
            redirect_stdout=False,
        ) as bar:
            yield partial(bar.advance, bar.add_task(study.capitalize(), total=games))


def show_read(console: Console, files: Mapping[str, Sequence[str]]) -> None:
    for file, lines in files.items():
        console.print(Text(f"Read from {file}", "bold"), soft_wrap=True)
        for line in lines:
            console.print(Text(f"  {line}"), soft_wrap=True)
        console.print()


def estimate(study: str, games: int, bots: Sequence[Bot], workers: int) -> str:
    cores = min(workers, cpu_count())
    wait = _duration(games * game_seconds(bots) / cores)
    own = any(bot.function is not None for bot in bots)
    unknown = ", plus the time that your function takes" if own else ""
    return (
        f"{study.capitalize()}: {counted(games, 'game')} on {counted(cores, 'core')}, "
        f"roughly {wait}{unknown}. -n sets the number of games."
    )


def _duration(seconds: float) -> str:
    for unit, length in (("hour", 3600), ("minute", 60)):
        if seconds >= 1.5 * length:
            return counted(round(seconds / length), unit)
    return counted(5 * ceil(seconds / 5), "second")


def agrees(question: str) -> bool | None:
    """None if there is nobody to ask. Anything but a yes is a no."""
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        return None
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().casefold() in ("y", "yes")


def is_watched() -> bool:
    return bool(sys.stderr and sys.stderr.isatty())


def progress() -> Progress:
    return TerminalProgress() if is_watched() else Progress()
