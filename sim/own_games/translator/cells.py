"""Cells: a game's constants, rules and state as whole numbers, before any game is played."""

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


class Cells:
    """They grow as things are given addresses."""

    def __init__(self) -> None:
        self.numbers: list[int] = [0]
        self.symbols: dict[tuple[type, str], tuple[int, Any]] = {}
        """The address of each, and itself. Its first cell is its rank, and its fields follow."""
        self._constants: dict[tuple[Kind, str], int] = {}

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
        if (key := (kind, repr(value))) not in self._constants:
            self._constants[key] = self.take(size_of(kind))
            self.write(self._constants[key], value, kind)
        return self._constants[key]

    def symbol(self, value: Any) -> int:
        cls = type(value)
        if (key := (cls, value if cls is str else repr(value))) not in self.symbols:
            fields = self.encoded(value, Piece(cls)) if is_record(cls) else []
            self.symbols[key] = len(self.numbers), value
            self.numbers += [0, *fields]
        return self.symbols[key][0]

    def rank_symbols(self) -> None:
        for rank, key in enumerate(sorted(self.symbols, key=lambda key: key[1])):
            self.numbers[self.symbols[key][0]] = rank

    def encoded(self, value: Any, kind: Kind) -> list[int]:
        if isinstance(kind, Piece) and isinstance(value, kind.cls):
            fields = fields_of(kind.cls).items()
            return [n for name, f in fields for n in self.encoded(getattr(value, name), f.kind)]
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
        if isinstance(value, {INT: int, BOOL: bool}.get(kind, ())) and abs(value) <= LARGEST:  # type: ignore[arg-type]
            return [int(value)]
        raise Untranslatable(f"{value!r:.60} is not {in_words(kind)}. Change it, or its type")


def _is_like_a_list(value: object) -> bool:
    return isinstance(value, list | tuple | range)
