import math

import numpy as np
import pytest
import statsmodels.api as sm

from sim.stats.tally import Tally


def test_a_mean_has_the_errors_of_a_regression_clustered_by_deal():
    rng = np.random.default_rng(1)
    deal = np.repeat(np.arange(60), rng.integers(1, 7, 60))
    rounds = 9 + rng.normal(size=60)[deal] + rng.normal(size=len(deal))
    tally = Tally.of({"rounds": np.bincount(deal, rounds), "games": np.bincount(deal)})
    oracle = sm.OLS(rounds, np.ones(len(deal))).fit(cov_type="cluster", cov_kwds={"groups": deal})
    mean = tally.mean("rounds", "games")
    assert (mean.value, mean.variance) == pytest.approx((oracle.params[0], oracle.bse[0] ** 2))
    assert mean.freedom == 59


def test_a_difference_is_paired():
    rng = np.random.default_rng(2)
    before = rng.normal(50, 10, 200)
    change = rng.normal(1, 0.1, 200)
    tally = Tally.of({"before": before, "after": before + change, "games": np.ones(200)})
    difference = tally.difference(("after", "games"), ("before", "games"))
    assert difference.variance == pytest.approx(change.var(ddof=1) / 200)
    assert tally.difference(("after", "games"), ("after", "games")).interval() == (0, 0)


def test_differences_between_lineups_are_not_counted_as_luck():
    rng = np.random.default_rng(3)
    lineup = np.arange(90) % 3
    score = 100.0 * lineup + rng.normal(size=90)
    tally = Tally.of({"score": score, "games": np.ones(90)}, lineup, 3)
    within = np.mean([score[lineup == each].var(ddof=1) for each in range(3)])
    assert tally.mean("score", "games").variance == pytest.approx(within / 90)


def test_batches_add_up_to_the_whole():
    totals = {"score": np.random.default_rng(4).normal(size=40), "games": np.ones(40)}
    lineup = np.arange(40) % 4

    def part(rows):
        return Tally.of({name: cells[rows] for name, cells in totals.items()}, lineup[rows], 4)

    joined = part(slice(3)) + part(slice(3, None))
    whole = part(slice(None))
    assert joined.mean("score", "games").interval() == pytest.approx(
        whole.mean("score", "games").interval()
    )


def test_only_the_deals_that_count_towards_a_mean_are_evidence_for_it():
    seen = (np.arange(1000) < 3).astype(float)
    tally = Tally.of({"hits": seen * np.arange(1000), "seen": seen, "never": 0 * seen})
    assert tally.mean("hits", "seen").value == 1
    assert math.isnan(tally.mean("hits", "seen").interval().low)
    assert math.isnan(tally.mean("hits", "never").value)


@pytest.mark.parametrize("deals", [5, 12, 100])
def test_intervals_on_shares_cover_the_truth_though_a_deals_games_are_alike(deals):
    rng = np.random.default_rng(5)
    covered = 0
    for _ in range(1000):
        wins = rng.binomial(6, rng.beta(0.5, 1.0, deals))
        low, high = Tally.of({"w": wins, "g": np.full(deals, 6)}).share("w", "g").interval()
        covered += low <= 1 / 3 <= high
    assert 930 <= covered <= (1000 if deals < 10 else 985)
