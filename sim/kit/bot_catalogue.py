"""A game's catalogue of bots: from a name, a file or a function to the `Bot` that it means."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sim.engine.compiling import Entry
from sim.inputs.errors import InputError, unknown
from sim.inputs.user_files import FileFunction, import_function, split_address, text_hash
from sim.kit.bots.weight_files import TUNED, WeightFiles, is_weight_file
from sim.kit.contract import Bot
from sim.kit.driver import Chooser

PYTHON = "python"
"""The policy of a user's function."""


@dataclass(frozen=True)
class Program:
    """A built-in bot that chooses in Python. Its style has the tuned policy and weights."""

    choose: Chooser
    seconds: float
    entry: Entry
    """The compiled code that it calls. Only a run that seats the bot loads it."""


@dataclass(frozen=True)
class BotCatalogue:
    files: WeightFiles
    plain: Sequence[str] = ("greedy", "random")
    """The policies that have no weights."""
    programs: Mapping[str, Program] = field(default_factory=dict)

    def find_bot(self, typed: str | Callable[..., object], python_seconds: float) -> Bot:
        if callable(typed):
            return _function_bot(typed, python_seconds)
        typed, built_in = typed.strip(), self.files.built_in
        if address := split_address(typed):
            return _file_bot(typed, import_function(*address), python_seconds)
        if is_weight_file(typed):
            path = Path(typed).expanduser()
            return self._weighted(path.name, path, file=typed)
        name = typed.casefold()
        if name in built_in:
            return self._weighted(name, built_in[name])
        if name in self.programs:
            return self._weighted(name, built_in[TUNED], name, self.programs[name].seconds)
        if name in self.plain:
            return Bot(name, name)
        error = unknown("bot", typed, [*self.plain, *built_in, *self.programs])
        raise InputError(f"{error} A bot of your own is FILE.toml or FILE.py:FUNCTION.")

    def _weighted(
        self, name: str, path: Path, policy: str = TUNED, seconds: float = 0.0, **origin: str
    ) -> Bot:
        weights = self.files.read(path)
        record = {**origin, "weights": weights}
        return Bot(name, policy, tuple(weights.values()), seconds=seconds, origin=record)


def _file_bot(typed: str, found: FileFunction, seconds: float) -> Bot:
    name = f"{found.path.name}:{found.name}"
    _check_signature(name, found.load())
    origin = {"file": typed, "sha256": text_hash(found.source), "imports": dict(found.helpers)}
    if found.data:
        origin["reads"] = dict(found.data)
    return Bot(name, PYTHON, seconds=seconds, origin=origin, function=found)


def _function_bot(function: Callable[..., object], seconds: float) -> Bot:
    name = getattr(function, "__name__", type(function).__name__).strip("<>")
    _check_signature(name, function)
    try:
        digest = text_hash(inspect.getsource(function))
    except (OSError, TypeError):
        digest = None
    return Bot(name, PYTHON, seconds=seconds, origin={"sha256": digest}, function=function)


def _check_signature(name: str, function: Callable[..., object]) -> None:
    try:
        signature = inspect.signature(function)
    except ValueError:  # written in C, so only a call can tell
        return
    try:
        signature.bind("view", "actions")
    except TypeError:
        code = getattr(inspect.unwrap(function), "__code__", None)
        line = f" on line {code.co_firstlineno}" if code else ""
        raise InputError(
            f"Bot {name} must take (view, actions), but takes {signature}{line}."
        ) from None
