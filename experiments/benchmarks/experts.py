"""How strong and fast `expert`, `search` and `train` are, and how far the ships' values move.

    python experiments/benchmarks/experts.py strength speed values train
    python experiments/benchmarks/experts.py search [FOLDER]

Two players have the same fleet and swap seats, on deals that no training uses. FOLDER is another
checkout, whose `search` is then timed in turns with this one's.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import sim
from sim.page import wording

ROOT = Path(__file__).parents[2]
SCENARIOS = ("none", "prison-break", "graveyard", "hostile-takeover", "nebula")
BOTS = ("greedy", "tactician", "expert")
TWO = {"players": 2}
SEED, GAMES, TURNS = 1, 40_000, 5
TIMED_SEARCH = """
import time, sim
def play(games):
    sim.bots("search", "tactician", abilities=False, plays=games, seed=1, jobs=1)
play(2)
start = time.process_time()
play(30)
print((time.process_time() - start) / 30)
"""


def show(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def percent(row):
    ends = wording.span(row["win_share_low"], row["win_share_high"], wording.points)
    return f"{wording.percent(row['win_share'])} ({ends})"


def share(bot, plays, **rules):
    result = sim.bots(bot, "tactician", set=rules, plays=plays, abilities=False, seed=SEED)
    return percent(result.tables["ladder"].set_index("bot").loc[bot])


def strength():
    for scenario in SCENARIOS:
        show(scenario, share("expert", GAMES, scenario=scenario))


def speed():
    """Games a second on one core, with the bot in every seat."""

    def rate(bot, players, games=8000):
        start = time.process_time()
        sim.simulate(bot=bot, set={"players": players}, plays=games, jobs=1)
        return games / (time.process_time() - start)

    rate("expert", 2, 100)
    for players in (2, 3):
        turns = [[rate(bot, players) for bot in BOTS[1:]] for _ in range(TURNS)]
        for bot, rates in zip(BOTS[1:], zip(*turns, strict=True), strict=True):
            spread = f"{min(rates):,.0f} to {max(rates):,.0f}"
            show(f"{players} players", bot, f"{statistics.median(rates):,.0f} ({spread})")


def search(other=None):
    def seconds(folder):
        within = {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(folder)}}
        return float(subprocess.check_output([sys.executable, "-c", TIMED_SEARCH], **within))

    folders = [ROOT, *([Path(other).resolve()] if other else [])]
    turns = [[*map(seconds, folders)] for _ in range(3)]
    for folder, times in zip(folders, zip(*turns, strict=True), strict=True):
        show(folder.name, f"{statistics.median(times):.2f} s a game")
    show("search against tactician", share("search", 2000))


def values():
    for scenario in SCENARIOS:
        options, cells = {"set": {"scenario": scenario}, "plays": 120_000, "seed": SEED}, {}
        for bot in BOTS:
            for _, ship in sim.values(bot=bot, **options).tables["values"].iterrows():
                cells[ship["name"], bot] = value_of(ship)
        for name in dict.fromkeys(name for name, _ in cells):
            show(scenario, name, *(cells[name, bot] for bot in BOTS))


def value_of(ship):
    value, high, verdict = (ship[name] for name in ("value", "value_high", "verdict"))
    return f"{value:.2f} ±{high - value:.2f} {verdict}"


def train():
    expansion = ROOT / "experiments/expansions/deep-space.toml"
    for name, rules in {
        "nebula": {"set": {"scenario": "nebula"}},
        "expansion": {"rules": expansion},
    }.items():
        with tempfile.TemporaryDirectory() as folder:
            start = time.perf_counter()
            gain = sim.train(bot="tactician", seed=SEED, out=folder, **rules).tables["gain"]
            wait = time.perf_counter() - start
        shares = (f"{row['opponent']}: {percent(row)}" for _, row in gain.iterrows())
        show(name, f"{wait:.0f} s", *shares)


if __name__ == "__main__":
    os.environ["BLIPSIM_CACHE_MB"] = "0"  # remembered games would flatter the times
    if sys.argv[1] == "search":
        search(*sys.argv[2:])
    else:
        for part in sys.argv[1:]:
            {"strength": strength, "speed": speed, "values": values, "train": train}[part]()
