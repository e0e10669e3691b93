"""Hashes of source files, which tell whether compiled code or stored games are out of date."""

import hashlib
import re
import sys
from collections.abc import Callable, Container, Iterable
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

_ENGINE = Path(__file__).parent
_IMPORT = re.compile(r"^(?:from +([\w.]+) +)?import *(\([^)]*\)|.*)", re.MULTILINE)
_COMMENT_OR_JOIN = re.compile(r"#.*|\\\n")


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
    """A digest of the engine, and of the files of a function and of those that it closes over,
    with all of their packages that those files import.

    Those are all that compiling it can read, so an edit to any other file recompiles nothing.
    """
    functions = [function, *(cell.cell_contents for cell in function.__closure__ or ())]
    specs = [each.__globals__["__spec__"] for each in functions]
    ours = {name.partition(".")[0] for name in (__name__, *(spec.name for spec in specs))}
    found, waiting = {}, specs
    while waiting:
        spec = waiting.pop()
        if spec and spec.origin and spec.name not in found:
            found[spec.name] = Path(spec.origin)
            names = (resolve_name(each, spec.parent) for each in _imports(spec.origin))
            modules = (sys.modules.get(each) for each in names if each.partition(".")[0] in ours)
            waiting += [module.__spec__ for module in modules if module]
    engine = ((path.relative_to(_ENGINE).as_posix(), path) for path in _ENGINE.rglob("*.py"))
    return _digest(sorted([*engine, *found.items()]))


@cache
def _imports(file: str) -> list[str]:
    """The names that may be modules. Kernels are imported at a file's top level.

    Parsing the files would add a tenth of a second to every start, and a name too many is harmless.
    """
    code = _COMMENT_OR_JOIN.sub(" ", Path(file).read_text(encoding="utf-8"))
    names: list[str] = []
    for module, imported in _IMPORT.findall(code):
        words = re.findall(r"[\w.]+", imported)
        start = module if module.endswith(".") else f"{module}."
        names += [module, *(start + word for word in words)] if module else words
    return names


def _digest(files: Iterable[tuple[str, Path]]) -> str:
    digest = hashlib.sha256()
    for name, path in files:
        digest.update(name.encode())
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]
