"""The pieces of terrain: our layouts, or those that a designer types."""

import re
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from pathlib import Path

from sim.inputs.errors import InputError
from sim.inputs.files import read_toml
from sim.inputs.text import fold

from .rules.grid import SIZE, square_at
from .rules.state import MAX_PIECES

LAYOUTS = Path(__file__).with_name("terrain.toml")
WOOD, WALL, BUILDING, BUNKER, FLOOR = KINDS = ("wood", "wall", "building", "bunker", "floor")
_NUMBER = "([0-9]{1,3})"
_PIECE = re.compile(f"({'|'.join(KINDS)}) {_NUMBER} {_NUMBER} {_NUMBER} ?[x×] ?{_NUMBER}")


@dataclass(frozen=True)
class Piece:
    kind: str
    x: int
    y: int
    width: int
    depth: int

    def __str__(self) -> str:
        return f"{self.kind} {self.x} {self.y} {self.width}x{self.depth}"

    @property
    def is_built(self) -> bool:
        return self.kind in (BUILDING, BUNKER)

    @property
    def blocks_sight(self) -> bool:
        return self.is_built or self.kind == WOOD

    @property
    def twin(self) -> "Piece":
        return replace(self, x=SIZE + 2 - self.x - self.width, y=SIZE + 2 - self.y - self.depth)

    def squares(self, margin: int = 0) -> set[int]:
        return {
            square_at(x, y)
            for x in range(self.x - margin, self.x + self.width + margin)
            for y in range(self.y - margin, self.y + self.depth + margin)
        }


@cache
def read_terrain(text: str) -> tuple[Piece, ...]:
    """With every twin."""
    layouts = read_toml(LAYOUTS)
    named = layouts.get(fold(text))
    parts = named if isinstance(named, list) else re.split("[+,;]", fold(text))
    typed = [_piece(part.strip(), list(layouts)) for part in parts]
    pieces = tuple(dict.fromkeys(each for piece in typed for each in (piece, piece.twin)))
    if len(pieces) > MAX_PIECES:
        raise InputError(f"terrain has room for {MAX_PIECES} pieces, twins included. Use fewer.")
    _check_floors(pieces)
    _check_gaps([piece for piece in pieces if piece.kind != FLOOR])
    return pieces


def _piece(text: str, layouts: list[str]) -> Piece:
    if not (found := _PIECE.fullmatch(text)):
        raise InputError(
            f"Cannot read '{text}' in terrain. Use {', '.join(layouts)}, or pieces with + between "
            f"them. A piece is one of {', '.join(KINDS)}, then its column, row and size, as in "
            "'wood 3 4 8x7'."
        )
    piece = Piece(found[1], *map(int, found.groups()[1:]))
    if min(piece.x, piece.y, piece.width, piece.depth, piece.twin.x, piece.twin.y) < 1:
        raise InputError(f"terrain: '{piece}' must lie within columns and rows 1 to {SIZE}.")
    return piece


def _check_floors(pieces: tuple[Piece, ...]) -> None:
    buildings = [piece.squares() for piece in pieces if piece.is_built]
    for piece in pieces:
        if piece.kind == FLOOR and not any(piece.squares() <= each for each in buildings):
            raise InputError(f"terrain: '{piece}' must lie within one building or bunker.")


def _check_gaps(pieces: list[Piece]) -> None:
    """Sight would treat two pieces that touch as one."""
    for one, other in combinations(pieces, 2):
        gap = int(one.blocks_sight and other.blocks_sight)
        if one.squares(gap) & other.squares():
            raise InputError(
                f"terrain: '{one}' runs into '{other}'. Leave a square between them, and remember "
                "that each piece has a twin, a half turn away."
            )
