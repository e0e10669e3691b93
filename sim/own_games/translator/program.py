"""The program: a kernel for each function that a game reaches, and for each way it is called."""

import ast
import builtins
import inspect
import linecache
import sysconfig
from collections.abc import Hashable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any

from sim.kit.own_game import Move
from sim.own_games.translator.cells import Cells
from sim.own_games.translator.expressions import Method
from sim.own_games.translator.kinds import (
    BOOL,
    FLOAT,
    KNOWN,
    MOST_ARGUMENTS,
    MOVE,
    NOTHING,
    Field,
    Kind,
    Piece,
    Settled,
    Untranslatable,
    is_large,
    leaves_of,
    width_of,
)
from sim.own_games.translator.statements import RESULT, Statements
from sim.own_games.translator.writer import Home, Learnt, Value, Widened, known

MOST_TRIES = 200
_OURS = Path(__file__).parents[2]
_LIBRARY = Path(sysconfig.get_path("stdlib"))
_FOR_CHANCE = "Use self.die, self.shuffle or self.any_of, so that a seed gives the same games"


@dataclass(frozen=True)
class Kernel:
    name: str
    result: Kind
    home: Home
    owner: str
    replaced: frozenset[str]


class Program:
    def __init__(self, cells: Cells, game: type, shared: Mapping[str, Field]) -> None:
        self.cells, self.game, self.shared = cells, Piece(game), shared
        self.sources: list[str] = []
        self.moves: list[tuple[FunctionType, tuple[Kind, ...]]] = []
        """Each method that is a move, with the kinds of its arguments. Its number is from 1."""
        self._kernels: dict[Hashable, Kernel | None] = {}

    def kernel(self, function: FunctionType, arguments: Mapping[str, Value]) -> Kernel:
        key = function, *map(_as_key, arguments.values())
        if key not in self._kernels:
            self._kernels[key] = None
            name = f"{function.__name__.strip('_<>')}_{len(self._kernels)}"
            self._kernels[key] = self._written(name, function, arguments)
        if (kernel := self._kernels[key]) is None:
            raise Untranslatable(f"Use a loop, so that {function.__name__} need not call itself")
        return kernel

    def _written(self, name: str, function: FunctionType, arguments: Mapping[str, Value]) -> Kernel:
        """Again and again, until a try shows nothing new."""
        learnt, definition = Learnt(), _definition(function)
        for _ in range(MOST_TRIES):
            before, writer = deepcopy(learnt), FunctionWriter(self, learnt, function)
            try:
                kernel = writer.write(name, definition, arguments)
            except Widened:
                continue
            except Untranslatable as error:
                if not _is_ours(function):
                    error.place = error.place or writer.place
                raise
            if learnt == before:
                self.sources.append("\n".join(writer.lines))
                return kernel
        raise Untranslatable(f"Give each name in {function.__name__} one kind of value")

    def write_moves(self) -> None:
        """The kernel that makes any move. It comes last, when all of them are known."""
        writer = FunctionWriter(self, Learnt(), None)
        game, codes = Value(self.game, ("game",)), [f"a{n}" for n in range(MOST_ARGUMENTS)]
        writer.lines.append(f"def do_move(m, game, move, {', '.join(codes)}):")
        for number, (function, kinds) in enumerate(self.moves, 1):  # which may yet grow
            with writer.block(f"if move == {number}"):
                left = iter(codes)
                arguments = [writer.unpacked_argument(kind, left) for kind in kinds]
                try:
                    writer.call(function, game, *arguments)
                except Untranslatable as error:
                    error.place = error.place or _start_of(function)
                    raise
        writer.emit("return")
        self.sources.append("\n".join(writer.lines))


class FunctionWriter(Statements):
    def __init__(self, program: Program, learnt: Learnt, function: FunctionType | None) -> None:
        super().__init__(program.cells, learnt)
        self._program, self.game, self.shared = program, program.game, program.shared
        self._file = function.__code__.co_filename if function else ""
        self.outer = _outer_names(function) if function else {}
        self.own_names = (
            {*function.__code__.co_varnames, *function.__code__.co_cellvars} if function else set()
        )
        self.bound, self.slots, self.owners, self.are_set = {}, {}, {}, set()
        self._first = known(None)

    @property
    def place(self) -> tuple[str, int]:
        return self._file, getattr(self.node, "lineno", 0)

    def place_of(self, node: ast.AST) -> str:
        return f"{Path(self._file).name}, line {getattr(node, 'lineno', 0)}"

    def write(self, name: str, node: ast.FunctionDef, arguments: Mapping[str, Value]) -> Kernel:
        self.node = node
        self.lines.append(f"def {name}({', '.join(['m', *self._take(node, arguments)])}):")
        self.lines.insert(0, self.lines.pop())
        if self.run(node.body):
            self.give_back(known(None))
        if both := (self.referred_to & self.replaced) - {""}:
            raise Untranslatable(
                f"A name here refers to {min(both)}, which is then replaced. Keep a copy, "
                "list(...), or empty it with .clear()"
            )
        if RESULT not in self.learnt.kinds:  # it never comes back
            self.emit("return 0")
        return Kernel(
            name,
            self.learnt.kinds.get(RESULT, NOTHING),
            self.learnt.homes.get(RESULT, Home.STATE),
            self.owners.get(RESULT, ""),
            frozenset(each for each in self.replaced if each.isidentifier()),
        )

    def _take(self, node: ast.FunctionDef, arguments: Mapping[str, Value]) -> list[str]:
        """Set up the variables, and name the kernel's parameters."""
        for slot in self.learnt.doubtful:
            self.emit(f"has_{slot} = False")
            for number, leaf in enumerate(leaves_of(self.learnt.kinds[slot])):
                self.emit(f"{slot}_{number} = { {FLOAT: '0.0', BOOL: 'False'}.get(leaf, '0') }")  # type: ignore[arg-type]
        stored = {
            n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
        }
        parameters: list[str] = []
        for name, given in arguments.items():
            codes = tuple(f"p_{name}_{number}" for number in range(len(given.codes)))
            home = Home.CONSTANT if given.home == Home.CONSTANT else Home.STATE
            value = Value(given.kind, codes, home=home) if codes else given
            self._first = self._first if parameters else value
            parameters += codes
            if name in stored:
                self.set_variable(name, value)
            else:
                self.bound[name] = value
        return parameters

    def call(self, function: Any, *arguments: Value, **named: Value) -> Value:
        if function is Move:
            return self.real(known(None), MOVE)
        if getattr(function, "is_built_in", False):
            return self._built_in(function.__name__, *arguments)
        given = self._bind(function, arguments, named)
        kernel = self._program.kernel(function, given)
        for owner in kernel.replaced:
            self.write_over(owner)
            if any(value.owner == owner and is_large(value.kind) for value in given.values()):
                self.referred_to.add(owner)
        codes = ", ".join(["m", *(code for value in given.values() for code in value.codes)])
        names = tuple(self.name() for _ in range(width_of(kernel.result)))
        self.emit(f"{', '.join(names)} = {kernel.name}({codes})")
        if kernel.result == NOTHING:
            return known(None)
        owner = kernel.owner or next(
            (v.owner for v in given.values() if is_large(v.kind) and v.owner), ""
        )
        result = Value(kernel.result, names, home=kernel.home, owner=owner)
        if kernel.home == Home.LOCAL and is_large(
            kernel.result
        ):  # the next call will use its place
            return self.copy_of(replace(result, home=Home.NEW))
        return result

    def _bind(
        self, function: Any, arguments: Sequence[Value], named: Mapping[str, Value]
    ) -> dict[str, Value]:
        module = (
            getattr(function, "__module__", None)
            or type(getattr(function, "__self__", 0)).__module__
        )
        if "random" in module:
            raise Untranslatable(_FOR_CHANCE)
        if not isinstance(function, FunctionType) or _is_a_librarys(function):
            name = getattr(function, "__name__", "that")
            raise Untranslatable(
                _INSTEAD_OF.get(name, f"Do without {name}, with a loop if need be")
            )
        signature = inspect.signature(function)
        if any(
            each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
            for each in signature.parameters.values()
        ):
            raise Untranslatable(f"Name each of the parameters of {function.__name__}")
        try:
            given = signature.bind(*arguments, **named).arguments
        except TypeError as error:
            raise Untranslatable(f"Check the call of {function.__name__}: {error}") from None
        values = {
            n: given.get(n) or known(each.default) for n, each in signature.parameters.items()
        }
        return {name: v if _stays_known(v) else self.real(v) for name, v in values.items()}

    def read(self, name: str) -> Value:
        if name == "super":
            raise Untranslatable("Name the class, as in Base.set_up(self), in place of super()")
        return super().read(name)

    def _built_in(self, name: str, first: Value, *others: Value) -> Value:
        if name == "rank":
            return self.sortable(first, any_symbol=True)
        if name == "as_move":
            return Value(MOVE, self.converted(first, MOVE))
        if name == "_do":
            self.emit(f"do_move(m, {first.code}, {', '.join(others[0].codes)})")
        elif name == "_list_moves":
            self.emit(f"m.cells[{self.attribute(first, '_moves').code}] = 0")
            self._offer_all(first, self.call(*self.attribute(first, "moves").known))
        else:
            assert name == "is_same"
            return self.equal(first, others[0])
        return known(None)

    def offer(self, node: ast.Yield | ast.YieldFrom) -> None:
        """A function that yields puts its moves straight into the game's list."""
        if self._first.kind != self.game or node.value is None:
            raise Untranslatable("Return a list, since only the game's moves may be yielded")
        if isinstance(node, ast.YieldFrom):
            self._offer_all(self._first, self.value(node.value))
        elif (move := self.value(node.value)).kind != MOVE:
            raise Untranslatable(
                "Yield only moves, as in self.play, card. Return a list of anything else"
            )
        else:
            self.append(self.attribute(self._first, "_moves"), move)

    def _offer_all(self, game: Value, moves: Value) -> None:
        if moves.known is not None:
            self.extend(self.attribute(game, "_moves"), moves)

    def move(self, method: Method, arguments: Sequence[Value]) -> Value:
        """A piece is given by how far it lies into the game, which is the same in every copy."""
        values = [self.real(each) for each in arguments]
        values = [self.sure(v) if is_large(getattr(v.kind, "kind", None)) else v for v in values]
        leaves = [leaf for value in values for leaf in leaves_of(value.kind)]
        if method.of.kind != self.game or len(leaves) > MOST_ARGUMENTS:
            raise Untranslatable(
                f"Make it a method of the game, with up to {MOST_ARGUMENTS} arguments"
            )
        if any(not _can_be_an_argument(value) for value in values):
            raise Untranslatable(
                "Give a move only whole numbers, text, cards, and pieces of the state"
            )
        if (
            move := (method.function, tuple(each.kind for each in values))
        ) not in self._program.moves:
            self._program.moves.append(move)
        codes = [
            self.hold(f"{code} - {method.of.code if isinstance(value.kind, Piece) else 0}")
            for value in values
            for code in value.codes
        ]
        number = str(self._program.moves.index(move) + 1)
        return Value(MOVE, (number, *codes, *["0"] * (MOST_ARGUMENTS - len(codes))))

    def unpacked_argument(self, kind: Kind, codes: Any) -> Value:
        ways = (
            " != 0" if leaf == BOOL else " + game" if isinstance(leaf, Piece) else ""
            for leaf in leaves_of(kind)
        )
        return Value(kind, tuple(self.hold(next(codes) + way) for way in ways))


_INSTEAD_OF = {
    "print": "Use self.say(...), which goes into the replay",
    "set": "Use sorted(set(...)), whose order is the same in every run",
    "dict": "Use a list in place of a dict",
    "tuple": "Use list(...)",
    "range": "Use list(range(...))",
    "str": "Put text together only inside self.say(...)",
    "round": "Round only to a whole number",
}


def _can_be_an_argument(value: Value) -> bool:
    if isinstance(value.kind, Piece):
        return value.home == Home.STATE
    inner = (getattr(leaf, "kind", leaf) for leaf in leaves_of(value.kind))
    return not any(leaf == FLOAT or is_large(leaf) for leaf in inner)


def _stays_known(value: Value) -> bool:
    """Whether a kernel is written for this very argument."""
    kinds = Settled | FunctionType | list | dict | range | None
    return value.kind == KNOWN and (isinstance(value.known, kinds) or type(value.known) is tuple)


def _as_key(value: Value) -> Hashable:
    return repr(value.known) if value.kind == KNOWN else (value.kind, value.home == Home.CONSTANT)


def _outer_names(function: FunctionType) -> dict[str, Any]:
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    return vars(builtins) | function.__globals__ | {name: c.cell_contents for name, c in cells}


def _start_of(function: FunctionType) -> tuple[str, int]:
    return function.__code__.co_filename, function.__code__.co_firstlineno


def _is_ours(function: FunctionType) -> bool:
    return _OURS in Path(function.__code__.co_filename).parents


def _is_a_librarys(function: FunctionType) -> bool:
    file = Path(function.__code__.co_filename)
    return _LIBRARY in file.parents and "site-packages" not in file.parts


def _definition(function: FunctionType) -> ast.FunctionDef:
    file, line = _start_of(function)
    found = _definitions("".join(linecache.getlines(file))).get((function.__code__.co_name, line))
    if found is None:
        raise Untranslatable(f"Write {function.__name__} with def, in a file")
    return found


@cache
def _definitions(source: str) -> dict[tuple[str, int], ast.FunctionDef]:
    nodes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef))
    return {(n.name, min(each.lineno for each in (n, *n.decorator_list))): n for n in nodes}
