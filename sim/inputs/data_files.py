"""Which files in its own folder a user's code reads, and what they held."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

_watcher: ContextVar["DataFiles | None"] = ContextVar("watcher", default=None)


class DataFiles:
    """A record of the files that Python opens. It misses what a library opens in C."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._first: dict[str, str | None] = {}
        self._latest: dict[str, str | None] = {}
        self._written: set[str] = set()

    @property
    def read(self) -> dict[str, str]:
        """Each with its hash when first read. What the code writes for itself is not its input."""
        return {n: digest for n, digest in self._first.items() if digest and n not in self._written}

    @property
    def edited(self) -> list[str]:
        """Those that held something else when they were read again."""
        return [name for name, digest in self.read.items() if self._latest[name] != digest]

    @contextmanager
    def watching(self) -> Iterator[None]:
        _listen()
        token = _watcher.set(self)
        try:
            yield
        finally:
            _watcher.reset(token)

    def opened(self, file: Path, to_write: bool) -> None:
        if not self._is_data(file):
            return
        name = file.relative_to(self._folder).as_posix()
        if to_write:
            self._written.add(name)
        elif name not in self._written:
            self._latest[name] = file_hash(file)
            self._first.setdefault(name, self._latest[name])

    def _is_data(self, file: Path) -> bool:
        """The folder may also hold installed libraries, and their hidden caches."""
        if not file.is_relative_to(self._folder) or file.suffix in (".py", ".pyc"):
            return False
        is_hidden = any(part.startswith(".") for part in file.relative_to(self._folder).parts)
        return not is_hidden and "site-packages" not in file.parts


def file_hash(file: Path) -> str | None:
    """None if it cannot be read."""
    try:
        status = file.stat()
        return _hash(file, status.st_size, status.st_ctime_ns, status.st_mtime_ns)
    except OSError:
        return None


@lru_cache(maxsize=256)
def _hash(file: Path, *stamp: int) -> str | None:
    if not file.is_file():
        return None
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


@cache
def _listen() -> None:
    """Once only: a hook cannot be removed."""
    sys.addaudithook(_on_event)


def _on_event(event: str, arguments: tuple[Any, ...]) -> None:
    if event != "open" or (watcher := _watcher.get()) is None or isinstance(arguments[0], int):
        return
    name, _, flags = arguments
    file = Path(os.fsdecode(name))
    token = _watcher.set(None)  # hashing opens the file too
    try:
        watcher.opened(file.parent.resolve() / file.name, bool(flags & (os.O_WRONLY | os.O_RDWR)))
    finally:
        _watcher.reset(token)
