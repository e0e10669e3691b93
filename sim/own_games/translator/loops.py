"""Loops: over lists, ranges and comprehensions."""

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from sim.own_games.translator.expressions import Expressions, refusal
from sim.own_games.translator.kinds import INT, KNOWN, Group, Untranslatable
from sim.own_games.translator.writer import Home, Value, grouped, known

Step = Callable[[], Value]
"""Writes the top of a loop, which gives the next item or breaks."""
Body = Callable[[Value], None]


class Loops(Expressions):
    def builtin_of(self, node: ast.expr) -> object:
        """The function that it calls, if that goes by a plain name."""
        is_plain = isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
        return self.named(node.func).known if is_plain else None  # type: ignore[attr-defined]

    def loop(self, node: ast.expr, body: Body, until: str = "") -> None:
        in_use = len(self.in_use)
        if step := self._steps(node):
            with self.block(f"while not {until}" if until else "while True"):
                body(step())
        del self.in_use[in_use:]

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
        if self.builtin_of(node) in (range, enumerate, zip, reversed):
            with self.at(node):
                return self.gathered(node)
        return self.as_list(self.value(node))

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
        outer = self.bound
        self.bound = outer | dict(self._names(target, value))
        yield
        self.bound = outer

    def _names(self, target: ast.expr, value: Value) -> Iterator[tuple[str, Value]]:
        if isinstance(target, ast.Name):
            yield target.id, replace(value, home=Home.LOCAL) if value.home == Home.NEW else value
        elif isinstance(target, ast.Tuple | ast.List):
            for pair in zip(target.elts, self.unpacked(value, len(target.elts)), strict=True):
                yield from self._names(*pair)
        else:
            raise refusal(target)

    def unpacked(self, value: Value, count: int) -> list[Value]:
        if value.kind == KNOWN and isinstance(value.known, tuple) and len(value.known) == count:
            return [*map(known, value.known)]
        if isinstance(value.kind, Group) and len(value.parts) == count:
            return value.parts
        items = self.as_list(value)
        self.give_up_if(f"{self.length(items).code} != {count}")
        return [self.item(items, known(place)) for place in range(count)]

    def _steps(self, node: ast.expr) -> Step | None:
        """None if there is surely nothing to loop over."""
        function = self.builtin_of(node)
        if function not in (range, enumerate, zip, reversed):
            return self._through(self.as_list(self.value(node)))
        assert isinstance(node, ast.Call)
        if function is range:
            return self._counting(*(self.hold(self.whole(self.value(a))) for a in node.args))
        if function is zip:
            return self._together(node)
        if function is reversed:
            return self._backwards(self.listed(node.args[0]))
        starts = [*node.args[1:], *(each.value for each in node.keywords)]
        step = self._steps(node.args[0])
        number = self.hold(f"{self.whole(self.value(starts[0])) if starts else 0} - 1")

        def numbered() -> Value:
            self.emit(f"{number} += 1")
            return grouped([Value(INT, (number,)), step()])  # type: ignore[misc]

        return step and numbered

    def _through(self, items: Value) -> Step | None:
        self.in_use.append(items.owner)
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
        if not node.keywords:
            steps = [*map(self._steps, node.args)]
        else:  # strict
            lists = [*map(self.listed, node.args)]
            for other in lists[1:]:
                self.give_up_if(f"{self.length(other).code} != {self.length(lists[0]).code}")
            steps = [*map(self._through, lists)]
        if not steps:
            raise Untranslatable("Give zip its lists")
        return (lambda: grouped([step() for step in steps if step])) if all(steps) else None

    def _backwards(self, items: Value) -> Step:
        self.in_use.append(items.owner)
        items = replace(items, codes=(self.hold(items.code),))
        place = self._counting(f"{self.length(items).code} - 1", "(-1)", "(-1)")
        return lambda: self.item(items, place())
