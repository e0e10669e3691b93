"""The reference pages of what a Python bot sees, from the docstrings."""

import inspect
from collections.abc import Iterator
from dataclasses import fields
from types import ModuleType

from docs.blocks import NOTICE, Blocks, code, table
from sim.games.space_crusade.boarding import view as boarding
from sim.games.space_crusade.skirmish import view as skirmish
from sim.games.space_race import view as space_race
from sim.games.star_blazers import view as star_blazers
from sim.games.star_crashers.bots.own.actions import USAGES, VERBS, Action
from sim.games.star_crashers.bots.own.pieces import Blip, Ship
from sim.games.star_crashers.bots.own.view import StarCrashersView
from sim.games.star_crashers.rules.action import is_move
from sim.kit.bots.views import Facts, View

CLASSES: dict[str, type] = {"View": StarCrashersView, "Ship": Ship, "Blip": Blip, "Action": Action}
OTHER_GAMES = {
    "Star Blazers": star_blazers,
    "Space!": space_race,
    "Space Crusade: solo games and open battles": boarding,
    "Space Crusade: the skirmish": skirmish,
}


def on_one_line(documented: object) -> str:
    return " ".join((documented.__doc__ or "").split())


def meanings(owner: type) -> dict[str, str]:
    """Each public member's docstring on one line, by name. It is empty if there is none."""
    return {
        name: on_one_line(member)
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
    yield inspect.getdoc(StarCrashersView) or ""
    yield "A ship's `abilities` are [effects](../how-to/expansion.md)."
    for heading, owner in CLASSES.items():
        rows = ([code(as_used(owner, name)), words] for name, words in meanings(owner).items())
        yield from (f"## {heading}", table(["Name", "Meaning"], rows))
    yield "## Verbs"
    yield "A verb marked → makes one move towards its goal, and does the rest only if it arrives."
    yield table(["Verb", "Target", "Setting, and its value in `actions`", "Note"], verb_rows())


def defined_in(module: ModuleType, base: type) -> list[type]:
    classes = (each for each in vars(module).values() if isinstance(each, type))
    return [each for each in classes if issubclass(each, base) and each is not base]


def other_views_page() -> Blocks:
    yield from ("# What a Python bot sees in the other games", NOTICE)
    yield (
        "Every view has `seat`, `round`, `rules`, `memory`, `random` and `is_legal`, as "
        "[in Star Crashers](star-crashers-view.md#view). Return one of the listed actions. Pieces "
        "and actions are snapshots, so compare with `==`, and keep only numbers or names in "
        "`memory`. A field that does not apply is `None`."
    )
    for heading, module in OTHER_GAMES.items():
        (view,) = defined_in(module, View)
        own = {name: words for name, words in meanings(view).items() if name in vars(view)}
        rows = ([code(as_used(view, name)), words] for name, words in own.items())
        yield from (f"## {heading}", inspect.getdoc(view) or "", table(["View", "Meaning"], rows))
        facts = (
            [code(each.__name__), code(*(f.name for f in fields(each))), on_one_line(each)]
            for each in defined_in(module, Facts)
        )
        yield table(["Thing", "Fields", "Meaning"], facts)
        yield f"The verbs are {code(*(verb.name.lower() for verb in module.Verb))}."
