"""Importing a function or a class from a user's Python file, the same in every process."""

import hashlib
import linecache
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial, wraps
from pathlib import Path
from types import ModuleType
from uuid import UUID, uuid4

from sim.inputs.data_files import DataFiles, file_hash
from sim.inputs.errors import InputError, unknown
from sim.inputs.files import read_text
from sim.inputs.user_code import run_user_code

Hashes = tuple[tuple[str, str], ...]

DEFAULT_FUNCTION = "choose"
_ADDRESS = re.compile(r"(.*\.py)(?::([^/\\]*))?", re.IGNORECASE)

_imported: dict[UUID, Callable[..., object]] = {}


@dataclass(frozen=True)
class FileFunction:
    """A function in a user's file, with its source, so an edit in mid-run reaches no worker."""

    path: Path
    name: str
    source: str = field(repr=False)
    helpers: Hashes = ()
    """The name and hash of each file beside it that it imports."""
    data: Hashes = ()
    """The same, of those that it reads as it is imported."""
    base: type | None = None
    """If what is wanted is a subclass of this. `load` then gives a function that returns it."""
    run: UUID = field(default_factory=uuid4, compare=False)
    """A cluster's worker outlives a run, and must not go on with what an earlier one had read."""

    def load(self) -> Callable[..., object]:
        if self.run not in _imported:
            function, helpers, _ = _import(self.path, self.name, self.source, self.base)
            same_data = all(file_hash(self.path.parent / n) == digest for n, digest in self.data)
            if helpers != self.helpers or not same_data:
                raise InputError(
                    f"The files that {self.path.name} imports or reads were edited during the run, "
                    "or differ on a worker's machine. Make them the same, and run it again."
                )
            _imported[self.run] = function
        return _imported[self.run]


def split_address(typed: str, usual: str = DEFAULT_FUNCTION) -> tuple[Path, str] | None:
    """The file and function in `FILE.py:FUNCTION`. A drive's colon stays in the path."""
    found = _ADDRESS.fullmatch(typed)
    return found and (Path(found[1]).expanduser(), (found[2] or "").strip() or usual)


def import_function(path: Path, name: str, base: type | None = None) -> FileFunction:
    """Always afresh: in a notebook, the file may have changed since the last run."""
    source, path = read_text(path), path.absolute()
    function, helpers, data = _import(path, name, source, base)
    found = FileFunction(path, name, source, helpers, tuple(sorted(data.read.items())), base)
    _imported[found.run] = function
    return found


def text_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _hashes(files: list[Path], folder: Path) -> Hashes:
    return tuple(sorted((f.relative_to(folder).as_posix(), text_hash(read_text(f))) for f in files))


def _import(
    path: Path, name: str, source: str, base: type | None
) -> tuple[Callable[..., object], Hashes, DataFiles]:
    # Listed in sys.modules, where dataclasses look, under a name that can hide no other module.
    module = ModuleType(f"_user_{text_hash(str(path))[:12]}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    data = DataFiles(path.parent)
    # Tracebacks and the translator read the very text that ran, though the file may change.
    linecache.checkcache()
    linecache.cache[str(path)] = len(source), None, source.splitlines(keepends=True), str(path)
    with _importing_from(path.parent) as helpers, data.watching():
        run_user_code(
            lambda: exec(compile(source, path, "exec"), vars(module)),
            lambda: f"{path.name} cannot be imported",
        )
    found = partial(_subclass, module, path, name, base) if base else _function(module, path, name)
    return _watched(found, data), _hashes(helpers, path.parent), data


def _watched(function: Callable[..., object], data: DataFiles) -> Callable[..., object]:
    @wraps(function, updated=())
    def call(*arguments: object) -> object:
        with data.watching():
            answer = function(*arguments)
        if edited := data.edited:
            raise InputError(f"{edited[0]} was edited during the run. Run it again.")
        return answer

    return call


def _function(module: ModuleType, path: Path, name: str) -> Callable[..., object]:
    function: object = vars(module).get(name)
    if callable(function):
        return function
    if name in vars(module):
        raise InputError(f"{path.name}: '{name}' is not a function. Define it with def.")
    own = [n for n, v in vars(module).items() if getattr(v, "__module__", "") == module.__name__]
    if not own:
        raise InputError(f"{path.name} defines no function. Add def {name}(view, actions).")
    raise InputError(f"{path.name}: {unknown('function', name, own)}")


def _subclass(module: ModuleType, path: Path, name: str, base: type) -> type:
    """The one of that name; or else the file's only one, leaving aside any that another extends."""
    every = (each for each in vars(module).items() if isinstance(each[1], type))
    found: dict[str, type] = {
        n: cls for n, cls in every if issubclass(cls, base) and cls is not base
    }
    if name and name not in found:
        raise InputError(f"{path.name}: {unknown('game', name, found)}")
    last = {c for c in found.values() if not any(c in o.__mro__[1:] for o in found.values())}
    if not found:
        raise InputError(f"{path.name} defines no game. Add one, as in: class MyGame(kit.Game).")
    if not name and len(last) > 1:
        raise InputError(
            f"{path.name} has several games. Name one, as in {path.name}:{min(found)}."
        )
    return found[name] if name else last.pop()


@contextmanager
def _importing_from(folder: Path) -> Iterator[list[Path]]:
    """Lists the folder's modules that were imported, and forgets them afterwards.

    Two versions of a bot, each beside its own helpers.py, would otherwise share the first.
    """
    helpers: list[Path] = []
    known = set(sys.modules)
    sys.path.append(str(folder))
    # Python would take its bytecode for current after an edit within the second, of the same size.
    usual, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield helpers
    finally:
        sys.dont_write_bytecode = usual
        sys.path.remove(str(folder))
        for name in set(sys.modules) - known:
            top, file = name.partition(".")[0], getattr(sys.modules[name], "__file__", None)
            if top not in known and file and _is_under(Path(file), folder / top):
                helpers.append(Path(file))
                del sys.modules[name]


def _is_under(file: Path, module: Path) -> bool:
    return file.suffix == ".py" and (file.with_suffix("") == module or module in file.parents)
