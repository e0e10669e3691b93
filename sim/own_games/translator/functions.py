"""Functions: one of a designer's, written as a kernel with its calls and its moves."""

import ast
import inspect
import linecache
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from types import FunctionType, NoneType
from typing import TYPE_CHECKING, Any

from sim.kit.own_game import Move
from sim.own_games.translator.expressions import Method
from sim.own_games.translator.kinds import (
    BOOL,
    FLOAT,
    KNOWN,
    MOST_ARGUMENTS,
    MOVE,
    NOTHING,
    Home,
    Items,
    Kind,
    Piece,
    Settled,
    Unsettled,
    Untranslatable,
    is_large,
    large_in,
    leaves_of,
    width_of,
)
from sim.own_games.translator.sharing import (
    ANY,
    GIVEN,
    Owners,
    Reference,
    is_local,
    links_in,
    parts_of,
)
from sim.own_games.translator.sources import (
    definitions_in,
    is_a_librarys,
    is_ours,
    outer_names,
    start_of,
)
from sim.own_games.translator.statements import RESULT, Exits, Statements
from sim.own_games.translator.writer import NO_MOVE, Learnt, Value, known

if TYPE_CHECKING:
    from sim.own_games.translator.program import Program

_FOR_CHANCE = "Use self.die, self.shuffle or self.any_of, so that a seed gives the same games"
_LEAVE_A_MARK = {
    *("die", "dice", "chance", "shuffle", "deal", "pull", "any_of"),
    *("end_turn", "next_round", "win", "end_game", "setattr"),
    *("append", "extend", "insert", "pop", "remove", "clear", "sort", "reverse"),
}
_ZEROS: dict[Kind, str] = {FLOAT: "0.0", BOOL: "False"}


@dataclass(frozen=True)
class Kernel:
    name: str
    result: Kind
    home: Home
    """Of its result. It is NEW if the caller may copy that."""
    owners: Owners
    replaced: frozenset[Reference]
    borrows: bool
    """Whether it links to what it is given, or writes over a part of that."""


class FunctionWriter(Statements):
    def __init__(
        self,
        program: "Program",
        learnt: Learnt,
        function: FunctionType | None,
        offers: bool = False,
    ) -> None:
        super().__init__(program.cells, learnt)
        self._program, self.game, self.shared = program, program.game, program.shared
        self._file = function.__code__.co_filename if function else ""
        self.outer = outer_names(function) if function else {}
        self.own_names = (
            {*function.__code__.co_varnames, *function.__code__.co_cellvars} if function else set()
        )
        self.settings = program.settings
        self.is_ours = function is None or is_ours(function)
        self.bound, self.slots, self.are_set = {}, {}, set()
        self.exits, self.refusals = Exits(), []
        self._first, self._offers = known(None), offers
        self._yields = inspect.isgeneratorfunction(function)
        self._offered: ast.expr | None = None
        """The call whose moves are wanted."""
        self._replaced_by_calls: set[Reference] = set()
        self._last_called: tuple[str, int] | None = None

    def placed(self, error: Exception) -> Untranslatable:
        """Our own code blames its caller, or else the designer's method that it called last."""
        if not isinstance(error, Untranslatable):
            error = Untranslatable(f"Check this line, or write it more simply ({error})")
        here = self._file, getattr(self.node, "lineno", 0)
        error.place = error.place or (self._last_called if self.is_ours else here)
        return error

    def place_of(self, node: ast.AST) -> str:
        return f"{Path(self._file).name}, line {getattr(node, 'lineno', 0)}"

    def write(self, name: str, node: ast.FunctionDef, arguments: Mapping[str, Value]) -> Kernel:
        self.node = node
        parameters: list[str] = []
        with self.attempt(node):
            parameters = self._take(node, arguments)
            if self.run(node.body):
                self.leave(None)
            self._check_links(arguments)
        self.lines.insert(0, f"def {name}({', '.join(['m', *parameters])}):")
        learnt = self.learnt
        if RESULT not in learnt.kinds:  # it never comes back
            self.emit("return 0")
        result, owners = learnt.kinds.get(RESULT, NOTHING), learnt.owners.get(RESULT, frozenset())
        is_new = is_large(result) and RESULT not in learnt.borrowers
        home = Home.NEW if is_new else learnt.homes.get(RESULT, Home.STATE)
        shown = frozenset() if is_new else owners
        replaced = {r for r in self.replaced if not is_local(r.owner) or r.owner in shown}
        borrows = bool(learnt.lent) or any(each.owner == ANY for each in replaced)
        replaced |= self._replaced_by_calls
        return Kernel(name, result, home, shown, frozenset(replaced), borrows)

    def leave(self, node: ast.expr | None) -> None:
        if node and self._offers and not self._yields:
            self._offer_all(node)
        elif node and not self._offers:
            value = self.value(node)
            self.give_back(replace(value, home=Home.NEW) if self.is_own(node) else value)
            return
        elif node:
            raise Untranslatable("Write yield in place of return, or return nothing")
        self.give_back(known(None))

    def _check_links(self, arguments: Mapping[str, Value]) -> None:
        """The next call writes over its local lists, so no link to them may outlast it."""
        learnt = self.learnt
        result = learnt.kinds.get(RESULT, NOTHING)
        kinds = result, *(each.kind for each in arguments.values())
        lasting = [(link.target, link.home) for kind in kinds for link in links_in(kind)]
        if ANY in learnt.owners.get(RESULT, ()):
            lasting.append((result, learnt.homes[RESULT]))
        if any(map(is_local, learnt.lent)) and any(_may_be_local(*each) for each in lasting):
            raise Untranslatable(
                "Return copies of the lists that are made here, as in [list(row) for row in rows]"
            )

    def _take(self, node: ast.FunctionDef, arguments: Mapping[str, Value]) -> list[str]:
        """Set up the variables, and name the kernel's parameters."""
        for slot in sorted(self.learnt.doubtful):
            self.emit(f"has_{slot} = False")
            for number, leaf in enumerate(leaves_of(self.learnt.kinds[slot])):
                self.emit(f"{slot}_{number} = {_ZEROS.get(leaf, '0')}")
        stored = {
            n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
        }
        parameters: list[str] = []
        for name, given in arguments.items():
            codes = tuple(f"p_{name}_{number}" for number in range(len(given.codes)))
            home, owners = home_as_argument(given), frozenset([GIVEN])
            value = Value(given.kind, codes, home=home, owners=owners) if codes else given
            self._first = self._first if parameters else value
            parameters += codes
            if name in stored:
                self.set_variable(name, value)
            else:
                self.bound[name] = value
        return parameters

    def call(self, function: Any, *arguments: Value, **named: Value) -> Value:
        if function is Move:
            return NO_MOVE
        if getattr(function, "is_built_in", False):
            return self._built_in(function.__name__, *arguments)
        is_designers = isinstance(function, FunctionType) and not is_ours(function)
        self._last_called = start_of(function) if is_designers else self._last_called
        offers = is_designers and self.node is self._offered and self.node is not None
        if inspect.isgeneratorfunction(function) and not offers and not is_a_librarys(function):
            raise Untranslatable(
                f"Have {function.__name__} return a list. Only moves may be yielded, and only to "
                "'yield from'"
            )
        return self._run_kernel(function, self._bind(function, arguments, named), offers)

    def _run_kernel(self, function: FunctionType, given: dict[str, Value], offers: bool) -> Value:
        kernel = self._kernel_for(function, given, offers)
        owners = frozenset(owner for value in given.values() for owner in value.owners)
        if kernel.borrows:
            self.learnt.lent |= owners | {ANY}
        with self.using(*given.values()):
            self.lose(set(kernel.replaced))
        self._replaced_by_calls |= kernel.replaced
        codes = ", ".join(["m", *(code for value in given.values() for code in value.codes)])
        names = tuple(self.name() for _ in range(width_of(kernel.result)))
        self.emit(f"{', '.join(names)} = {kernel.name}({codes})")
        if kernel.result == NOTHING:
            return known(None)
        result = Value(kernel.result, names, home=kernel.home, owners=kernel.owners)
        if kernel.home == Home.NEW:  # the next call will use its place
            return self.copy_of(result)
        if kernel.owners & {GIVEN, ANY}:
            return replace(result, owners=kernel.owners - {GIVEN} | owners)
        return result

    def _kernel_for(self, function: FunctionType, given: dict[str, Value], offers: bool) -> Kernel:
        try:
            kernel = self._program.kernel(function, given, offers=offers)
        except Unsettled as error:
            for value in given.values():
                if error.item and value.slot and value.kind == Items(None):
                    self.make_room(value, error.item)
            raise
        return kernel

    def leaves_a_mark(self, node: ast.AST) -> bool:
        """Whether it may change the game. Functions are known by their names alone."""
        if self.is_ours:
            return False
        source = "".join(linecache.getlines(self._file))
        unread, left = {*definitions_in(source).values(), *self._program.methods}, [node]
        while left:
            for each in ast.walk(left.pop()):
                if _changes_things(each):
                    return True
                reached = {function for function in unread if _may_run(each, function)}
                unread -= reached
                left += reached
        return False

    def _bind(
        self, function: Any, arguments: Sequence[Value], named: Mapping[str, Value]
    ) -> dict[str, Value]:
        module = (
            getattr(function, "__module__", None)
            or type(getattr(function, "__self__", 0)).__module__
        )
        if {"random", "_random"} & {*module.split(".")}:
            raise Untranslatable(_FOR_CHANCE)
        if not isinstance(function, FunctionType) or is_a_librarys(function):
            name = getattr(function, "__name__", "that")
            raise Untranslatable(
                _INSTEAD_OF.get(name, f"Do without {name}, with a loop if need be")
            )
        signature = inspect.signature(function, follow_wrapped=False)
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
            moves = self.attribute(first, "moves").known.function
            self._last_called = start_of(moves)
            self._run_kernel(moves, self._bind(moves, [first], {}), offers=True)
        else:
            assert name == "is_same"
            return self.equal(first, others[0])
        return known(None)

    def offer(self, node: ast.Yield | ast.YieldFrom) -> None:
        """A function that yields puts its moves straight into the game's list."""
        if node.value is None:
            raise Untranslatable("Yield a move, as in self.play, card")
        if isinstance(node, ast.YieldFrom):
            self._offer_all(node.value)
        else:
            self._offer_one(self.value(node.value))

    def _offer_one(self, move: Value) -> None:
        if self._first.kind != self.game:
            raise Untranslatable("Make this a method of the game, since it gives moves")
        if move.kind != MOVE:
            raise Untranslatable(
                "A move is a method that is not called, and then its arguments, as in "
                "self.play, card"
            )
        self.append(self.attribute(self._first, "_moves"), move)

    def _offer_all(self, node: ast.expr) -> None:
        match node:
            case ast.List(moves) | ast.Tuple(moves) if not any(
                isinstance(each, ast.Starred) for each in moves
            ):
                for each in moves:
                    self._offer_one(self.value(each))
            case ast.GeneratorExp():
                self.each(node, self._offer_one)
            case _:
                self._offered = node if self._is_a_method_call(node) else None
                if (value := self.value(node)).known is not None:
                    self.for_each(self.as_list(value), self._offer_one)

    def _is_a_method_call(self, node: ast.expr) -> bool:
        match node:
            case ast.Call(ast.Attribute(ast.Name(name), method)) if name in self.bound:
                return self.bound[name].kind == self.game and hasattr(
                    self._program.game.cls, method
                )
        return False

    def move(self, method: Method, arguments: Sequence[Value]) -> Value:
        """A piece is given by how far it lies into the game, which is the same in every copy."""
        values = [self.real(each) for each in arguments]
        values = [self.sure(each) if large_in(each.kind) else each for each in values]
        leaves = [leaf for value in values for leaf in leaves_of(value.kind)]
        if method.of.kind != self.game or len(leaves) > MOST_ARGUMENTS:
            raise Untranslatable(
                f"Make it a method of the game, with up to {MOST_ARGUMENTS} arguments"
            )
        if any(not _can_be_an_argument(value) for value in values):
            raise Untranslatable(
                "Give a move only whole numbers, text, cards, and pieces of the state"
            )
        self._program.moved.update(*(each.references for each in values))
        if any(GIVEN in each.owners for each in values):
            self._program.moved |= {Reference(ANY, each.kind) for each in values}
        codes = [
            self.hold(f"{code} - {method.of.code if isinstance(value.kind, Piece) else 0}")
            for value in values
            for code in value.codes
        ]
        number = str(self._program.number_of(method.function, tuple(v.kind for v in values)))
        return Value(MOVE, (number, *codes, *["0"] * (MOST_ARGUMENTS - len(codes))))

    def unpacked_argument(self, kind: Kind, codes: Iterator[str]) -> Value:
        ways = (
            " != 0" if leaf == BOOL else " + game" if isinstance(leaf, Piece) else ""
            for leaf in leaves_of(kind)
        )
        value = Value(kind, tuple(self.hold(next(codes) + way) for way in ways))
        return known(None) if kind == NOTHING else value


_INSTEAD_OF = {
    "print": "Use self.say(...), which goes into the replay",
    "set": "Use sorted(set(...)), whose order is the same in every run",
    "dict": "Use a list in place of a dict",
    "tuple": "Use list(...)",
    "range": "Use list(range(...))",
    "str": "Put text together only inside self.say(...)",
    "enumerate": "Use list(enumerate(...))",
    "zip": "Use list(zip(...))",
    "reversed": "Use list(reversed(...))",
    "map": "Use a comprehension, as in [f(card) for card in cards]",
    "filter": "Use a comprehension, as in [card for card in cards if f(card)]",
    "Counter": "Use cards.count(card)",
    "isinstance": "Give them one class, with a field that says which sort each is",
    "round": "Round only to a whole number",
}


def _may_be_local(kind: Kind, home: Home) -> bool:
    """The home of a list is forgotten once it is an argument."""
    return home > Home.STATE or any(isinstance(each, Items) for each in large_in(kind))


def _can_be_an_argument(value: Value) -> bool:
    if isinstance(value.kind, Piece):
        return value.home == Home.STATE
    return FLOAT not in leaves_of(value.kind) and not large_in(value.kind)


def _may_run(node: ast.AST, function: ast.FunctionDef) -> bool:
    match node:
        case ast.Call(ast.Attribute(attr=name) | ast.Name(name)):
            return name == function.name
        case ast.Attribute(attr=name):
            return name == function.name and bool(function.decorator_list)  # a property, say
    return False


def _changes_things(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Attribute(attr=name) | ast.Name(name)):
            return name in _LEAVE_A_MARK
        case ast.Attribute(ctx=context) | ast.Subscript(ctx=context):
            return not isinstance(context, ast.Load)
    return isinstance(node, ast.NamedExpr)


def _stays_known(value: Value) -> bool:
    """Whether a kernel is written for this very argument."""
    kinds = Settled, FunctionType, NoneType, list, dict, set, frozenset, range
    return value.kind == KNOWN and (isinstance(value.known, kinds) or type(value.known) is tuple)


def home_as_argument(value: Value) -> Home:
    """Only of pieces does it matter whether they are local, since a move cannot be given those."""
    parts = (part for each in large_in(value.kind) for part in parts_of(each))
    if value.home == Home.CONSTANT or any(isinstance(part, Piece) for part in parts):
        return value.lasting_home
    return Home.STATE
