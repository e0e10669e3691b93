"""Cells: a game's constants, rules and state as whole numbers, before any game is played."""

from collections.abc import Hashable
from copy import copy
from typing import Any

from sim.own_games.translator.kinds import (
    BOOL,
    FLOAT,
    INT,
    MOVE,
    NONE,
    Group,
    Items,
    Kind,
    Maybe,
    Piece,
    Symbol,
    Untranslatable,
    fields_of,
    in_words,
    is_record,
    size_of,
)
from sim.own_games.translator.runtime import bits_of

LARGEST = 2**63 - 1
LARGEST_CONSTANT = 2**61
"""The sum of two cannot overflow."""


class Cells:
    """They grow as things are given addresses."""

    def __init__(self) -> None:
        self.numbers: list[int] = [0]
        self.symbols: dict[Hashable, tuple[int, Any]] = {}
        """The address of each, and itself. Its first cell is its rank, and its fields follow."""
        self._constants: dict[tuple[int, ...], int] = {}
        self.cuts_lists = False
        """Whether a list that has outgrown its room loses its end, and is not refused."""

    def copied_onto(self, numbers: list[int]) -> "Cells":
        other = copy(self)
        other.numbers, other.symbols = numbers, self.symbols.copy()
        return other

    def take(self, size: int) -> int:
        self.numbers += [0] * size
        return len(self.numbers) - size

    def write(self, address: int, value: Any, kind: Kind) -> None:
        cells = self.encoded(value, kind)
        self.numbers[address : address + len(cells)] = cells

    def constant(self, value: Any, kind: Kind) -> int:
        if (cells := tuple(self.encoded(value, kind))) not in self._constants:
            self._constants[cells] = len(self.numbers)
            self.numbers += cells
        return self._constants[cells]

    def symbol(self, value: Any) -> int:
        """Records are told apart by their fields, since a designer's `repr` may leave some out."""
        cls = type(value)
        fields = self.encoded(value, Piece(cls)) if is_record(cls) else []
        if (key := (cls, *(fields or [value]))) not in self.symbols:
            self.symbols[key] = len(self.numbers), value
            self.numbers += [0, *fields]
        return self.symbols[key][0]

    def rank_symbols(self) -> None:
        words = {at: s if type(s) is str else repr(s) for at, s in self.symbols.values()}
        ranks = {word: rank for rank, word in enumerate(sorted(words.values()))}
        for address, word in words.items():
            self.numbers[address] = ranks[word]

    def encoded(self, value: Any, kind: Kind) -> list[int]:
        if isinstance(kind, Piece) and type(value) is kind.cls:
            fields = fields_of(kind.cls).items()
            return [n for name, f in fields for n in self.encoded(getattr(value, name), f.kind)]
        if isinstance(kind, Items) and _is_like_a_list(value) and self.cuts_lists:
            value = value[: kind.room]
        if isinstance(kind, Items) and _is_like_a_list(value) and len(value) <= kind.room:
            cells = [len(value), kind.room]
            cells += [n for item in value if kind.item for n in self.encoded(item, kind.item)]
            return cells + [0] * (size_of(kind) - len(cells))
        if isinstance(kind, Group) and type(value) is tuple and len(value) == len(kind.parts):
            return [n for pair in zip(value, kind.parts, strict=True) for n in self.encoded(*pair)]
        if isinstance(kind, Symbol) and type(value) is kind.cls:
            return [self.symbol(value)]
        if isinstance(kind, Maybe) and (value is None or kind.kind):
            return self.encoded(value, kind.kind) if value is not None and kind.kind else [NONE]
        if kind == MOVE:  # only a game in play has any
            return [0] * size_of(MOVE)
        if kind == FLOAT and isinstance(value, int | float):
            return [bits_of(float(value))]
        if (kind == INT and isinstance(value, int)) or (kind == BOOL and isinstance(value, bool)):
            if abs(value) > LARGEST_CONSTANT:
                raise Untranslatable("Use a smaller number, such as 10**9")
            return [int(value)]
        raise Untranslatable(f"{value!r:.60} is not {in_words(kind)}. Change it, or its type")


def _is_like_a_list(value: object) -> bool:
    return isinstance(value, list | tuple | range)
