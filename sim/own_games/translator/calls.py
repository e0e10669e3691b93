"""Calls: of Python's own functions, of a list's methods, and of a dataclass."""

import ast
import dataclasses
import math
from collections.abc import Callable
from functools import partial
from typing import Any

from sim.own_games.translator import prelude
from sim.own_games.translator.expressions import Method
from sim.own_games.translator.kinds import (
    BOOL,
    FLOAT,
    INT,
    MOVE,
    Group,
    Items,
    Piece,
    Untranslatable,
    fields_of,
    is_frozen,
    is_large,
    is_record,
    joined,
)
from sim.own_games.translator.loops import Loops
from sim.own_games.translator.writer import UNKNOWN, Home, Value, grouped, item_of, known

Keywords = dict[str, ast.expr]
READING = ("count", "index")
"""The methods of a list that the prelude has, and which change nothing."""
CHANGING = ("pop", "remove", "insert", "reverse")
UNSEEN = ("say", "_note")
"""The kit's methods that only a replay has any use for."""
LEAVES_A_MARK = {"die", "dice", "chance", "pull", "any_of", "pop"}


class Calls(Loops):
    def called(self, node: ast.Call) -> Value:
        keywords = {each.arg: each.value for each in node.keywords if each.arg}
        if len(keywords) < len(node.keywords):
            raise Untranslatable("Name each argument, without the **")
        if isinstance(node.func, ast.Attribute):
            of, name = self.sure(self.value(node.func.value)), node.func.attr
            if isinstance(of.kind, Items | Group) or type(of.known) in (list, tuple, dict):
                return self._of_a_list(of, name, node.args, keywords)
            if of.kind == self.game and name in UNSEEN:
                return _unseen(node)
            function = self.attribute(of, name).known
        else:
            function = self.named(node.func).known
        if function is UNKNOWN:
            raise Untranslatable("Choose between the calls with an if")
        if special := self._special(function):
            return special(node.args, keywords)
        arguments = [*map(self.value, node.args)]
        named = {name: self.value(each) for name, each in keywords.items()}
        if isinstance(function, Method):
            return self.call(function.function, function.of, *arguments, **named)
        if isinstance(function, type) and is_record(function):
            return self._made(function, arguments, named)
        if not named and (plain := self._plain(function, arguments)):
            return plain
        return self.call(function, *arguments, **named)

    def _special(self, function: Any) -> Callable[[list[ast.expr], Keywords], Value] | None:
        """Those that loop over an argument."""
        table = {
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
        return next((each for key, each in table.items() if key is function), None)  # type: ignore[misc]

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
                kind = joined(INT, (value := self.number(value)).kind)
                (code,) = self.converted(value, kind)
                is_whole_already = kind == INT and function is not abs
                code = code if is_whole_already else f"{function.__name__}({code})"
                return self.held(kind if function is abs else INT, code)
        return None

    def set_field(self, of: Value, name: str, value: Value) -> None:
        if not (place := self.field(self.sure(self.real(of)), name)):
            raise Untranslatable(f"Declare '{name}' at the top of its class, as in {name} = 0")
        self.check_changeable(place.within)
        if is_large(place.kind):
            self.write_over(place.within.owner)
        self.store(place.address, place.kind, value)

    def check_changeable(self, value: Value) -> None:
        if value.home == Home.CONSTANT:
            raise Untranslatable("All games share this, so change a copy that is in the state")

    def _made(self, cls: type, arguments: list[Value], named: dict[str, Value]) -> Value:
        if all(each.known is not UNKNOWN for each in (*arguments, *named.values())) and is_frozen(
            cls
        ):
            return known(
                cls(*(a.known for a in arguments), **{n: v.known for n, v in named.items()})
            )
        if is_frozen(cls) or hasattr(cls, "__post_init__"):
            raise Untranslatable(f"Make every {cls.__name__} at the top of the file, in a list")
        piece = Value(Piece(cls), (self.space_for(self.site(), Piece(cls)),), home=Home.NEW)
        given = dict(zip(fields_of(cls), arguments, strict=False)) | named
        for field in dataclasses.fields(cls):
            offset, kind = fields_of(cls)[field.name]
            self.store(
                f"{piece.code} + {offset}", kind, given.get(field.name) or self._usual(field)
            )
        return piece

    def _usual(self, field: dataclasses.Field[Any]) -> Value:
        if field.default_factory is list:
            return self.new_list()
        if field.default is dataclasses.MISSING:
            raise Untranslatable(f"Give it its {field.name}")
        return known(field.default)

    def _sum(self, nodes: list[ast.expr], keywords: Keywords) -> Value:
        kind = self.widen(slot := self.site(), INT)
        total = self.held(kind, self.converted(known(0), kind)[0])

        def add(value: Value) -> None:
            self.widen(slot, self.number(value).kind)
            self.emit(f"{total.code} += {self.converted(value, kind)[0]}")

        for start in (*nodes[1:], *keywords.values()):
            add(self.value(start))
        self.each(nodes[0], add)
        return total

    def _any(self, sought: bool, nodes: list[ast.expr], _: Keywords) -> Value:
        found = self.held(BOOL, "False")

        def look(value: Value) -> None:
            self.emit(f"{found.code} = {'' if sought else 'not '}{self.truth(value).code}")

        self.each(nodes[0], look, until=found.code)
        return found if sought else self.negated(found)

    def _next(self, nodes: list[ast.expr], _: Keywords) -> Value:
        found, first = self.hold("False"), self.new_list()

        def keep(value: Value) -> None:
            self.append(first, value)
            self.emit(f"{found} = True")

        self.each(nodes[0], keep, until=found)
        return self._item_or(first, lambda: known(0), nodes[1] if nodes[1:] else None)

    def _item_or(self, items: Value, place: Callable[[], Value], default: ast.expr | None) -> Value:
        def item() -> Value:
            if item_of(items) is None:  # nothing is ever in it, so Python would fail
                self.give_up_if("True")
                return known(0)
            return self.item(items, place())

        if default is None:
            return item()
        return self.choice(self.truth(items), item, partial(self.value, default))

    def _best(self, is_max: bool, nodes: list[ast.expr], keywords: Keywords) -> Value:
        if len(nodes) == 2 and not keywords:
            a, b = map(self.value, nodes)
            beats = self.compared(ast.Gt() if is_max else ast.Lt(), b, a)
            return self.choice(beats, lambda: b, lambda: a)
        items = self.listed(nodes[0]) if len(nodes) == 1 else self.gathered(ast.List(nodes))
        keys = self._keys(items, keywords["key"]) if "key" in keywords else items
        place = partial(self.call, prelude.place_of_best, keys, known(is_max))
        return self._item_or(items, place, keywords.get("default"))

    def _keys(self, items: Value, key: ast.expr | None) -> Value:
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
        items = self.gathered(ast.List([ast.Starred(self._without_set(nodes[0]))]))
        if self.builtin_of(nodes[0]) is set:
            items = self.call(prelude.distinct, items)
        self._sort(items, keywords)
        return items

    def _without_set(self, node: ast.expr) -> ast.expr:
        return node.args[0] if self.builtin_of(node) is set else node  # type: ignore[attr-defined, no-any-return]

    def _sort(self, items: Value, keywords: Keywords) -> None:
        if item_of(items):
            reverse = self.test(keywords["reverse"]) if "reverse" in keywords else known(False)
            self.call(prelude.sort_by, items, self._keys(items, keywords.get("key")), reverse)

    def _len(self, nodes: list[ast.expr], _: Keywords) -> Value:
        items = self.listed(self._without_set(nodes[0]))
        is_set = self.builtin_of(nodes[0]) is set
        return self.length(self.call(prelude.distinct, items) if is_set else items)

    def _of_a_list(self, of: Value, name: str, nodes: list[ast.expr], keywords: Keywords) -> Value:
        if isinstance(of.known, dict):
            return self._of_a_dict(of, name, nodes)
        items = self.as_list(of)
        if name == "copy":
            return self.copy_of(items)
        if name not in READING:
            self.check_changeable(items)
        if name in (*READING, *CHANGING):
            item = item_of(items)
            arguments = [
                self.real(self.value(each), MOVE if item == MOVE else None) for each in nodes
            ]
            if name == "insert" and items.slot and item is None:
                self.append(items, arguments[-1])
            return self.call(getattr(prelude, name), items, *arguments)
        if name == "append":
            self.append(items, self.value(nodes[0]))
        elif name == "extend":
            self.extend(items, self.listed(nodes[0]))
        elif name == "sort":
            self._sort(items, keywords)
        elif name == "clear":
            if is_large(item_of(items)):
                self.write_over(items.owner)
            self.emit(f"m.cells[{items.code}] = 0")
        else:
            raise Untranslatable(f"Check the name '{name}'")
        return known(None)

    def _of_a_dict(self, of: Value, name: str, nodes: list[ast.expr]) -> Value:
        if name in ("keys", "values", "items"):
            return known(list(getattr(of.known, name)()))
        if name != "get":
            raise Untranslatable("Use a list in the state, in place of a dict that changes")
        key, keys = self.real(self.value(nodes[0])), self.as_list(of)
        values = self.as_list(known([*of.known.values()]))
        return self.choice(
            self.call(prelude.contains, keys, key),
            lambda: self.item(values, self.call(prelude.index, keys, key)),
            lambda: self.value(nodes[1]) if nodes[1:] else known(None),
        )


def _unseen(node: ast.Call) -> Value:
    calls = (
        each.func
        for argument in node.args
        for each in ast.walk(argument)
        if isinstance(each, ast.Call)
    )
    if any(getattr(function, "attr", "") in LEAVES_A_MARK for function in calls):
        raise Untranslatable("Roll or draw on a line of its own, and then say what came of it")
    return known(None)
