"""Batches of whole games for the tests."""

from dataclasses import replace

import numpy as np

from sim.engine.streams import draws, key_for
from sim.kit.bots.bot import Bot
from sim.kit.full_fleets import FullFleets
from sim.kit.plays import Schedule

BOTS = ("tactician", "greedy", "random")


def random_games(setup, count, bots=("tactician",), seed=0):
    """Random full fleets, each seat with a bot drawn from `bots`, and every game its own deal."""
    key, deals = key_for(seed, "tests"), np.arange(count)
    costs = [None if unit.banned else unit.cost for unit in setup.units]
    fleets, seated = [], []
    for seat in range(setup.seats):
        full = FullFleets(costs, setup.budgets[seat], setup.fleet_limit)
        fleets.append(full.at(draws(key, deals, seat, full.count)))
        seated.append(draws(key, deals, setup.seats + seat, len(bots)))
    if setup.shared_fleets:
        fleets[2:] = fleets[:2]
    players = [bot if isinstance(bot, Bot) else setup.bot(bot) for bot in bots]
    return Schedule(key, deals, np.stack(fleets, axis=1), players, np.stack(seated, axis=1))


def chosen(schedule, plays):
    """Only these plays of the schedule, in this order."""
    rows = {name: getattr(schedule, name)[plays] for name in ("deals", "fleets", "seated_bots")}
    return replace(schedule, **rows)
