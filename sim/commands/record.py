"""The record of a study, from which its command, function and place in a report all follow."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from sim.commands.options import PLAYING, Option
from sim.experiment.needs import ANY_GAME, Need


@dataclass(frozen=True)
class Study:
    """A question that users can ask. It imports nothing heavy, so that --help is quick.

    The rest is in the `study` module of its package, which is imported when it is first needed:

    - `answer(request, **own_options)` returns the `Result`.
    - `TOPICS` are its sections of a report.
    - `FIGURES` are its estimates, as `diff` is to compare them.
    - `conditions(request)` gives the games that `replay --study` can find.
    """

    package: str
    """`__name__`. The command has the package's name."""
    question: str
    options: Sequence[Option] | None = PLAYING
    """None for one that has no command, and only adds to reports."""
    needs: Need = ANY_GAME
    function: str = ""
    """Its name in Python, if not that of the command."""

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    def part(self, name: str, default: Any = ()) -> Any:
        return getattr(import_module(f"{self.package}.study"), name, default)
