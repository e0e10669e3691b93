"""How much of a search among 30 types of ship is spent outside its games, and what it finds.

python experiments/benchmarks/fleet_search.py [PLAYS [SEEDS]]

All is on one thread, and timed by the processor, so the share holds on a busy machine too.
"""

import random
import sys
import time
from statistics import fmean
from unittest.mock import patch

import numpy as np

from sim.experiment.context import StudyContext
from sim.kit.catalogue import DEFAULT_GAME, find_game
from sim.kit.contract import Setup
from sim.kit.fleets import namer
from sim.runner.batches import Runner
from sim.studies.fleets.matchups import matchup_tables
from sim.studies.fleets.ranking import finalists, rank_fleets
from sim.studies.fleets.tournament_round import play_round

TYPES = POINTS = 30
COSTS = (0.5, 0.75, 1, 1.25, 1.5, 2.5, 3)
FRESH_SEED, FRESH_GAMES = 77, 1800


def many_types(game):
    """The printed ships, and others whose costs have nothing to do with their worth."""
    draw, settings = random.Random(0).choice, {"points": POINTS}
    for number in range(TYPES - len(game.configure({}).units)):
        cells = {"points": COSTS, "dice": (1, 2, 3), "trans": ("*", 0, 1), "shoot": (0, 1)}
        name = f"hull{chr(ord('a') + number)}x"
        settings |= {f"ship.{name}.{column}": draw(values) for column, values in cells.items()}
    return game.configure(settings)


def timed_search(context, plays):
    """Both searches of `fleets`. Returns the best fleet, the seconds in games, and all seconds."""
    play, in_games = Setup.play, []

    def timed_play(setup, schedule):
        start = time.process_time()
        outcomes = play(setup, schedule)
        in_games.append(time.process_time() - start)
        return outcomes

    with patch.object(Setup, "play", timed_play):
        start = time.process_time()
        search = rank_fleets(context, plays)
        matchup_tables(search, plays)
        return finalists(search)[0].counts, sum(in_games), time.process_time() - start


def main(plays=200, seeds=8):
    game = find_game(DEFAULT_GAME)
    setup = many_types(game)

    def context(seed):
        return StudyContext(Runner(game, jobs=1), setup, [setup.bot(setup.default_bot)], seed)

    def fresh_share(fleet, games):
        judge = context(FRESH_SEED)
        played = play_round(judge, "check", np.array([fleet]), judge.full_fleets().field, games)
        return played.shares()[0].value

    # Loading the engine and SciPy is start-up, and no part of a search.
    matchup_tables(rank_fleets(context(0).under(game.configure({"points": 2})), 1), 1)
    outside, shares = [], []
    for seed in range(seeds):
        best, in_games, seconds = timed_search(context(seed), plays)
        outside.append(1 - in_games / seconds)
        shares.append(fresh_share(best, FRESH_GAMES))
        print(
            f"seed {seed}: {seconds:.1f} s, {outside[-1]:.1%} outside the games; "
            f"{shares[-1]:.1%} on fresh deals for {namer(setup.units)(best)}"
        )
    print(f"mean: {fmean(outside):.1%} outside the games; {fmean(shares):.1%} on fresh deals")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
