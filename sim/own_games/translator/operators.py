"""Operators: sums and comparisons, with the results that Python would give."""

import ast
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from sim.own_games.translator import prelude
from sim.own_games.translator.kinds import (
    BOOL,
    FLOAT,
    INT,
    KNOWN,
    NONE,
    NOTHING,
    NUMBERS,
    Group,
    Items,
    Kind,
    Maybe,
    Piece,
    Symbol,
    Untranslatable,
    in_words,
    is_large,
    joined,
)
from sim.own_games.translator.writer import UNKNOWN, Value, Writer, grouped, item_of, known

SUMS: dict[type, tuple[str, Callable[[Any, Any], Any]]] = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("-", operator.sub),
    ast.Mult: ("*", operator.mul),
    ast.Div: ("/", operator.truediv),
    ast.FloorDiv: ("//", operator.floordiv),
    ast.Mod: ("%", operator.mod),
    ast.Pow: ("**", operator.pow),
    ast.BitAnd: ("&", operator.and_),
    ast.BitOr: ("|", operator.or_),
    ast.BitXor: ("^", operator.xor),
    ast.LShift: ("<<", operator.lshift),
    ast.RShift: (">>", operator.rshift),
}
ORDERS: dict[type, str] = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
WIDEST_SHIFT = 62


class Operators(Writer, ABC):
    @abstractmethod
    def call(self, function: Any, *arguments: Value, **named: Value) -> Value: ...

    def arithmetic(self, op: ast.operator, left: Value, right: Value) -> Value:
        if type(op) not in SUMS:
            raise Untranslatable("Write it with + - * / // % or **")
        sign, work_out = SUMS[type(op)]
        if all(isinstance(each.known, int | float) for each in (left, right)) and right.known:
            return known(work_out(left.known, right.known))
        if _is_a_list(left) or _is_a_list(right):
            return self._of_lists(sign, left, right)
        kind = joined(*(self.number(each).kind for each in (left, right)))
        if sign not in "&|^":
            kind = joined(kind, FLOAT if sign == "/" else INT)
        if kind == FLOAT and sign in ("&", "|", "^", "<<", ">>"):
            raise Untranslatable(f"Use {sign} only on whole numbers")
        if sign == "**":
            return self._power(kind, left, right)
        a, b = (self.converted(each, kind)[0] for each in (left, right))
        if sign in ("/", "//", "%") and right.known in (UNKNOWN, 0):
            self.give_up_if(f"{b} == 0")
        if sign in ("<<", ">>") and right.known not in range(WIDEST_SHIFT // 2):
            self.give_up_if(f"{b} < 0 or {b} > {WIDEST_SHIFT}")
        return self.held(kind, f"{a} {sign} {b}")

    def number(self, value: Value) -> Value:
        if (value := self.sure(self.real(value))).kind not in NUMBERS:
            raise Untranslatable(f"Work this out with numbers, not with {in_words(value.kind)}")
        return value

    def _power(self, kind: Kind, base: Value, exponent: Value) -> Value:
        if kind == INT:
            return self.call(
                prelude.power, *(Value(INT, (self.whole(v),)) for v in (base, exponent))
            )
        if exponent.known == 2:
            return self.arithmetic(ast.Mult(), base, base)
        raise Untranslatable("Multiply it out, or use math.sqrt")

    def _of_lists(self, sign: str, left: Value, right: Value) -> Value:
        result = self.new_list()
        if sign == "+":
            self.extend(result, left)
            self.extend(result, right)
            return result
        items, times = (left, right) if _is_a_list(left) else (right, left)
        if sign != "*" or is_large(item_of(items := self.as_list(items))):
            raise Untranslatable("Make the list with a loop, as in [[0, 0] for _ in range(3)]")
        with self.block(f"for {self.name()} in range({self.whole(times)})"):
            self.extend(result, items)
        return result

    def compared(self, op: ast.cmpop, left: Value, right: Value) -> Value:
        if type(op) in ORDERS:
            return self._ordered(ORDERS[type(op)], left, right)
        if isinstance(op, ast.In | ast.NotIn):
            result = self._is_in(left, right)
        else:
            result = (self._is if isinstance(op, ast.Is | ast.IsNot) else self.equal)(left, right)
        return self.negated(result) if isinstance(op, ast.NotIn | ast.IsNot | ast.NotEq) else result

    def negated(self, truth: Value) -> Value:
        if truth.known is not UNKNOWN:
            return self.real(known(not truth.known))
        return self.held(BOOL, f"not {truth.code}")

    def equal(self, left: Value, right: Value) -> Value:
        if left.known is None or right.known is None:
            return self._is(left, right)
        left, right = self.real(left, right.kind), self.real(right, left.kind)
        if isinstance(left.kind, Items) and isinstance(right.kind, Items):
            return self.call(prelude.are_equal, left, right)
        kind = joined(left.kind, right.kind)
        if is_large(kind.kind if isinstance(kind, Maybe) else kind):
            raise Untranslatable("Compare pieces with 'is', or compare their fields")
        pairs = zip(self.converted(left, kind), self.converted(right, kind), strict=True)
        return self.held(BOOL, " and ".join(f"{a} == {b}" for a, b in pairs))

    def _is(self, left: Value, right: Value) -> Value:
        if left.known is None or right.known is None:
            other = right if left.known is None else left
            if isinstance(other.kind, Maybe):
                return self.held(BOOL, f"{other.code} == {NONE}")
            return self.real(known(other.known is None))
        left, right = self.real(left), self.real(right)
        kind = joined(left.kind, right.kind)
        sure = kind.kind if isinstance(kind, Maybe) else kind
        if not (sure == BOOL or isinstance(sure, Piece | Symbol)):
            raise Untranslatable("Compare them with ==")
        return self.held(BOOL, f"{left.code} == {right.code}")

    def _is_in(self, wanted: Value, items: Value) -> Value:
        if isinstance(items.known, set | frozenset):
            items = known(sorted(items.known, key=repr))
        wanted = (
            replace(wanted, kind=NOTHING, codes=(str(NONE),)) if wanted.known is None else wanted
        )
        return self.call(prelude.contains, self.as_list(items), self.real(wanted))

    def _ordered(self, sign: str, left: Value, right: Value) -> Value:
        kind = joined(*(self.sure(self.real(each)).kind for each in (left, right)))
        ours, theirs = (self.sortable(Value(kind, self.converted(v, kind))) for v in (left, right))
        *firsts, (a, b) = zip(ours.codes, theirs.codes, strict=True)
        code = f"{a} {sign} {b}"
        for a, b in reversed(firsts):
            code = f"{a} {sign[0]} {b} or ({a} == {b} and ({code}))"
        return self.held(BOOL, code)

    def sortable(self, value: Value, *, any_symbol: bool = False) -> Value:
        """Numbers that are in the same order."""
        if isinstance(value.kind, Group):
            return grouped([self.sortable(part, any_symbol=any_symbol) for part in value.parts])
        if value.kind == Symbol(str) or (any_symbol and isinstance(value.kind, Symbol)):
            return self.held(INT, f"m.cells[{value.code}]")
        return self.number(value)


def _is_a_list(value: Value) -> bool:
    return isinstance(value.kind, Items) or (value.kind == KNOWN and isinstance(value.known, list))
