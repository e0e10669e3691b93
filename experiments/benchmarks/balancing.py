"""How long `balance` takes, and whether the files that it writes do as it says on another seed.

Run it on an idle machine: python experiments/benchmarks/balancing.py [CASE [SEED ...]]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import sim

OTHER_SEED = 1000
EXPANSION = Path(__file__).parents[1] / "expansions" / "deep-space.toml"
MIXED = ["greedy", "greedy", "tactician", "tactician"]


def check_fleets(files, seed):
    best = sim.fleets(**files, seed=seed).tables["ranking"].iloc[0]
    values = sim.values(**files, seed=seed).tables["values"]
    errors = values.value / values.printed - 1
    worst = errors.abs().idxmax()
    print(f"  fleets: {best.fleet} wins {best.win_share:.1%}")
    print(f"  values: the farthest from its cost is {values.name[worst]}, {errors[worst]:+.1%}")


def check_players(files, seed):
    plays = sim.simulate(**files, bot=MIXED, plays=48_000, seed=seed).tables["plays"]
    print(f"  simulate: {plays.groupby('bot').win_share.mean().round(3).to_dict()}")


def check_seats(files, seed):
    plays = sim.simulate(**files, plays=48_000, seed=seed).tables["plays"]
    print(f"  simulate: {plays.groupby('seat').win_share.mean().round(3).tolist()}")


def seats(players):
    return ["--set", f"players={players}", "--target", "seat_gap<=2.5%"], check_seats


HANDICAP = ["--set", "players=4", "--target", "player_gap<=2%", "--free", "points"]
CASES = {
    "printed": ([], check_fleets),
    "expansion": (["--rules", str(EXPANSION), "--max-changes", "18", "-n", "32000"], check_fleets),
    "handicap": ([*HANDICAP, *(f"--bot={bot}" for bot in MIXED)], check_players),
    **{f"seats-{players}": seats(players) for players in (2, 3, 4)},
}


def run(name, seed):
    options, check = CASES[name]
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "sim", "balance", *options, "--seed", str(seed)]
        start = time.perf_counter()
        done = subprocess.run(
            [*command, "--json", "--out", folder], capture_output=True, check=True
        )
        seconds, answer = time.perf_counter() - start, json.loads(done.stdout)
        print(f"{name}, seed {seed}: {seconds:.0f} s, {answer['meta']['plays']:,} games")
        print("  " + "; ".join(f"{c['key']}={c['after']}" for c in answer["tables"]["changes"]))
        for goal in answer["tables"]["goals"]:
            other = f", or {goal['other']:.1%} with {goal['other_bot']}" if "other" in goal else ""
            print(f"  {goal['metric']}: {goal['before']:.1%} to {goal['achieved']:.1%}{other}")
        files = {"rules": Path(folder, "rules.toml"), "ships": Path(folder, "ships.csv")}
        check(files, OTHER_SEED + seed)
        if name == "printed":
            again = sim.balance(**files, seed=OTHER_SEED + seed, out=Path(folder, "again"))
            print(f"  balanced again: {again.tables['findings'].finding[0]}")


if __name__ == "__main__":
    os.environ["BLIPSIM_CACHE_MB"] = "0"  # remembered games would flatter the times
    sim.simulate(plays=1)  # compiles the engine, if need be
    for case in sys.argv[1:2] or CASES:
        for each in sys.argv[2:] or ["0"]:
            run(case, int(each))
