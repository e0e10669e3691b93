"""Tune the tactician of Space! with CMA-ES, and write its weights into the game's folder.

Each candidate plays both seats against the current best guess and against an earlier one, so that
it cannot forget old strategies. Half of its games are on our board, and half under other rules.

Few games turn on the weights for landing, so they drift. They are then chosen again, from values
that keep their meaning and over several sets of slots.

    python experiments/bots/tune_space_race.py [GENERATIONS]
"""

import sys
from dataclasses import astuple, fields
from itertools import product

import cma
import numpy as np

from sim.engine.streams import key_for
from sim.games.space_race.bots.mind import Weights
from sim.games.space_race.game import GAME, WEIGHT_FILES
from sim.kit.bots.weight_files import TUNED
from sim.kit.contract import Bot, Schedule

GENERATIONS, CANDIDATES, GAMES = 130, 20, 1200
"""`GAMES` under each of two sets of rules."""
AVERAGED = 30
"""The last so many guesses are averaged, since each is noisy."""
LEAST_WHIM = 0.2
"""Against opponents that do not learn, tuning would remove the noise that people would need."""
OTHER_RULES = [
    *({"colony": length} for length in range(24, 37)),
    *({"pool": 6}, {"pool": 10}, {"leash": 3}, {"leash": 7}, {"retreat": 1}, {"retreat": 4}),
    *({"mines_stop": False}, {"asteroids_stop": False}, {"jumps": "first-arrival"}),
]
LANDING = {"expect_rush": (0, 0.5, 1), "wary": (0, 1), "haste": (-1, -0.5, -0.2, 0)}
SLOTS = ("8,7,6,5,4,3,2,1", "8,7,6,5,4,3,2,1", "16,8,6,5,4,3,2,1", "8,8,8,8,4,3,2,1")
NAMES = [field.name for field in fields(Weights)]
FIRST_GUESS = np.array(astuple(Weights()))
SCALES = np.maximum(np.abs(FIRST_GUESS), 0.5)


def weights_at(point):
    weights = dict(zip(NAMES, (FIRST_GUESS + SCALES * point).tolist(), strict=True))
    return weights | {"whim": max(LEAST_WHIM, abs(weights["whim"]))}


def win_share(setup, generation, weights, opponents, games=GAMES):
    bots = [Bot("", TUNED, tuple(each.values())) for each in (weights, *opponents)]
    deals = np.arange(games)
    seat, opponent = deals % 2, 1 + deals // 2 % len(opponents)
    seated = np.column_stack([opponent * seat, opponent * (1 - seat)])
    fleets = np.ones((games, 2, len(setup.units)), np.int64)
    outcomes = setup.play(Schedule(key_for(generation, "tuning"), deals, fleets, bots, seated))
    return outcomes.seats["win_share"][deals, seat].mean()


def tune(generations):
    usual, others = GAME.configure({}), [GAME.configure(rules) for rules in OTHER_RULES]
    options = {"popsize": CANDIDATES, "seed": 1, "verbose": -9}
    search = cma.CMAEvolutionStrategy(np.zeros(len(NAMES)), 0.5, options)
    guesses, chance = [search.mean.copy()], np.random.default_rng(1)
    for generation in range(generations):
        setups = usual, others[chance.integers(len(others))]
        opponents = weights_at(guesses[-1]), weights_at(guesses[chance.integers(len(guesses))])
        points = search.ask()
        wins = [
            sum(win_share(s, generation, weights_at(p), opponents) for s in setups) for p in points
        ]
        search.tell(points, [-each for each in wins])
        guesses.append(search.mean.copy())
        if generation % 10 == 0:
            share = win_share(usual, -1, weights_at(guesses[-1]), [weights_at(guesses[0])])
            print(f"{generation}: {share:.1%} against the first guess", flush=True)
    mean = weights_at(np.mean(guesses[-AVERAGED:], axis=0))
    return {name: round(weight, 3) for name, weight in mean.items()}


def with_best_landing(weights):
    """Against an opponent that holds its drones back, and one that follows its forecast."""
    setups = [GAME.configure({"slots": slots}) for slots in SLOTS]
    grid = [weights | dict(zip(LANDING, each, strict=True)) for each in product(*LANDING.values())]
    opponents = grid[0], weights | {"expect_rush": 0.5, "wary": 0, "haste": 0}

    def wins(tried):
        return sum(win_share(s, -2 - n, tried, opponents, 4 * GAMES) for n, s in enumerate(setups))

    return max(grid, key=wins)


def write(weights):
    lines = [f"{name} = {weight}\n" for name, weight in weights.items()]
    heading = "# Written by experiments/bots/tune_space_race.py. See docs/reference.\n"
    WEIGHT_FILES.built_in[TUNED].write_text(heading + "".join(lines))


if __name__ == "__main__":
    write(with_best_landing(tune(int(sys.argv[1]) if len(sys.argv) > 1 else GENERATIONS)))
