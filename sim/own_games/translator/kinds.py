"""Kinds: the types that compiled code can hold, and the cells that each takes."""

import dataclasses
import typing
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple

from sim.kit.own_game import Move

HEAD = 2
"""A list's cells begin with its length and its room."""
ROOM, ROOM_FOR_LARGE = 64, 32
"""The items that a list of the state can hold unless it says; and if those are lists or pieces."""
MOST_ARGUMENTS, LONGEST_TUPLE = 4, 8
LIST_FOR_TUPLE = "Use a list in place of a tuple that is long, or whose length varies"


class Untranslatable(Exception):
    """Code that only Python can run. The message says what to write instead."""

    place: tuple[str, int] | None = None
    """The designer's file and line."""


class Unsettled(Untranslatable):
    """A refusal that a later line may lift, by showing what a variable or a list can hold."""

    item: "Kind | None" = None
    """What was to be put in a list that has no kind yet."""


class Home(IntEnum):
    """Where a list or a piece lies. Of a name that can mean several, the last one counts."""

    STATE = 0
    NEW = 1
    """It was just made, and nothing else refers to it, so a copy is as good."""
    LOCAL = 2
    CONSTANT = 3


class Settled:
    """The base of our own descriptions of a game, which are looked into while translating."""


class Several(tuple[Any, ...], Settled):
    """A loop over these is written out once for each."""

    __slots__ = ()


@dataclass(frozen=True)
class Plain:
    words: str
    width: int = 1


BOOL, INT, FLOAT = Plain("True or False"), Plain("a whole number"), Plain("a fraction")
NUMBERS: tuple["Kind", ...] = (BOOL, INT, FLOAT)
"""Each can stand in for any later one."""
MOVE = Plain("a move", 1 + MOST_ARGUMENTS)
KNOWN = Plain("a constant", 0)
"""Anything that is known while translating and has no cells yet, such as None or a function."""


@dataclass(frozen=True)
class Symbol:
    """Text, a member of an enum, or a record that never changes. It is held as its address."""

    cls: type


@dataclass(frozen=True)
class Piece:
    """A dataclass whose fields can change."""

    cls: type


@dataclass(frozen=True)
class Group:
    """A tuple."""

    parts: tuple["Kind", ...]


@dataclass(frozen=True)
class Link:
    """An item of a local list that is, or holds, a piece or a list which lies somewhere else."""

    target: "Kind"
    home: Home


@dataclass(frozen=True)
class Items:
    """A list. Its `item` is None until something is put in it."""

    item: "Kind | None"
    room: int = field(default=ROOM, compare=False)
    stride: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "stride", size_of(self.item) if self.item else 0)


@dataclass(frozen=True)
class Maybe:
    """That, or None."""

    kind: "Kind | None"


Kind = Plain | Symbol | Piece | Group | Link | Items | Maybe
NOTHING = Maybe(None)
NONE = -(2**63) + 1
"""The number that stands for None."""


class Field(NamedTuple):
    offset: int
    kind: Kind


layouts: dict[type, dict[str, Field]] = {}
"""By class. That of a game is put here by whoever translates it."""


def fields_of(cls: type) -> dict[str, Field]:
    if cls not in layouts:
        names = getattr(cls, "_fields", None) or [each.name for each in dataclasses.fields(cls)]
        kind_of = kind_of_hint if is_frozen(cls) else kind_of_state
        layouts[cls] = laid_out((name, kind_of(hint_of(cls, name))) for name in names)
    return layouts[cls]


def laid_out(kinds: Iterable[tuple[str, Kind]]) -> dict[str, Field]:
    fields, offset = {}, 0
    for name, kind in kinds:
        fields[name] = Field(offset, kind)
        offset += size_of(kind)
    return fields


def hint_of(cls: type, name: str) -> Any:
    try:
        return _hints(cls).get(name)
    except NameError as error:
        raise Untranslatable(f"Define the type '{error.name}' at the top of the file") from None


_hints = cache(typing.get_type_hints)


def is_large(kind: Kind | None) -> bool:
    """Whether it is handled by its address, so that two names can mean the same one."""
    return isinstance(kind, Piece | Items)


def large_in(kind: Kind) -> list[Kind]:
    """The lists and pieces whose addresses stand for it."""
    leaves = (leaf.kind if isinstance(leaf, Maybe) else leaf for leaf in leaves_of(kind))
    return [leaf for leaf in leaves if leaf and is_large(leaf)]


def width_of(kind: Kind) -> int:
    """The numbers that stand for one in a variable."""
    if isinstance(kind, Link):
        return width_of(kind.target)
    if isinstance(kind, Group):
        return sum(map(width_of, kind.parts))
    return kind.width if isinstance(kind, Plain) else 1


def size_of(kind: Kind) -> int:
    if isinstance(kind, Items):
        return HEAD + kind.room * kind.stride
    if isinstance(kind, Piece):
        return sum(size_of(each.kind) for each in fields_of(kind.cls).values())
    return width_of(kind)


def leaves_of(kind: Kind) -> list[Kind]:
    """The kind of each of those numbers."""
    if isinstance(kind, Link):
        return leaves_of(kind.target)
    if isinstance(kind, Group):
        return [leaf for part in kind.parts for leaf in leaves_of(part)]
    return [INT] * width_of(kind) if kind in (MOVE, KNOWN) else [kind]


def is_record(cls: type) -> bool:
    return dataclasses.is_dataclass(cls) or hasattr(cls, "_fields")


def is_frozen(cls: type) -> bool:
    params = getattr(cls, "__dataclass_params__", None)
    return params.frozen if params else hasattr(cls, "_fields") or issubclass(cls, str | Enum)


def kind_of_hint(hint: Any) -> Kind:
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if origin is list or (origin is tuple and parts[-1:] == (...,)):
        return list_of(kind_of_hint(parts[0]))
    if origin is tuple:
        return _group(map(kind_of_hint, parts))
    if hint is NoneType:
        return NOTHING
    if origin in (typing.Union, UnionType) and len(parts) == 2 and NoneType in parts:
        if is_large(kind := kind_of_hint(next(each for each in parts if each is not NoneType))):
            raise Untranslatable("Keep its place in a list, or -1, in place of a piece or None")
        return joined(NOTHING, kind)
    if origin is typing.Literal:
        return kind_of_hint(type(parts[0]))
    if isinstance(hint, type) and not origin:
        for cls, kind in ((bool, BOOL), (IntEnum, INT), (int, INT), (float, FLOAT), (Move, MOVE)):
            if issubclass(hint, cls):
                return kind
        if is_frozen(hint) or is_record(hint):
            return Symbol(hint) if is_frozen(hint) else Piece(hint)
    raise Untranslatable(_instead_of(origin or hint))


def kind_of_state(hint: Any) -> Kind:
    """A tuple of any length is held as a list, which differs from it once it can change."""
    if "..." in repr(hint):
        raise Untranslatable(LIST_FOR_TUPLE)
    return kind_of_hint(hint)


def _instead_of(hint: Any) -> str:
    if hint in (list, tuple):
        return "Say what it holds, as in list[int]"
    if hint is dict:
        return "Use a list in place of this dict, or a frozen dataclass if its keys are names"
    if hint in (set, frozenset):
        return f"Use a list in place of a {hint.__name__}"
    if isinstance(hint, type) and hint.__module__ not in ("builtins", "collections", "typing"):
        return f"Make {hint.__name__} a dataclass, and give each of its fields a type"
    return "Use int, float, bool, str, an Enum, a dataclass, or a list or tuple of those"


def kind_of_value(value: Any) -> Kind:
    if type(value) is tuple and 0 < len(value) <= LONGEST_TUPLE:
        parts = [*map(kind_of_value, value)]
        if not any(map(is_large, parts)):
            return Group(tuple(parts))
    return kind_of_list(value) if type(value) in (list, tuple, range) else kind_of_hint(type(value))


def kind_of_list(values: Any) -> Items:
    if all(type(each) in (list, tuple) for each in values) and len({*map(len, values)}) > 1:
        inner = kind_of_list([item for each in values for item in each]).item
        return Items(Items(inner, max(map(len, values))), len(values))
    item: Kind | None = None
    for kind in map(kind_of_value, values):
        item = joined(item, kind)
    return Items(item, len(values))


def list_of(item: Kind | None) -> Items:
    return Items(item, ROOM_FOR_LARGE if is_large(item) else ROOM)


def _group(parts: Iterable[Kind]) -> Group:
    group = Group(tuple(parts))
    if any(map(is_large, group.parts)):
        raise Untranslatable("Use a dataclass in place of a tuple that holds a list or a piece")
    return group


def joined(one: Kind | None, other: Kind) -> Kind:
    """The kind that can hold both."""
    if one is None or one == other:
        return one or other
    if one in NUMBERS and other in NUMBERS:
        return max(one, other, key=NUMBERS.index)
    if isinstance(one, Link) and isinstance(other, Link):
        return Link(joined(one.target, other.target), max(one.home, other.home))
    if isinstance(one, Link) and other == NOTHING:
        return Link(joined(one.target, other), one.home)
    if one == NOTHING and isinstance(other, Link):
        return joined(other, NOTHING)
    if isinstance(one, Maybe) or isinstance(other, Maybe):
        kinds = (each.kind if isinstance(each, Maybe) else each for each in (one, other))
        return _or_none(*filter(None, kinds))
    if isinstance(one, Group) and isinstance(other, Group) and len(one.parts) == len(other.parts):
        return Group(tuple(map(joined, one.parts, other.parts)))
    if isinstance(one, Items) and isinstance(other, Items) and None in (one.item, other.item):
        return one if one.item else other
    raise Untranslatable(
        f"This can be {in_words(one)} or {in_words(other)}. Keep to one of them, or use two names"
    )


def _or_none(first: Kind, second: Kind | None = None) -> Kind:
    kind = joined(second, first)
    if kind == FLOAT or isinstance(kind, Group | Link):
        raise Untranslatable(f"Use a value such as -1 in place of None, beside {in_words(kind)}")
    return kind if kind == MOVE else Maybe(INT if kind == BOOL else kind)


def is_plain_record(cls: Any, *methods: str) -> bool:
    """Whether those methods are the ones that Python writes for it, and go by all its fields."""
    if issubclass(cls, tuple):
        return all(getattr(cls, name) is getattr(tuple, name) for name in methods)
    codes = (getattr(getattr(cls, name), "__code__", None) for name in methods)
    is_written = all(code and code.co_filename.startswith("<string") for code in codes)
    return is_written and all(each.compare and each.init for each in dataclasses.fields(cls))


def in_words(kind: Kind) -> str:
    if isinstance(kind, Maybe):
        return f"{in_words(kind.kind)} or None" if kind.kind else "None"
    if isinstance(kind, Symbol | Piece):
        return "text" if kind.cls is str else f"a {kind.cls.__name__}"
    if isinstance(kind, Link):
        return in_words(kind.target)
    if isinstance(kind, Items):
        return f"a list of which each is {in_words(kind.item)}" if kind.item else "an empty list"
    return f"a tuple of {len(kind.parts)}" if isinstance(kind, Group) else kind.words
