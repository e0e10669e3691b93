"""The program: a kernel for each function that a game reaches, and for each way it is called."""

import inspect
import linecache
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy, deepcopy
from types import FunctionType
from typing import Any, cast

from sim.own_games.translator.cells import Cells
from sim.own_games.translator.functions import FunctionWriter, Kernel, home_as_argument
from sim.own_games.translator.kinds import (
    KNOWN,
    MOST_ARGUMENTS,
    Field,
    Kind,
    Piece,
    Unsettled,
    Untranslatable,
    joined,
    large_in,
)
from sim.own_games.translator.sharing import Reference, clash
from sim.own_games.translator.sources import definition_of, definitions_in, is_ours, start_of
from sim.own_games.translator.writer import Learnt, Value, Widened

MOST_TRIES = 200


class Program:
    def __init__(
        self,
        cells: Cells,
        game: type,
        shared: Mapping[str, Field],
        settings: Mapping[str, Sequence[Any]],
    ) -> None:
        self.cells, self.game, self.shared = cells, Piece(game), shared
        self.settings = settings
        self.sources: list[str] = []
        functions = (f for cls in game.__mro__ for f in vars(cls).values() if inspect.isfunction(f))
        files = {each.__code__.co_filename for each in functions if not is_ours(each)}
        texts = ("".join(linecache.getlines(file)) for file in files)
        self.methods = [each for text in texts for each in definitions_in(text).values()]
        """All that are defined in the files of the game's classes."""
        self.moves: list[tuple[FunctionType, tuple[Kind, ...]]] = []
        """Each method that is a move, with the kinds of its arguments. Its number is from 1."""
        self.moved: set[Reference] = set()
        """The pieces that moves are given."""
        self._kernels: dict[Hashable, Kernel | Untranslatable] = {}
        self._constants: list[Value] = []

    def kernel(
        self, function: FunctionType, arguments: Mapping[str, Value], *, offers: bool = False
    ) -> Kernel:
        """One that `offers` puts what it yields or returns straight into the list of moves."""
        key = function, offers, *map(_as_key, arguments.values())
        if key not in self._kernels:
            self._constants += arguments.values()  # so that no other takes the id of one
            advice = f"Use a loop, so that {function.__name__} need not call itself"
            self._kernels[key] = Untranslatable(advice)
            name = f"{function.__name__.strip('_<>')}_{len(self._kernels)}"
            try:
                self._kernels[key] = self._written(name, function, arguments, offers)
            except Untranslatable as error:
                self._kernels[key] = error
        if isinstance(kernel := self._kernels[key], Untranslatable):
            raise copy(kernel)
        return kernel

    def _written(
        self, name: str, function: FunctionType, arguments: Mapping[str, Value], offers: bool
    ) -> Kernel:
        """Again and again, until a try shows nothing new."""
        learnt, definition = Learnt(), definition_of(function)
        for _ in range(MOST_TRIES):
            before, writer = deepcopy(learnt), FunctionWriter(self, learnt, function, offers)
            with suppress(Widened):
                kernel = writer.write(name, definition, arguments)
                if learnt != before:
                    continue
                if writer.refusals:
                    raise min(writer.refusals, key=lambda each: isinstance(each, Unsettled))
                self.sources.append("\n".join(writer.lines))
                return kernel
        raise writer.placed(Untranslatable("Give each name here one kind of value"))

    def number_of(self, function: FunctionType, kinds: tuple[Kind, ...]) -> int:
        """A move has one number, even if an argument can be None in one place and not another."""
        for place, (other, before) in enumerate(self.moves):
            if other is function and len(before) == len(kinds):
                with suppress(Untranslatable):
                    self.moves[place] = function, tuple(map(_as_one_argument, before, kinds))
                    return place + 1
        self.moves.append((function, kinds))
        return len(self.moves)

    def write_moves(self) -> None:
        """The kernel that makes any move. It comes last, when all of them are known."""
        moves = None
        while moves != self.moves:
            moves, writer = list(self.moves), FunctionWriter(self, Learnt(), None)
            codes = [f"a{number}" for number in range(MOST_ARGUMENTS)]
            writer.lines.append(f"def do_move(m, game, move, {', '.join(codes)}):")
            for number, (function, kinds) in enumerate(moves, 1):
                with writer.block(f"if move == {number}"):
                    self._write_move(writer, function, kinds, iter(codes))
        writer.emit("return")
        self.sources.append("\n".join(writer.lines))

    def _write_move(
        self,
        writer: FunctionWriter,
        function: FunctionType,
        kinds: Sequence[Kind],
        codes: Iterator[str],
    ) -> None:
        arguments = [writer.unpacked_argument(kind, codes) for kind in kinds]
        try:
            writer.call(function, Value(self.game, ("game",)), *arguments)
            if clash(self.moved, writer.replaced, set()):
                raise Untranslatable(
                    "This move replaces pieces that moves are given. Give moves a piece's place "
                    "in its list, in place of the piece"
                )
        except Untranslatable as error:
            error.place = error.place or start_of(function)
            raise


def _as_one_argument(one: Kind, other: Kind) -> Kind:
    if one != other and large_in(one) + large_in(other):
        raise Untranslatable("A piece is not given as None is")
    return joined(one, other)


def _as_key(value: Value) -> Hashable:
    if value.kind == KNOWN:
        return _identity(value.known)
    return value.kind, home_as_argument(value)


def _identity(thing: object) -> Hashable:
    if type(thing) in (tuple, list):
        return type(thing), *map(_identity, cast(Sequence[object], thing))
    return repr(thing) if type(thing) in (int, float, str, range) else id(thing)
