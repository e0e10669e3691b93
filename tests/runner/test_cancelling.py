import multiprocessing
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

import pytest

from sim.kit.bots.bot import Bot
from sim.kit.fleets import legal_fleets
from sim.runner import Cancelled
from sim.runner.processes import dismiss_workers
from sim.runner.workers import AHEAD, in_order, threads
from tests.toy_game import Toy, context

SLOW = Bot("slow", "plain", seconds=0.05, function=max)


def runner_and_run(**options):
    table = context(Toy(seats=2), **options)
    design = table.named_fleets(legal_fleets(["7 darts", "7 moths"], table.setup))

    def run(plays, reducer, *on_arrival):
        return table.runner.run("test", design, range(plays), [table.setup], reducer, *on_arrival)

    return table.runner, run


@pytest.mark.parametrize("jobs", [1, 3])
def test_cancelling_ends_the_run_and_its_threads_and_refuses_later_runs(jobs):
    runner, run = runner_and_run(jobs=jobs)
    before, started = set(threading.enumerate()), []

    def cancel_in_third_batch(batch, played):
        started.append(batch.plays)
        if batch.plays.start >= 2400:
            runner.cancel()
        return 0

    with pytest.raises(Cancelled):
        run(1_200_000, cancel_in_third_batch)
    assert set(threading.enumerate()) <= before
    assert 1 <= len(started) <= 2 + AHEAD * jobs
    started.clear()
    with pytest.raises(Cancelled):
        run(10, cancel_in_third_batch)
    assert started == []


def test_cancelling_ends_busy_processes(tmp_path):
    runner, run = runner_and_run(jobs=2, bots=[SLOW])
    dismiss_workers()
    before = set(multiprocessing.active_children())

    def never_finish(batch, played):
        (tmp_path / "busy").touch()
        time.sleep(600)

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(run, 240, never_finish)
        while not ((tmp_path / "busy").exists() or running.done()):
            time.sleep(0.01)
        runner.cancel()
        assert isinstance(running.exception(), Cancelled)
    assert set(multiprocessing.active_children()) <= before


def test_workers_wait_for_a_slow_reader():
    taken = []
    tasks = (taken.append(number) or partial(int, number) for number in range(100))
    for read, result in enumerate(in_order(tasks, threads(2), Future())):
        assert result == read
        assert len(taken) == min(100, read + 2 * AHEAD)
