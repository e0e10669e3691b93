"""Sources: where a function was written, whose it is, and its code as a tree."""

import ast
import builtins
import linecache
import sysconfig
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any

from sim.own_games.translator.kinds import Untranslatable

_OURS = Path(__file__).parents[2]
_LIBRARY = Path(sysconfig.get_path("stdlib"))


def outer_names(function: FunctionType) -> dict[str, Any]:
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    return vars(builtins) | function.__globals__ | {name: c.cell_contents for name, c in cells}


def start_of(function: FunctionType) -> tuple[str, int]:
    return function.__code__.co_filename, function.__code__.co_firstlineno


def is_ours(function: FunctionType) -> bool:
    return _OURS in Path(function.__code__.co_filename).parents


def is_a_librarys(function: FunctionType) -> bool:
    file = Path(function.__code__.co_filename)
    return _LIBRARY in file.parents and "site-packages" not in file.parts


def definition_of(function: FunctionType) -> ast.FunctionDef:
    file, line = start_of(function)
    found = definitions_in("".join(linecache.getlines(file))).get((function.__code__.co_name, line))
    if found is None:
        raise Untranslatable(f"Write {function.__name__} with def, in a file")
    return found


@cache
def definitions_in(source: str) -> dict[tuple[str, int], ast.FunctionDef]:
    nodes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef))
    return {(n.name, (n.decorator_list[0] if n.decorator_list else n).lineno): n for n in nodes}
