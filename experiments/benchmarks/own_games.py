"""Designers' own games: python experiments/benchmarks/own_games.py [speed edit known train]

`speed` needs the extra "peers". Run it with the cores idle.
"""

import os
import runpy
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import sim

GAMES = Path(__file__).parents[1] / "games"
PIG = GAMES / "pig.py"
TURNS = 15


def timed(work):
    start = time.process_time()
    games = work()
    return games / (time.process_time() - start)


def speed():
    """One core each, in turns, with each game loaded. OpenSpiel plays whole games in C++."""
    import pyspiel

    game, pig = pyspiel.load_game("pig"), runpy.run_path(str(PIG))["Pig"]

    def random_bots(games=20_000):
        bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(2)]
        for number in range(games):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, number)
        return games

    def bare_rollouts(games=100_000):
        """Its quickest way: no bots, one call from Python, and only a mean is kept."""
        rollouts = pyspiel.RandomRolloutEvaluator(games, 0)
        pyspiel.MCTSBot(game, rollouts, 2, 1, 1000, False, 0, False).mcts_search(
            game.new_initial_state()
        )
        return games

    def ours(games=400_000):
        sim.sweep("goal=100", game=pig, bot="random", plays=games, jobs=1)
        return games

    ours(100)
    turns = [[*map(timed, (ours, random_bots, bare_rollouts))] for _ in range(TURNS)]
    own, *peers = zip(*turns, strict=True)
    print(f"Pig between random bots: {statistics.median(own):,.0f} games a second")
    for name, rates in zip(("random bots", "bare rollouts"), peers, strict=True):
        ratios = sorted(a / b for a, b in zip(own, rates, strict=True))
        print(
            f"{statistics.median(ratios):.1f} times ({ratios[0]:.1f} to {ratios[-1]:.1f}) "
            f"OpenSpiel's {name}, at {statistics.median(rates):,.0f}"
        )


def edit():
    """From saving a change of a rule to the end of a command, in a new process."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(shutil.copy(PIG, folder))
        for face in (2, 3, 4):
            file.write_text(PIG.read_text().replace("face == 1", f"face == {face}"))
            start = time.perf_counter()
            command = [sys.executable, "-m", "sim", "sweep", "goal=50,100", "--game", file]
            subprocess.run(command, check=True, capture_output=True)
            print(f"An edit's answer: {time.perf_counter() - start:.1f} s")


def known():
    row = sim.sweep("goal=100", game=PIG, plays=4_000_000).tables["sweep"].iloc[0]
    ends = (0.5 + row[f"first_seat_edge{end}"] for end in ("", "_low", "_high"))
    print("Pig's first player: {:.4f} ({:.4f} to {:.4f}). Known: 0.534698".format(*ends))
    row = sim.bots("taker", "random", game=GAMES / "ur.py", plays=100_000).tables["ladder"].iloc[0]
    ends = (row[f"win_share{end}"] for end in ("", "_low", "_high"))
    print(
        "Ur, taking against random: {:.3f} ({:.3f} to {:.3f}). Known: 0.854 to 0.868".format(*ends)
    )


def train():
    for seed in range(int(os.environ.get("SEEDS", 3))):
        with tempfile.TemporaryDirectory() as folder:
            start = time.perf_counter()
            sim.train(game=PIG, minutes=2, seed=seed, out=folder)
            took = time.perf_counter() - start
            bots = sim.bots(f"{folder}/bot.toml", "hold20", game=PIG, plays=300_000, seed=100)
        row = bots.tables["ladder"].iloc[0]
        ends = (row[f"win_share{end}"] for end in ("", "_low", "_high"))
        print(
            f"Seed {seed}, {took:.0f} s: " + "{:.4f} ({:.4f} to {:.4f})".format(*ends), flush=True
        )


if __name__ == "__main__":
    os.environ["BLIPSIM_CACHE_MB"] = "0"
    for part in sys.argv[1:] or ["speed", "edit", "known", "train"]:
        globals()[part]()
