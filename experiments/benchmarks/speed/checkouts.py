"""This checkout against another, in turns and in processor time, engine by engine."""

import json
import os
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).parents[3]
ENGINES = {
    "star-crashers": ("star-crashers", {}, 6000),
    "star-blazers": ("star-blazers", {}, 12_000),
    "space-race": ("space-race", {}, 12_000),
    "boarding": ("space-crusade", {}, 1200),
    "skirmish": ("space-crusade", {"mode": "skirmish"}, 1200),
}
"""The game, its settings, and the plays in one turn."""
PROCESSES, TURNS, COMPILES = 5, 8, 3
"""Several pairs of processes play, so that no one process's layout in memory decides."""


@contextmanager
def stopwatch(checkout, **environment):
    """What asks a process of that checkout to time something."""
    # -P keeps this folder's modules off the path.
    command = [sys.executable, "-P", Path(__file__).with_name("stopwatch.py")]
    environment = os.environ | {"PYTHONPATH": str(checkout)} | environment
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as process:

        def seconds(*request):
            print(json.dumps(request), file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield seconds


def playing(other):
    """Games a second here, as a share of the other's: the median of turns on the same deals."""
    pairs = [_turns(other, first) for first in range(0, PROCESSES * TURNS, TURNS)]
    for engine, (_, _, plays) in ENGINES.items():
        turns = [turn for each in pairs for turn in each[engine]]
        low, middle, high = statistics.quantiles(old / new for old, new in turns)
        rates = (f"{plays / statistics.median(each):,.0f}" for each in zip(*turns, strict=True))
        print(f"{engine}: {middle:.3f} (quartiles {low:.3f}, {high:.3f});", " to ".join(rates))


def _turns(other, first):
    """By engine, the seconds of each turn there and here, in one new pair of processes."""
    turns = {engine: [] for engine in ENGINES}
    with stopwatch(other) as there, stopwatch(HERE) as here:
        for engine, (name, settings, plays) in ENGINES.items():
            for watch in (there, here):
                watch("play", name, settings, 1, 0)  # the first game builds tables
            for turn in range(first, first + TURNS):
                order = (there, here) if turn % 2 else (here, there)
                spent = {watch: watch("play", name, settings, plays, turn) for watch in order}
                turns[engine].append((spent[there], spent[here]))
    return turns


def compiling(other):
    """The time of a first compile here, as a share of the other's: the median of a few."""

    def cold(name, settings, checkout):
        with TemporaryDirectory() as cache, stopwatch(checkout, NUMBA_CACHE_DIR=cache) as watch:
            return watch("load", name, settings)

    for engine, (name, settings, _) in ENGINES.items():
        with ThreadPoolExecutor(2) as both:  # at once, so that a slow spell weighs on both
            compile_in = partial(cold, name, settings)
            pairs = [[*both.map(compile_in, (other, HERE))] for _ in range(COMPILES)]
        share = statistics.median(new / old for old, new in pairs)
        old, new = map(statistics.median, zip(*pairs, strict=True))
        print(f"{engine}: {share:.3f}; {old:.1f} s to {new:.1f} s")


PARTS = {"play": playing, "compile": compiling}
