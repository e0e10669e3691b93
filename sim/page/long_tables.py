"""Tables too long to keep in memory. They stay on the disk until their rows are asked for."""

import shutil
import tempfile
from collections import UserDict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol

import pandas as pd

from sim.inputs.errors import InputError
from sim.page.folder import nearest_folder, writing
from sim.page.manifest import WORKING, damaged
from sim.page.table_files import TableWriter, read_table

HEAD_ROWS = 100
"""More than any page shows of such a table."""


class LongTable(Protocol):
    """A table on the disk, of which only the first rows are in memory."""

    head: pd.DataFrame
    rows: int

    def copy_to(self, path: Path) -> dict[str, str]:
        """Returns the types of its columns."""


class Spool:
    """A table that is still being written, to a file that no kill can leave behind."""

    def __init__(self, file: Any, target: Path) -> None:
        self.head, self.rows = pd.DataFrame(), 0
        self._file, self._target = file, target
        self.writer = TableWriter(file, target.suffix[1:])

    def add(self, part: pd.DataFrame) -> None:
        if not self.rows:
            self.head = part.head(HEAD_ROWS).copy()
        self.rows += len(part)
        with writing(self._target):
            self.writer.add(part)

    def copy_to(self, path: Path) -> dict[str, str]:
        self.writer.finish()
        self._file.seek(0)
        with path.open("wb") as target:
            shutil.copyfileobj(self._file, target)
        return self.writer.types


@contextmanager
def spooling(target: Path) -> Iterator[Spool]:
    """On the disk where it is to be saved: the temporary folder may be small, or be memory."""
    with tempfile.TemporaryFile(prefix=WORKING, dir=nearest_folder(target.parents[1])) as file:
        spool = Spool(file, target)
        try:
            yield spool
        finally:
            with suppress(OSError):
                spool.writer.finish()
            # On a full disk this fails too, and would hide the error that names the table.
            with suppress(OSError):
                file.close()


class SavedTable:
    """A long table in a results folder, which a later run may write over."""

    def __init__(self, path: Path, types: Mapping[str, str], rows: int) -> None:
        self.head, self.rows = read_table(path, types, HEAD_ROWS), rows
        self._path, self._types = path.absolute(), dict(types)
        self._stamp = _stamp(path)

    def moved_to(self, path: Path) -> None:
        self._path = path.absolute()

    def read(self) -> pd.DataFrame:
        table = read_table(self._unchanged(), self._types)
        if len(table) != self.rows:
            raise damaged(self._path, f"it has {len(table):,} of its {self.rows:,} rows")
        return table

    def copy_to(self, path: Path) -> dict[str, str]:
        shutil.copyfile(self._unchanged(), path)
        return self._types

    def _unchanged(self) -> Path:
        if not self._path.exists() or _stamp(self._path) != self._stamp:
            raise InputError(
                f"'{self._path}' was changed or moved before this result read its rows. "
                "Load the folder again."
            )
        return self._path


class LazyTables(UserDict[str, Any]):
    """A result's tables, of which a long one is read when it is first asked for."""

    def __getitem__(self, name: str) -> pd.DataFrame:
        if isinstance(table := self.data[name], SavedTable):
            table = self.data[name] = table.read()
        return table  # type: ignore[no-any-return]


def still_on_disk(tables: Mapping[str, pd.DataFrame]) -> dict[str, LongTable]:
    held = tables.data if isinstance(tables, LazyTables) else {}
    return {name: table for name, table in held.items() if not isinstance(table, pd.DataFrame)}


def heads(tables: Mapping[str, pd.DataFrame]) -> dict[str, pd.DataFrame]:
    """The tables, but of those still on the disk only the first rows."""
    long = still_on_disk(tables)
    return {name: long[name].head if name in long else tables[name] for name in tables}


def _stamp(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
