"""Tune the tactician's skirmish weights with CMA-ES, and rewrite their lines of its file.

Each candidate plays both seats against the current best guess, an earlier one and `greedy`. Two
thirds of its games are under the default rules, and the rest with other forces or terrain.

Weights that act only through their sign or a threshold drift, so they are then chosen again.

    python experiments/bots/tune_skirmish.py [GENERATIONS]
"""

import sys
from dataclasses import asdict, astuple, fields

import cma
import numpy as np

from sim.engine.streams import key_for
from sim.games.space_crusade.game import GAME
from sim.games.space_crusade.setups import WEIGHT_FILES
from sim.games.space_crusade.weights import SkirmishWeights, Weights
from sim.kit.bots.weight_files import TUNED
from sim.kit.contract import Bot, Schedule

PREFIX = "skirmish_"
GENERATIONS, CANDIDATES, GAMES = 60, 16, 240
AVERAGED = 15
"""The last so many guesses are averaged, since each is noisy."""
CHOOSING_GAMES = 5000
OTHER_RULES = [
    {"terrain": "forest"},
    {"shooting_range": 12},
    {
        "terrain": "forest",
        "force": "glove commander + 12 orks + 6 androids + 8 scouts + dreadnought",
    },
    {"force": "commander + 20 marines + 4 missile launchers + 4 snipers"},
]
SWITCHES = [
    [{}, {"first": 1, "first_fire": 0}, *({"first": -1, "first_fire": f} for f in (0, 0.1, 0.2))],
    [{"deploy_first": sign} for sign in (-1, 1)],
    [{"loose": sign} for sign in (-1, 1)],
    [{"hidden_watch": sign} for sign in (-1, 1)],
    [{}, *({"melee": factor} for factor in (1, 3))],
]
NAMES = [field.name for field in fields(SkirmishWeights)]
FIRST_GUESS = np.array(astuple(SkirmishWeights()))
SCALES = np.where(FIRST_GUESS == 0, 0.5, np.abs(FIRST_GUESS))
SCALES[[name.endswith("advance") for name in NAMES]] = 0.05


def weights_at(point):
    return dict(zip(NAMES, (FIRST_GUESS + SCALES * point).tolist(), strict=True))


def bot_with(weights):
    return Bot("", TUNED, tuple((asdict(Weights()) | weights).values()))


def play(setup, label, weights, opponents, games):
    """Its win share, and its mean lead as a share of a force's points."""
    deals = np.arange(games)
    seat, opponent = deals % 2, 1 + deals // 2 % len(opponents)
    seated = np.column_stack([opponent * seat, opponent * (1 - seat)])
    forces = np.tile([side.units for side in setup.sides], (games, 1, 1))
    bots = [bot_with(weights), *opponents]
    seats = setup.play(Schedule(key_for(label, "tuning"), deals, forces, bots, seated)).seats
    lead = seats["score"][deals, seat] - seats["score"][deals, 1 - seat]
    return seats["win_share"][deals, seat].mean(), lead.mean() / setup.options.force_points


def merit(*match):
    """The lead is less noisy than the win share alone."""
    wins, lead = play(*match)
    return wins + 2 * lead


def tune(usual, generations):
    others = [usual.changed(rules) for rules in OTHER_RULES]
    options = {"popsize": CANDIDATES, "seed": 1, "verbose": -9}
    search = cma.CMAEvolutionStrategy(np.zeros(len(NAMES)), 0.6, options)
    guesses, chance = [search.mean.copy()], np.random.default_rng(1)
    for generation in range(generations):
        earlier = guesses[chance.integers(len(guesses))]
        opponents = [bot_with(weights_at(guess)) for guess in (guesses[-1], guesses[-1], earlier)]
        opponents.append(usual.bot("greedy"))
        rounds = (usual, GAMES), (others[generation % len(others)], GAMES // 2)
        points = search.ask()
        merits = [
            sum(n * merit(s, generation, weights_at(p), opponents, n) for s, n in rounds)
            for p in points
        ]
        search.tell(points, [-each for each in merits])
        guesses.append(search.mean.copy())
        if generation % 10 == 0:
            first = [bot_with(weights_at(guesses[0]))]
            share, _ = play(usual, -1, weights_at(guesses[-1]), first, 1000)
            print(f"{generation}: {share:.1%} against the first guess", flush=True)
    mean = weights_at(np.mean(guesses[-AVERAGED:], axis=0))
    return {name: round(weight, 3) for name, weight in mean.items()}


def with_best_switches(usual, weights):
    for choices in SWITCHES:
        tried = [weights | {PREFIX + k: float(v) for k, v in each.items()} for each in choices]
        merits = [merit(usual, -2, each, [bot_with(weights)], CHOOSING_GAMES) for each in tried]
        print(*(f"{c}: {m:.3f}" for c, m in zip(choices, merits, strict=True)), flush=True)
        weights = tried[np.argmax(merits)]
    return weights


def write(weights):
    path = WEIGHT_FILES.built_in[TUNED]
    kept = [line for line in path.read_text().splitlines() if not line.startswith(PREFIX)]
    path.write_text("\n".join([*kept, *(f"{k} = {v}" for k, v in weights.items())]) + "\n")


if __name__ == "__main__":
    setup = GAME.configure({"mode": "skirmish"})
    tuned = tune(setup, int(sys.argv[1]) if len(sys.argv) > 1 else GENERATIONS)
    write(with_best_switches(setup, tuned))
