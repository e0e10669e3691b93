"""Shelves: folders in the user's cache, whose files save work and never change a figure.

So trouble with one is no error: a file that cannot be read or written is as if it were not there.
"""

import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path


def cache_folder(name: str) -> Path:
    return user_cache_path("blipsim", appauthor=False) / name


def digest(*parts: str | bytes) -> str:
    whole = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="backslashreplace") if isinstance(part, str) else part
        whole.update(f"{len(data)} ".encode())
        whole.update(data)
    return whole.hexdigest()[:32]


@dataclass(frozen=True)
class Shelf:
    """Each file begins with a seal, which shows that it is whole and is in its own place."""

    folder: Path

    def names(self) -> list[str]:
        with suppress(OSError):
            return sorted(path.name for path in self.folder.iterdir() if path.suffix != ".part")
        return []

    def read(self, name: str) -> bytes | None:
        with suppress(OSError):
            seal, _, content = (self.folder / name).read_bytes().partition(b"\n")
            if seal == self._seal(name, content):
                with suppress(OSError):
                    os.utime(self.folder / name)
                return content
        return None

    def write(self, name: str, content: bytes) -> None:
        """Whole or not at all, so that runs can share a shelf without a lock."""
        aside = self.folder / f"{uuid4()}.part"
        with suppress(OSError):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                aside.write_bytes(self._seal(name, content) + b"\n" + content)
                aside.replace(self.folder / name)
            finally:
                aside.unlink(missing_ok=True)

    def _seal(self, name: str, content: bytes) -> bytes:
        return digest(self.folder.name, name, content).encode()


def trim(root: Path, most_bytes: int) -> None:
    """Delete the files that were used longest ago, until the rest fit."""
    files = []
    for folder, _, names in os.walk(root):
        for path in (Path(folder, name) for name in names):
            with suppress(OSError):
                files.append((path.stat(), path))
    for stat, path in sorted(files, key=lambda each: -each[0].st_mtime):
        most_bytes -= stat.st_size
        if most_bytes < 0:
            with suppress(OSError):
                path.unlink()
                path.parent.rmdir()  # if it is empty
