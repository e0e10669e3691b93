"""A game's catalogue of bots: from a name, a file or a function to the `Bot` that it means."""

import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from sim.inputs.errors import InputError, unknown
from sim.inputs.user_files import FileFunction, import_function, split_address, text_hash
from sim.kit.bots.bot import Bot
from sim.kit.bots.weight_files import (
    SEARCH,
    TUNED,
    Recipe,
    WeightFiles,
    checked_rollouts,
    is_weight_file,
)

PYTHON = "python"
"""The policy of a user's function."""
_SEARCH_WITH = re.compile(rf"{SEARCH} *: *(.{{0,20}})")


@dataclass(frozen=True)
class BotCatalogue:
    files: WeightFiles
    plain: Sequence[str] = ("greedy", "random")
    """The policies that have no weights."""
    rollout_seconds: float = 0.0
    """Roughly what a game with `search` takes on one core, for each of its `rollouts`."""
    cost: Callable[[Bot], Bot] = lambda bot: bot
    """Gives a bot its `seconds` or `effort`, in a game that works those out."""

    @property
    def can_learn(self) -> bool:
        return bool(self.files.cues)

    def find_bot(self, typed: str | Callable[..., object], python_seconds: float) -> Bot:
        if callable(typed):
            return _function_bot(typed, python_seconds)
        typed = typed.strip()
        if address := split_address(typed):
            return _file_bot(typed, import_function(*address), python_seconds)
        if is_weight_file(typed):
            path = Path(typed).expanduser()
            bot = self.made_from(path.name, self.files.read(path), file=typed)
            return replace(bot, files=[file for file, _ in self.files.follow(path)[0]])
        name = typed.casefold()
        if name in self.files.names:
            return self.made_from(name, self.files.named(name))
        if SEARCH in self.files.names and (found := _SEARCH_WITH.fullmatch(name)):
            count = int(found[1]) if found[1].isdecimal() else found[1]
            recipe = self.files.named(SEARCH)._replace(rollouts=checked_rollouts(typed, count))
            return self.made_from(f"{SEARCH}:{count}", recipe)
        if name in self.plain:
            return Bot(name, name)
        error = unknown("bot", typed, [*self.plain, *self.files.names])
        raise InputError(
            f"{error} A bot of your own is FILE.toml or FILE.py:FUNCTION. "
            "One from train is FOLDER/bot.toml."
        )

    def made_from(self, name: str, recipe: Recipe, **origin: object) -> Bot:
        weights, policy, network, rollouts, cues = recipe
        origin["weights"] = weights
        origin |= {} if policy == TUNED else {"policy": policy}
        origin |= {"network": sha256(network).hexdigest()} if network else {}
        origin |= {"rollouts": rollouts} if rollouts else {}
        bot = Bot(
            name,
            policy,
            tuple(weights.values()),
            seconds=rollouts * self.rollout_seconds,
            origin=origin,
            network=network,
            cues=cues,
            rollouts=rollouts,
        )
        return self.cost(bot)

    def recipe_of(self, bot: Bot) -> Recipe:
        """Of one that has weights."""
        weights = dict(zip(self.files.named(TUNED).weights, bot.weights, strict=True))
        return Recipe(weights, bot.policy, bot.network, bot.rollouts, bot.cues)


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
