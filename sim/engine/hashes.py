"""Hashes of source files, which tell whether compiled code or stored games are out of date."""

import ast
import hashlib
import sys
from collections.abc import Callable, Container, Iterable, Iterator
from functools import cache
from pathlib import Path

_ENGINE = Path(__file__).parent


def source_hash(
    folders: Iterable[Path],
    suffixes: Container[str] = (".py", ".toml"),
    without: Container[str] = (),
) -> str:
    """A digest of every file with such a suffix in the engine and these folders.

    A game's boards are in TOML files, and change its games as much as its code does.
    """
    return _digest(
        (name.as_posix(), path)
        for folder in (_ENGINE, *folders)
        for path in sorted(path for path in folder.rglob("*") if path.suffix in suffixes)
        if (name := path.relative_to(folder)).parts[0] not in without
    )


def imports_hash(function: Callable[..., object]) -> str:
    """A digest of the engine, the function's file, and all of its package that the file imports.

    Those are all that compiling it can read, so an edit to any other file recompiles nothing.
    """
    spec = function.__globals__["__spec__"]
    ours = {__name__.partition(".")[0], spec.name.partition(".")[0]}
    found, waiting = {}, [(spec.name, spec.origin)]
    while waiting:
        name, file = waiting.pop()
        if file and name not in found:
            found[name] = Path(file)
            imported = (each for each in _imports(file) if each.partition(".")[0] in ours)
            waiting += [
                (each, getattr(sys.modules.get(each), "__file__", None)) for each in imported
            ]
    engine = ((path.name, path) for path in _ENGINE.glob("*.py"))
    return _digest(sorted([*engine, *found.items()]))


@cache
def _imports(file: str) -> list[str]:
    """The names that may be modules. Kernels are imported by whole names, at a file's top level."""
    return [name for line in ast.parse(Path(file).read_bytes()).body for name in _names_in(line)]


def _names_in(line: ast.stmt) -> Iterator[str]:
    if isinstance(line, ast.Import):
        yield from (alias.name for alias in line.names)
    elif isinstance(line, ast.ImportFrom) and line.module:
        yield line.module
        yield from (f"{line.module}.{alias.name}" for alias in line.names)


def _digest(files: Iterable[tuple[str, Path]]) -> str:
    digest = hashlib.sha256()
    for name, path in files:
        digest.update(name.encode())
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]
