"""Whole commands: their use of two cores, their start, and their memory."""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from unittest.mock import patch

import sim
from experiments.benchmarks.speed.timing import rates
from sim.engine.compiling import Entry

FLEETS = "carrier, 3 fighters, bomber", "3 cruisers, scout", "7 fighters"


def run(*arguments, **environment):
    """The seconds, the processor's seconds and the peak megabytes of a new process."""
    start, command = time.perf_counter(), [sys.executable, "-m", "sim", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | environment)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak


def two_cores():
    """Games a second in `compare`."""

    def compare(jobs, seed):
        return [sim.compare(*FLEETS, plays=24_000, jobs=jobs, seed=seed).meta["plays"]]

    (one,), (two,) = rates({jobs: partial(compare, jobs) for jobs in (1, 2)}, 7).values()
    print(f"one core {one:,.0f}; two cores {two:,.0f}: {two / one:.2f} times")


def time_in_play():
    """The share of two cores' time, idle time included, that a study spends inside the engine."""
    play, spent = Entry.__call__, []

    def timed(*arguments):
        start = time.thread_time()
        play(*arguments)
        spent.append(time.thread_time() - start)

    studies = {"compare": FLEETS, "values": (), "fleets": (), "blips": ()}
    for name, arguments in studies.items():
        spent.clear()
        start = time.perf_counter()
        with patch.object(Entry, "__call__", timed):
            games = getattr(sim, name)(*arguments, jobs=2).meta["plays"]
        seconds = time.perf_counter() - start
        print(f"{name}: {games:,} games in {seconds:.1f} s, {sum(spent) / (2 * seconds):.0%}")


def start_up():
    """Seconds from a new process to its answer."""
    # As pip does when it installs. A checkout may have been told to keep no bytecode.
    compileall.compile_dir(Path(sim.__file__).parent, quiet=1)
    for command in (["--help"], ["compare", *FLEETS, "-n", 10_000]):
        print(f"{command[0]}: {statistics.median(run(*command)[0] for _ in range(7)):.2f}")
    with tempfile.TemporaryDirectory() as empty:
        print(f"report --quick: {run('report', '--quick', '--out', f'{empty}/report')[0]:.1f}")
        print(
            f"one game, compiling first: {run('simulate', '-n', 1, NUMBA_CACHE_DIR=empty)[0]:.0f}"
        )


def long_runs():
    """Time and peak memory, with `greedy` on all cores."""
    with tempfile.TemporaryDirectory() as folder:
        for command in (["values"], ["simulate", "--format", "parquet"]):
            for plays in (1_000_000, 10_000_000):
                seconds, busy, peak = run(*command, "--bot", "greedy", "-n", plays, "--out", folder)
                times = f"{seconds:.0f} s, {busy:.0f} s of processor time"
                print(f"{' '.join(command)}, {plays:,} games: {times}, {peak:.0f} MB", flush=True)
