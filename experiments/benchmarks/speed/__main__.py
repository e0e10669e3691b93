"""Every figure of speed in docs/benchmarks.md. Run it on an idle machine with two cores or more.

python -m experiments.benchmarks.speed [PART...]
"""

import os
import platform
import sys
from contextlib import suppress
from pathlib import Path

import sim
from experiments.benchmarks.speed import commands, dice, engine

PARTS = {
    "engine": engine.against_peers,
    "games": engine.other_games,
    "blips": engine.more_blips,
    "dice": dice.against_numpy,
    "cores": commands.two_cores,
    "studies": commands.time_in_play,
    "start": commands.start_up,
    "long": commands.long_runs,
}
"""All but the last, which takes about twenty minutes, are run if none is named."""


def processor():
    with suppress(OSError, IndexError):
        return Path("/proc/cpuinfo").read_text().split("model name\t: ")[1].splitlines()[0]
    return platform.processor()


def main(names):
    if unknown := set(names) - set(PARTS):
        sys.exit(f"There is no part '{min(unknown)}'. Choose from: {', '.join(PARTS)}.")
    print(f"{processor()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    sim.simulate(plays=1)  # compiles the engine, if need be
    for name in names or list(PARTS)[:-1]:
        print(f"\n{PARTS[name].__doc__}")
        PARTS[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
