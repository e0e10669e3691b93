"""The time that a sure answer takes here, as a share of what it takes in another checkout.

    python experiments/benchmarks/answers.py OTHER_CHECKOUT [values share galleon report fresh]

The two run in turns, each turn on a seed of its own, with `tactician`, and with no game remembered.
The first three parts are in processor time, from when the engine is loaded. `report` is by the
clock, on all cores. So is `fresh`, which runs `make report` in a copy with nothing installed.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).parents[2]
FLEETS = "carrier, 3 fighters, bomber", "3 cruisers, scout", "7 fighters"
TIMED = """
import sys, time, sim
sim.values(plays=900, jobs=1, seed=-1)
options, start = dict(jobs=1, seed=int(sys.argv[1])), time.process_time()
tables = {}.tables
print((time.process_time() - start) * ({}))
"""
QUESTIONS = {
    "values": TIMED.format("sim.values(precision=0.03, **options)", 1),
    "share": TIMED.format(f"sim.compare(*{FLEETS}, precision=0.005, **options)", 1),
    # The time goes as the square of the width. This is for the report's headline, to ±0.01 hits.
    "galleon": TIMED.format(
        "sim.variants('galleon_of_death=true', **options)",
        "(tables['galleon_effects'].set_index('metric').eval("
        "'difference_high - difference')['hits'] / 0.01) ** 2",
    ),
}
HEADLINES = {
    "values": "value",
    "seats": "win_share",
    "counts": "minutes",
    "galleon": "appears",
    "galleon_effects": "size",
}
"""The headline tables that both versions have, each with its estimate."""
TURNS = {"report": 3, "fresh": 1}


def run(command, folder, scratch, **environment):
    environment = os.environ | {"XDG_CACHE_HOME": scratch, **environment}
    start = time.perf_counter()
    printed = subprocess.check_output(command, cwd=folder, env=environment, text=True)
    return printed, time.perf_counter() - start


def python(checkout, scratch, *arguments):
    return run([sys.executable, *map(str, arguments)], checkout, scratch, PYTHONPATH=str(checkout))


def question(name, checkout, scratch, seed):
    return {"seconds": float(python(checkout, scratch, "-c", QUESTIONS[name], seed)[0])}


def report(checkout, scratch, seed):
    python(checkout, scratch, "-m", "sim", "simulate", "-n", 1)
    arguments = "-m", "sim", "report", "--seed", seed, "--out", f"{scratch}/report", "--json"
    printed, seconds = python(checkout, scratch, *arguments)
    return {"seconds": seconds, **widths(json.loads(printed)["tables"])}


def widths(tables):
    found = {}
    for table, column in HEADLINES.items():
        for row in tables[table]:
            if table != "galleon_effects" or row["metric"] == "hits":
                names = (row.get(key) for key in ("name", "seat", "blip_count", "metric"))
                name = next(filter(None, names), "")
                found[f"{table} {name}"] = row[f"{column}_high"] - row[f"{column}_low"]
    return found


def fresh(checkout, scratch, seed):
    built = re.compile(r"\..*|__pycache__|build|.*\.egg-info")
    copy = shutil.copytree(
        checkout, f"{scratch}/copy", ignore=lambda _, names: [*filter(built.fullmatch, names)]
    )
    command = ["env", "-u", "VENV", "-u", "PYTHONPATH", "make", "report"]
    return {"seconds": run(command, copy, scratch)[1]}


PARTS = {name: partial(question, name) for name in QUESTIONS} | {"report": report, "fresh": fresh}


def measure(part, other):
    found = {other: [], HERE: []}
    for turn in range(TURNS.get(part, 5)):
        for checkout in (other, HERE) if turn % 2 else (HERE, other):
            with TemporaryDirectory() as scratch:
                found[checkout].append(PARTS[part](checkout, scratch, turn))
    for name in found[HERE][0]:
        old, new = ([each[name] for each in turns] for turns in found.values())
        shares = sorted(after / before for before, after in zip(old, new, strict=True))
        spread = f"{statistics.median(shares):.2f} ({shares[0]:.2f} to {shares[-1]:.2f})"
        figures = (f"{statistics.median(each):.3g}" for each in (old, new))
        print(f"{part}, {name}: {spread};", " to ".join(figures), flush=True)


if __name__ == "__main__":
    for part in sys.argv[2:] or PARTS:
        measure(part, Path(sys.argv[1]).resolve())
