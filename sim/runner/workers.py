"""Running tasks on threads or in processes, and stopping them at once."""

import os
import signal
import threading
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from joblib import Parallel

ORPHAN_CHECK_SECONDS = 0.2


@contextmanager
def in_parallel(tasks: Iterator[object], workers: int, processes: bool) -> Iterator[Iterator[Any]]:
    """The results, in order. Interpreted games hold the GIL, so only processes can share them."""
    backend: dict[str, object] = {"backend": "threading"}
    if processes:
        start = {"initializer": _start_worker, "initargs": (os.getpid(),)}
        backend = {"backend": "loky", "max_nbytes": None, **start}
    done = Parallel(workers, batch_size=1, return_as="generator", **backend)(tasks)
    try:
        yield done
    finally:
        with warnings.catch_warnings():
            # After Ctrl-C, joblib warns of the batches that we mean to abandon.
            warnings.simplefilter("ignore", UserWarning)
            done.close()


def _start_worker(parent: int) -> None:
    # A terminal sends Ctrl-C to the workers too, and each would print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    """A parent that ends by a signal cannot dismiss its workers, who would hold its pipes open."""
    # On Windows a launcher can stand between the two, and an orphan keeps its parent's number.
    while os.name == "posix":
        if os.getppid() != parent:
            os._exit(1)
        time.sleep(ORPHAN_CHECK_SECONDS)
