"""Statements, and the variables that they set."""

import ast
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sim.own_games.translator import prelude
from sim.own_games.translator.calls import Calls
from sim.own_games.translator.expressions import Place, refusal
from sim.own_games.translator.kinds import (
    Items,
    Several,
    Untranslatable,
    is_large,
    joined,
    kind_of_hint,
    width_of,
)
from sim.own_games.translator.writer import UNKNOWN, Home, Value, item_of, known, local_list

RESULT = "the result"
MOST_TURNS = 10_000_000
"""Of one while loop."""


class Statements(Calls):
    outer: Mapping[str, Any]
    """What the function's other names mean."""
    own_names: set[str]
    slots: dict[str, str]
    """Each variable's name in the kernel. One that is used for two kinds has two of them."""
    are_set: set[str]
    """Those that surely are, at this line."""
    owners: dict[str, str]

    @abstractmethod
    def place_of(self, node: ast.AST) -> str: ...

    @abstractmethod
    def offer(self, node: ast.Yield | ast.YieldFrom) -> None: ...

    def run(self, statements: Sequence[ast.stmt]) -> bool:
        """Whether the line after them can be reached."""
        for statement in statements:
            with self.at(statement):
                if not self._run(statement):
                    return False
        return True

    def _run(self, node: ast.stmt) -> bool:
        match node:
            case ast.Expr(ast.Yield() | ast.YieldFrom() as offered):
                self.offer(offered)
            case ast.Expr(value):
                self.value(value)
            case ast.Assign(targets, value):
                result = self.value(value)
                for target in targets:
                    self.assign(target, result)
                    result = replace(result, home=Home.LOCAL) if result.home == Home.NEW else result
            case ast.AnnAssign(target, hint, value) if value:
                self._declare(target, hint)
                self.assign(target, self.value(value))
            case ast.AugAssign(target, op, value):
                self._change(target, op, value)
            case ast.Delete([ast.Subscript(of, index)]) if not isinstance(index, ast.Slice):
                self._delete(self.as_list(self.value(of)), self.value(index))
            case ast.If(test, body, other):
                return self._if(self.test(test), body, other)
            case ast.For(orelse=[]) | ast.While(orelse=[]):
                before = set(self.are_set)
                goes_on = self._for(node) if isinstance(node, ast.For) else self._while(node)
                self.are_set &= before
                return goes_on
            case ast.Assert(test):
                self.give_up_if(f"not {self.test(test).code}")
            case ast.Return(value):
                self.give_back(self.value(value) if value else known(None))
            case ast.Raise() | ast.Break() | ast.Continue():
                self.emit("raise GivesUp" if isinstance(node, ast.Raise) else ast.unparse(node))
            case ast.Pass() | ast.AnnAssign():
                pass
            case _:
                raise refusal(node)
        return not isinstance(node, ast.Return | ast.Raise | ast.Break | ast.Continue)

    def give_back(self, value: Value) -> None:
        value = self.real(value, self.learnt.kinds.get(RESULT))
        kind = self.widen(RESULT, value.kind)
        self._note_home(RESULT, value)
        self.owners[RESULT] = value.owner or self.owners.get(RESULT, "")
        self.emit(f"return {', '.join(self.converted(value, kind))}")

    def _note_home(self, slot: str, value: Value) -> None:
        home = Home.LOCAL if value.home == Home.NEW else value.home
        self.learnt.homes[slot] = max(home, self.learnt.homes.get(slot, home))

    def _if(self, test: Value, body: Sequence[ast.stmt], other: Sequence[ast.stmt]) -> bool:
        if test.known is not UNKNOWN:
            return self.run(body if test.known else other)
        before, reached = self.are_set, []
        for heading, statements in ((f"if {test.code}", body), ("else", other)):
            self.are_set = set(before)
            with self.block(heading):
                reached += [self.are_set] if self.run(statements) else []
        self.are_set = set.intersection(*reached) if reached else before
        return bool(reached)

    def _for(self, node: ast.For) -> bool:
        is_named = isinstance(node.iter, ast.Attribute)
        if is_named and isinstance(several := self.value(node.iter).known, Several):
            for each in several:
                with self.binding(node.target, known(each)):
                    self.run(node.body)
            return True

        def body(item: Value) -> None:
            self.assign(node.target, item, is_lasting=False)
            self.run(node.body)

        self.loop(node.iter, body)
        return True

    def _while(self, node: ast.While) -> bool:
        turns = self.hold("0")
        with self.block("while True"):
            self.emit(f"{turns} += 1")
            self.emit(f"if {turns} > {MOST_TURNS}: raise EndlessLoop({self.place_of(node)!r})")
            self.emit(f"if not {(test := self.test(node.test)).code}: break")
            self.run(node.body)
        return test.known is not True or any(isinstance(n, ast.Break) for n in ast.walk(node))

    def read(self, name: str) -> Value:
        if name not in self.own_names:
            if name not in self.outer:
                raise Untranslatable(f"Check the name '{name}'")
            return known(self.outer[name])
        slot = self.slots.get(name, f"v_{name}")
        if slot not in self.learnt.kinds or (slot not in self.are_set and slot != f"v_{name}"):
            raise Untranslatable(f"Give '{name}' a value before this, on every way here")
        if slot not in self.are_set:
            self.learnt.doubtful.add(slot)
            self.give_up_if(f"not has_{slot}")
        kind, home = self.learnt.kinds[slot], self.learnt.homes.get(slot, Home.STATE)
        is_own = home == Home.LOCAL and (slot, "list") in self.learnt.kinds
        codes = tuple(f"{slot}_{number}" for number in range(width_of(kind)))
        owner = self.owners.get(slot, "")
        return Value(kind, codes, home=home, owner=owner, slot=(slot, "list") if is_own else None)

    def assign(self, target: ast.expr, value: Value, *, is_lasting: bool = True) -> None:
        """What a loop gives its variable is `in_use` meanwhile, and need not be noted for good."""
        match target:
            case ast.Name(name):
                self.set_variable(name, value, is_lasting=is_lasting)
            case ast.Tuple(targets) | ast.List(targets):
                parts = [self._kept(part) for part in self.unpacked(value, len(targets))]
                for each, part in zip(targets, parts, strict=True):
                    self.assign(each, part, is_lasting=is_lasting)
            case ast.Attribute(of, name):
                self.set_field(self.value(of), name, value)
            case _:
                address, kind, items = self._place(target)
                if is_large(kind):
                    self.write_over(items.owner)
                self.store(address, kind, value)

    def _kept(self, value: Value) -> Value:
        return replace(value, codes=tuple(map(self.hold, value.codes)))

    def set_variable(self, name: str, value: Value, *, is_lasting: bool = True) -> None:
        slot = self._slot_for(name, value := self.real(value))
        if value.home == Home.NEW and is_large(value.kind):
            value = self._in_its_own_space(slot, name, value)
        elif is_lasting:
            self.referred_to.add(value.owner)
        self._note_home(slot, value)
        self.owners[slot] = value.owner or self.owners.get(slot, "")
        for number, code in enumerate(self.converted(value, self.widen(slot, value.kind))):
            self.emit(f"{slot}_{number} = {code}")
        if slot in self.learnt.doubtful:
            self.emit(f"has_{slot} = True")
        self.are_set.discard(self.slots.get(name, slot))
        self.slots[name] = slot
        self.are_set.add(slot)

    def _slot_for(self, name: str, value: Value) -> str:
        slot = self.slots.get(name, f"v_{name}")
        try:
            joined(self.learnt.kinds.get(slot), value.kind)
        except Untranslatable:
            return f"w{getattr(self.node, 'lineno', 0)}_{name}"
        return slot

    def _in_its_own_space(self, slot: str, name: str, value: Value) -> Value:
        """The place where it was made may be used again while the variable still has it."""
        self.write_over(owner := f"the variable {name}")
        if isinstance(value.kind, Items):
            self.extend(own := self.new_list((slot, "list")), value)
            self.learnt.kinds[slot] = own.kind
        else:
            own = replace(value, codes=(self.space_for(slot, value.kind),))
            self.store(own.code, own.kind, value)
        return replace(own, owner=owner)

    def _declare(self, target: ast.expr, hint: ast.expr) -> None:
        """Only a list's type is needed, and only where nothing else shows it."""
        if isinstance(target, ast.Name) and ast.unparse(hint).startswith("list["):
            kind = kind_of_hint(eval(ast.unparse(hint), dict(self.outer)))
            if isinstance(kind, Items) and not is_large(kind.item):
                self.learnt.kinds.setdefault((f"v_{target.id}", "list"), local_list(kind.item))

    def _place(self, target: ast.expr) -> Place:
        if isinstance(target, ast.Attribute):
            place = self.field(self.sure(self.real(self.value(target.value))), target.attr)
            if place is None:
                raise Untranslatable(f"Declare it at the top of its class, as in {target.attr} = 0")
        elif isinstance(target, ast.Subscript) and not isinstance(target.slice, ast.Slice):
            items = self.as_list(self.value(target.value))
            place = Place(*self.address_in(items, self.value(target.slice)), items)
        else:
            raise Untranslatable("Set each item by itself")
        self.check_changeable(place.within)
        return place

    def _change(self, target: ast.expr, op: ast.operator, node: ast.expr) -> None:
        place = None if isinstance(target, ast.Name) else self._place(target)
        old = self.load(*place) if place else self.value(target)
        if isinstance(old.kind, Items) and isinstance(op, ast.Add):
            self.check_changeable(old)
            self.extend(old, self.listed(node))
        elif place:
            self.store(place.address, place.kind, self.arithmetic(op, old, self.value(node)))
        else:
            self.assign(target, self.arithmetic(op, old, self.value(node)))

    def _delete(self, items: Value, index: Value) -> None:
        self.check_changeable(items)
        if index.known == -1 and not is_large(item_of(items)):
            self.address_in(items, index)
            self.emit(f"m.cells[{items.code}] -= 1")
        else:
            self.call(prelude.pop, items, index)
