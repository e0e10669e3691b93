"""Calls: of Python's own functions, of a list's methods, and of a dataclass."""

import ast
import dataclasses
import inspect
import itertools
import math
import sys
from abc import abstractmethod
from collections.abc import Callable
from enum import EnumType
from functools import partial
from typing import Any

from sim.own_games.translator import prelude
from sim.own_games.translator.expressions import Method
from sim.own_games.translator.kinds import (
    BOOL,
    FLOAT,
    INT,
    Group,
    Home,
    Items,
    Piece,
    Symbol,
    Untranslatable,
    fields_of,
    is_frozen,
    is_plain_record,
    is_record,
    joined,
)
from sim.own_games.translator.loops import FOR_LOOPS, MOST_RECORDS, Loops
from sim.own_games.translator.writer import UNKNOWN, Value, grouped, item_of, known

Keywords = dict[str, ast.expr]
READING = ("count", "index")
"""The methods of a list that the prelude has, and which change nothing."""
CHANGING = ("pop", "remove", "insert", "reverse")
UNSEEN = ("say", "_note")
"""The kit's methods that only a replay has any use for."""
SUM_MAKES_UP_FOR_ROUNDING = sys.version_info >= (3, 12)
TAKES: dict[str, tuple[int, int, str]] = {
    "sum": (1, 2, "start"),
    "sorted": (1, 1, "key reverse"),
    "sort": (0, 0, "key reverse"),
    "insert": (2, 2, ""),
    **dict.fromkeys(["max", "min"], (1, sys.maxsize, "key default")),
    **dict.fromkeys(["next", "get"], (1, 2, "")),
    **dict.fromkeys(["list", "pop"], (0, 1, "")),
    **dict.fromkeys(["any", "all", "len", "append", "extend", "remove", *READING], (1, 1, "")),
    **dict.fromkeys(["copy", "clear", "reverse", "keys", "values", "items"], (0, 0, "")),
}
"""The fewest arguments, the most, and the keywords."""
PURE = (abs, int, float, range)
"""Of constants, these give a constant."""


class Calls(Loops):
    @abstractmethod
    def given_away(self, node: ast.expr) -> Value: ...

    @abstractmethod
    def leaves_a_mark(self, node: ast.AST) -> bool: ...

    def called(self, node: ast.Call) -> Value:
        keywords = {each.arg: each.value for each in node.keywords if each.arg}
        if len(keywords) < len(node.keywords):
            raise Untranslatable("Name each argument, without the **")
        if isinstance(node.func, ast.Attribute):
            of, name = self.sure(self.value(node.func.value)), node.func.attr
            if isinstance(of.kind, Items | Group) or type(of.known) in (list, tuple, dict):
                _check_arguments(name, node)
                return self._of_a_list(of, name, node.args, keywords)
            if of.kind == self.game and name in UNSEEN:
                return self._unseen_call(node)
            function = self.attribute(of, name).known
        else:
            function = self.named(node.func).known
        if function is UNKNOWN:
            raise Untranslatable("Choose between the calls with an if")
        if special := self._special(function):
            _check_arguments(function.__name__, node)
            return special(node.args, keywords)
        arguments = [*map(self.value, node.args)]
        named = {name: self.value(each) for name, each in keywords.items()}
        if isinstance(function, Method):
            return self.call(function.function, function.of, *arguments, **named)
        if isinstance(function, type) and is_record(function):
            return self._made(function, arguments, named)
        is_known = not named and all(each.known not in (UNKNOWN, None) for each in arguments)
        if is_known and (function in PURE or isinstance(function, EnumType)):
            return known(function(*(each.known for each in arguments)))
        if isinstance(function, EnumType) and len(arguments) == 1:
            members: list[Any] = [*function]
            return self.looked_up({each.value: each for each in members}, arguments[0])
        if not named and (plain := self._plain(function, arguments)):
            return plain
        return self.call(function, *arguments, **named)

    def _unseen_call(self, node: ast.Call) -> Value:
        if any(map(self.leaves_a_mark, (*node.args, *node.keywords))):
            raise Untranslatable(
                "Roll, draw or change things on a line of its own, and then say what came of it"
            )
        return known(None)

    def _special(self, function: Any) -> Callable[[list[ast.expr], Keywords], Value] | None:
        """Those that loop over an argument."""
        table: dict[Any, Callable[[list[ast.expr], Keywords], Value]] = {
            sum: self._sum,
            any: partial(self._any, True),
            all: partial(self._any, False),
            max: partial(self._best, True),
            min: partial(self._best, False),
            next: self._next,
            sorted: self._sorted,
            len: self._len,
            list: lambda nodes, _: self.gathered(nodes[0] if nodes else ast.List([])),
        }
        return next((each for key, each in table.items() if key is function), None)

    def _plain(self, function: Any, arguments: list[Value]) -> Value | None:
        match arguments:
            case [of, name] if function is getattr and isinstance(name.known, str):
                return self.attribute(of, name.known)
            case [of, name, value] if function is setattr and isinstance(name.known, str):
                self.set_field(of, name.known, value)
                return known(None)
            case [a, b] if function is divmod:
                return grouped(
                    [self.real(self.arithmetic(op, a, b)) for op in (ast.FloorDiv(), ast.Mod())]
                )
            case [value] if function is bool:
                return self.truth(value)
            case [value] if function in (float, math.sqrt):
                (code,) = self.converted(self.number(value), FLOAT)
                if function is math.sqrt:
                    self.give_up_if(f"{code} < 0")
                return self.held(FLOAT, f"sqrt({code})" if function is math.sqrt else code)
            case [value] if function in (abs, int, round, math.floor, math.ceil):
                return self._rounded(function, self.number(value))
        return None

    def _rounded(self, function: Any, value: Value) -> Value:
        (code,) = self.converted(value, kind := joined(INT, value.kind))
        if function is abs:
            return self.held(kind, f"abs({code})")
        if kind == INT:
            return self.held(INT, code)
        self.give_up_if(f"not abs({code}) < HUGE")
        return self.held(INT, f"{function.__name__}({code})")

    def set_field(self, of: Value, name: str, value: Value) -> None:
        if not (place := self.field(self.sure(self.real(of)), name)):
            raise Untranslatable(f"Declare '{name}' at the top of its class, as in {name} = 0")
        self.check_changeable(place.within)
        self.write_over(place.within.owners, place.kind)
        self.store(place.address, place.kind, value)

    def check_changeable(self, value: Value) -> None:
        if isinstance(value.kind, Group | Symbol):
            raise Untranslatable("This never changes. Make a new one, or use a list")
        if value.home == Home.CONSTANT:
            raise Untranslatable("All games share this, so change a copy that is in the state")

    def _made(self, cls: type, arguments: list[Value], named: dict[str, Value]) -> Value:
        given = inspect.signature(cls).bind(*arguments, **named).arguments
        if is_frozen(cls):
            return self._foreseen(cls, given)
        if hasattr(cls, "__post_init__") or not is_plain_record(cls, "__init__"):
            raise Untranslatable(
                f"Give {cls.__name__} plain fields, and no __init__ or __post_init__"
            )
        piece = self.new(self.site(), Piece(cls))
        for field in dataclasses.fields(cls):
            offset, kind = fields_of(cls)[field.name]
            value = given.get(field.name) or self._usual(field)
            self.store(f"{piece.code} + {offset}", kind, value)
        return piece

    def _foreseen(self, cls: type, given: dict[str, Value]) -> Value:
        """Each record that the line can make is made now, and the kernel picks one."""
        fixed = {name: each.known for name, each in given.items() if each.known is not UNKNOWN}
        loose = {name: each for name, each in given.items() if name not in fixed}
        if not loose:
            return known(cls(**fixed))
        choices = [self.among.get(v.code, ()) if len(v.codes) == 1 else () for v in loose.values()]
        if not 0 < math.prod(map(len, choices)) <= MOST_RECORDS:
            raise Untranslatable(
                f"Make every {cls.__name__} in a list at the top of the file, and pick from that. "
                "Or use a plain tuple, as in (x, y)"
            )
        records = [
            cls(**fixed, **dict(zip(loose, each, strict=True)))
            for each in itertools.product(*choices)
        ]
        place = "0"
        for value, among in zip(loose.values(), choices, strict=True):
            found = self.call(prelude.index, self.as_list(known([*among])), value)
            place = self.hold(f"{place} * {len(among)} + {found.code}")
        return self.item(self.as_list(known(records)), Value(INT, (place,)))

    def _usual(self, field: dataclasses.Field[Any]) -> Value:
        if field.default_factory is list:
            return self.new_list()
        if field.default is dataclasses.MISSING:
            raise Untranslatable(f"Give it its {field.name} here, in place of the default_factory")
        return known(field.default)

    def _sum(self, nodes: list[ast.expr], keywords: Keywords) -> Value:
        kind = self.widen(slot := self.site(), INT)
        total = self.held(kind, self.converted(known(0), kind)[0])
        lost = self.hold("0.0") if kind == FLOAT and SUM_MAKES_UP_FOR_ROUNDING else ""

        def add(value: Value) -> None:
            self.widen(slot, (value := self.number(value)).kind)
            after = self.arithmetic(ast.Add(), total, value).code
            if lost:
                self.emit(f"{lost} += rounding({total.code}, {self.converted(value, kind)[0]})")
            self.emit(f"{total.code} = {after}")

        for start in (*nodes[1:], *keywords.values()):
            if self.leaves_a_mark(start):
                raise Untranslatable("Add it afterwards, as in sum(cards) + self.die()")
            add(self.value(start))
        self.each(nodes[0], add)
        if lost:
            self.emit(f"if abs({lost}) < HUGE: {total.code} += {lost}")
        return total

    def _any(self, sought: bool, nodes: list[ast.expr], _: Keywords) -> Value:
        found = self.held(BOOL, "False")

        def look(value: Value) -> None:
            self.emit(f"{found.code} = {'' if sought else 'not '}{self.truth(value).code}")

        self.each(nodes[0], look, until=found.code)
        return found if sought else self.negated(found)

    def _next(self, nodes: list[ast.expr], _: Keywords) -> Value:
        if not isinstance(nodes[0], ast.GeneratorExp):
            raise Untranslatable("Take the first item with [0]")
        found, first = self.hold("False"), self.new_list()

        def keep(value: Value) -> None:
            self.append(first, value)
            self.emit(f"{found} = True")

        self.each(nodes[0], keep, until=found)
        return self._item_or(first, lambda: known(0), nodes[1] if nodes[1:] else None)

    def _item_or(self, items: Value, place: Callable[[], Value], default: ast.expr | None) -> Value:
        def item() -> Value:
            return self.item(items, place())

        if default is None:
            return item()
        if item_of(items) is None:
            return self.value(default)
        if self.leaves_a_mark(default):
            raise Untranslatable("Work out the default on a line of its own, before this")
        return self.choice(self.truth(items), item, partial(self.value, default))

    def _best(self, is_max: bool, nodes: list[ast.expr], keywords: Keywords) -> Value:
        if len(nodes) == 2 and not keywords:
            a, b = map(self.value, nodes)
            beats = self.compared(ast.Gt() if is_max else ast.Lt(), b, a)
            return self.choice(beats, lambda: b, lambda: a)
        is_lazy = isinstance(nodes[0], ast.GeneratorExp)
        if (
            is_lazy
            and "key" in keywords
            and any(map(self.leaves_a_mark, (*nodes, keywords["key"])))
        ):
            raise Untranslatable("Make it a list, with [ ] in place of ( )")
        if len(nodes) > 1:
            items = self.gathered(ast.List(nodes))
        else:
            items = self.gathered(nodes[0]) if is_lazy else self.listed(nodes[0])
        keys = self._keys(items, keywords["key"]) if "key" in keywords else items
        place = partial(self.call, prelude.place_of_best, keys, known(is_max))
        return self._item_or(items, place, keywords.get("default"))

    def _keys(self, items: Value, key: ast.expr | None) -> Value:
        if isinstance(key, ast.Lambda) and len(key.args.args) != 1:
            raise Untranslatable("Give the lambda one parameter, as in lambda card: card.rank")
        keys = self.new_list()

        def add(item: Value) -> None:
            if key is None:
                self.append(keys, item)
                return
            name = ast.Name(key.args.args[0].arg if isinstance(key, ast.Lambda) else "an item")
            with self.binding(name, item):
                found = (
                    self.value(key.body)
                    if isinstance(key, ast.Lambda)
                    else self.called(ast.Call(key, [name], []))
                )
                self.append(keys, found)

        self.for_each(items, add)
        return keys

    def _sorted(self, nodes: list[ast.expr], keywords: Keywords) -> Value:
        inner = self._in_a_set(nodes[0])
        if inner and "key" in keywords:
            raise Untranslatable("Sort the set without a key first, so that ties have an order")
        items = self.gathered(inner or nodes[0])
        if inner:
            items = self.call(prelude.distinct, items)
        self._sort(items, keywords)
        return items

    def _in_a_set(self, node: ast.expr) -> ast.expr | None:
        """What it is made of, if it is a set."""
        match node:
            case ast.Call(args=[inner]) if self.builtin_of(node) is set:
                return inner
            case ast.SetComp(item, clauses):
                return ast.GeneratorExp(item, clauses)
        return None

    def _sort(self, items: Value, keywords: Keywords) -> None:
        if item_of(items):
            reverse = self.test(keywords["reverse"]) if "reverse" in keywords else known(False)
            self.call(prelude.sort_by, items, self._keys(items, keywords.get("key")), reverse)

    def _len(self, nodes: list[ast.expr], _: Keywords) -> Value:
        if inner := self._in_a_set(nodes[0]):
            return self.length(self.call(prelude.distinct, self.gathered(inner)))
        if self.builtin_of(nodes[0]) is range:
            return self.length(self.listed(nodes[0]))
        things = self.value(nodes[0])
        if things.known is not UNKNOWN:
            return known(len(things.known))
        return self.length(self.as_list(things))

    def _of_a_list(self, of: Value, name: str, nodes: list[ast.expr], keywords: Keywords) -> Value:
        if isinstance(of.known, dict):
            return self._of_a_dict(of, name, nodes)
        items = self.as_list(of)
        if name == "copy":
            return self.copy_of(items)
        if name not in READING:
            self.check_changeable(of)
            self.check_changeable(items)
        if name in (*READING, *CHANGING):
            arguments = [self.real(self.value(each), item_of(items)) for each in nodes]
            if name == "insert":
                self.settle(items, arguments[-1])
            return self.call(getattr(prelude, name), items, *arguments)
        if name == "append":
            self.append(items, self.given_away(nodes[0]))
        elif name == "extend":
            self.extend_by(items, nodes[0])
        elif name == "sort":
            self._sort(items, keywords)
        elif name == "clear":
            self.write_over(items.owners, item_of(items))
            self.emit(f"m.cells[{items.code}] = 0")
        else:
            raise Untranslatable(f"Check the name '{name}'")
        return known(None)

    def extend_by(self, items: Value, node: ast.expr) -> None:
        """A generator sees what has been added so far."""
        if isinstance(node, ast.GeneratorExp) or self.builtin_of(node) in FOR_LOOPS:
            self.each(node, partial(self.append, items))
        else:
            self.extend(items, self.value(node))

    def _of_a_dict(self, of: Value, name: str, nodes: list[ast.expr]) -> Value:
        if name in ("keys", "values", "items"):
            return known(list(getattr(of.known, name)()))
        if name != "get":
            raise Untranslatable("Use a list in the state, in place of a dict that changes")
        key, keys = self.real(self.value(nodes[0])), self.as_list(of)
        default = self.value(nodes[1]) if nodes[1:] else known(None)
        return self.choice(
            self.call(prelude.contains, keys, key),
            lambda: self.looked_up(of.known, key),
            lambda: default,
        )


def _check_arguments(name: str, node: ast.Call) -> None:
    if name not in TAKES:
        return
    fewest, most, keywords = TAKES[name]
    has_others = any(each.arg not in keywords.split() for each in node.keywords)
    if has_others or not fewest <= len(node.args) <= most:
        raise Untranslatable(f"Check what is given to {name}, and keep to its usual arguments")
