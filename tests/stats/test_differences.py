import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint

from sim.stats.differences import Quoted, difference, relative_change


def quoted(samples):
    """One for each row."""
    means, freedom = samples.mean(axis=1), samples.shape[1] - 1
    ends = stats.t.interval(0.95, freedom, means, stats.sem(samples, axis=1))
    return [Quoted(*figures, freedom) for figures in zip(means, *ends, strict=True)]


def test_two_shares_give_newcombes_interval():
    old, new = (
        Quoted(wins / games, *proportion_confint(wins, games, method="wilson"), games - 1)
        for wins, games in ((3, 80), (19, 70))
    )
    expected = confint_proportions_2indep(19, 70, 3, 80, method="newcomb", compare="diff")
    assert difference(old, new).interval() == pytest.approx(expected)


@pytest.mark.parametrize(("deals", "comparisons"), [(200, 1), (11, 10)])
def test_intervals_cover_a_planted_change(deals, comparisons):
    random, trials, missed = np.random.default_rng(0), 1500, np.zeros(2)
    samples = random.normal([[10], [20]], 2, (trials, 2, deals))
    for old, new in zip(quoted(samples[:, 0]), quoted(samples[:, 1]), strict=True):
        for place, (change, truth) in enumerate([(difference, 10), (relative_change, 1)]):
            low, high = change(old, new).interval(comparisons)
            missed[place] += not low <= truth <= high
    allowed = trials * 0.05 / comparisons
    assert (missed <= allowed + 3 * allowed**0.5).all()
    assert comparisons > 1 or (missed >= allowed - 3 * allowed**0.5).all()


def test_a_change_from_nothing_has_no_relative_size():
    old, new = Quoted(0, 0, 0, 200), Quoted(1, 0.9, 1.1, 200)
    assert np.isnan(relative_change(old, new).value)
    assert difference(old, new).interval() == pytest.approx((0.9, 1.1))
