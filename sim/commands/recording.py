"""What a result records of its run, so that it can be checked and repeated."""

import json
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from typing import Any

from sim.experiment.context import StudyContext
from sim.page.cells import as_typed
from sim.page.paths import command_line


def rule_lines(
    from_file: Mapping[str, object], in_force: Mapping[str, object], described: Mapping[str, str]
) -> list[str]:
    """The settings that are `described` are given by their sentences instead."""
    kept = {key: value for key, value in from_file.items() if in_force.get(key) == value}
    plain = [f"{key}={as_typed(value)}" for key, value in kept.items() if key not in described]
    lines = [f"Sets {', '.join(plain)}."] if plain else []
    lines += dict.fromkeys(described[key] for key in kept if key in described)
    lost = [key for key in from_file if key not in kept]
    return (lines if kept else ["Sets nothing."]) + (
        [f"Overridden by --set: {', '.join(lost)}."] if lost else []
    )


def heading_meta(command: str, heading: str) -> dict[str, Any]:
    """What every result records, even one about no game."""
    return {
        "command": command,
        "heading": heading,
        "version": version("blipsim"),
        "reproduce": f"blipsim {command}",
        "credit": "",
        "engine": "",
        "plays": 0,
        "input": {"settings": {}},
    }


def played_meta(context: StudyContext) -> dict[str, object]:
    samples = context.runner.samples
    return {
        "seed": context.seed,
        "players": context.setup.seats,
        "currency": float(context.setup.currency),
        "table_sizes": sorted(context.runner.seats or [context.setup.seats]),
        "bots": list(dict.fromkeys(bot.name for bot in context.bots) | context.runner.bots),
        "plays": context.runner.games,
        "capped": sum(sample.capped for sample in samples),
    }


def command_to_repeat(name: str, positional: Sequence[str], flags: Sequence[str]) -> str:
    # A ship may be named like an option, and its fleet must not be taken for one.
    if any(word.startswith("-") for word in positional):
        return command_line(["blipsim", name, *flags, "--", *positional])
    return command_line(["blipsim", name, *positional, *flags])


def flags_of(options: Mapping[str, Any]) -> list[str]:
    flags = []
    for name, value in options.items():
        flag = f"--{name.replace('_', '-')}"
        if name == "set":
            value = [f"{key}={as_typed(each)}" for key, each in value.items()]
        if value is True:
            flags.append(flag)
        elif value is not None and value is not False:
            for each in value if isinstance(value, list) else [value]:
                flags += [flag, str(each)]
    return flags


def as_plain_data(value: object) -> Any:
    """As it will be after a trip through the manifest."""
    return json.loads(json.dumps(value, default=_plain_scalar))


def _plain_scalar(value: Any) -> object:
    return value.tolist() if hasattr(value, "tolist") else str(value)
