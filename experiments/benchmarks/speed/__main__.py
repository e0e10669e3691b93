"""Every figure of speed in docs/benchmarks.md. Run it on an idle machine with two cores or more.

python -m experiments.benchmarks.speed [PART...]
python -m experiments.benchmarks.speed --against OTHER_CHECKOUT [play] [compile]
"""

import argparse
import os
import platform
import sys
from contextlib import suppress
from pathlib import Path

import sim
from experiments.benchmarks.speed import checkouts, commands, dice, engine

PARTS = {
    "engine": engine.against_peers,
    "games": engine.other_games,
    "expansion": engine.expansion,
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


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--against", type=Path, metavar="OTHER_CHECKOUT")
    asked = parser.parse_args()
    parts, others = (checkouts.PARTS, [asked.against.resolve()]) if asked.against else (PARTS, [])
    if unknown := set(asked.parts) - set(parts):
        sys.exit(f"There is no part '{min(unknown)}'. Choose from: {', '.join(parts)}.")
    # Otherwise the installed blipsim would be timed in its place.
    if asked.against and not (asked.against / "sim/__init__.py").is_file():
        sys.exit(f"{asked.against} is no checkout of blipsim.")
    print(f"{processor()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    sim.simulate(plays=1)  # compiles the engine, if need be
    for name in asked.parts or [name for name in parts if name != "long"]:
        print(f"\n{parts[name].__doc__}")
        parts[name](*others)


if __name__ == "__main__":
    os.environ["BLIPSIM_CACHE_MB"] = "0"  # remembered games would flatter the times
    main()
