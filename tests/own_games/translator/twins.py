"""A game played twice, as Python and as its translation, which needs no Numba to run."""

import dataclasses
import linecache
import sys
from itertools import count
from textwrap import dedent, indent
from types import ModuleType, SimpleNamespace
from unittest.mock import patch

import numpy as np

from sim.engine.kernels import numba_options, register_kernels
from sim.own_games import referee, worlds
from sim.own_games.engine import Engine
from sim.own_games.translator import kinds
from sim.own_games.translator.runtime import fraction_of

TOP = """
import math
import random
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import NamedTuple

from sim import kit

SUITS, RANKS = ("clubs", "hearts"), range(1, 4)
COSTS = {"wood": 1, "ore": 3}
SAFE = {2, 4}
STEPS = ((0, 1), (1, 0), (-1, 0))
GRID = [[1, 2], [3, 4]]

class Colour(Enum):
    RED = "r"
    BLUE = "b"

class Size(IntEnum):
    SMALL = 1
    BIG = 2

class Tile(NamedTuple):
    left: int
    right: int

@dataclass(frozen=True)
class Card:
    suit: str
    rank: int

    def __repr__(self):
        return self.suit

    @property
    def worth(self):
        return self.rank * 2

@dataclass
class Pawn:
    at: int = 0
    bag: list[int] = field(default_factory=list)

    def step(self, by=1):
        self.at += by

def double(number, times=2):
    return number * times
"""
STATE = """
n = 3
x = 0.5
flag = False
word = "wood"
square = (1, 2)
maybe: int | None = None
colour = Colour.RED
a = [3, 1, 2]
b = [7, 8]
board = [[0, 1, 2], [3, 4, 5]]
cards: list[Card] = []
tiles = [Tile(2, 1), Tile(1, 5), Tile(1, 2)]
pawns = kit.shown([Pawn(1), Pawn(5), Pawn(3)], room=5)
out: list[float] = kit.shown([], room=200)

def see(self, number):
    self.out.append(number)

def take(self):
    self.n += 1
    return self.a.pop()

def refill(self):
    self.a = [9, 9]
    return 1

def moves(self):
    yield self.act
"""
_numbers = count()


def class_of(body, top=TOP):
    """The game whose class has that body, as if it were in a file."""
    source = f"{top}\nclass Trial(kit.Game):\n{indent(dedent(body), '    ')}\n"
    module = ModuleType(name := f"trial_{next(_numbers)}")
    file = f"/designer/{name}.py"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    sys.modules[name] = module
    exec(compile(source, file, "exec"), vars(module))
    return module.Trial


def act(game):
    game.act()


def engine_for(lines):
    """Of a game whose method `act` has those lines. More methods may follow, after ---."""
    own, _, more = dedent(lines).partition("---")
    cls = class_of(f"{STATE}\n{more}\ndef act(self):\n{indent(own, '    ')}")
    with patch.object(worlds, "to_translate", [act]):
        return Engine(cls)


class Cells(list):
    """Which hold no more than compiled ones would."""

    def __setitem__(self, place, number):
        assert place >= 0
        assert type(number) is int
        assert abs(number) < 2**63
        super().__setitem__(place, number)


class Twins:
    def __init__(self, engine):
        assert engine.why_interpreted == ""
        options = {name: each.default for name, each in engine.blueprint.options.items()}
        self.game = engine.blank(engine.class_under(options, ()))
        self._fields = kinds.fields_of(type(self.game).__base__)
        image = engine.translation.image(self.game)
        self._symbols = dict(image.cells.symbols.values())
        self._cells = Cells(image.cells.numbers)
        self._module = engine.translation.module
        rules = SimpleNamespace(cells=self._cells)
        self._state = SimpleNamespace(table=SimpleNamespace(rules=rules), worlds=[self.game])
        self._module.copy_world(self._state, worlds.REAL, worlds.BLANK)

    def translated(self, name, *numbers):
        return getattr(self._module, name)(self._state, worlds.REAL, *numbers)

    def compiled(self, name):
        from numba import njit

        rules = [("cells", np.int64, len(self._cells))]
        state = np.zeros(1, [("table", [("rules", rules)])])[0]
        (cells := state["table"]["rules"]["cells"])[:] = self._cells
        register_kernels(entry := getattr(self._module, name))
        njit(**numba_options("EntryCompiler"))(entry)(state, worlds.REAL)
        self._cells = cells.tolist()

    def both(self, name, *numbers):
        """Call that function of the referee's on each, and see that they are still alike."""
        result = getattr(referee, name)(self._state, worlds.REAL, *numbers)
        assert self.translated(name, *numbers) == result or result is None
        self.check()
        return result

    def check(self):
        first = self.translated("cells_of")
        for name, (offset, kind) in self._fields.items():
            if name not in ("_moves", "_chosen"):
                assert (name, self._read(first + offset, kind)) == (name, getattr(self.game, name))

    def _read(self, at, kind):
        cell = self._cells[at]
        match kind:
            case kinds.Items(item):
                return [self._read(at + kinds.HEAD + n * kind.stride, item) for n in range(cell)]
            case kinds.Piece(cls):
                fields = kinds.fields_of(cls)
                names = (each.name for each in dataclasses.fields(cls))
                return cls(*(self._read(at + fields[n].offset, fields[n].kind) for n in names))
            case kinds.Group(parts):
                return tuple(self._read(at + n, part) for n, part in enumerate(parts))
            case kinds.Maybe(inner):
                return None if cell == kinds.NONE else self._read(at, inner)
            case kinds.Symbol():
                return self._symbols[cell]
        return fraction_of(cell) if kind == kinds.FLOAT else cell


def check_alike(lines):
    twins = Twins(engine_for(lines))
    twins.game.act()
    twins.translated("act")
    twins.check()
