"""Games a second on one core: compiled, and the same source interpreted, in one run.

Three-player basic games between random full fleets, each on its own deal. Run it on an idle
machine: python experiments/benchmarks/engine.py [BOT...]
"""

import statistics
import sys
import time

import numpy as np

from sim.core.contract import Schedule
from sim.core.full_fleets import FullFleets
from sim.core.streams import draws, key_for
from sim.games import find_game

COMPILED_GAMES = 10_000
INTERPRETED_GAMES = 100
REPEATS = 7


def random_games(setup, bot, first, count):
    key, deals = key_for(0, "benchmark"), np.arange(first, first + count)
    fleets = FullFleets([unit.cost for unit in setup.units], setup.budgets[0], setup.fleet_limit)
    seats = [fleets.at(draws(key, deals, seat, fleets.count)) for seat in range(setup.seats)]
    seated = np.zeros((count, setup.seats), np.int64)
    return Schedule(key, deals, np.stack(seats, axis=1), [setup.bot(bot)], seated)


def measure(setup, bot, repeat, compiled):
    """Games a second, and actions a game."""
    count = COMPILED_GAMES if compiled else INTERPRETED_GAMES
    schedule = random_games(setup, bot, repeat * count, count)
    start = time.perf_counter()
    outcomes = setup.play(schedule, compiled=compiled)
    return count / (time.perf_counter() - start), outcomes.seats["actions"].sum() / count


def main(bots):
    game = find_game("star-crashers")
    setup = game.configure({})
    start = time.perf_counter()
    game.load_engine([], lambda: print("Compiling the engine..."))
    print(f"Engine ready in {time.perf_counter() - start:.1f} s. Medians of {REPEATS} runs:")
    print(f"{'bot':<10} {'games/s':>8} {'interpreted':>12} {'ratio':>6} {'actions/game':>13}")
    for bot in bots or [game.default_bot, "greedy"]:
        # In turns, so that a slow spell of the machine weighs on both alike.
        runs = [
            (*measure(setup, bot, repeat, True), measure(setup, bot, repeat, False)[0])
            for repeat in range(REPEATS)
        ]
        fast, actions, slow = map(statistics.median, zip(*runs, strict=True))
        print(f"{bot:<10} {fast:8,.0f} {slow:12,.0f} {fast / slow:6.0f} {actions:13.0f}")


if __name__ == "__main__":
    main(sys.argv[1:])
