"""Operators: sums and comparisons, with the results that Python would give."""

import ast
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from typing import Any

from sim.own_games.translator import prelude
from sim.own_games.translator.kinds import (
    BOOL,
    FLOAT,
    INT,
    KNOWN,
    MOVE,
    NONE,
    NUMBERS,
    Group,
    Items,
    Kind,
    Maybe,
    Piece,
    Symbol,
    Untranslatable,
    fields_of,
    in_words,
    is_large,
    is_plain_record,
    is_record,
    joined,
    large_in,
    leaves_of,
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
SMALL_STEP = 2**20
"""No game adds so little often enough to overflow."""


@dataclass(frozen=True)
class Span:
    """A range that is only looked in."""

    first: Value
    stop: Value


class Operators(Writer, ABC):
    is_ours: bool
    """Our own code needs no checks for overflow, and the random streams rely on it."""

    @abstractmethod
    def call(self, function: Any, *arguments: Value, **named: Value) -> Value: ...

    def arithmetic(self, op: ast.operator, left: Value, right: Value) -> Value:
        if type(op) not in SUMS:
            raise Untranslatable("Write it with + - * / // % or **")
        sign, work_out = SUMS[type(op)]
        if all(isinstance(each.known, int | float) for each in (left, right)):
            with suppress(ArithmeticError, ValueError):  # the line may never be reached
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
        result = self.held(kind, f"{a} {sign} {b}")
        if sign in ("+", "-") and type(right.known) is int and left.codes:
            self._shift_guess(left, result, work_out(0, right.known))
        if kind == INT and not self.is_ours and _may_overflow(sign, left, right):
            size = {"*": f"float({a}) * {b}", "<<": f"float({a}) * (1 << {b})"}
            self.give_up_if(f"abs({size.get(sign, result.code)}) >= HUGE")
        return result

    def _shift_guess(self, before: Value, after: Value, by: int) -> None:
        if isinstance(likely := self.among.get(before.code), range):
            self.among[after.code] = range(likely.start + by, likely.stop + by, likely.step)

    def number(self, value: Value) -> Value:
        if (value := self.sure(self.real(value))).kind not in NUMBERS:
            raise Untranslatable(f"Work this out with numbers, not with {in_words(value.kind)}")
        return value

    def _power(self, kind: Kind, base: Value, exponent: Value) -> Value:
        if kind == INT:
            return self.held(INT, f"whole_power({self.whole(base)}, {self.whole(exponent)})")
        return self.held(FLOAT, f"power({self._unseen(base)}, {self._unseen(exponent)})")

    def _unseen(self, value: Value) -> str:
        """A compiler that saw a constant would work out the power its own way, to other bits."""
        if value.known is UNKNOWN:
            return self.converted(value, FLOAT)[0]
        return self.load(str(self.cells.constant(value.known, FLOAT)), FLOAT, value).code

    def _of_lists(self, sign: str, left: Value, right: Value) -> Value:
        result = self.new_list()
        if sign == "+":
            if not (_is_a_list(left) and _is_a_list(right)):
                raise Untranslatable("Add a list only to a list, as in cards + [card]")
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
        is_a_tuple = any(isinstance(each.known, tuple | range) for each in (left, right))
        left, right = self.real(left, right.kind), self.real(right, left.kind)
        if isinstance(left.kind, Items) and isinstance(right.kind, Items):
            if is_a_tuple:
                raise Untranslatable("Compare a list only with a list. It never equals a tuple")
            return self.call(prelude.are_equal, left, right)
        kind = joined(left.kind, right.kind)
        if large_in(kind):
            raise Untranslatable(
                "Compare pieces with 'is', or by their fields. If they never change, as cards do "
                "not, write @dataclass(frozen=True)"
            )
        for leaf in leaves_of(kind):
            _check_equality(leaf)
        pairs = zip(self.converted(left, kind), self.converted(right, kind), strict=True)
        return self.held(BOOL, " and ".join(f"{a} == {b}" for a, b in pairs))

    def _is(self, left: Value, right: Value) -> Value:
        if left.known is None or right.known is None:
            other = right if left.known is None else left
            if isinstance(other.kind, Maybe):
                return self.held(BOOL, f"{other.code} == {NONE}")
            if other.kind == MOVE:
                return self.held(BOOL, f"{other.code} == 0")
            return self.real(known(other.known is None))
        left, right = self.real(left), self.real(right)
        kind = joined(left.kind, right.kind)
        sure = kind.kind if isinstance(kind, Maybe) else kind
        is_member = isinstance(sure, Symbol) and issubclass(sure.cls, Enum)
        if not (kind == BOOL or is_member or isinstance(sure, Piece)):
            raise Untranslatable("Compare them with ==")
        return self.held(BOOL, f"{left.code} == {right.code}")

    def _is_in(self, wanted: Value, items: Value) -> Value:
        if isinstance(span := items.known, range) and span.step == 1 and wanted.kind == INT:
            span = Span(known(span.start), known(span.stop))
        if isinstance(span, Span):
            first, number, stop = map(self.whole, (span.first, wanted, span.stop))
            return self.held(BOOL, f"{first} <= {number} and {number} < {stop}")
        if isinstance(items.known, set | frozenset):
            items = known(sorted(items.known, key=repr))
        if isinstance(items.known, str):
            raise Untranslatable("Look in a tuple, as in ('a', 'b'), in place of text")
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
        if not isinstance(value.kind, Symbol):
            return self.number(value)
        if value.kind.cls is str or any_symbol:
            return self.held(INT, f"m.cells[{value.code}]")
        cls = value.kind.cls
        if is_record(cls) and is_plain_record(cls, "__lt__", "__le__", "__gt__", "__ge__"):
            return self.sortable(self.fields(value))
        raise Untranslatable("Say what to order them by, as in key=lambda card: card.rank")


def _may_overflow(sign: str, left: Value, right: Value) -> bool:
    most = {"+": SMALL_STEP, "-": SMALL_STEP, "*": 1}.get(sign)
    if most is None:
        return sign == "<<"
    return not any(
        each.kind == BOOL or (each.known is not UNKNOWN and abs(each.known) <= most)
        for each in (left, right)
    )


def _check_equality(kind: Kind | None) -> None:
    """Symbols are equal when all their fields are."""
    if isinstance(kind, Maybe):
        _check_equality(kind.kind)
    elif isinstance(kind, Symbol) and is_record(kind.cls):
        if not is_plain_record(kind.cls, "__eq__"):
            raise Untranslatable(
                f"Compare their fields, since {kind.cls.__name__} has its own idea of what is equal"
            )
        for field in fields_of(kind.cls).values():
            _check_equality(field.kind)


def _is_a_list(value: Value) -> bool:
    return isinstance(value.kind, Items) or (value.kind == KNOWN and isinstance(value.known, list))
