import math

import numpy as np

from sim.stats.percentiles import Percentile


def test_intervals_cover_the_true_percentile():
    rng, truth = np.random.default_rng(0), -math.log(0.1)
    ends = np.array([Percentile.of(rng.exponential(size=400), 0.9).interval() for _ in range(600)])
    assert 0.93 < ((ends[:, 0] <= truth) & (truth <= ends[:, 1])).mean() < 0.98


def test_a_percentile_of_whole_numbers_is_one_of_them():
    percentile = Percentile.of(np.repeat([7.0, 8.0, 9.0], [500, 420, 80]), 0.9)
    assert percentile.value == 8
    assert 8 < percentile.smoothed() < 9


def test_too_few_games_give_no_interval():
    assert math.isnan(Percentile.of(np.arange(20.0), 0.9).interval().high)
