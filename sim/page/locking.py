"""One run at a time in a folder. The lock leaves no file there, and ends with its process."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits its turn. Where there are no locks, as on some network drives, it goes ahead."""
    with ExitStack() as held:
        with suppress(OSError):
            _lock(folder, held)
        yield


if sys.platform == "win32":
    import hashlib
    import tempfile

    from filelock import FileLock

    def _lock(folder: Path, held: ExitStack) -> None:
        """Windows cannot lock a folder, so a file elsewhere stands for it."""
        name = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:32]
        held.enter_context(FileLock(Path(tempfile.gettempdir(), f"blipsim-{name}.lock")))

else:
    import fcntl

    def _lock(folder: Path, held: ExitStack) -> None:
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        held.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX)
