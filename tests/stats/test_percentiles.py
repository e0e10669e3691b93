import math

import numpy as np
import pytest

from sim.stats.percentiles import Frequencies


def test_intervals_cover_the_true_percentile():
    rng, truth = np.random.default_rng(0), -math.log(0.1)
    ends = np.array(
        [Frequencies.of(rng.exponential(size=400)).percentile(0.9).interval() for _ in range(600)]
    )
    assert 0.93 < ((ends[:, 0] <= truth) & (truth <= ends[:, 1])).mean() < 0.98


def test_a_percentile_of_whole_numbers_is_one_of_them():
    percentile = Frequencies.of(np.repeat([7.0, 8.0, 9.0], [500, 420, 80])).percentile(0.9)
    assert percentile.value == 8
    assert 8 < percentile.smoothed() < 9


def test_too_few_games_give_no_interval():
    assert math.isnan(Frequencies.of(np.arange(20.0)).percentile(0.9).interval().high)


@pytest.mark.parametrize("share", [0.01, 0.07, 0.5, 0.9, 0.99])
def test_batches_add_up_to_the_percentile_of_all_their_games(share):
    figures = np.random.default_rng(1).poisson(400, size=3000) / 7
    found = (Frequencies.of(figures[:1100]) + Frequencies.of(figures[1100:])).percentile(share)
    assert found.value == np.quantile(figures, share, method="inverted_cdf")
    assert found.among.mean_of_ranks(100, 400) == pytest.approx(np.sort(figures)[100:401].mean())
    assert len(found.among.figures) < 150
