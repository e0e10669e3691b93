"""Declarations: how a designer's own game says what its options, state, units and bots are."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, TypeVar, dataclass_transform

F = TypeVar("F", bound=Callable[..., Any])
STRATEGY, RATING = "strategy", "rating"
ROLE = "bot_role"
"""The attribute that marks a method as one of those two."""


@dataclass(frozen=True)
class Option:
    default: Any
    meaning: str
    low: float | None = None
    high: float | None = None
    choices: tuple[Any, ...] = ()
    is_reading: bool = False


@dataclass(frozen=True)
class State:
    """One part of a game's state. A plain value declares one that everybody sees."""

    start: Any
    is_per_seat: bool = False
    seen_by: Literal["all", "owner", "nobody"] = "all"
    drawn_from: str = ""
    among: tuple[Any, ...] = ()
    meaning: str = ""
    """If it is a metric."""
    room: int | None = None


def option(
    default: Any,
    meaning: str,
    low: float | None = None,
    high: float | None = None,
    *,
    choices: Iterable[Any] = (),
    reading: bool = False,
) -> Any:
    """A rule that can be set: a number from `low` to `high`, a switch, or one of some `choices`.

    A `reading` settles something that the rulebook leaves open, so reports try it both ways.
    """
    return Option(default, meaning, low, high, tuple(choices), reading)


def per_seat(start: Any, *, room: int | None = None) -> Any:
    """A list with an entry for each seat. It may be of something `hidden`, or of a `tally`."""
    state = start if isinstance(start, State) else State(start)
    return replace(state, is_per_seat=True, room=room or state.room)


def shown(start: Any, *, room: int) -> Any:
    """A list that everybody sees, and that needs more than the usual room for 64 things."""
    return State(start, room=room)


def hidden(
    start: Any, *, drawn_from: str = "", among: Iterable[Any] = (), room: int | None = None
) -> Any:
    """Something that nobody sees, such as a deck or a bag. All can see how long a list is.

    Bots guess at it by shuffling it with all that is `drawn_from` the same list, or else by picking
    each value from `among` those given.
    """
    return State(start, False, "nobody", drawn_from, tuple(among), room=room)


def secret(
    start: Any, *, drawn_from: str = "", among: Iterable[Any] = (), room: int | None = None
) -> Any:
    """Something of which each seat has its own and sees only that, such as a hand. See `hidden`."""
    return State(start, True, "owner", drawn_from, tuple(among), room=room)


def tally(meaning: str) -> Any:
    """A count that starts at 0. What it has reached when a game ends is a metric."""
    return State(0, meaning=meaning)


def strategy(method: F) -> F:
    """Make a bot of a method that returns a legal move, or None to pick one at random."""
    setattr(method, ROLE, STRATEGY)
    return method


def rating(method: F) -> F:
    """Make a bot of a method that says how well a seat stands. It makes the best move by that."""
    setattr(method, ROLE, RATING)
    return method


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Unit:
    """One kind of thing that players buy. A subclass declares its figures with `option`."""

    name: str
    points: float
    _figures: ClassVar[dict[str, Option]] = {}

    def __init_subclass__(cls) -> None:
        own = {name: each for name, each in vars(cls).items() if isinstance(each, Option)}
        cls._figures = cls._figures | own
        for name, figure in own.items():
            cls.__annotations__.setdefault(name, type(figure.default))
            setattr(cls, name, figure.default)
        dataclass(frozen=True)(cls)
