"""Statements, and the variables that they set."""

import ast
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from sim.own_games.translator import prelude
from sim.own_games.translator.calls import Calls
from sim.own_games.translator.expressions import Place, refusal
from sim.own_games.translator.kinds import (
    BOOL,
    Home,
    Items,
    Kind,
    Piece,
    Several,
    Unsettled,
    Untranslatable,
    is_large,
    joined,
    kind_of_hint,
    large_in,
    width_of,
)
from sim.own_games.translator.writer import UNKNOWN, Value, Widened, item_of, known, local_list

RESULT = "the result"
MOST_TURNS = 10_000_000
"""Of one while loop."""


@dataclass
class Exits:
    """The variables that are stale where a loop goes round again, and where it is left."""

    again: set[str] = field(default_factory=set)
    out: set[str] | None = None


class Statements(Calls):
    outer: Mapping[str, Any]
    """What the function's other names mean."""
    own_names: set[str]
    slots: dict[str, str]
    """Each variable's name in the kernel. One that is used for two kinds has two of them."""
    are_set: set[str]
    """Those that surely are, at this line."""
    exits: Exits
    refusals: list[Untranslatable]

    @abstractmethod
    def place_of(self, node: ast.AST) -> str: ...

    @abstractmethod
    def placed(self, error: Exception) -> Untranslatable: ...

    @abstractmethod
    def offer(self, node: ast.Yield | ast.YieldFrom) -> None: ...

    @abstractmethod
    def leave(self, node: ast.expr | None) -> None: ...

    def run(self, statements: Sequence[ast.stmt]) -> bool:
        """Whether the line after them can be reached."""
        for statement in _with_handovers(statements):
            with self.attempt(statement):
                if not self._run(statement):
                    return False
        return True

    @contextmanager
    def attempt(self, node: ast.AST) -> Iterator[None]:
        """It goes on after a refusal, since later lines may show more, as after best = None."""
        outer = self.node
        try:
            with self.at(node), self.using():
                yield
        except Widened:
            raise
        except Exception as error:
            self.refusals.append(self.placed(error))
            self.node = outer

    def _run(self, node: ast.stmt) -> bool:
        match node:
            case ast.Expr(ast.Yield() | ast.YieldFrom() as offered):
                self.offer(offered)
            case ast.Expr(value):
                self.value(value)
            case ast.Assign(targets, value):
                self._assign_all(targets, value)
            case ast.AnnAssign(target, hint, value) if value:
                self._declare(target, hint)
                self._assign_all([target], value)
            case ast.AugAssign(target, op, value):
                self._change(target, op, value)
            case ast.Delete([ast.Subscript(of, index)]) if not isinstance(index, ast.Slice):
                self._delete(self._changeable(of), self.value(index))
            case ast.If(test, body, other):
                return self._if(self._tried(test), body, other)
            case ast.For(orelse=[]):
                self._for(node)
            case ast.While(orelse=[]):
                return self._while(node)
            case ast.Assert(test):
                self.give_up_if(f"not {self.test(test).code}")
            case ast.Return(value):
                self.leave(value)
            case ast.Raise():
                self.emit("raise GivesUp")
            case ast.Break():
                self.exits.out = self.stale | (self.exits.out or set())
                self.emit("break")
            case ast.Continue():
                self.exits.again |= self.stale
                self.emit("continue")
            case ast.Pass() | ast.AnnAssign():
                pass
            case _:
                raise refusal(node)
        return not isinstance(node, ast.Return | ast.Raise | ast.Break | ast.Continue)

    def give_back(self, value: Value) -> None:
        value = self.real(value, self.learnt.kinds.get(RESULT))
        kind = self._note(RESULT, value)
        self.emit(f"return {', '.join(self.converted(value, kind))}")

    def _note(self, slot: str, value: Value) -> Kind:
        """That a variable, or the result, can be this."""
        learnt = self.learnt
        if large_in(joined(learnt.kinds.get(slot), value.kind)) and value.home != Home.NEW:
            learnt.borrowers.add(slot)
        if large_in(kind := self.widen(slot, value.kind)):
            learnt.homes[slot] = max(value.lasting_home, learnt.homes.get(slot, Home.STATE))
            learnt.owners[slot] = value.owners | learnt.owners.get(slot, frozenset())
        return kind

    def _tried(self, test: ast.expr) -> Value:
        with self.attempt(test):
            return self.test(test)
        return Value(BOOL, ("refused",))

    def _if(self, test: Value, body: Sequence[ast.stmt], other: Sequence[ast.stmt]) -> bool:
        if test.known is not UNKNOWN:
            return self.run(body if test.known else other)
        are_set, stale, reached = self.are_set, self.stale, []
        for heading, statements in ((f"if {test.code}", body), ("else", other)):
            self.are_set, self.stale = set(are_set), set(stale)
            with self.block(heading):
                reached += [(self.are_set, self.stale)] if self.run(statements) else []
        if reached:
            self.are_set = set.intersection(*(each for each, _ in reached))
            self.stale = set.union(*(each for _, each in reached))
        return bool(reached)

    def _for(self, node: ast.For) -> None:
        if isinstance(node.iter, ast.Attribute) and self.is_ours:
            with self.using():
                several = self.value(node.iter).known
            if isinstance(several, Several):
                self._written_out(node, several)
                return

        def turn(item: Value) -> bool:
            self.assign(node.target, item)
            return self.run(node.body)

        def body(item: Value) -> None:
            self._go_round(lambda: turn(item))

        self.loop(node.iter, body)

    def _written_out(self, node: ast.For, several: Several) -> None:
        outer = self.bound
        for each in several:
            self.bound = outer | {ast.unparse(node.target): known(each)}
            self.run(node.body)
        self.bound = outer

    def _while(self, node: ast.While) -> bool:
        def turn() -> bool:
            self.emit(f"if not {self._tried(node.test).code}: break")
            self.exits.again |= self.stale
            return self.run(node.body)

        turns = self.hold("0")
        with self.block("while True"):
            self.emit(f"{turns} += 1")
            self.emit(f"if {turns} > {MOST_TURNS}: raise EndlessLoop({self.place_of(node)!r})")
            is_left = self._go_round(turn)
        if is_left or not (isinstance(node.test, ast.Constant) and node.test.value):
            return True
        self.emit("raise GivesUp")  # or Numba would take it to return None here
        return False

    def _go_round(self, turn: Callable[[], bool]) -> bool:
        """Write a loop's body, and say whether it has a break."""
        again = self.learnt.stale.setdefault(self.site(), set())
        outer, are_set, stale = self.exits, set(self.are_set), self.stale | again
        self.exits = exits = Exits(again)
        self.stale = set(stale)
        try:
            if turn():
                again |= self.stale
        finally:
            self.exits, self.are_set = outer, self.are_set & are_set
            self.stale = stale | again | (exits.out or set())
        return exits.out is not None

    def read(self, name: str) -> Value:
        if name not in self.own_names:
            if name not in self.outer:
                raise Untranslatable(f"Check the name '{name}'")
            return known(self.outer[name])
        learnt, slot = self.learnt, self.slots.get(name, f"v_{name}")
        self._check_readable(name, slot)
        codes = tuple(f"{slot}_{number}" for number in range(width_of(learnt.kinds[slot])))
        value = Value(
            learnt.kinds[slot],
            codes,
            home=learnt.homes.get(slot, Home.STATE),
            owners=learnt.owners.get(slot, frozenset()),
            slot=(slot, "list") if (slot, "list") in learnt.kinds else None,
        )
        if self.repeated is not None:
            self.repeated += value.references
        return value

    def _check_readable(self, name: str, slot: str) -> None:
        if slot not in self.learnt.kinds:
            raise Unsettled(f"Give '{name}' a value before this")
        if slot in self.stale and large_in(self.learnt.kinds[slot]):
            raise Untranslatable(
                f"What '{name}' meant has since been replaced, or put somewhere else. Keep a copy, "
                "as in list(cards), or take it from where it now is"
            )
        if slot in self.stale or (slot not in self.are_set and slot != f"v_{name}"):
            raise Untranslatable(f"'{name}' can be of two kinds here. Use two names")
        if slot not in self.are_set:
            self.learnt.doubtful.add(slot)
            self.give_up_if(f"not has_{slot}")

    def is_own(self, node: ast.expr) -> bool:
        """Whether it is a variable that means only the lists or pieces that were made for it."""
        if not isinstance(node, ast.Name) or node.id in self.bound:
            return False
        slot = self.slots.get(node.id, "")
        return is_large(self.learnt.kinds.get(slot)) and slot not in self.learnt.borrowers

    def given_away(self, node: ast.expr) -> Value:
        """A variable's own list or piece can be put elsewhere, if it is not used again."""
        if not self.is_own(node):
            return self.value(node)
        with self.using():
            value = self.value(node)
        self.write_over(value.owners, value.kind)
        return replace(value, home=Home.NEW)

    def _assign_all(self, targets: Sequence[ast.expr], node: ast.expr) -> None:
        match targets, node:
            case [ast.Tuple(places)], ast.Tuple(nodes) if self._are_paired(places, nodes):
                values = [self._kept(self._taken(each, places, nodes)) for each in nodes]
                for place, value in zip(places, values, strict=True):
                    self.assign(place, value)
            case [ast.Attribute() | ast.Subscript() as target], _:
                self.assign(target, self.given_away(node))
            case [target], _:
                self.assign(target, self.value(node))
            case _:
                if (value := self._kept(self.value(node))).home == Home.NEW:
                    raise Untranslatable("Give each its own list or piece, on a line of its own")
                for target in targets:
                    self.assign(target, value)

    def _are_paired(self, places: Sequence[ast.expr], nodes: Sequence[ast.expr]) -> bool:
        is_starred = any(isinstance(each, ast.Starred) for each in (*places, *nodes))
        return len(places) == len(nodes) and not is_starred

    def _taken(
        self, node: ast.expr, places: Sequence[ast.expr], nodes: Sequence[ast.expr]
    ) -> Value:
        """A list or a piece may leave a place that the same statement fills again, as in a swap."""
        with self.using():
            value = self.value(node)
            is_free = is_large(value.kind) and _is_refilled(node, places, nodes)
            if isinstance(node, ast.Name):
                is_free &= self.is_own(node)
            else:
                is_free = is_free and is_large(self._place(node).kind)
        if is_free:
            value = self.copy_of(replace(value, home=Home.NEW))
        self.in_use += value.references
        return value

    def assign(self, target: ast.expr, value: Value) -> None:
        match target:
            case ast.Name(name):
                self.set_variable(name, value)
            case ast.Tuple(targets) | ast.List(targets):
                if any(isinstance(each, ast.Starred) for each in targets):
                    raise refusal(ast.Starred(target))
                parts = [self._kept(part) for part in self.unpacked(value, len(targets))]
                with self.using(*parts):
                    for each, part in zip(targets, parts, strict=True):
                        self.assign(each, part)
            case _:
                self._put(self._place(target), value, is_item=isinstance(target, ast.Subscript))

    def _put(self, place: Place, value: Value, *, is_item: bool) -> None:
        if is_item:
            self.settle(place.within, value)
        self.store(place.address, place.kind, value)
        self.write_over(place.within.owners, place.kind)

    def _kept(self, value: Value) -> Value:
        """From later changes to the variable that it was read from."""
        codes = tuple(code if code.startswith("t") else self.hold(code) for code in value.codes)
        for old, new in zip(value.codes, codes, strict=True):
            self.among[new] = self.among.get(old, ())
        return replace(value, codes=codes)

    def set_variable(self, name: str, value: Value) -> None:
        slot = self._slot_for(name, value := self.real(value))
        if value.home == Home.NEW and is_large(value.kind):
            value = self._in_its_own_space(slot, value)
        codes = self.converted(value, self._note(slot, value))
        names = [f"{slot}_{number}" for number in range(len(codes))]
        self.emit(f"{', '.join(names)} = {', '.join(codes)}")
        self.among[names[0]] = self.among.get(value.code, ())
        if slot in self.learnt.doubtful:
            self.emit(f"has_{slot} = True")
        self.stale.add(self.slots.get(name, f"v_{name}"))
        self.stale.discard(slot)
        self.slots[name] = slot
        self.are_set.add(slot)

    def _slot_for(self, name: str, value: Value) -> str:
        slot = self.slots.get(name, f"v_{name}")
        before: Kind | None = self.learnt.kinds.get(slot)
        after: Kind | None = value.kind
        if isinstance(before, Items) and isinstance(after, Items) and value.home == Home.NEW:
            before, after = before.item, after.item
        try:
            if after:
                joined(before, after)
        except Untranslatable:
            return f"w{getattr(self.node, 'lineno', 0)}_{name}"
        return slot

    def _in_its_own_space(self, slot: str, value: Value) -> Value:
        """The place where it was made may be used again while the variable still has it."""
        if isinstance(value.kind, Piece):
            own = self.new(slot, value.kind)
            self.store(own.code, own.kind, value)
            return own
        self.extend(own := self.new_list((slot, "list")), value)
        before = self.learnt.kinds.get(slot)
        if slot not in self.learnt.borrowers:
            self.learnt.kinds[slot] = own.kind
        elif isinstance(before, Items) and before.item and item_of(own) is None:
            self.make_room(own, before.item)
        return own

    def _declare(self, target: ast.expr, hint: ast.expr) -> None:
        """Only a list's type is needed, and only where nothing else shows it."""
        if isinstance(target, ast.Name) and ast.unparse(hint).startswith("list["):
            kind = kind_of_hint(eval(ast.unparse(hint), dict(self.outer)))
            if isinstance(kind, Items) and not isinstance(kind.item, Piece):
                self.learnt.kinds.setdefault((f"v_{target.id}", "list"), local_list(kind.item))

    def _place(self, target: ast.expr) -> Place:
        if isinstance(target, ast.Attribute):
            place = self.field(self.sure(self.real(self.value(target.value))), target.attr)
            if place is None:
                raise Untranslatable(
                    f"Declare '{target.attr}' at the top of its class, as in {target.attr} = 0"
                )
        elif isinstance(target, ast.Subscript) and not isinstance(target.slice, ast.Slice):
            items = self._changeable(target.value)
            place = Place(*self.address_in(items, self.value(target.slice)), items)
        else:
            raise Untranslatable("Set each item by itself, or give the whole list a new value")
        self.check_changeable(place.within)
        return place

    def _changeable(self, node: ast.expr) -> Value:
        self.check_changeable(value := self.value(node))
        self.check_changeable(items := self.as_list(value))
        return items

    def _change(self, target: ast.expr, op: ast.operator, node: ast.expr) -> None:
        if isinstance(target, ast.Subscript) and not isinstance(target.slice, ast.Slice):
            items, index = self._changeable(target.value), self.value(target.slice)
            place: Place | None = Place(*self.address_in(items, index), items)
        else:
            place = None if isinstance(target, ast.Name) else self._place(target)
        old = self.load(*place) if place else self.value(target)
        if isinstance(old.kind, Items):
            self._add_to(old, op, node)
            return
        new = self.arithmetic(op, old, self.value(node))
        if new.home == Home.NEW:
            raise Untranslatable("Write it out, as in cards = cards * 2")
        if place is None:
            self.assign(target, new)
            return
        is_item = isinstance(target, ast.Subscript)
        if is_item and _has_a_call(node):  # which may make the list shorter
            place = Place(*self.address_in(items, index), items)
        self._put(place, new, is_item=is_item)

    def _add_to(self, items: Value, op: ast.operator, node: ast.expr) -> None:
        if not isinstance(op, ast.Add):
            raise Untranslatable("Write it out, as in cards = cards * 2")
        self.check_changeable(items)
        with self.using(items):
            self.extend_by(items, node)

    def _delete(self, items: Value, index: Value) -> None:
        if index.known == -1 and not is_large(item_of(items)):
            self.address_in(items, index)
            self.emit(f"m.cells[{items.code}] -= 1")
        else:
            self.call(prelude.pop, items, index)


def _with_handovers(statements: Sequence[ast.stmt]) -> Iterator[ast.stmt]:
    """Two lines such as deck = self.pile and self.pile = [] become one, in which the list moves."""
    left = list(statements)
    while left:
        match left:
            case [
                ast.Assign([target], ast.Attribute() | ast.Subscript() as source) as first,
                ast.Assign([emptied], ast.List([]) as empty),
                *_,
            ] if _is_refilled(source, [target, emptied], [source, empty]):
                yield _as_one(first, target, source, emptied, empty)
                del left[:2]
            case _:
                yield left.pop(0)


def _has_a_call(node: ast.expr) -> bool:
    return any(isinstance(each, ast.Call) for each in ast.walk(node))


def _is_refilled(node: ast.expr, places: Sequence[ast.expr], nodes: Sequence[ast.expr]) -> bool:
    """Whether a pair of assignments surely puts something else where that came from."""
    if len(places) != 2 or any(map(_has_a_call, (*places, *nodes))):
        return False
    first, second = map(ast.unparse, places)
    is_moved_by_first = any(ast.unparse(each) == first for each in ast.walk(places[1]))
    is_once = len({*map(ast.unparse, nodes)}) == 2
    return is_once and not is_moved_by_first and ast.unparse(node) in (first, second)


@cache
def _as_one(
    line: ast.stmt, target: ast.expr, source: ast.expr, emptied: ast.expr, empty: ast.expr
) -> ast.stmt:
    """The same node in every try, since what is learnt is kept by node."""
    both = ast.Assign([ast.Tuple([target, emptied])], ast.Tuple([source, empty]))
    return ast.copy_location(both, line)
