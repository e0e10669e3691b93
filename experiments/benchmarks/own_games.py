"""Designers' own games: python experiments/benchmarks/own_games.py [speed edit known best train]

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

import numpy as np

import sim

GAMES = Path(__file__).parents[1] / "games"
PIG = GAMES / "pig.py"
TURNS = 15
GOAL = 100
BEST_PLAY = """
    @kit.strategy
    def best(self):
        own, total = self.score[self.seat], self.turn_total
        if own + total >= self.goal:
            return self.hold
        word = HOLDS[2 * (own * self.goal + self.score[self.rival]) + total // 50]
        return self.hold if word >> total % 50 & 1 else self.roll
"""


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


def turn_of_pig(rival_wins, limit=None):
    """By own score and the rival's: the chance to win from a turn's start, and at which totals to
    hold. `rival_wins` is theirs from a turn's start. Without a `limit`, it plays its best."""
    after = np.vstack([1 - rival_wins.T, np.ones((GOAL, GOAL))])
    wins, holds = np.ones((GOAL + 6, GOAL, GOAL)), np.zeros((GOAL, GOAL, GOAL), bool)
    for total in reversed(range(GOAL)):
        holding = after[total : total + GOAL]
        rolling = (after[:GOAL] + wins[total + 2 : total + 7].sum(axis=0)) / 6
        holds[total] = holding > rolling if limit is None else total >= limit
        holds[total, GOAL - total :] = True
        wins[total] = np.where(holds[total], holding, rolling)
    return wins[0], holds


def best_pig(folder, rival_limit):
    """Pig's file, with the strategy that value iteration finds against that rival."""
    own = rival = np.full((GOAL, GOAL), 0.5)
    for _ in range(150):
        rival, _ = turn_of_pig(own, rival_limit)
        own, holds = turn_of_pig(rival)
    words = holds.transpose(1, 2, 0).reshape(-1, 50) @ (1 << np.arange(50))
    file = Path(folder, f"best_{rival_limit}.py")
    file.write_text(f"{PIG.read_text()}{BEST_PLAY}\n\nHOLDS = {tuple(words.tolist())}\n")
    return file


def best():
    with tempfile.TemporaryDirectory() as folder:
        answer, optimal = best_pig(folder, 20), best_pig(folder, None)
        for name, file, bots, seat, known in (
            ("Best play, first, against hold20", answer, ["best", "hold20"], 0, 0.58737),
            ("Best play, second", answer, ["hold20", "best"], 1, 0.52238),
            ("The first player, if both play best", optimal, ["best", "best"], 0, 0.53059),
        ):
            result = sim.simulate(game=file, bot=bots, fixed_seats=True, plays=1_000_000)
            wins = result.tables["plays"].query(f"seat == {seat + 1}")["win_share"]
            print(f"{name}: {wins.mean():.4f} ± {1.96 * wins.sem():.4f}. Known: {known}")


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
    for part in sys.argv[1:] or ["speed", "edit", "known", "best", "train"]:
        globals()[part]()
