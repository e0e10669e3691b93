"""The writer: the lines of one kernel, and how values are loaded, stored and converted in them."""

import ast
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import EnumType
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
    Home,
    Items,
    Kind,
    Link,
    Maybe,
    Piece,
    Symbol,
    Unsettled,
    Untranslatable,
    fields_of,
    in_words,
    is_large,
    joined,
    kind_of_list,
    kind_of_value,
    large_in,
    leaves_of,
    list_of,
    size_of,
    width_of,
)
from sim.own_games.translator.sharing import (
    ANY,
    Owners,
    Reference,
    clash,
    inside,
    is_local,
    parts_of,
    references,
)

LOCAL_ROOM = 512
UNKNOWN: Any = object()
SAY_ITS_KIND = "Say what the list holds where it is made, as in cards: list[int] = []"


@dataclass(frozen=True)
class Value:
    kind: Kind
    codes: tuple[str, ...] = ()
    """What stands for it in the kernel. No later step of the same statement changes those."""
    known: Any = UNKNOWN
    home: Home = Home.STATE
    owners: Owners = frozenset()
    slot: Hashable = None
    """Of a local list: where its kind is kept, for what is put in it to settle."""

    @property
    def code(self) -> str:
        return self.codes[0]

    @property
    def references(self) -> set[Reference]:
        return references(self.owners, self.kind)

    @property
    def lasting_home(self) -> Home:
        """Once something refers to it."""
        return Home.LOCAL if self.home == Home.NEW else self.home

    @property
    def parts(self) -> list["Value"]:
        assert isinstance(self.kind, Group)
        codes = iter(self.codes)
        return [
            replace(self, kind=part, codes=tuple(next(codes) for _ in range(width_of(part))))
            for part in self.kind.parts
        ]


NO_MOVE = Value(MOVE, ("0",) * width_of(MOVE))


def known(thing: object) -> Value:
    return Value(KNOWN, known=thing)


def grouped(parts: Sequence[Value]) -> Value:
    large = [part for part in parts if large_in(part.kind)]
    return Value(
        Group(tuple(part.kind for part in parts)),
        tuple(code for part in parts for code in part.codes),
        home=max((part.lasting_home for part in large), default=Home.STATE),
        owners=frozenset(owner for part in large for owner in part.owners),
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
    owners: dict[str, Owners] = field(default_factory=dict)
    borrowers: set[str] = field(default_factory=set)
    """The variables that may mean a list or a piece that is not their own."""
    lent: set[str] = field(default_factory=set)
    """The owners that a link or an argument may lead to."""
    stale: dict[Hashable, set[str]] = field(default_factory=dict)
    """By loop: the variables that are stale when it goes round again."""


class Writer:
    def __init__(self, cells: Cells, learnt: Learnt) -> None:
        self.cells, self.learnt = cells, learnt
        self.lines: list[str] = []
        self.node: ast.AST | None = None
        """The one that is being translated."""
        self.in_use: list[Reference] = []
        """What the statement, and the loops around it, have worked out and still need."""
        self.repeated: list[Reference] | None = None
        """In a comprehension: what its variables mean, which it may need again."""
        self.replaced: set[Reference] = set()
        self.stale: set[str] = set()
        """The variables that may mean something that has been written over."""
        self.among: dict[str, Sequence[Any]] = {}
        """By its code, what an option or the variable of a loop is likely to be."""
        self._fleeting: set[str] = set()
        """The owners that a comprehension writes over at each turn."""
        self._depth, self._temporaries, self._sites = 1, 0, Counter[int]()

    def emit(self, line: str) -> None:
        self.lines.append("    " * self._depth + line)

    @contextmanager
    def block(self, heading: str) -> Iterator[None]:
        self.emit(f"{heading}:")
        self._depth, start = self._depth + 1, len(self.lines)
        try:
            yield
            if len(self.lines) == start:
                self.emit("pass")
        finally:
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
        if wanted == MOVE and thing is None:
            return NO_MOVE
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
        if kind == MOVE and value.kind == NOTHING:
            return NO_MOVE.codes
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
        advice = _TO_CONVERT.get((value.kind, kind), "Change one of them")
        raise Untranslatable(
            f"This needs {in_words(kind)}, and is given {in_words(value.kind)}. {advice}"
        )

    def sure(self, value: Value) -> Value:
        """For a use to which Python could not put None."""
        if not isinstance(value.kind, Maybe):
            return value
        if value.kind.kind is None:
            raise Unsettled(
                "This is given None. Declare that it can be, as in winner: int | None = None"
            )
        self.give_up_if(f"{value.code} == {NONE}")
        return replace(value, kind=value.kind.kind)

    def whole(self, value: Value) -> str:
        return self.converted(value, INT)[0]

    def load(self, address: str, kind: Kind, within: Value) -> Value:
        if is_large(kind):
            home, owners = within.lasting_home, inside(within.owners)
            return Value(kind, (self.hold(address),), home=home, owners=owners)
        codes = tuple(
            self.hold(_TO_LOAD.get(leaf, "{}").format(f"m.cells[{_plus(address, offset)}]"))
            for offset, leaf in enumerate(leaves_of(kind))
        )
        if isinstance(kind, Link):
            return Value(kind.target, codes, home=kind.home, owners=frozenset([ANY]))
        return Value(kind, codes)

    def store(self, address: str, kind: Kind, value: Value) -> None:
        if is_large(kind):
            self._store_large(self.hold(address), kind, value)
            return
        if isinstance(kind, Link):
            self._lend(value := self.real(value), kind)
        pairs = zip(self.converted(value, kind), leaves_of(kind), strict=True)
        for offset, (code, leaf) in enumerate(pairs):
            cell = _TO_STORE.get(leaf, "{}").format(code)
            self.emit(f"m.cells[{_plus(address, offset)}] = {cell}")

    def _lend(self, value: Value, link: Link) -> None:
        if value.lasting_home > link.home or value.owners & self._fleeting:
            raise Untranslatable(_ONE_PLACE[Items])
        self.learnt.lent |= value.owners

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

    def write_over(self, owners: Owners, kind: Kind | None) -> None:
        self.lose({Reference(owner, part) for owner in inside(owners) for part in parts_of(kind)})

    def lose(self, lost: set[Reference]) -> None:
        learnt = self.learnt
        if clash([*self.in_use, *(self.repeated or ())], lost, learnt.lent):
            raise Untranslatable(
                "This replaces a list or a piece that is still in use, by this line or by a loop "
                "around it. Use a copy, as in list(cards), or do the replacing on a later line"
            )
        self.replaced |= lost
        if self.repeated is not None:
            self._fleeting |= {each.owner for each in lost if is_local(each.owner)}
        for slot, owners in learnt.owners.items():
            if clash(references(owners, learnt.kinds[slot]), lost, learnt.lent):
                self.stale.add(slot)

    def new(self, slot: Hashable, kind: Kind) -> Value:
        """Local space for a list or a piece, which is the same each time that the line is run."""
        address = self.space_for(slot, kind)
        self.write_over(owners := frozenset([address]), kind)
        return Value(kind, (address,), home=Home.NEW, owners=owners)

    def start_list(self, address: str, kind: Items) -> None:
        self.emit(f"m.cells[{address}] = 0")
        self.emit(f"m.cells[{address} + 1] = {kind.room}")

    def new_list(self, slot: Hashable = None) -> Value:
        slot = slot or self.site()
        kind = self.learnt.kinds.setdefault(slot, Items(None, 0))
        assert isinstance(kind, Items)
        items = self.new(slot, kind)
        self.start_list(items.code, kind)
        return replace(items, slot=slot)

    def append(self, items: Value, value: Value) -> None:
        self.settle(items, value := self.real(value, item := item_of(items)))
        if item is None:
            error = Unsettled(SAY_ITS_KIND)
            error.item = _as_item(value)
            raise error
        self.store(self.hold(f"new_item(m, {items.code}, {size_of(item)})"), item, value)

    def settle(self, items: Value, value: Value) -> None:
        """A local list takes its kind from what is put in it."""
        item = item_of(items)
        if items.slot and not is_large(item):
            value = self.real(value, item)
            value = replace(value, home=value.lasting_home) if isinstance(item, Link) else value
            self.make_room(items, joined(item, _as_item(value)))

    def make_room(self, items: Value, item: Kind) -> None:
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
            piece = self.new(self.site(), value.kind)
            self.store(piece.code, value.kind, replace(value, home=Home.NEW))
            return piece
        self.extend(copy := self.new_list(), value)
        return copy

    def as_list(self, value: Value) -> Value:
        if isinstance(value.known, list | tuple | range | dict | str | EnumType):
            kind = kind_of_list(things := list(value.known))
            return Value(kind, (str(self.cells.constant(things, kind)),), home=Home.CONSTANT)
        if isinstance(value.known, set | frozenset):
            raise Untranslatable("Use a tuple in place of the set, so that its order is fixed")
        if isinstance((value := self.as_tuple(value)).kind, Group):
            items = self.new_list()
            for part in value.parts:
                self.append(items, part)
            return items
        if not isinstance((value := self.sure(self.real(value))).kind, Items):
            raise Untranslatable(f"Use a list here, not {in_words(value.kind)}")
        return value

    def as_tuple(self, value: Value) -> Value:
        """A NamedTuple as a plain one. Anything else stays as it is."""
        kind = value.kind.kind if isinstance(value.kind, Maybe) else value.kind
        is_named = isinstance(kind, Symbol) and issubclass(kind.cls, tuple)
        return self.fields(self.sure(value)) if is_named else value

    def fields(self, record: Value) -> Value:
        assert isinstance(record.kind, Symbol)
        within, fields = replace(record, home=Home.CONSTANT), fields_of(record.kind.cls).values()
        return grouped([self.load(f"{record.code} + {at + 1}", k, within) for at, k in fields])

    def length(self, items: Value) -> Value:
        return self.held(INT, f"m.cells[{items.code}]")

    def address_in(self, items: Value, index: Value) -> tuple[str, Kind]:
        if (item := item_of(items)) is None:
            raise Unsettled(SAY_ITS_KIND)
        return self.hold(f"item_at(m, {items.code}, {self.whole(index)}, {size_of(item)})"), item

    def item(self, items: Value, index: Value) -> Value:
        return self.load(*self.address_in(items, index), items)

    def steps_through(self, items: Value) -> Callable[[], Value] | None:
        """What writes the top of a loop, to give the next item or break. None if it is empty."""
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


_TO_LOAD: dict[Kind, str] = {FLOAT: "fraction_of({})", BOOL: "{} != 0"}
_TO_STORE: dict[Kind, str] = {FLOAT: "bits_of({})", BOOL: "{} + 0"}
_TO_CONVERT: dict[tuple[Kind, Kind], str] = {
    (FLOAT, INT): "Use // or round(), or declare it as float",
    (INT, BOOL): "Use bool(...), or declare it as int",
}
_ONE_PLACE: dict[type, str] = {
    Items: "A list can be in only one place. Put a copy there, as in list(cards). Of a list of "
    "lists, copy each, as in [list(hand) for hand in hands]",
    Piece: "A piece must stay where it was made, as in self.pieces.append(Piece(...)). To take it "
    "out of play, give it a field that says so. If it never changes, as a card does not, write "
    "@dataclass(frozen=True)",
}


def item_of(items: Value) -> Kind | None:
    assert isinstance(items.kind, Items)
    return items.kind.item


def local_list(item: Kind | None) -> Items:
    return list_of(item) if isinstance(item, Items) else Items(item, LOCAL_ROOM)


def _as_item(value: Value) -> Kind:
    if not large_in(value.kind):
        return value.kind
    if value.home != Home.NEW:
        return Link(value.kind, value.home)
    return replace(value.kind, room=ROOM) if isinstance(value.kind, Items) else value.kind


def _is_never_false(kind: Piece | Group | Symbol) -> bool:
    if isinstance(kind, Group) or issubclass(kind.cls, tuple):
        return True
    methods = (name for base in kind.cls.__mro__ for name in vars(base))
    return {"__bool__", "__len__"}.isdisjoint(methods)


def _plus(address: str, offset: int) -> str:
    return f"{address} + {offset}" if offset else address
