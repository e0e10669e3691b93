"""`sim.dice` beside the same rolls in plain NumPy."""

from functools import partial
from itertools import product

import numpy as np

from experiments.benchmarks.speed.timing import rates
from sim import dice

ROLLS = 2_000_000
POOLS = list(product((1, 2, 3), repeat=2))


def with_numpy(attack, defence, seed):
    """A row of int16 for each die, so that the best of a pool is found a vector at a time."""
    random = np.random.default_rng(seed)
    best = [
        random.integers(1, 7, (pool, ROLLS), np.int16).max(axis=0) for pool in (attack, defence)
    ]
    return np.sign(best[0] - best[1])


def with_ours(attack, defence, seed):
    return dice.opposed(attack, defence, size=ROLLS, seed=seed).outcome


def millions(roll, pools, seed):
    return [len(roll(*pools, seed)) / 1e6]


def against_numpy():
    """Millions of opposed rolls a second."""
    ways = {"sim.dice": with_ours, "NumPy": with_numpy}
    with_ours(1, 1, 0)  # compiles
    tasks = {(way, pools): partial(millions, ways[way], pools) for pools in POOLS for way in ways}
    found = rates(tasks, 9)
    print(f"{'':<9}{''.join(f'{a:>4} v {d}' for a, d in POOLS)}  all nine")
    for way in ways:
        each = [found[way, pools][0] for pools in POOLS]
        overall = len(each) / sum(1 / rate for rate in each)
        print(f"{way:<9}{''.join(f'{rate:8.0f}' for rate in each)}{overall:10.0f}")
