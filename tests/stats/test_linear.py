import numpy as np
import pytest
import statsmodels.api as sm

from sim.stats.fits import NoFit
from sim.stats.linear import Regression

DEALS, ROWS = 120, 3


@pytest.fixture
def data():
    rng = np.random.default_rng(1)
    features = rng.integers(0, 4, (DEALS, ROWS, 4))
    luck = rng.normal(size=(DEALS, 1)) + rng.normal(size=(DEALS, ROWS))
    return features, features @ [1, 2, 3, -1] + luck


def oracle(features, outcome):
    clusters = {"groups": np.arange(DEALS).repeat(ROWS), "use_correction": False}
    model = sm.OLS(outcome.ravel(), features.reshape(DEALS * ROWS, -1))
    return model.fit(cov_type="cluster", cov_kwds=clusters)


def test_the_fit_and_its_clustered_errors_are_those_of_statsmodels(data):
    fit, expected = Regression(data[0]).fit(data[1]), oracle(*data)
    assert fit.coefficients == pytest.approx(expected.params)
    assert fit.pulls.T @ fit.pulls == pytest.approx(expected.cov_params())
    variances = np.diag(expected.cov_params()) * DEALS / (DEALS - 1)
    assert [each.variance for each in fit.estimates()] == pytest.approx(variances)


def test_an_added_term_is_the_last_of_the_whole_fit(data):
    features, outcome = data
    (added,) = Regression(features[..., :3]).added_term(features[..., 3], outcome).estimates()
    expected = oracle(*data)
    assert added.value == pytest.approx(expected.params[3])
    assert added.variance == pytest.approx(expected.bse[3] ** 2 * DEALS / (DEALS - 1))


def test_a_term_that_adds_nothing_new_has_no_figure(data):
    features, outcome = data
    with pytest.raises(NoFit):
        Regression(features).added_term(features[..., 0] + features[..., 1], outcome)


def test_fits_on_the_same_deals_share_their_luck(data):
    features, outcome = data
    regression = Regression(features)
    moves = (regression.fit(outcome + features[..., 0]) - regression.fit(outcome)).estimates()
    assert [move.value for move in moves] == pytest.approx([1, 0, 0, 0], abs=1e-9)
    assert max(move.variance for move in moves) < 1e-20
