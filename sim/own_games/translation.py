"""The translation of one game: its kernels, and where everything lies in its cells."""

import hashlib
import inspect
import linecache
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, cast

from sim import kit
from sim.kit.declarations import State
from sim.own_games import referee, worlds
from sim.own_games.blueprint import MOST_UNITS, Blueprint
from sim.own_games.bots.mind import MOST_MOVES
from sim.own_games.facts import Facts
from sim.own_games.translator import kinds, runtime
from sim.own_games.translator.cells import Cells
from sim.own_games.translator.kinds import (
    HEAD,
    INT,
    MOVE,
    Field,
    Items,
    Kind,
    Symbol,
    Untranslatable,
)
from sim.own_games.translator.program import Program
from sim.own_games.translator.writer import Value

FLEET_LIMIT = 24
ROOM_FOR_FACTS = 8000
COPY_WORLD = """def copy_world(game, target, source):
    m, first = game.table.rules, {first} + source * {size}
    used = {moves} + {head} + m.cells[first + {moves}] * {move}
    copy_cells(m, {first} + target * {size}, first, used)"""
CELLS_OF = "def cells_of(game, world):\n    return {first} + world * {size}"
ON_A_WORLD = """def {name}(game, world{numbers}):
    return {kernel}(game.table.rules, {first} + world * {size}{numbers})"""


@dataclass(frozen=True)
class Image:
    """The cells under some rules, before any game."""

    cells: Cells
    facts: Facts
    first_fact: int
    first_move_fact: int


class Translation:
    """Making one raises `Untranslatable` if only Python can play the game."""

    def __init__(self, blueprint: Blueprint, cls: type[kit.Game]) -> None:
        """`cls` is the designer's, with what the referee needs to know of it."""
        assert referee  # whose functions are those to translate
        self._blueprint, self._cls, self._cells = blueprint, cls, Cells()
        try:
            self._translate(cls)
        except Untranslatable:
            raise
        except Exception as error:  # Python can still play it
            raise Untranslatable(f"Write the game more simply ({error})") from error

    def _translate(self, cls: type[kit.Game]) -> None:
        kinds.layouts[cls] = self._fields = kinds.laid_out(self._kinds())
        self._size = kinds.size_of(kinds.Piece(cls))
        self._first = self._cells.take(worlds.WORLDS * self._size)
        self._shared = {n: Field(self._cells.take(kinds.size_of(k)), k) for n, k in self._rules()}
        self._program = Program(self._cells, cls, self._shared, dict(self._settings()))
        entries = [*map(self._entry, worlds.to_translate)]
        self._program.write_moves()
        sizes = {"first": self._first, "size": self._size, "head": HEAD, "move": MOVE.width}
        own = (
            t.format(**sizes, moves=self._fields["_moves"].offset) for t in (COPY_WORLD, CELLS_OF)
        )
        self.source = "\n\n\n".join([*self._program.sources, *entries, *own]) + "\n"
        compile(self.source, "the translation", "exec")  # it may be nested too deeply
        unit = kinds.size_of(kinds.Piece(type(cls.units[0]))) + 2 if cls.units else 0
        self.room = len(self._cells.numbers) + MOST_UNITS * unit + ROOM_FOR_FACTS
        self.version = hashlib.sha256(f"{self.source}{self.room}".encode()).hexdigest()[:16]

    @property
    def first_move(self) -> int:
        """How far into a world its first legal move lies."""
        return self._fields["_moves"].offset + HEAD

    @property
    def state_size(self) -> int:
        return self._fields["_moves"].offset

    @cached_property
    def module(self) -> ModuleType:
        module = ModuleType(f"{__package__}.translation_{self.version}")
        module.__spec__ = ModuleSpec(module.__name__, None)
        vars(module).update({n: v for n, v in vars(runtime).items() if not n.startswith("_")})
        exec(compile(self.source, f"<{module.__name__}>", "exec"), vars(module))
        sys.modules[module.__name__] = module
        return module

    def image(self, blank: kit.Game) -> Image:
        """Of a game that has its rules and has not been set up."""
        cells = self._cells.copied_onto(self._cells.numbers.copy())
        for name, (address, kind) in self._shared.items():
            cells.write(address, getattr(blank, name), kind)
        self._write(cells, blank, worlds.BLANK)
        cells.rank_symbols()
        known = {"score": self._blueprint.state["score"]} | self._blueprint.own_state
        facts = Facts(
            self._program, cells, {n: s for n, s in known.items() if not s.meaning}, blank.players
        )
        first_fact = len(cells.numbers)
        cells.numbers += [cell for own in facts.by_seat for fact in own for cell in fact.entry]
        first_move_fact = len(cells.numbers)
        cells.numbers += [cell for fact in facts.of_moves for cell in fact.entry]
        return Image(cells, facts, first_fact, first_move_fact)

    def write_world(self, image: Image, numbers: list[int], game: kit.Game, world: int) -> int:
        """Into those numbers, for a network that is interpreted. It returns the world's address."""
        cells = image.cells.copied_onto(numbers)
        cells.cuts_lists = True  # it is only for the network to look at
        first = self._write(cells, game, world)
        for place, move in enumerate(game._moves[:MOST_MOVES]):
            start = first + self.first_move + place * MOVE.width
            numbers[start : start + MOVE.width] = self._encoded(cells, move)
        return first

    def _encoded(self, cells: Cells, move: Any) -> list[int]:
        for number, (method, given) in enumerate(self._program.moves, 1):
            try:
                pairs = zip(move[1:], given, strict=True)
                found = [
                    n for a, k in pairs for n in ([0] if kinds.is_large(k) else cells.encoded(a, k))
                ]
            except (Untranslatable, ValueError):
                continue
            if method is move[0]:
                return [number, *found, *[0] * MOVE.width][: MOVE.width]
        return [0] * MOVE.width

    def _write(self, cells: Cells, game: kit.Game, world: int) -> int:
        first = self._first + world * self._size
        for name, (offset, kind) in self._fields.items():
            if name == "_moves":
                cells.numbers[first + offset : first + offset + HEAD] = 0, MOST_MOVES
            else:
                cells.write(first + offset, getattr(game, name), kind)
        return first

    def _entry(self, function: Any) -> str:
        _, *numbers = names = list(inspect.signature(function).parameters)
        values = [Value(self._program.game, ("game",)), *(Value(INT, (n,)) for n in numbers)]
        kernel = self._program.kernel(
            cast(FunctionType, function), dict(zip(names, values, strict=True))
        )
        given = "".join(f", {name}" for name in numbers)
        return ON_A_WORLD.format(
            name=function.__name__,
            kernel=kernel.name,
            numbers=given,
            first=self._first,
            size=self._size,
        )

    def _rules(self) -> Iterator[tuple[str, Kind]]:
        for name, option in self._blueprint.options.items():
            for choice in option.choices:
                self._cells.encoded(choice, kinds.kind_of_value(choice))
            yield name, kinds.kind_of_value(option.default)
        yield "units", Items(self._unit, MOST_UNITS)

    def _settings(self) -> Iterator[tuple[str, Sequence[Any]]]:
        """All that an option can be, where that can be counted."""
        for name, option in self._blueprint.options.items():
            if option.choices:
                yield name, option.choices
            elif type(option.default) is int:
                yield name, range(int(option.low or 0), int(option.high or 0) + 1)

    @property
    def _unit(self) -> Kind:
        return Symbol(type(self._cls.units[0])) if self._cls.units else INT

    def _kinds(self) -> Iterator[tuple[str, Kind]]:
        """The legal moves come last, so that a copy can stop after those that there are."""
        players = self._blueprint.most_players
        for name, state in self._blueprint.state.items():
            if name == "fleet":
                yield name, Items(Items(self._unit, FLEET_LIMIT if self._cls.units else 0), players)
            elif name != "_moves":
                try:
                    kind = _kind_of(state, kinds.hint_of(self._blueprint.cls, name))
                    self._cells.encoded(state.start, kind)
                    _check_guessable(state, kind)
                except Untranslatable as error:
                    error.place = _declaration(self._blueprint.cls, name)
                    raise
                yield name, Items(kind, players) if state.is_per_seat else kind
        yield "_moves", Items(MOVE, MOST_MOVES)


def _kind_of(state: State, hint: Any) -> Kind:
    """Of one seat's, if each has its own. The hint may be of that, or of the list of them all."""
    if hint is None:
        kind = _kind_by_values(state)
    else:
        kind = kinds.kind_of_state(hint)
        if state.is_per_seat and isinstance(kind, Items) and _is_deeper(kind, state.start):
            kind = kind.item or kind
    return _with_room(kind, state.start, state.room)


def _kind_by_values(state: State) -> Kind:
    """It can hold what it starts as, and whatever bots may guess it to be."""
    if state.among and isinstance(state.start, list):
        return kinds.kind_of_list([*state.start, *state.among])
    if state.among:
        return kinds.kind_of_list([state.start, *state.among]).item or INT
    return kinds.kind_of_value(state.start)


def _is_deeper(kind: Kind | None, start: Any) -> bool:
    """Whether the kind has more lists within lists than that shows."""
    if not isinstance(kind, Items):
        return False
    return not isinstance(start, list) or _is_deeper(kind.item, start[0] if start else None)


def _check_guessable(state: State, kind: Kind) -> None:
    """Bots shuffle or replace what they cannot see."""
    item = kind.item if isinstance(kind, Items) else kind
    if state.seen_by == "all" or item is None:
        return
    if isinstance(item, kinds.Piece):
        raise Untranslatable(f"Write @dataclass(frozen=True) for {item.cls.__name__}, to hide it")
    if isinstance(item, Items):
        raise Untranslatable("Hide each of these lists under a name of its own")
    if isinstance(item, kinds.Maybe) and not state.among:
        raise Untranslatable("Use a value such as -1 in place of None, in a list that is hidden")


def _with_room(kind: Kind, start: Any, room: int | None) -> Kind:
    if kind == kinds.NOTHING:
        raise Untranslatable("Say what else it can be, as in winner: int | None = None")
    if not isinstance(kind, Items):
        return kind
    if kind.item is None:
        raise Untranslatable("Say what the list holds, as in cards: list[int] = []")
    if isinstance(start, tuple | range):
        raise Untranslatable(kinds.LIST_FOR_TUPLE)
    start = start if isinstance(start, list) else []
    longest: Any = max(start, key=len, default=[]) if isinstance(kind.item, Items) else None
    item = _with_room(kind.item, longest, room)
    usual = len(start) if start and kinds.is_large(item) else kinds.list_of(item).room
    return Items(item, max(room or usual, len(start)))


def _declaration(cls: type, name: str) -> tuple[str, int] | None:
    """The file and line, found by way of any method of the class."""
    file = next(
        f.__code__.co_filename
        for c in cls.__mro__
        for f in vars(c).values()
        if inspect.isfunction(f)
    )
    for number, line in enumerate(linecache.getlines(file), 1):
        if line[:1].isspace() and line.replace(":", "=").partition("=")[0].strip() == name:
            return file, number
    return None


def advice_for(error: Untranslatable) -> str:
    if error.place is None:
        return f"{error}."
    file, line = error.place
    return f"{Path(file).name}, line {line}: {linecache.getline(file, line).strip()}\n{error}."
