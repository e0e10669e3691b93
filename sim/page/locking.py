"""The lock that keeps a folder to one run at a time. It adds no file, and ends with its process."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import lock_descriptor, unlock_descriptor


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits its turn. Where there are no locks, as on some network drives, it goes ahead."""
    with ExitStack() as held:
        with suppress(OSError):
            descriptor = _open(folder)
            held.callback(os.close, descriptor)
            lock_descriptor(descriptor)
            held.callback(unlock_descriptor, descriptor)
        yield


def _open(folder: Path) -> int:
    """The folder itself, which every user and every path to it share. Windows cannot open one."""
    if sys.platform != "win32":
        return os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    name = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:32]
    return os.open(Path(tempfile.gettempdir(), f"blipsim-{name}.lock"), os.O_RDWR | os.O_CREAT)
