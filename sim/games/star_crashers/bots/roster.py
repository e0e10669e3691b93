"""The bots by name, and what each needs in order to play."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, astuple, dataclass
from pathlib import Path

from sim.engine.compiling import Entry
from sim.games.star_crashers.abilities import as_bits
from sim.games.star_crashers.bots.mind import Policy, Style
from sim.games.star_crashers.bots.own import host
from sim.games.star_crashers.bots.own.pieces import Legend
from sim.games.star_crashers.bots.search import weighing
from sim.games.star_crashers.bots.search.rollouts import play_out_compiled
from sim.games.star_crashers.bots.weight_files import (
    TUNED_WEIGHTS,
    built_in_files,
    read_weights,
)
from sim.games.star_crashers.bots.weights import Weights
from sim.games.star_crashers.rules.action import Action
from sim.inputs.errors import InputError, unknown
from sim.inputs.user_files import import_function, split_address
from sim.kit.bots.weight_files import TUNED, is_weight_file
from sim.kit.contract import Bot

DEFAULT_BOT = TUNED


@dataclass(frozen=True)
class Program:
    """A built-in bot that chooses in Python. Its style has the tuned policy and weights."""

    choose: Callable[..., Action]
    seconds: float
    entry: Entry
    """The compiled code that it calls. Only a run that seats the bot loads it."""


PROGRAMS = {"search": Program(weighing.choose, 1.5, play_out_compiled)}


def find_bot(name: str | Callable[..., object]) -> Bot:
    if callable(name):
        return host.function_bot(name)
    name = name.strip()
    if address := split_address(name):
        return host.file_bot(name, import_function(*address))
    if is_weight_file(name):
        path = Path(name).expanduser()
        return _weighted(path.name, path, file=name)
    return _built_in(name)


def _built_in(typed: str) -> Bot:
    name, files = typed.casefold(), built_in_files()
    policies = [member.name.lower() for member in Policy]
    if name in files:
        return _weighted(name, files[name])
    if name in PROGRAMS:
        return _weighted(name, TUNED_WEIGHTS, name, PROGRAMS[name].seconds)
    if name in policies:
        return Bot(name, name)
    error = unknown("bot", typed, [*policies, *files, *PROGRAMS])
    raise InputError(f"{error} A bot of your own is FILE.toml or FILE.py:FUNCTION.")


def _weighted(name: str, path: Path, policy: str = TUNED, seconds: float = 0, **origin: str) -> Bot:
    weights = read_weights(path)
    record = {**origin, "weights": asdict(weights)}
    return Bot(name, policy, astuple(weights), seconds=seconds, origin=record)


def style_of(bot: Bot) -> Style:
    weights, forbidden = Weights(*bot.weights), as_bits(bot.forbidden)
    if bot.policy in PROGRAMS:
        return Style(Policy.TACTICIAN, weights, forbidden, PROGRAMS[bot.policy].choose)
    return Style(Policy[bot.policy.upper()], weights, forbidden)


def hosted_style(bot: Bot, legend: Legend) -> Style:
    """For one game of a user's function."""
    return Style(forbidden=as_bits(bot.forbidden), program=host.Host(bot, legend))


def entries_of(bots: Sequence[Bot]) -> list[Entry]:
    return [PROGRAMS[bot.policy].entry for bot in bots if bot.policy in PROGRAMS]
