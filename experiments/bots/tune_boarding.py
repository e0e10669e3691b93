"""Tune the tactician of Space Crusade aboard ship with CMA-ES, and write its weights.

Every squad of a game has the candidate's weights, and all candidates of a generation play the same
deals. Most of the time goes on the usual solo game, and the rest on other rules in turn. The aim is
the squads' wins, with their lead over the aliens added because it tells more for each game.

    python -m experiments.bots.tune_boarding [GENERATIONS]

It starts from the weights now in tactician.toml.
"""

import sys
from dataclasses import asdict, astuple, replace

import cma
import numpy as np

from sim.experiment.context import StudyContext
from sim.games.space_crusade.game import GAME
from sim.games.space_crusade.setups import WEIGHT_FILES
from sim.games.space_crusade.weights import BoardingWeights, Weights
from sim.kit.bots.weight_files import TUNED
from sim.kit.contract import Bot
from sim.runner.batches import Runner

GENERATIONS, CANDIDATES, GAMES = 80, 16, 600
AVERAGED = 12
"""The last so many guesses are averaged, since each is noisy."""
LEAD_OF_A_WIN = 200
TETHER = 0.0004
"""Weights that few games turn on would drift, so each is drawn a little to its first guess."""
OTHER_RULES = [
    {"mode": "open-battle"},
    {"players": 2, "rank": 4, "badges": 4, "found_items": True},
    {"mode": "open-battle", "players": 3, "equipment_blips": True, "rank": 3},
    {"players": 3, "blip_source": "dice", "overwatch": True},
    {"chapters": "ultramarines", "squad": "glove commander, 2 marines, plasma gun, cannon"},
]
FIRST_GUESS = asdict(BoardingWeights())
SCALES = np.maximum(np.abs([*FIRST_GUESS.values()]), 0.15)


def merit(setup, generation, weights, games):
    bot = Bot("", TUNED, astuple(replace(Weights(), **weights)))
    design = StudyContext(Runner(GAME), setup, [bot], generation).usual_rosters("tuning")
    outcomes = setup.play(design.batch(range(games // setup.seats)).schedule)
    lead = outcomes.seats["score"].mean(axis=1) - outcomes.games["alien_score"] / setup.seats
    return outcomes.games["wins"].mean() + lead.mean() / LEAD_OF_A_WIN


def tune(generations):
    usual, others = GAME.configure({}), [GAME.configure(rules) for rules in OTHER_RULES]
    tuned = Weights(*usual.bot(TUNED).weights)
    start = np.array([getattr(tuned, name) for name in FIRST_GUESS])

    def weights_at(point):
        return dict(zip(FIRST_GUESS, (start + SCALES * point).round(3).tolist(), strict=True))

    options = {"popsize": CANDIDATES, "seed": 1, "verbose": -9, "CMA_diagonal": True}
    search, guesses = cma.CMAEvolutionStrategy(0 * start, 0.35, options), []
    for generation in range(generations):
        setups, points = (usual, others[generation % len(others)]), search.ask()
        merits = [sum(merit(s, generation, weights_at(p), GAMES) for s in setups) for p in points]
        strays = ((start - [*FIRST_GUESS.values()]) / SCALES + points) ** 2
        search.tell(points, (TETHER * strays.sum(axis=1) - merits).tolist())
        guesses.append(search.mean.copy())
        if generation % len(others) == len(others) - 1:
            weights = weights_at(np.mean(guesses[-min(AVERAGED, generation // 3 + 1) :], axis=0))
            print(f"{generation + 1}: {merit(usual, -1, weights, 3 * GAMES):.3f}", flush=True)
            write(weights)


def write(weights):
    """The lines of the skirmish's weights stay."""
    path = WEIGHT_FILES.built_in[TUNED]
    kept = [line for line in path.read_text().splitlines() if line.split(" = ")[0] not in weights]
    own = [f"{name} = {weight}" for name, weight in weights.items()]
    path.write_text("\n".join([*kept, *own]) + "\n")


if __name__ == "__main__":
    tune(int(sys.argv[1]) if len(sys.argv) > 1 else GENERATIONS)
