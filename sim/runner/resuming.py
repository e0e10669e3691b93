"""The finished batches of an unfinished run, kept so that the same command can go on from them.

They are pickles, so they stay in the user's own cache, and never in a folder that gets passed
round. A batch is the same whoever plays it, so two runs at once can share them without a lock.
"""

import hashlib
import pickle
import shutil
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any
from uuid import uuid4

from platformdirs import user_cache_path

from sim.runner.version import software

KEPT_DAYS = 14
"""After this long untouched, a run counts as abandoned."""


class NoCheckpoints:
    """Keeps nothing."""

    def recall(self, name: str) -> Any:
        """What was kept under that name, or None."""

    def keep(self, name: str, batch: object) -> None:
        pass

    def forget(self) -> None:
        """The run is over, and its results are safe."""


class Checkpoints(NoCheckpoints):
    """A file for each. Trouble with one only means that its games are played again."""

    def __init__(self, asked: Callable[[], str]) -> None:
        """By the first game, `asked` must give all of the input that can change a figure."""
        self._asked = asked

    @cached_property
    def _folder(self) -> Path:
        _clear_abandoned()
        return unfinished_runs() / _digest(f"{software()} {self._asked()}")

    def recall(self, name: str) -> Any:
        with suppress(OSError):
            seal, _, packed = (self._folder / _digest(name)).read_bytes().partition(b"\n")
            if seal == self._seal(name, packed):
                return pickle.loads(zlib.decompress(packed))
        return None

    def keep(self, name: str, batch: object) -> None:
        packed = zlib.compress(pickle.dumps(batch, pickle.HIGHEST_PROTOCOL), level=1)
        aside = self._folder / f"{uuid4()}.part"
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                aside.write_bytes(self._seal(name, packed) + b"\n" + packed)
                aside.replace(self._folder / _digest(name))
            finally:
                aside.unlink(missing_ok=True)

    def forget(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _seal(self, name: str, packed: bytes) -> bytes:
        """Shows that a file is whole, and is this batch of this run."""
        place = f"{self._folder.name}/{_digest(name)}".encode()
        return hashlib.sha256(place + packed).hexdigest().encode()


def unfinished_runs() -> Path:
    return user_cache_path("blipsim", appauthor=False) / "unfinished"


def _clear_abandoned() -> None:
    with suppress(OSError):
        for run in unfinished_runs().iterdir():
            if time.time() - run.stat().st_mtime > KEPT_DAYS * 24 * 3600:
                shutil.rmtree(run, ignore_errors=True)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:32]
