"""A Dask cluster as a run's workers."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any, TypeVar
from urllib.parse import urlsplit

from sim.inputs.errors import InputError
from sim.runner import RESUMES
from sim.runner.version import software
from sim.runner.workers import Workers

T = TypeVar("T")

PATIENCE = 5
"""Seconds to wait for the scheduler to answer, and then for it to have a worker."""
BATCHES_A_TASK = 3
"""A task costs Dask about 12 ms, so it should bring a quarter of a second's play."""
WORKER = "dask worker {scheduler} --host {host} --dashboard-address {host}:0"
"""Without those two options a worker listens on every interface, and runs what it is sent."""
TASKS_AHEAD = 10
"""For each of the cluster's threads. It bounds the results that can wait to be read."""


class Cluster:
    """A scheduler's workers. It connects when first needed, and refuses code that is not ours."""

    def __init__(self, address: str) -> None:
        self.address = address

    @contextmanager
    def workers(self, batches: int) -> Iterator[Workers]:
        """Dask plays a lost worker's tasks again elsewhere."""
        client = self._client
        from distributed import KilledWorker

        def threads() -> int:
            return max(1, sum(client.nthreads().values()))

        executor = client.get_executor(pure=False)
        try:
            yield Workers(
                # A worker may join at any time, so each task checks its own.
                partial(executor.submit, _if_ours, software()),
                ahead=lambda: TASKS_AHEAD * threads(),
                together=max(1, min(BATCHES_A_TASK, batches // (2 * threads()))),
            )
        except KilledWorker as error:
            raise ChildProcessError(
                f"Worker after worker of '{self.address}' died on the same games. See their logs."
            ) from error
        except Exception as error:
            if client.status == "running" and not isinstance(error, CancelledError):
                raise
            raise ConnectionError(
                f"The scheduler at '{self.address}' is gone. {RESUMES}"
            ) from error
        finally:
            if client.status == "running":
                executor.shutdown(wait=False)

    def close(self) -> None:
        if client := self.__dict__.pop("_client", None):
            client.close()

    @cached_property
    def _client(self) -> Any:
        client = _connect(self.address)
        try:
            _check_workers(client, self.address)
        except BaseException:
            client.close()
            raise
        return client


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            "--scheduler needs Dask. Install blipsim with its dask extra: pip install '.[dask]'."
        ) from None

    class Impatient(Client):  # type: ignore[misc]
        def start(self, **options: Any) -> None:
            # Dask's own timeout misses a port that takes the call and then says nothing.
            super().start(callback_timeout=PATIENCE + 1, **options)

    try:
        return Impatient(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(
            f"No Dask scheduler answers at '{address}'. Give the address that `dask scheduler` "
            "printed, such as tcp://127.0.0.1:8786, or leave out --scheduler to play here."
        ) from error


def _check_workers(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=PATIENCE)
    except TimeoutError:
        raise InputError(
            f"The scheduler at '{address}' has no workers. Start one: {worker_command(address)}"
        ) from None
    for worker, version in client.run(software, on_error="return").items():
        if version != software():
            raise _refusal(f"The worker at '{worker}'", version)


def worker_command(scheduler: str) -> str:
    host = urlsplit(f"//{scheduler.rpartition('//')[2]}").hostname
    is_here = host in ("127.0.0.1", "localhost", "::1")
    return WORKER.format(scheduler=scheduler, host="127.0.0.1" if is_here else "ITS_OWN_ADDRESS")


def _if_ours(version: str, task: Callable[[], T]) -> T:
    if version != software():
        raise _refusal("A worker that joined the cluster", software(), version)
    return task()


def _refusal(worker: str, theirs: object, ours: str = "") -> InputError:
    has = f"has {theirs}" if isinstance(theirs, str) else "cannot run this blipsim"
    return InputError(
        f"{worker} {has}, and this command has {ours or software()}. Install the same blipsim and "
        "libraries there, and start the worker again."
    )
