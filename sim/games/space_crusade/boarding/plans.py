"""Floor plans: which area each square belongs to, and where the doors are."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate, product
from pathlib import Path
from typing import Any, NamedTuple

from sim.inputs.files import read_toml

from .rules.chart import ROW, square_at

SMALL, LARGE, DUNGEON = "small", "large", "dungeon"
ROOM, CORRIDOR, DOCK = "room", "corridor", "dock"
SIDE, DOCK_WIDTH = 12, 3
_LEFT, _TOP = 1 + DOCK_WIDTH, 1
"""A border of empty squares keeps every step on the grid."""
_DATA: Mapping[str, Any] = read_toml(Path(__file__).with_name("boards.toml"))


class Area(NamedTuple):
    kind: str
    board: int
    squares: tuple[int, ...]


class Door(NamedTuple):
    """A door between `square` and `square + across`, and in the lane to the right or below."""

    square: int
    across: int

    @property
    def edges(self) -> list[tuple[int, int]]:
        lanes = self.square, self.square + ROW + 1 - self.across
        return [(lane, lane + self.across) for lane in lanes]


@dataclass
class Plan:
    areas: list[Area] = field(default_factory=list)
    """Those of the ship, then its docks by seat. A dungeon's entrance is its only dock."""
    doors: list[Door] = field(default_factory=list)
    entries: list[int] = field(default_factory=list)
    """By board."""

    def join(self, one: Area, other: Area) -> None:
        """With a door in the middle of their longest wall."""
        walls = []
        for (first, second), across in product(((one, other), (other, one)), (1, ROW)):
            along = ROW + 1 - across
            beside = {square for square in first.squares if square + across in second.squares}
            for start in (square for square in beside if square - along not in beside):
                length = next(n for n in range(1, ROW) if start + n * along not in beside)
                walls.append((length, Door(start + (length // 2 - 1) * along, across)))
        self.doors.append(max(walls)[1])


@cache
def plan_of(layout: str) -> Plan:
    return _dungeon() if layout == DUNGEON else _ship(_DATA[layout])


def _ship(names: list[str]) -> Plan:
    plan, corridors = Plan(), []
    for number, name in enumerate(names):
        corridors.append(_add_board(plan, number, _DATA["boards"][name]))
    for number in (names.index(name) for name in _DATA["docks"] if name in names):
        left = _LEFT + 2 * SIDE if number % 2 else _LEFT - DOCK_WIDTH
        top = _corner(number)[1] + SIDE // 2 - 2
        dock = Area(DOCK, number, _rectangle(left, top, DOCK_WIDTH, 4))
        plan.areas.append(dock)
        plan.join(dock, corridors[number])
    return plan


def _corner(board: int) -> tuple[int, int]:
    return _LEFT + board % 2 * SIDE, _TOP + board // 2 * SIDE


def _add_board(plan: Plan, number: int, board: Mapping[str, Any]) -> Area:
    """Returns its corridor."""
    left, top = _corner(number)
    squares: dict[str, list[int]] = {}
    for row, line in enumerate(board["plan"].split()):
        for column, letter in enumerate(line):
            squares.setdefault(letter, []).append(square_at(left + column, top + row))
    areas = {
        letter: Area(CORRIDOR if letter == "." else ROOM, number, tuple(squares[letter]))
        for letter in sorted(squares)
    }
    plan.areas += areas.values()
    for one, other in board["doors"]:
        plan.join(areas[one], areas[other])
    plan.entries.append(square_at(left + board["entry"][0], top + board["entry"][1]))
    return areas["."]


def _dungeon() -> Plan:
    """Every doorway that tiles could make. The game walls up those that they do not."""
    widths, heights = _DATA[DUNGEON]["widths"], _DATA[DUNGEON]["heights"]
    lefts, tops = (list(accumulate(sizes, initial=1)) for sizes in (widths, heights))
    middle = len(widths) // 2, len(heights) // 2
    tiles = {
        (x, y): Area(
            DOCK if (x, y) == middle else ROOM,
            0,
            _rectangle(lefts[x], tops[y], widths[x], heights[y]),
        )
        for y, x in product(range(len(heights)), range(len(widths)))
    }
    plan = Plan(sorted(tiles.values(), key=lambda tile: tile.kind == DOCK))
    for (x, y), tile in tiles.items():
        for neighbour in filter(None, (tiles.get((x + 1, y)), tiles.get((x, y + 1)))):
            plan.join(tile, neighbour)
    return plan


def _rectangle(left: int, top: int, width: int, height: int) -> tuple[int, ...]:
    return tuple(square_at(left + x, top + y) for y in range(height) for x in range(width))
