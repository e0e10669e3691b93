"""The finished batches of an unfinished run, kept so that the same command can go on from them.

They are pickles, so they stay in the user's own cache, and never in a folder that gets passed
round. A batch is the same whoever plays it, so two runs at once can share them without a lock.
"""

import pickle
import shutil
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from sim.runner.shelves import Shelf, cache_folder, digest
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
    """A file for each."""

    def __init__(self, asked: Callable[[], str]) -> None:
        """By the first game, `asked` must give all of the input that can change a figure."""
        self._asked = asked

    @cached_property
    def _shelf(self) -> Shelf:
        _clear_abandoned()
        return Shelf(unfinished_runs() / digest(software(), self._asked()))

    def recall(self, name: str) -> Any:
        packed = self._shelf.read(digest(name))
        return packed and pickle.loads(zlib.decompress(packed))

    def keep(self, name: str, batch: object) -> None:
        packed = zlib.compress(pickle.dumps(batch, pickle.HIGHEST_PROTOCOL), level=1)
        self._shelf.write(digest(name), packed)

    def forget(self) -> None:
        shutil.rmtree(self._shelf.folder, ignore_errors=True)


def unfinished_runs() -> Path:
    return cache_folder("unfinished")


def _clear_abandoned() -> None:
    with suppress(OSError):
        for run in unfinished_runs().iterdir():
            if time.time() - run.stat().st_mtime > KEPT_DAYS * 24 * 3600:
                shutil.rmtree(run, ignore_errors=True)
