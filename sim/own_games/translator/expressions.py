"""Expressions: each is worked out step by step into variables, in the order that Python would."""

import ast
import inspect
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from enum import Enum
from types import FunctionType
from typing import Any, NamedTuple

from sim.own_games.translator import prelude
from sim.own_games.translator.kinds import (
    INT,
    KNOWN,
    MOVE,
    Field,
    Group,
    Home,
    Kind,
    Piece,
    Symbol,
    Untranslatable,
    fields_of,
    in_words,
    is_record,
)
from sim.own_games.translator.operators import Operators
from sim.own_games.translator.writer import UNKNOWN, Value, grouped, item_of, known

Later = Callable[[], Value]
INSTEAD: dict[type, str] = {
    ast.Dict: "Use a list, or a dict at the top of the file that never changes",
    ast.DictComp: "Use a list in place of a dict",
    ast.Set: "Use a tuple or a list in place of a set",
    ast.SetComp: "Use a list in place of a set",
    ast.JoinedStr: "Put text together only inside self.say(...)",
    ast.NamedExpr: "Assign it on a line of its own",
    ast.Starred: "Name each of them, without the *",
    ast.Lambda: "Write it as a method, and call that",
    ast.FunctionDef: "Write it as a method, or at the top of the file",
    ast.GeneratorExp: "Make it a list, with [ ] in place of ( )",
    ast.For: "Use a variable that says how the loop ended, in place of its else",
    ast.While: "Use a variable that says how the loop ended, in place of its else",
    ast.Delete: "Delete one item at a time, as in del cards[0], or use cards.clear()",
    ast.Try: "Test with an if, in place of try",
    ast.Match: "Use if and elif in place of match",
    ast.Global: "Declare it at the top of the class, so that each game has its own",
    ast.Import: "Import it at the top of the file",
    ast.ImportFrom: "Import it at the top of the file",
}


def refusal(node: ast.AST) -> Untranslatable:
    return Untranslatable(INSTEAD.get(type(node), "Write it with assignments, if, for and while"))


class Method(NamedTuple):
    """One that is named and not yet called."""

    function: Any
    of: Value


class Place(NamedTuple):
    address: str
    kind: Kind
    within: Value


class Expressions(Operators):
    bound: dict[str, Value]
    """The names that are not variables: those of a comprehension, and constant arguments."""
    shared: Mapping[str, Field]
    """The game's options and units, which all its copies share."""
    settings: Mapping[str, Sequence[Any]]
    """What each option can be."""
    game: Kind

    @abstractmethod
    def read(self, name: str) -> Value: ...

    @abstractmethod
    def called(self, node: ast.Call) -> Value: ...

    @abstractmethod
    def gathered(self, node: ast.expr) -> Value: ...

    @abstractmethod
    def searched(self, node: ast.Call, wanted: Value) -> Value: ...

    @abstractmethod
    def move(self, method: Method, arguments: Sequence[Value]) -> Value: ...

    def value(self, node: ast.expr) -> Value:
        value = self.named(node)
        return self.move(value.known, ()) if isinstance(value.known, Method) else value

    def named(self, node: ast.expr) -> Value:
        """Which may be a method."""
        with self.at(node), self.using():
            value = self._translated(node)
        self.in_use += value.references
        return value

    @contextmanager
    def using(self, *values: Value) -> Iterator[None]:
        """Those, and all that is worked out meanwhile, must not be written over until it ends."""
        before = self.in_use
        self.in_use = [*before, *(each for value in values for each in value.references)]
        try:
            yield
        finally:
            self.in_use = before

    @contextmanager
    def at(self, node: ast.AST) -> Iterator[None]:
        """After an error, `node` stays the innermost."""
        outer = self.node
        self.node = node if hasattr(node, "lineno") else outer  # else we made it, for this try only
        yield
        self.node = outer

    def _translated(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(value):
                return known(value)
            case ast.Name(name):
                return self.bound.get(name) or self.read(name)
            case ast.Attribute(of, name):
                return self.attribute(self.value(of), name)
            case ast.Subscript(of, index):
                return self._subscript(self.value(of), index)
            case ast.Call():
                return self.called(node)
            case ast.BinOp(left, op, right):
                return self.arithmetic(op, self.value(left), self.value(right))
            case ast.UnaryOp(op, operand):
                return self._unary(op, operand)
            case ast.Compare(left, ops, others):
                return self._chain(self.value(left), ops, others)
            case ast.BoolOp(op, operands):
                return self._either(op, operands, self.value)
            case ast.IfExp(test, body, other):
                return self.choice(
                    self.test(test), lambda: self.value(body), lambda: self.value(other)
                )
            case ast.Tuple(parts):
                return self._tuple([*map(self.named, parts)])
            case ast.List() | ast.ListComp():
                return self.gathered(node)
        raise refusal(node)

    def test(self, node: ast.expr) -> Value:
        if isinstance(node, ast.BoolOp):
            with self.at(node):
                return self._either(node.op, node.values, self.test)
        with self.using():
            return self.truth(self.value(node))

    def choice(self, test: Value, if_true: Later, if_false: Later) -> Value:
        if test.known is not UNKNOWN:
            return if_true() if test.known else if_false()
        slot, name, values = self.site(), self.name(), []
        for heading, later in ((f"if {test.code}", if_true), ("else", if_false)):
            with self.block(heading):
                values.append(value := self.real(later(), self.learnt.kinds.get(slot)))
                codes = self.converted(value, kind := self.widen(slot, value.kind))
                for number, code in enumerate(codes):
                    self.emit(f"{name}_{number} = {code}")
        homes = {value.home for value in values}
        return Value(
            kind,
            tuple(f"{name}_{number}" for number in range(len(codes))),
            home=Home.LOCAL if homes == {Home.STATE, Home.NEW} else max(homes),
            owners=values[0].owners | values[1].owners,
        )

    def _either(
        self, op: ast.boolop, operands: Sequence[ast.expr], work_out: Callable[[ast.expr], Value]
    ) -> Value:
        first = work_out(operands[0])
        if len(operands) == 1:
            return first
        sides = [lambda: first, lambda: self._either(op, operands[1:], work_out)]
        return self.choice(self.truth(first), *(sides if isinstance(op, ast.Or) else sides[::-1]))

    def _chain(self, left: Value, ops: Sequence[ast.cmpop], others: Sequence[ast.expr]) -> Value:
        if isinstance(node := others[0], ast.Set) and isinstance(ops[0], ast.In | ast.NotIn):
            right = self._tuple([*map(self.value, node.elts)])
        elif isinstance(node, ast.Call) and isinstance(ops[0], ast.In | ast.NotIn):
            right = self.searched(node, left)
        else:
            right = self.value(node)
        holds = self.compared(ops[0], left, right)
        if len(ops) == 1:
            return holds
        return self.choice(holds, lambda: self._chain(right, ops[1:], others[1:]), lambda: holds)

    def _unary(self, op: ast.unaryop, operand: ast.expr) -> Value:
        if isinstance(op, ast.Not):
            return self.negated(self.test(operand))
        if isinstance(op, ast.Invert):
            return self.held(INT, f"~{self.whole(self.value(operand))}")
        return self.arithmetic(
            ast.Mult(), self.value(operand), known(-1 if isinstance(op, ast.USub) else 1)
        )

    def _tuple(self, parts: Sequence[Value]) -> Value:
        if any(isinstance(part.known, Method) or part.kind == MOVE for part in parts[1:]):
            parts = [self.move(p.known, ()) if isinstance(p.known, Method) else p for p in parts]
        elif parts and isinstance(parts[0].known, Method):
            return self.move(parts[0].known, parts[1:])
        if all(part.known is not UNKNOWN for part in parts):
            return known(tuple(part.known for part in parts))
        return grouped([self.real(part) for part in parts])

    def attribute(self, of: Value, name: str) -> Value:
        if of.kind == KNOWN:
            if not hasattr(of.known, name):
                raise Untranslatable(f"Check the name '{name}'")
            found = getattr(of.known, name)
            is_method = inspect.ismethod(found) and found.__self__ is of.known
            is_method &= is_record(type(of.known)) or isinstance(of.known, Enum)
            return known(Method(found.__func__, self.real(of)) if is_method else found)
        of = self.sure(of)
        if place := self.field(of, name):
            value = self.load(*place)
            if of.kind == self.game and name in self.settings:
                self.among[value.code] = self.settings[name]
            return value
        if of.kind == INT and name == "value":
            raise Untranslatable("Leave out .value, since an IntEnum is a number already")
        if not isinstance(of.kind, Piece | Symbol) or of.kind.cls is str:
            raise Untranslatable(
                f"Do without .{name}, which compiled code lacks for {in_words(of.kind)}"
            )
        cls = of.kind.cls
        if issubclass(cls, Enum) and (name in ("name", "value") or name in vars(next(iter(cls)))):
            return self.looked_up({member: getattr(member, name) for member in cls}, of)
        return self._of_its_class(of, cls, name)

    def looked_up(self, table: Mapping[Any, Any], key: Value) -> Value:
        place = self.call(prelude.index, self.as_list(known([*table])), self.real(key))
        return self.item(self.as_list(known([*table.values()])), place)

    def field(self, of: Value, name: str) -> Place | None:
        if of.kind == self.game and name in self.shared:
            address, kind = self.shared[name]
            return Place(str(address), kind, replace(of, home=Home.CONSTANT))
        if not isinstance(of.kind, Piece | Symbol):
            return None
        is_laid_out = of.kind == self.game or is_record(of.kind.cls)
        if not (found := fields_of(of.kind.cls).get(name) if is_laid_out else None):
            return None
        if isinstance(of.kind, Symbol):
            within = replace(of, home=Home.CONSTANT)
            return Place(f"{of.code} + {found.offset + 1}", found.kind, within)
        owners = frozenset([name]) if of.kind == self.game else of.owners
        return Place(f"{of.code} + {found.offset}", found.kind, replace(of, owners=owners))

    def _of_its_class(self, of: Value, cls: type, name: str) -> Value:
        match inspect.getattr_static(cls, name, UNKNOWN):
            case property() as found:
                return self.call(found.fget, of)
            case FunctionType() as found:
                return known(Method(found, of))
            case staticmethod() as found:
                return known(found.__func__)
            case found if found is UNKNOWN:
                raise Untranslatable(f"Declare '{name}' at the top of its class, as in {name} = 0")
            case found if hasattr(found, "__get__"):
                raise Untranslatable(f"Do without .{name}, or make it a plain method")
            case found:
                return known(found)

    def _subscript(self, of: Value, node: ast.expr) -> Value:
        if isinstance(node, ast.Slice):
            if isinstance(of.kind, Group) or isinstance(of.known, str):
                raise Untranslatable("Take each part by itself, or slice a list")
            return self._slice(self.as_list(of), node)
        index = self.value(node)
        if isinstance(of.known, dict | list | tuple | range) and index.known is not UNKNOWN:
            with suppress(LookupError):
                return known(of.known[index.known])
        if isinstance(of.known, dict):
            if type(of.known) is not dict:
                raise Untranslatable("Make it a plain dict")
            return self.looked_up(of.known, index)
        of = self.as_tuple(of)
        if isinstance(of.kind, Group) and index.known in range(-len(of.parts), len(of.parts)):
            return of.parts[int(index.known)]
        return self.item(self.as_list(of), index)

    def _slice(self, items: Value, node: ast.Slice) -> Value:
        is_reversed = node.step is not None and ast.unparse(node) == "::-1"
        if node.step and not is_reversed:
            raise Untranslatable("Use reversed(...) or range(...), in place of a slice's step")
        given = [self.value(end) if end else None for end in (node.lower, node.upper)]
        length = self.length(items)
        first, stop = (
            self.call(prelude.within, Value(INT, (self.whole(end),)), length).code if end else usual
            for end, usual in zip(given, ("0", length.code), strict=True)
        )
        result = self.new_list()
        if item_of(items):
            with self.block(f"for {(place := self.name())} in range({first}, {stop})"):
                index = Value(INT, (f"-1 - {place}" if is_reversed else place,))
                self.append(result, self.item(items, index))
        return result
