"""Worlds: the real game, and the copies of it in which bots imagine what could happen.

Interpreted, a world is an instance of the designer's class. Compiled, it is a run of cells. Kernels
reach either by its number, through the functions that are made here.
"""

import dataclasses
from collections.abc import Callable
from copy import deepcopy
from enum import Enum
from functools import cache, wraps
from types import FunctionType, ModuleType
from typing import Any

from sim.engine.kernels import compiled_by, numba_options, register_kernels
from sim.engine.streams import Stream
from sim.kit.own_game import Move

REAL, IMAGINED, GUESSED, TRIED, BLANK = range(5)
"""A bot plays ahead in the second. It looks one move ahead by copying the third to the fourth."""
WORLDS = 5

to_translate: list[Callable[..., Any]] = []
"""Each takes a game, and then whole numbers."""
translations: dict[str, ModuleType] = {}
"""By the name of the field that marks a game's record of its cells."""
_PLAIN = {int, float, str, bool, type(None), FunctionType}


def by_translation(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compiled, it is the function of the same name in the translation of the game in play."""

    def translated(game: Any, *_: object) -> Any:
        (mark,) = translations.keys() & game.typeof("table").typeof("rules").fields
        register_kernels(found := getattr(translations[mark], function.__name__))
        return found

    def register() -> None:
        from numba.extending import overload

        overload(function, jit_options=numba_options("KernelCompiler"), strict=False)(translated)

    return compiled_by(register)(function)


def on_a_world(function: Callable[..., Any]) -> Callable[..., Any]:
    """In place of a game, the function then takes the driver's state and the number of a world."""
    to_translate.append(function)

    @wraps(function)
    def interpreted(game: Any, world: int, *numbers: int) -> Any:
        return function(game.worlds[world], *numbers)

    del interpreted.__wrapped__  # Numba would take its parameters for these
    return by_translation(interpreted)


@by_translation
def copy_world(game: Any, target: int, source: int) -> None:
    made = object.__new__(type(original := game.worlds[source]))
    made.__dict__ = _copied_fields(original, {id(original): made})
    made._watcher = game.watcher if target == REAL else None
    game.worlds[target] = made


@by_translation
def cells_of(game: Any, world: int) -> int:
    """Where that world begins in the cells, which then hold it."""
    return int(game.write_cells(game.table.rules.cells, game.worlds[world], world))


def copied(value: Any, memo: dict[int, Any]) -> Any:
    """A deep copy, several times as fast as `deepcopy`. Two names for one thing stay so."""
    kind: type = type(value)
    if _never_changes(kind):
        return value
    if id(value) not in memo:
        if kind in (list, tuple, Move):
            memo[id(value)] = kind([v if type(v) in _PLAIN else copied(v, memo) for v in value])
        elif kind is Stream:
            memo[id(value)] = Stream(value.a, value.b, value.c, value.d)
        elif dataclasses.is_dataclass(value) and hasattr(value, "__dict__"):
            made: object = object.__new__(kind)
            memo[id(value)] = made
            made.__dict__ = _copied_fields(value, memo)
        else:
            return deepcopy(value, memo)
    return memo[id(value)]


def _copied_fields(thing: object, memo: dict[int, Any]) -> dict[str, Any]:
    return {n: v if type(v) in _PLAIN else copied(v, memo) for n, v in vars(thing).items()}


@cache
def _never_changes(kind: type) -> bool:
    params = getattr(kind, "__dataclass_params__", None)
    return params.frozen if params else kind in _PLAIN or issubclass(kind, Enum)
