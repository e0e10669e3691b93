"""Loops: over lists, ranges and comprehensions."""

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from enum import EnumType

from sim.own_games.translator.expressions import Expressions, refusal
from sim.own_games.translator.kinds import INT, KNOWN, Group, Untranslatable
from sim.own_games.translator.operators import Span
from sim.own_games.translator.writer import UNKNOWN, Value, grouped, item_of, known

Step = Callable[[], Value]
"""Writes the top of a loop, which gives the next item or breaks."""
Body = Callable[[Value], None]
FOR_LOOPS = (range, enumerate, zip, reversed)
MOST_RECORDS = 2000
"""That one line may make."""


class Loops(Expressions):
    def builtin_of(self, node: ast.expr) -> object:
        """The function that it calls, if that goes by a plain name."""
        match node:
            case ast.Call(ast.Name() as function):
                return self.named(function).known
        return None

    def loop(self, node: ast.expr, body: Body, until: str = "") -> None:
        with self.using():
            with self.at(node):
                step = self._steps(node)
            if step:
                with self.block(f"while not {until}" if until else "while True"):
                    body(step())

    def each(self, node: ast.expr, body: Body, until: str = "") -> None:
        """Which makes no list of a comprehension. The variable `until` ends it, once true."""
        if isinstance(node, ast.GeneratorExp):
            self._comprehend(node.generators, lambda: body(self.value(node.elt)), until)
        else:
            self.loop(node, body, until)

    def gathered(self, node: ast.expr) -> Value:
        result = self.new_list()

        def add(value: Value) -> None:
            self.append(result, value)

        if isinstance(node, ast.List):
            for item in node.elts:
                if isinstance(item, ast.Starred):
                    self.each(item.value, add)
                else:
                    add(self.value(item))
        elif isinstance(node, ast.ListComp):
            self._comprehend(node.generators, lambda: add(self.value(node.elt)))
        else:
            self.each(node, add)
        return result

    def listed(self, node: ast.expr) -> Value:
        """Anything that can be looped over, as a list."""
        if self.builtin_of(node) in FOR_LOOPS:
            with self.at(node):
                return self.gathered(node)
        return self.as_list(self.value(node))

    def searched(self, node: ast.Call, wanted: Value) -> Value:
        """What stands after 'in'."""
        is_whole = wanted.kind == INT or type(wanted.known) is int
        if self.builtin_of(node) is range and is_whole and len(node.args) in (1, 2):
            return known(Span(*[known(0), *map(self.value, node.args)][-2:]))
        return self.listed(node) if self.builtin_of(node) in FOR_LOOPS else self.value(node)

    def _comprehend(
        self, clauses: Sequence[ast.comprehension], body: Callable[[], None], until: str = ""
    ) -> None:
        def inner(item: Value) -> None:
            with self.binding(clauses[0].target, item):
                for condition in clauses[0].ifs:
                    self.emit(f"if not {self.test(condition).code}: continue")
                self._comprehend(clauses[1:], body, until)

        if clauses:
            self.loop(clauses[0].iter, inner, until)
        else:
            body()

    @contextmanager
    def binding(self, target: ast.expr, value: Value) -> Iterator[None]:
        """For one turn of a comprehension, or of a key."""
        bound, repeated = self.bound, self.repeated
        self.bound = bound | dict(self._names(target, value))
        self.repeated = [] if repeated is None else repeated
        try:
            with self.using(value):
                yield
        finally:
            self.bound, self.repeated = bound, repeated

    def _names(self, target: ast.expr, value: Value) -> Iterator[tuple[str, Value]]:
        if isinstance(target, ast.Name):
            yield target.id, replace(value, home=value.lasting_home)
        elif isinstance(target, ast.Tuple | ast.List):
            for pair in zip(target.elts, self.unpacked(value, len(target.elts)), strict=True):
                yield from self._names(*pair)
        else:
            raise refusal(target)

    def unpacked(self, value: Value, count: int) -> list[Value]:
        if value.kind == KNOWN and isinstance(value.known, tuple) and len(value.known) == count:
            return [*map(known, value.known)]
        if isinstance((value := self.as_tuple(value)).kind, Group) and len(value.parts) == count:
            return value.parts
        items = self.as_list(value)
        self.give_up_if(f"{self.length(items).code} != {count}")
        return [self.item(items, known(place)) for place in range(count)]

    def _steps(self, node: ast.expr) -> Step | None:
        """None if there is surely nothing to loop over."""
        function = self.builtin_of(node)
        if function not in FOR_LOOPS:
            things = self._constants(node) or self.value(node)
            return self._noting(self._through(self.as_list(things)), things.known)
        assert isinstance(node, ast.Call)
        if function is range:
            return self._range([*map(self.value, node.args)])
        if function is zip:
            return self._together(node)
        if function is reversed:
            (backwards,) = node.args
            return self._backwards(self.listed(backwards))
        starts = [*node.args[1:], *(each.value for each in node.keywords)]
        if not (step := self._steps(node.args[0])):
            return None
        number = self.hold(f"{self.whole(self.value(starts[0])) if starts else 0} - 1")

        def numbered() -> Value:
            self.emit(f"{number} += 1")
            return grouped([Value(INT, (number,)), step()])

        return numbered

    def _constants(self, node: ast.expr) -> Value | None:
        """A list of plain constants that is only looped over need not be made each time."""
        if not (isinstance(node, ast.List) and node.elts):
            return None
        things = [each.value for each in node.elts if isinstance(each, ast.Constant)]
        return known(things) if len(things) == len(node.elts) else None

    def _noting(self, step: Step | None, things: object) -> Step | None:
        """The constants that it gives, so that each card that is made of them can be foreseen."""
        if not (step and isinstance(things, list | tuple | range | dict | str | EnumType)):
            return step

        def noted() -> Value:
            value, every = step(), things if isinstance(things, range) else [*things]
            if not isinstance(value.kind, Group):
                self.among[value.code] = every
            elif len(value.codes) == len(value.parts):
                self.among.update(zip(value.codes, zip(*every, strict=True), strict=True))
            return value

        return noted

    def _range(self, ends: Sequence[Value]) -> Step | None:
        step = self._counting(*(self.hold(self.whole(end)) for end in ends))
        likely = [
            self.among.get(end.code, ()) if end.known is UNKNOWN else [end.known] for end in ends
        ]
        if not all(0 < len(each) <= MOST_RECORDS for each in likely):
            return step
        with suppress(TypeError, ValueError):  # it is only a guess
            widest = [*map(max, likely)] if len(ends) != 2 else [min(likely[0]), max(likely[1])]
            return self._noting(step, range(*widest))
        return step

    def _through(self, items: Value) -> Step | None:
        return self.steps_through(replace(items, codes=(self.hold(items.code),)))

    def _counting(self, first: str, stop: str = "", by: str = "") -> Step:
        first, stop = (first, stop) if stop else ("0", first)
        number = self.hold(f"{first} - {by or 1}")
        if by:
            self.give_up_if(f"{by} == 0")

        def step() -> Value:
            self.emit(f"{number} += {by or 1}")
            self.emit(f"if ({stop} - {number}) * {by or 1} <= 0: break")
            return Value(INT, (number,))

        return step

    def _together(self, node: ast.Call) -> Step | None:
        if all(ast.unparse(each) == "strict=False" for each in node.keywords):
            steps = [*map(self._steps, node.args)]
        else:  # strict
            lists = [*map(self.listed, node.args)]
            for other in lists[1:]:
                self.give_up_if(f"{self.length(other).code} != {self.length(lists[0]).code}")
            steps = [*map(self._through, lists)]
        if not steps:
            raise Untranslatable("Give zip its lists")
        return (lambda: grouped([step() for step in steps if step])) if all(steps) else None

    def _backwards(self, items: Value) -> Step | None:
        if item_of(items) is None:
            return None
        items = replace(items, codes=(self.hold(items.code),))
        place = self._counting(f"{self.length(items).code} - 1", "(-1)", "(-1)")
        return lambda: self.item(items, place())
