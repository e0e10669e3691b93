"""The loop that gives tasks to workers and reads their results in order, whatever the workers are.

Each kind of worker is a context manager that gives `Workers`. It words its own failures, and drops
the work that is left if the loop ends early. Threads are here; see also `processes` and `cluster`.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from typing import Any, TypeVar

from sim.runner import Cancelled

T = TypeVar("T")
Submit = Callable[[Callable[[], Any]], Future[Any]]

AHEAD = 4
"""Submissions under way or waiting to be read, for each worker. It bounds a run's memory."""
ASK_EVERY = 20
"""Results between two looks at `Workers.ahead`, which can cost a call to another machine."""


@dataclass(frozen=True)
class Workers:
    """An executor, and how much to give it."""

    submit: Submit
    ahead: Callable[[], int]
    """The most submissions that may be unread. A cluster can grow during a run."""
    together: int = 1
    """The tasks in one submission."""


def in_order(
    tasks: Iterable[Callable[[], T]], pool: AbstractContextManager[Workers], cancelled: Future[None]
) -> Generator[T, None, None]:
    """The tasks' results. It raises `Cancelled` once `cancelled` is done."""
    waiting, unread = iter(tasks), deque[Future[Any]]()
    with pool as workers:
        for read in count():
            if cancelled.done():
                raise Cancelled
            if read % ASK_EVERY == 0:
                ahead = workers.ahead()
            while len(unread) < ahead and (some := list(islice(waiting, workers.together))):
                unread.append(workers.submit(partial(_run_each, some)))
            if not unread:
                return
            wait([unread[0], cancelled], return_when=FIRST_COMPLETED)
            if not cancelled.done():
                yield from unread.popleft().result()


def _run_each(tasks: list[Callable[[], T]]) -> list[T]:
    return [task() for task in tasks]


@contextmanager
def this_thread() -> Iterator[Workers]:
    """Each task is run as it is submitted."""

    def submit(task: Callable[[], T]) -> Future[T]:
        done = Future[T]()
        done.set_result(task())
        return done

    yield Workers(submit, lambda: 1)


@contextmanager
def threads(size: int) -> Iterator[Workers]:
    """For compiled games, which release the GIL."""
    executor, join = ThreadPoolExecutor(size), True
    try:
        yield Workers(executor.submit, lambda: AHEAD * size)
    except (KeyboardInterrupt, GeneratorExit):  # the latter is Ctrl-C too, if it struck the reader
        join = False
        raise
    finally:
        executor.shutdown(wait=join, cancel_futures=True)
