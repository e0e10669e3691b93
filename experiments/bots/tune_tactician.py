"""Tune `tactician`'s weights with CMA-ES, and write them to sim/games/star_crashers/bots.

Each candidate plays the same fleet as its opponents, in every seat, on deals that change with
each generation. The opponents are `greedy` and the current best guess, in turn.

    python experiments/bots/tune_tactician.py [GENERATIONS]
"""

import sys
from dataclasses import fields
from pathlib import Path

import cma
import numpy as np
from joblib import Parallel, delayed

from sim.engine.streams import draws, key_for
from sim.games.star_crashers.bots.ventures import NEVER
from sim.games.star_crashers.bots.weights import Weights
from sim.games.star_crashers.game import WEIGHT_FILES
from sim.kit.bots.weight_files import TUNED
from sim.kit.catalogue import find_game
from sim.kit.contract import Bot, Schedule
from sim.kit.fleets import prices
from sim.kit.full_fleets import FullFleets

FIRST_GUESS = Path(__file__).with_name("first_guess.toml")
NAMES = [field.name for field in fields(Weights)]

ADVANCED = {"advanced_blips": True, "galleon_of_death": True}
# Settings, and the deals that a candidate plays under them in each generation.
BASIC_GAMES = (({"players": 2}, 300), ({"players": 3}, 120), ({"players": 4}, 20))
ADVANCED_GAMES = (
    ({"players": 2, **ADVANCED, "blip.mines.pays": 3, "blip.raystorm.pays": 1}, 30),
    ({"players": 2, "goodwill": True}, 20),
    ({"players": 3, "adversity": True, "round_cap": 30}, 4),
    ({"players": 2, "scenario": "prison-break"}, 20),
    ({"players": 2, "scenario": "graveyard"}, 20),
    ({"players": 2, "scenario": "hostile-takeover"}, 20),
    ({"players": 2, "scenario": "nebula", **ADVANCED}, 40),
)
# Weights that count in few decisions drown in the noise of the rest, so they get their own stages.
STAGES = (
    ("whole_move", "pay", BASIC_GAMES + ADVANCED_GAMES, 0.5),
    ("scan", "pay", BASIC_GAMES, 0.2),
    ("repair", "ferry_beyond", BASIC_GAMES, 0.1),
    ("ferry_beyond", "scan", BASIC_GAMES, 0.1),
    ("pay", None, [(rules, 3 * deals) for rules, deals in ADVANCED_GAMES], 0.1),
)
CANDIDATES = 32
FIRST_STEP = 0.2
TETHER = 0.002
"""Credits for each squared step from the first guess. Without it, idle weights wander off."""
CEILINGS = {"drop_off_gain": 0.4, "attack_rival": NEVER}
"""Dropping off in mid-move gains and loses nothing measurable, so its threshold can drift to where
the bot never does it. A designer's faster transports may need it.

Attacking rivals pays, but then the bot's patience sets every figure. That is left to `raider`."""


def lead(setup, count, candidate, opponent, generation):
    """The candidate's credits less its opponents', summed over deals. Winning is far noisier."""
    key, seats = key_for(generation, "tuning"), setup.seats
    deals = np.repeat(np.arange(count), seats)
    fleets = FullFleets(prices(setup.units), setup.budgets[0], setup.fleet_limit)
    mirrored = np.stack([fleets.at(draws(key, deals, 0, fleets.count))] * seats, axis=1)
    is_candidate = np.tile(np.eye(seats, dtype=bool), (count, 1))
    schedule = Schedule(key, deals, mirrored, [opponent, candidate], is_candidate.astype(int))
    scores = setup.play(schedule).seats["score"]
    return count * (scores[is_candidate].mean() - scores[~is_candidate].mean())


def loss(setups, weights, opponent, generation):
    leads = (lead(*each, tactician(weights), opponent, generation) for each in setups)
    return -sum(leads) / sum(count for _, count in setups)


def tactician(weights):
    return Bot("tactician", "tactician", tuple(map(float, weights)))


def tune(start, free, conditions, generations):
    """`start`, with the weights in the slice `free` tuned."""

    def weights(steps):
        moved = start.copy()
        moved[free] += steps * np.maximum(1.0, np.abs(start[free]))
        return moved

    setups = [(find_game("star-crashers").configure(rules), count) for rules, count in conditions]
    settings = {"popsize": CANDIDATES, "seed": 1, "verbose": -9, "CMA_diagonal": True}
    search = cma.CMAEvolutionStrategy(np.zeros_like(start[free]), FIRST_STEP, settings)
    means = []
    with Parallel(n_jobs=-1, prefer="threads") as parallel:
        for generation in generations:
            opponent = (
                Bot("greedy", "greedy") if generation % 2 else tactician(weights(search.mean))
            )
            asked = search.ask()
            losses = parallel(
                delayed(loss)(setups, weights(steps), opponent, generation) for steps in asked
            )
            search.tell(asked, list(losses + TETHER * np.square(asked).sum(axis=1)))
            means.append(search.mean.copy())
            if generation % 10 == 9:
                print(f"{generation + 1}: {-np.mean(losses):+.2f} credits on greedy", flush=True)
    # The search wanders in the noise, so its late average is better than its last point.
    return weights(np.mean(means[-max(1, len(means) // 3) :], axis=0))


def main(generations):
    tuned, played = np.array([*WEIGHT_FILES.read(FIRST_GUESS).values()]), 0
    for first, after_last, conditions, share in STAGES:
        free = slice(NAMES.index(first), NAMES.index(after_last) if after_last else None)
        stage = range(played, played + round(share * generations))
        tuned, played = tune(tuned, free, conditions, stage), stage.stop
    tuned = np.minimum(tuned, [CEILINGS.get(name, np.inf) for name in NAMES])
    lines = [f"{name} = {weight:.3f}\n" for name, weight in zip(NAMES, tuned, strict=True)]
    heading = "# Written by experiments/bots/tune_tactician.py.\n"
    WEIGHT_FILES.built_in[TUNED].write_text(heading + "".join(lines))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
