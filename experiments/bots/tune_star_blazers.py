"""Tune Star Blazers' tactician by CMA-ES, one side at a time, and write its weights.

    python experiments/bots/tune_star_blazers.py [--rounds 3] [--generations 20] [--plays 600]

A side meets greedy and every earlier tactician, so that it cannot fit itself to one opponent, over
three distances, since reports measure the game at the distance that evens it too.
"""

import argparse
from dataclasses import astuple, fields

import cma
import numpy as np

from sim.engine.streams import key_for
from sim.games.star_blazers.bots.weights import Weights
from sim.games.star_blazers.game import GAME, WEIGHT_FILES
from sim.kit.bots.weight_files import TUNED
from sim.kit.contract import Bot, Schedule

NAMES = [field.name for field in fields(Weights)]
GUESS = np.array(astuple(Weights()))
STEPS = np.where(GUESS, 0.4 * np.abs(GUESS), 1.0)
FIRST_GAMILON = NAMES.index("g_card")
FIXED = ("thrift", "wait_for_cards")
"""One only sets the scale of the others, and the other is there for studies of hoarding."""
OWN = [
    [place for place in places if NAMES[place] not in FIXED]
    for places in (range(FIRST_GAMILON), range(FIRST_GAMILON, len(NAMES)))
]
SETUPS = [GAME.configure({"distance": distance}) for distance in (110, 148, 185)]
POPULATION = 16


def tactician(weights):
    return Bot(TUNED, TUNED, tuple(map(float, weights)))


def win_share(weights, seat, opponents, label, plays):
    """Half of the games are against the last opponent."""
    shares = []
    for number, setup in enumerate(SETUPS):
        deals = np.arange(plays)
        seated = np.zeros((plays, 2), int)
        seated[:, 1 - seat] = np.where(deals % 2, len(opponents), 1 + deals // 2 % len(opponents))
        decks = np.broadcast_to([side.units for side in setup.sides], (plays, 2, len(setup.units)))
        bots = [tactician(weights), *opponents]
        schedule = Schedule(key_for(number, label), deals, decks, bots, seated)
        shares.append(setup.play(schedule).seats["win_share"][:, seat].mean())
    return float(np.mean(shares))


def tune_side(weights, seat, opponents, label, arguments):
    def moved(steps):
        changed = weights.copy()
        changed[OWN[seat]] += STEPS[OWN[seat]] * steps
        return changed

    options = {"popsize": POPULATION, "seed": len(opponents), "verbose": -9}
    search = cma.CMAEvolutionStrategy(np.zeros(len(OWN[seat])), 0.6, options)
    for generation in range(arguments.generations):
        tried, deals = search.ask(), f"{label}/{generation}"
        wins = [win_share(moved(each), seat, opponents, deals, arguments.plays) for each in tried]
        search.tell(tried, [-share for share in wins])
    tuned = moved(search.result.xfavorite)
    before, after = (win_share(each, seat, opponents, label, 3000) for each in (weights, tuned))
    print(f"{label}: {before:.3f} to {after:.3f}", flush=True)
    return tuned if after > before else weights


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--generations", type=int, default=20)
    parser.add_argument("--plays", type=int, default=600, help="for each candidate and distance")
    arguments = parser.parse_args()
    weights, opponents = GUESS, [SETUPS[0].bot("greedy")]
    for number in range(arguments.rounds):
        for seat in (1, 0):
            opponents.append(tactician(weights))
            weights = tune_side(weights, seat, opponents, f"tuning {number}/{seat}", arguments)
    lines = (f"{name} = {value:.3f}\n" for name, value in zip(NAMES, weights, strict=True))
    heading = "# Written by experiments/bots/tune_star_blazers.py. See docs/reference.\n"
    WEIGHT_FILES.built_in[TUNED].write_text(heading + "".join(lines))


if __name__ == "__main__":
    main()
