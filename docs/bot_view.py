"""The reference page of what a Python bot sees in Star Crashers, from the docstrings."""

import inspect
from collections.abc import Iterator

from docs.blocks import NOTICE, Blocks, code, table
from sim.games.star_crashers.bots.own.actions import USAGES, VERBS, Action
from sim.games.star_crashers.bots.own.pieces import Blip, Ship
from sim.games.star_crashers.bots.own.view import StarCrashersView
from sim.games.star_crashers.rules.action import is_move

CLASSES: dict[str, type] = {"View": StarCrashersView, "Ship": Ship, "Blip": Blip, "Action": Action}


def meanings(owner: type) -> dict[str, str]:
    """Each public member's docstring on one line, by name. It is empty if there is none."""
    return {
        name: " ".join((member.__doc__ or "").split())
        for name, member in inspect.getmembers(owner)
        if not name.startswith("_")
    }


def as_used(owner: object, name: str) -> str:
    """A member's name, with its arguments if it is a method."""
    member = getattr(owner, name)
    if not inspect.isfunction(member):
        return name
    parameters = inspect.signature(member).parameters.values()
    bare = (str(each.replace(annotation=each.empty)) for each in parameters if each.name != "self")
    return f"{name}({', '.join(bare)})"


def verb_rows() -> Iterator[list[str]]:
    for verb, moves in {word: is_move(number) for number, word in VERBS.items()}.items():
        yield [code(verb) + (" →" if moves else ""), *USAGES[verb]]


def view_page() -> Blocks:
    yield from ("# What a Python bot sees in Star Crashers", NOTICE)
    yield (
        "Start with [the introduction](../bot-views.md#star-crashers), which defines a *spot* and "
        "a *place*. A ship's `abilities` are [effects](../how-to/expansion.md)."
    )
    for heading, owner in CLASSES.items():
        rows = ([code(as_used(owner, name)), words] for name, words in meanings(owner).items())
        yield from (f"## {heading}", table(["Name", "Meaning"], rows))
    yield "## Verbs"
    yield "A verb marked → makes one move towards its goal, and does the rest only if it arrives."
    yield table(["Verb", "Target", "Setting, and its value in `actions`", "Note"], verb_rows())
