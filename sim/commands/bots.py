"""From what the user gave as `--bot` to bots that tables can tell apart."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from os import PathLike, fspath

from sim.commands.options import Bots
from sim.experiment.side_wins import numbered_repeats
from sim.inputs.errors import InputError
from sim.inputs.user_files import split_address
from sim.kit.bots.bot import Bot


def given_bots(bot: Bots) -> list[str | Callable[..., object]]:
    """One or several, as a list of names and functions."""
    if bot is None:
        return []
    if isinstance(bot, Iterable) and not isinstance(bot, str) and not callable(bot):
        return [_given(each) for each in bot]
    return [_given(bot)]


def _given(bot: object) -> str | Callable[..., object]:
    if isinstance(bot, str | PathLike):
        return str(fspath(bot))
    if not callable(bot):
        raise InputError(f"A bot is a name, a file or a function, not {bot!r}.")
    return bot


def is_python(bot: str | Callable[..., object]) -> bool:
    return callable(bot) or split_address(bot.strip()) is not None


def told_apart(bots: Sequence[Bot]) -> list[Bot]:
    """Different bots of one name take the paths of their files, or failing that a number."""
    distinct = list(dict.fromkeys(bots))
    bots_named = Counter(bot.name for bot in distinct)
    stems = (
        str(bot.origin.get("file", bot.name)) if bots_named[bot.name] > 1 else bot.name
        for bot in distinct
    )
    names = dict(zip(distinct, numbered_repeats(stems), strict=True))
    return [replace(bot, name=names[bot]) for bot in bots]
