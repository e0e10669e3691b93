"""Trial games: a mixture of bots and fleets, by which a game is checked and not measured."""

from collections.abc import Sequence

import numpy as np

from sim.engine.streams import key_for
from sim.kit.bots.bot import Bot
from sim.kit.contract import Setup
from sim.kit.fleets import full_fleets
from sim.kit.plays import Schedule


def trial_games(setup: Setup, bots: Sequence[Bot], count: int, seed: int = 0) -> Schedule:
    """With any of these bots in each seat, and any fleets that can be bought."""
    chance = np.random.default_rng(key := key_for(seed, "trial"))
    fleets = np.zeros((count, setup.seats, len(setup.units)), np.int64)
    for seat, side in enumerate(setup.sides):
        if side.budget is None:
            fleets[:, seat] = side.units
        else:
            field = full_fleets(setup, side.budget).field
            fleets[:, seat] = field.at(chance.integers(field.count, size=count))
    seated = chance.integers(len(bots), size=(count, setup.seats))
    return Schedule(key, np.arange(count), fleets, bots, seated)
