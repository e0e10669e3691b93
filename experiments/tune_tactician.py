"""Tune `tactician`'s weights with CMA-ES, and write them to sim/games/star_crashers/bots.

Each candidate plays the same fleet as its opponents, in every seat, on deals that change with
each generation. The opponents are `greedy` and the current best guess, in turn.

    python experiments/tune_tactician.py [GENERATIONS]
"""

import sys
from dataclasses import fields

import cma
import numpy as np
from joblib import Parallel, delayed

from sim.core.contract import Bot, Schedule
from sim.core.fleets import prices
from sim.core.full_fleets import FullFleets
from sim.core.streams import draws, key_for
from sim.games import find_game
from sim.games.star_crashers.bots.roster import TUNED_WEIGHTS, find_bot
from sim.games.star_crashers.bots.weights import Weights

ADVANCED = {"advanced_blips": True, "galleon_of_death": True}
CONDITIONS = (
    ({"players": 2}, 180),
    ({"players": 3}, 120),
    ({"players": 2, **ADVANCED, "blip.mines.pays": 3, "blip.raystorm.pays": 1}, 30),
    ({"players": 2, "goodwill": True}, 30),
    ({"players": 3, "adversity": True, "round_cap": 30}, 10),
    ({"players": 2, "scenario": "prison-break"}, 30),
    ({"players": 2, "scenario": "graveyard"}, 40),
    ({"players": 2, "scenario": "hostile-takeover"}, 40),
    ({"players": 2, "scenario": "nebula", **ADVANCED}, 60),
)
"""Settings, and the deals that a candidate plays under them in each generation."""
CANDIDATES = 32
FIRST_STEP = 0.2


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


def main(generations):
    setups = [(find_game("star-crashers").configure(rules), count) for rules, count in CONDITIONS]
    start, greedy = find_bot("tactician"), find_bot("greedy")
    settings = {"popsize": CANDIDATES, "seed": 1, "verbose": -9, "CMA_diagonal": True}
    search = cma.CMAEvolutionStrategy(start.weights, FIRST_STEP, settings)
    means = []
    with Parallel(n_jobs=-1, prefer="threads") as parallel:
        for generation in range(generations):
            opponent = greedy if generation % 2 else tactician(search.mean)
            asked = search.ask()
            losses = parallel(delayed(loss)(setups, w, opponent, generation) for w in asked)
            search.tell(asked, losses)
            means.append(search.mean.copy())
            if generation % 10 == 9:
                print(f"{generation + 1}: {-np.mean(losses):+.2f} credits on greedy", flush=True)
    # The search wanders in the noise, so its late average is better than its last point.
    tuned = np.mean(means[-max(1, generations // 4) :], axis=0)
    lines = [f"{f.name} = {weight:.3f}\n" for f, weight in zip(fields(Weights), tuned, strict=True)]
    TUNED_WEIGHTS.write_text("# Written by experiments/tune_tactician.py.\n" + "".join(lines))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
