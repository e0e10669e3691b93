"""The files in which Numba keeps one compiled function, and which of them are whole.

Numba checks none of them. One that is cut short stops every run, and a garbled one may run and give
wrong figures. So each whole file has an empty mark beside it, named for its digest.
"""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

_CACHED, _MARK = (".nbi", ".nbc"), ".whole"


@dataclass(frozen=True)
class CacheFiles:
    folder: Path
    function: str
    """As Numba names it, with its module."""
    version: str

    def drop_damaged(self) -> None:
        for file in self._current():
            with suppress(FileNotFoundError):  # another run got there first
                if not _mark(file).exists():
                    file.unlink()

    def mark_whole(self) -> None:
        for file in self._current():
            with suppress(FileNotFoundError):
                _mark(file).touch()

    def drop_stale(self) -> None:
        for file in self.folder.glob(f"{self.function}_*"):
            if file.suffix in (*_CACHED, _MARK) and self.version not in file.name:
                file.unlink(missing_ok=True)

    def _current(self) -> list[Path]:
        files = self.folder.glob(f"{self.function}_{self.version}*")
        return [file for file in files if file.suffix in _CACHED]


def _mark(file: Path) -> Path:
    digest = hashlib.sha256(file.read_bytes()).hexdigest()[:16]
    return file.with_name(f"{file.name}.{digest}{_MARK}")
