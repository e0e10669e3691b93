"""Running tasks in processes, and stopping them at once. Interpreted games hold the GIL."""

import multiprocessing
import os
import signal
import threading
import time
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from pickle import PicklingError
from typing import Any, TypeVar
from uuid import UUID, uuid4

from joblib import Parallel, delayed
from joblib.externals.loky import ProcessPoolExecutor, get_reusable_executor

from sim.inputs.errors import InputError

T = TypeVar("T")
Submit = Callable[[Callable[[], Any]], Future[Any]]

ORPHAN_CHECK_SECONDS = 0.2


def in_processes(
    tasks: Iterable[Callable[[], T]], workers: int, run: UUID
) -> Generator[T, None, None]:
    """The results, in order.

    Processes are kept for one `run`. An older one could hold a user's module from before an edit.
    """
    start = {"initializer": _start_worker, "initargs": (os.getpid(), run)}
    with _deaf_to_ctrl_c(), _workers_environment():
        parallel = Parallel(workers, "loky", "generator", batch_size=1, max_nbytes=None, **start)
        done = parallel(delayed(task)() for task in tasks)
    try:
        # Not `yield from`, which would close it before the warnings are silenced.
        for result in done:  # noqa: UP028
            yield result
    except PicklingError as error:
        raise InputError(
            "A bot holds something that cannot be sent to a worker process, such as an open file "
            "or a lock. Pass jobs=1, or put the bot in a file and name it as FILE.py:FUNCTION."
        ) from error
    except BrokenExecutor as error:
        raise ChildProcessError(
            "A worker process died: it crashed, ran out of memory or could not load a bot. "
            "Try --jobs 1."
        ) from error
    finally:
        with warnings.catch_warnings():
            # After Ctrl-C, joblib warns of the batches that we mean to abandon.
            warnings.simplefilter("ignore", UserWarning)
            done.close()


@contextmanager
def helper_process(warm_up: Callable[[], None]) -> Iterator[Submit]:
    """One process for other work than games. What it has left undone is abandoned."""
    with _deaf_to_ctrl_c(), _workers_environment():
        helper = ProcessPoolExecutor(1, initializer=_start_worker, initargs=(os.getpid(), uuid4()))
        helper.submit(warm_up)
    # Tasks wait their turn here, where they can be cancelled. loky would take several at once.
    queue = ThreadPoolExecutor(1)
    try:
        yield lambda task: queue.submit(lambda: helper.submit(task).result())
    finally:
        queue.shutdown(wait=False, cancel_futures=True)
        helper.shutdown(kill_workers=True)


def dismiss_workers() -> None:
    """For a process about to end by a signal: loky would warn of what idle workers left behind."""
    if multiprocessing.active_children():
        get_reusable_executor(reuse=True).terminate(kill_workers=True)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Processes started meanwhile inherit it, which covers them until `_start_worker` runs."""
    usual = signal.getsignal(signal.SIGINT)
    if usual is None or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


@contextmanager
def _workers_environment() -> Iterator[None]:
    """For the processes that are started meanwhile."""
    wanted = {
        # After Ctrl-C, a task can be stuck on its way to a dead worker, with the queue's locks.
        # loky's tracker frees them, and need not warn the user of that.
        "PYTHONWARNINGS": f"{os.getenv('PYTHONWARNINGS', '')},ignore:resource_tracker".lstrip(","),
        # Or a file in the working directory would be run in place of a library of the same name.
        "PYTHONSAFEPATH": "1",
    }
    usual = {name: os.environ[name] for name in wanted if name in os.environ}
    os.environ.update(wanted)
    try:
        yield
    finally:
        for name in wanted:
            del os.environ[name]
        os.environ.update(usual)


def _start_worker(parent: int, run: UUID) -> None:
    """joblib replaces its workers when these arguments change, which is all that `run` is for."""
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
