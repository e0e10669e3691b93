"""How long the studies take, start-up included, and whether their answers stand on other seeds.

Run it on an idle machine: python experiments/benchmarks/studies.py
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd

import sim

FRESH = {"seed": 77, "plays": 60_000}
TARGETS = (
    "--target rounds=7.5 --target hits=2",
    "--target credits=12 --target minutes=27 --bound ambush=2..8",
    "--target minutes.p90=20 --target hits=2.2 --bound blip_count=8..15",
)


def timed(command, folder):
    """Prints the seconds that the command took, and returns its tables."""
    start = time.perf_counter()
    arguments = [sys.executable, "-m", "sim", *command.split(), "--json", "--out", folder]
    answer = json.loads(subprocess.run(arguments, capture_output=True, check=True).stdout)
    print(f"\n{command}: {time.perf_counter() - start:.1f} s, {answer['meta']['plays']:,} games")
    return {name: pd.DataFrame(rows) for name, rows in answer["tables"].items()}


def values(folder):
    for command in ("values", "values --precision 0.05"):
        table = timed(command, folder)["values"]
        print(f"  widest interval ±{(table.value_high - table.value).max():.3f}")


def fleets(folder):
    ranking = timed("fleets", folder)["ranking"]
    print(f"  {len(ranking)} fleets; first {ranking.fleet[0]}, {ranking.win_share[0]:.1%}")


def reprice(folder):
    for command in ("reprice", "reprice --set ship.bomber.points=0.5"):
        tables = timed(command, folder)
        print(
            tables["check"][["prices", "best_fleet", "edge", "edge_low", "edge_high"]].to_string()
        )
        best = sim.fleets(ships=Path(folder, "ships.csv"), seed=FRESH["seed"]).tables["ranking"]
        print(f"  {tables['prices'].recommended.tolist()}")
        print(f"  fleets on another seed: {best.fleet[0]}, edge {best.win_share[0] - 1 / 3:.3f}")


def tune(folder):
    for options in TARGETS:
        targets = timed(f"tune {options}", folder)["targets"]
        plays = sim.simulate(rules=Path(folder, "rules.toml"), **FRESH).tables["plays"]
        plays = plays.rename(columns={"score": "credits"})
        for row in targets.itertuples():
            metric, _, percentile = row.metric.partition(".p")
            figures = plays[metric]
            fresh = figures.quantile(float(percentile) / 100) if percentile else figures.mean()
            off = fresh / row.target - 1
            print(f"  {row.metric} = {row.target:g}: {fresh:.2f} on another seed, {off:+.1%}")


def main():
    sim.simulate(plays=1)  # compiles the engine, if need be
    with tempfile.TemporaryDirectory() as folder:
        for check in (values, fleets, reprice, tune):
            check(folder)


if __name__ == "__main__":
    os.environ["BLIPSIM_CACHE_MB"] = "0"  # remembered games would flatter the times
    main()
