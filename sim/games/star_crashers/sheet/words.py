"""How figures and names read on the sheet."""

from collections.abc import Iterable
from typing import NamedTuple, SupportsFloat

from sim.kit.parameters import Parameter
from sim.page.wording import counted, listed, opening

from ..ability_words import NUMBERS
from ..blip_kinds import BlipKind
from ..words import dice_count, sticks

TITLES = {"exit": "Escape route", "station": "Starbase"}


class Line(NamedTuple):
    """One rule of the sheet."""

    topic: str
    rule: str
    option: str = ""
    """The keys that set it, with spaces between."""


def option_line(option: Parameter) -> Line:
    """For an option that has no sentence of its own: its meaning, and its value."""
    value = ("yes" if option.value else "no") if option.domain.kind == "switch" else option.value
    return Line(opening(option.key.replace("_", " ")), f"{option.meaning}: {value}.", option.key)


def title(kind: BlipKind) -> str:
    return TITLES.get(kind.name) or opening(kind.name.replace("_", " ").strip() or kind.name)


def figure(kind: BlipKind, name: str) -> str:
    """With its unit."""
    value = kind.figures[name]
    if name == "dice":
        return dice_count(value)
    return counted(
        value, {"hits": "hit", "speed": "stick", "actions": "action"}.get(name, "credit")
    )


def strength(kind: BlipKind) -> str:
    return f"{figure(kind, 'dice')}, {figure(kind, 'hits')}"


def figures(kind: BlipKind, names: Iterable[str]) -> str:
    """As they follow 'it'."""
    verbs = {
        "dice": "rolls",
        "hits": "takes",
        "pays": "pays",
        "sells": "sells for",
        "speed": "moves",
        "actions": "has",
    }
    return listed(
        f"{verbs[name]} {figure(kind, name)}"
        if name in verbs
        else f"is worth {figure(kind, name)} at the end"
        for name in names
    )


def points(amount: SupportsFloat) -> str:
    return counted(float(amount), "point")


def inches(length: float) -> str:
    return "1 inch" if length == 1 else f"{length:g} inches"


def a_move(kind: BlipKind) -> str:
    return "a stick" if kind.figures["speed"] == 1 else sticks(kind.figures["speed"])


def how_many(count: int, noun: str) -> str:
    """In words, for the few actions that an enemy can have."""
    return f"{NUMBERS[count]} {noun}{'s' if count != 1 else ''}"


def faces_from(lowest: int, sides: int) -> str:
    """Those that succeed, as they follow "on a"."""
    return {0: f"{lowest}", 1: f"{lowest} or {sides}"}.get(sides - lowest, f"{lowest} or more")


def a_face(lowest: int, sides: int) -> str:
    return f"{'an' if lowest in (8, 11) else 'a'} {faces_from(lowest, sides)}"
