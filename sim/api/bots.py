"""From what the user gave as `--bot` to bots that tables can tell apart."""

from collections.abc import Sequence
from dataclasses import replace

from sim.core.contract import Bot


def told_apart(bots: Sequence[Bot]) -> list[Bot]:
    """Different bots of one name take the paths that were typed, or failing that a number."""
    distinct = list(dict.fromkeys(bots))
    names: dict[Bot, str] = {}
    for bot in distinct:
        shared = sum(other.name == bot.name for other in distinct) > 1
        stem = name = str(bot.origin.get("file", bot.name)) if shared else bot.name
        repeat = 1
        while name in names.values():
            repeat += 1
            name = f"{stem} #{repeat}"
        names[bot] = name
    return [replace(bot, name=names[bot]) for bot in bots]
