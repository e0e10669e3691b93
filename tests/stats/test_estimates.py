import math

import pytest
from statsmodels.stats.proportion import proportion_confint

from sim.stats.estimates import Estimate, Share
from sim.stats.verdicts import TOO_CLOSE, Verdicts


def test_a_mean_uses_students_t():
    assert Estimate(10, 4, freedom=10).interval() == pytest.approx((5.5437, 14.4563), abs=1e-4)


def test_five_comparisons_get_99_percent_intervals():
    assert Estimate(0, 1, freedom=10**7).interval(5).high == pytest.approx(2.5758, abs=1e-4)


@pytest.mark.parametrize("estimate", [Estimate(3, 1, 2), Estimate(3, 0, 20), Estimate(), Share()])
def test_too_little_evidence_gives_no_interval(estimate):
    assert all(map(math.isnan, estimate.interval()))


@pytest.mark.parametrize(("wins", "deals"), [(0, 500), (500, 500), (1, 1), (2, 5)])
def test_a_share_with_no_usable_spread_counts_a_toss_a_deal(wins, deals):
    share = Share(wins / deals, 0.0, deals - 1, deals)
    assert share.interval() == pytest.approx(proportion_confint(wins, deals, method="wilson"))


def test_deals_that_all_agree_do_not_claim_certainty():
    low, high = Share(1 / 3, 0.0, 49, 50).interval()
    assert 0.01 < 1 / 3 - low < 0.05
    assert 0.01 < high - 1 / 3 < 0.05


@pytest.mark.parametrize(
    ("value", "error", "comparisons", "verdict"),
    [
        (1.3, 0.05, 1, "high"),
        (0.7, 0.05, 1, "low"),
        (1.05, 0.001, 1, "fair"),  # significant, but too small to matter
        (1.12, 0.05, 1, TOO_CLOSE),
        (1.0, 0.2, 1, TOO_CLOSE),
        (1.22, 0.05, 1, "high"),
        (1.22, 0.05, 8, TOO_CLOSE),
        (5.0, math.nan, 1, TOO_CLOSE),
    ],
)
def test_a_verdict_needs_the_whole_interval_on_one_side(value, error, comparisons, verdict):
    estimate = Estimate(value, error**2, 1000 if error > 0 else 0)
    columns = Verdicts("low", "fair", "high").columns(estimate, 1, 0.1, comparisons)
    assert columns["verdict"] == verdict
