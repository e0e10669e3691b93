"""The writer: the lines of one kernel, and how values are loaded, stored and converted in them."""

import ast
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any

from sim.own_games.translator.cells import Cells
from sim.own_games.translator.kinds import (
    BOOL,
    FLOAT,
    HEAD,
    INT,
    KNOWN,
    MOVE,
    NONE,
    NOTHING,
    NUMBERS,
    ROOM,
    Group,
    Items,
    Kind,
    Link,
    Maybe,
    Piece,
    Symbol,
    Untranslatable,
    in_words,
    is_large,
    joined,
    kind_of_list,
    kind_of_value,
    leaves_of,
    list_of,
    size_of,
    width_of,
)

LOCAL_ROOM = 512
UNKNOWN: Any = object()


class Home(IntEnum):
    """Where a list or a piece lies. Of a name that can mean several, the last one counts."""

    STATE = 0
    NEW = 1
    """It was just made, and nothing else refers to it, so a copy is as good."""
    LOCAL = 2
    CONSTANT = 3


@dataclass(frozen=True)
class Value:
    kind: Kind
    codes: tuple[str, ...] = ()
    """What stands for it in the kernel. No later step of the same statement changes those."""
    known: Any = UNKNOWN
    home: Home = Home.STATE
    owner: str = ""
    """The attribute or variable whose list or piece it is, or is part of."""
    slot: Hashable = None
    """Of a local list: where its kind is kept, for what is put in it to settle."""

    @property
    def code(self) -> str:
        return self.codes[0]

    @property
    def parts(self) -> list["Value"]:
        assert isinstance(self.kind, Group)
        codes = iter(self.codes)
        return [
            replace(self, kind=part, codes=tuple(next(codes) for _ in range(width_of(part))))
            for part in self.kind.parts
        ]


def known(thing: object) -> Value:
    return Value(KNOWN, known=thing)


def grouped(parts: Sequence[Value]) -> Value:
    large = [part for part in parts if is_large(part.kind)]
    return Value(
        Group(tuple(part.kind for part in parts)),
        tuple(code for part in parts for code in part.codes),
        home=max((Home.LOCAL if p.home == Home.NEW else p.home for p in large), default=Home.STATE),
        owner=next((part.owner for part in large), ""),
    )


class Widened(Exception):
    """Something has proved to be of a wider kind, so its kernel must be written again."""


@dataclass
class Learnt:
    """What earlier tries at one kernel have shown."""

    kinds: dict[Hashable, Kind] = field(default_factory=dict)
    homes: dict[Hashable, Home] = field(default_factory=dict)
    addresses: dict[Hashable, int] = field(default_factory=dict)
    doubtful: set[str] = field(default_factory=set)
    """The variables that may be read before they are set."""


class Writer:
    def __init__(self, cells: Cells, learnt: Learnt) -> None:
        self.cells, self.learnt = cells, learnt
        self.lines: list[str] = []
        self.node: ast.AST | None = None
        """The one that is being translated."""
        self.in_use: list[str] = []
        """The owners of the lists that are being looped over."""
        self.replaced: set[str] = set()
        """The owners whose lists or pieces are written over."""
        self.referred_to: set[str] = set()
        """Those to whose lists or pieces a variable or a local list refers."""
        self._depth, self._temporaries, self._sites = 1, 0, Counter[int]()

    def emit(self, line: str) -> None:
        self.lines.append("    " * self._depth + line)

    @contextmanager
    def block(self, heading: str) -> Iterator[None]:
        self.emit(f"{heading}:")
        self._depth, start = self._depth + 1, len(self.lines)
        yield
        if len(self.lines) == start:
            self.emit("pass")
        self._depth -= 1

    def give_up_if(self, condition: str) -> None:
        self.emit(f"if {condition}: raise GivesUp")

    def name(self) -> str:
        self._temporaries += 1
        return f"t{self._temporaries}"

    def hold(self, code: str) -> str:
        """A new variable that has that value."""
        self.emit(f"{(name := self.name())} = {code}")
        return name

    def held(self, kind: Kind, code: str) -> Value:
        return Value(kind, (self.hold(code),))

    def site(self) -> Hashable:
        """What tells this use of the node from any other, in every try."""
        self._sites[id(self.node)] += 1
        return id(self.node), self._sites[id(self.node)]

    def widen(self, slot: Hashable, kind: Kind) -> Kind:
        before = self.learnt.kinds.get(slot)
        self.learnt.kinds[slot] = after = joined(before, kind)
        if before not in (None, after):
            raise Widened
        return after

    def space_for(self, slot: Hashable, kind: Kind) -> str:
        if (slot, kind) not in self.learnt.addresses:
            self.learnt.addresses[slot, kind] = self.cells.take(size_of(kind))
        return str(self.learnt.addresses[slot, kind])

    def real(self, value: Value, wanted: Kind | None = None) -> Value:
        """With codes, if it is a constant that has none yet."""
        if value.kind != KNOWN:
            return value
        thing = value.known
        if wanted == MOVE and thing in (None, ()):
            return Value(MOVE, ("0",) * width_of(MOVE))
        if callable(thing):
            raise Untranslatable("Call the function where it is needed, and keep what it returns")
        kind = kind_of_value(thing)
        if isinstance(kind, Group):
            return grouped([self.real(known(part)) for part in thing])
        if is_large(kind):
            return Value(kind, (str(self.cells.constant(thing, kind)),), home=Home.CONSTANT)
        if kind == FLOAT:
            is_finite = abs(thing) < float("inf")
            code = (
                f"({thing!r})"
                if is_finite
                else f"fraction_of({self.cells.encoded(thing, kind)[0]})"
            )
            return Value(kind, (code,), thing)
        code = str(thing) if kind == BOOL else f"({self.cells.encoded(thing, kind)[0]})"
        return Value(kind, (code,), thing)

    def converted(self, value: Value, kind: Kind) -> tuple[str, ...]:
        value = self.real(value, kind)
        if isinstance(kind, Link):
            kind = kind.target
        if isinstance(kind, Maybe):
            if value.kind in (NOTHING, kind):
                return value.codes
            return self.converted(value, kind.kind or INT)
        value = self.sure(value)
        if isinstance(kind, Group) and isinstance(value.kind, Group):
            if len(kind.parts) == len(value.parts):
                pairs = zip(value.parts, kind.parts, strict=True)
                return tuple(code for pair in pairs for code in self.converted(*pair))
        elif value.kind == kind or (isinstance(kind, Items) and value.kind == Items(None)):
            return value.codes
        elif kind in NUMBERS and value.kind in NUMBERS and joined(kind, value.kind) == kind:
            return (f"({value.code} + {'0.0' if kind == FLOAT else '0'})",)
        advice = "Use // or round(), or declare it as float" if value.kind == FLOAT else ""
        raise Untranslatable(
            f"This needs {in_words(kind)}, and is given {in_words(value.kind)}. "
            f"{advice or 'Change one of them'}"
        )

    def sure(self, value: Value) -> Value:
        """For a use to which Python could not put None."""
        if not (isinstance(value.kind, Maybe) and value.kind.kind):
            return value
        self.give_up_if(f"{value.code} == {NONE}")
        return replace(value, kind=value.kind.kind)

    def whole(self, value: Value) -> str:
        return self.converted(value, INT)[0]

    def load(self, address: str, kind: Kind, within: Value) -> Value:
        home = Home.LOCAL if within.home == Home.NEW else within.home
        if is_large(kind):
            return Value(kind, (self.hold(address),), home=home, owner=within.owner)
        codes = []
        for offset, leaf in enumerate(leaves_of(kind)):
            cell = f"m.cells[{_plus(address, offset)}]"
            read = {FLOAT: f"fraction_of({cell})", BOOL: f"{cell} != 0"}.get(leaf, cell)  # type: ignore[arg-type]
            codes.append(self.hold(read))
        if isinstance(kind, Link):
            return Value(kind.target, tuple(codes), owner=within.owner)
        return Value(kind, tuple(codes))

    def store(self, address: str, kind: Kind, value: Value) -> None:
        if is_large(kind):
            self._store_large(self.hold(address), kind, value)
            return
        pairs = zip(self.converted(value, kind), leaves_of(kind), strict=True)
        for offset, (code, leaf) in enumerate(pairs):
            cell = {FLOAT: f"bits_of({code})", BOOL: f"{code} + 0"}.get(leaf, code)  # type: ignore[arg-type]
            self.emit(f"m.cells[{_plus(address, offset)}] = {cell}")

    def _store_large(self, address: str, kind: Kind, value: Value) -> None:
        """Python would share it where we copy it, so nothing else may refer to it."""
        if value.home != Home.NEW:
            raise Untranslatable(_ONE_PLACE[type(kind)])
        if isinstance(kind, Items):
            self.start_list(address, kind)
            self.extend(Value(kind, (address,)), value)
        else:
            self.emit(
                f"copy_cells(m, {address}, {self.converted(value, kind)[0]}, {size_of(kind)})"
            )

    def write_over(self, owner: str) -> None:
        if owner in self.in_use:
            raise Untranslatable(f"Loop over a copy, list(...), since the loop replaces {owner}")
        self.replaced.add(owner)

    def start_list(self, address: str, kind: Items) -> None:
        self.emit(f"m.cells[{address}] = 0")
        self.emit(f"m.cells[{address} + 1] = {kind.room}")

    def new_list(self, slot: Hashable = None) -> Value:
        slot = slot or self.site()
        kind = self.learnt.kinds.setdefault(slot, Items(None))
        assert isinstance(kind, Items)
        self.start_list(address := self.space_for(slot, kind), kind)
        return Value(kind, (address,), home=Home.NEW, slot=slot)

    def append(self, items: Value, value: Value) -> None:
        assert isinstance(items.kind, Items)
        value, item = self.real(value, items.kind.item), items.kind.item
        if isinstance(item, Link):
            self.referred_to.add(value.owner)
        if items.slot and not is_large(item):
            self._make_room(items, joined(item, _as_item(value)))
        if item is None:
            raise Untranslatable("Say what the list holds, as in cards: list[int] = []")
        self.store(self.hold(f"new_item(m, {items.code}, {size_of(item)})"), item, value)

    def _make_room(self, items: Value, item: Kind) -> None:
        if items.kind != (kind := local_list(item)):
            self.learnt.kinds[items.slot] = kind
            raise Widened

    def extend(self, items: Value, more: Value) -> None:
        """What a new list holds in itself is new too."""
        more = self.as_list(more)
        is_new = more.home == Home.NEW and is_large(item_of(more))
        self.for_each(
            more, lambda v: self.append(items, replace(v, home=Home.NEW) if is_new else v)
        )

    def copy_of(self, value: Value) -> Value:
        if isinstance(value.kind, Piece):
            address = self.space_for(self.site(), value.kind)
            self.store(address, value.kind, replace(value, home=Home.NEW))
            return Value(value.kind, (address,), home=Home.NEW)
        self.extend(copy := self.new_list(), value)
        return copy

    def as_list(self, value: Value) -> Value:
        if value.kind == KNOWN and isinstance(value.known, list | tuple | range | dict):
            kind = kind_of_list(things := list(value.known))
            return Value(kind, (str(self.cells.constant(things, kind)),), home=Home.CONSTANT)
        if isinstance(value.kind, Group):
            items = self.new_list()
            for part in value.parts:
                self.append(items, part)
            return items
        if not isinstance((value := self.sure(self.real(value))).kind, Items):
            raise Untranslatable(f"Use a list here, not {in_words(value.kind)}")
        return value

    def length(self, items: Value) -> Value:
        return self.held(INT, f"m.cells[{items.code}]")

    def address_in(self, items: Value, index: Value) -> tuple[str, Kind]:
        if (item := item_of(items)) is None:
            raise Untranslatable("Say what the list holds, as in cards: list[int] = []")
        return self.hold(f"item_at(m, {items.code}, {self.whole(index)}, {size_of(item)})"), item

    def item(self, items: Value, index: Value) -> Value:
        return self.load(*self.address_in(items, index), items)

    def steps_through(self, items: Value) -> Callable[[], Value] | None:
        """What writes the top of a loop, which gives the next item or breaks. None if it is empty."""
        if (item := item_of(items)) is None:
            return None
        place = self.hold("-1")

        def step() -> Value:
            self.emit(f"{place} += 1")
            self.emit(f"if {place} >= m.cells[{items.code}]: break")
            return self.load(
                self.hold(f"{items.code} + {HEAD} + {place} * {size_of(item)}"), item, items
            )

        return step

    def for_each(self, items: Value, body: Callable[[Value], None]) -> None:
        if step := self.steps_through(items):
            with self.block("while True"):
                body(step())

    def truth(self, value: Value) -> Value:
        if value.known is not UNKNOWN:
            return self.real(known(bool(value.known)))
        if value.kind == BOOL:
            return value
        if isinstance(value.kind, Maybe):
            result = self.held(BOOL, f"{value.code} != {NONE}")
            if value.kind.kind:
                with self.block(f"if {result.code}"):
                    inner = self.truth(replace(value, kind=value.kind.kind))
                    self.emit(f"{result.code} = {inner.code}")
            return result
        if isinstance(value.kind, Piece | Group | Symbol) and _is_never_false(value.kind):
            return self.real(known(True))
        if value.kind == Symbol(str):
            return self.held(BOOL, f"{value.code} != {self.cells.symbol('')}")
        if isinstance(value.kind, Items):
            return self.held(BOOL, f"m.cells[{value.code}] > 0")
        if value.kind in (*NUMBERS, MOVE):
            return self.held(BOOL, f"{value.code} != 0")
        raise Untranslatable(f"Compare it with something, to test {in_words(value.kind)}")


_ONE_PLACE = {
    Items: "A list can be in only one place. Put a copy there, as in list(cards)",
    Piece: "A piece must stay where it was made, as in self.pieces.append(Piece(...)). To take it "
    "out of play, give it a field that says so",
}


def item_of(items: Value) -> Kind | None:
    assert isinstance(items.kind, Items)
    return items.kind.item


def local_list(item: Kind | None) -> Items:
    return list_of(item) if isinstance(item, Items) else Items(item, LOCAL_ROOM)


def _as_item(value: Value) -> Kind:
    if not is_large(value.kind):
        return value.kind
    if value.home != Home.NEW:
        return Link(value.kind)
    return replace(value.kind, room=ROOM) if isinstance(value.kind, Items) else value.kind


def _is_never_false(kind: Piece | Group | Symbol) -> bool:
    if isinstance(kind, Group) or issubclass(kind.cls, tuple):
        return True
    methods = (name for base in kind.cls.__mro__ for name in vars(base))
    return {"__bool__", "__len__"}.isdisjoint(methods)


def _plus(address: str, offset: int) -> str:
    return f"{address} + {offset}" if offset else address
