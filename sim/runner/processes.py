"""Worker processes, which can be stopped at once. Interpreted games hold the GIL."""

import gc
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from pickle import PicklingError
from typing import Any
from uuid import UUID

from joblib import ParallelBackendBase, cpu_count
from joblib.externals.loky import ProcessPoolExecutor

from sim.inputs.errors import InputError
from sim.runner.workers import AHEAD, Submit, Workers

ORPHAN_CHECK_SECONDS = 0.2
IDLE_SECONDS = 300

_idle: dict[tuple[UUID, int], Any] = {}
"""The executor that was used last, by its runner and its size."""


@contextmanager
def processes(size: int, runner: UUID) -> Iterator[Workers]:
    """They are kept for one runner. An older one could hold a user's module from before an edit."""
    size = max([size, *(kept for owner, kept in list(_idle) if owner == runner)])
    executor = _idle.pop((runner, size), None)
    if executor is None:
        dismiss_workers(kill=False)
        executor = _executor(size, timeout=IDLE_SECONDS, env=_thread_limits(size))
    try:
        _start(executor, os.getpid)
        yield Workers(executor.submit, lambda: AHEAD * size)
    except BaseException as error:
        _kill(executor)
        if isinstance(error, PicklingError):
            raise InputError(
                "A bot holds something that cannot be sent to a worker process, such as an open "
                "file or a lock. Pass jobs=1, or put the bot in a file and name it as "
                "FILE.py:FUNCTION."
            ) from error
        if isinstance(error, BrokenExecutor):
            raise ChildProcessError(
                "A worker process died: it crashed, ran out of memory or could not load a bot. "
                "Try --jobs 1."
            ) from error
        raise
    _idle[runner, size] = executor


@contextmanager
def helper_process(warm_up: Callable[[], None]) -> Iterator[Submit]:
    """One process for other work than games. What it has left undone is abandoned."""
    helper = _executor(1)
    _start(helper, warm_up)
    # Tasks wait their turn here, where they can be cancelled. loky would take several at once.
    queue = ThreadPoolExecutor(1)
    try:
        yield lambda task: queue.submit(lambda: helper.submit(task).result())
    finally:
        queue.shutdown(wait=False, cancel_futures=True)
        _kill(helper)


def dismiss_workers(kill: bool = True) -> None:
    """End the idle ones. If a signal ended this process first, loky would warn of their locks."""
    for key in list(_idle):
        if executor := _idle.pop(key, None):  # another thread may have taken it
            executor.shutdown(kill_workers=kill)


def _executor(size: int, **options: object) -> Any:
    with _workers_environment():  # loky's tracker starts now
        return ProcessPoolExecutor(
            size, initializer=_start_worker, initargs=(os.getpid(),), **options
        )


def _start(executor: Any, first_task: Callable[[], object]) -> None:
    """loky starts the processes that it lacks when it is given a task."""
    with _deaf_to_ctrl_c(), _workers_environment():
        executor.submit(first_task)


def _kill(executor: Any) -> None:
    # Or loky looks for a task that it has just dropped, and prints a KeyError.
    executor._work_ids.queue.clear()
    executor.shutdown(kill_workers=True)


def _thread_limits(size: int) -> dict[str, str]:
    """Or each worker's numerical libraries would start a thread for every core."""
    share = str(max(1, cpu_count() // size))
    return {name: os.getenv(name, share) for name in ParallelBackendBase.MAX_NUM_THREADS_VARS}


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


def _start_worker(parent: int) -> None:
    # A terminal sends Ctrl-C to the workers too, and each would print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000)  # imports and charts make many objects and little garbage
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    """A parent that ends by a signal cannot dismiss its workers, who would hold its pipes open."""
    # On Windows a launcher can stand between the two, and an orphan keeps its parent's number.
    while os.name == "posix":
        if os.getppid() != parent:
            os._exit(1)
        time.sleep(ORPHAN_CHECK_SECONDS)
