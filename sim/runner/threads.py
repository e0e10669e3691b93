"""Running tasks on threads. Compiled games release the GIL, so these share the cores."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

AHEAD = 4
"""Tasks under way or waiting to be read, for each thread."""


def on_threads(tasks: Iterable[Callable[[], T]], threads: int) -> Generator[T, None, None]:
    """The results, in order. joblib's own threads poll, and run on however slow the reader is."""
    if threads == 1:
        yield from (task() for task in tasks)
        return
    pool, started = ThreadPoolExecutor(threads), deque[Future[T]]()
    try:
        for task in tasks:
            started.append(pool.submit(task))
            if len(started) >= AHEAD * threads:
                yield started.popleft().result()
        while started:
            yield started.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
