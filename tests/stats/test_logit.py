import numpy as np
import pytest
import statsmodels.api as sm
from statsmodels.discrete.conditional_models import ConditionalLogit

from sim.stats.fits import NoFit
from sim.stats.logit import Contests, fit_logit

TRUTH = np.array([0.3, 0.6, -0.2])


def contests(seed, deals, seats=3, repeats=1, truth=TRUTH):
    rng = np.random.default_rng(seed)
    features = rng.integers(0, 4, (deals * repeats, seats, len(truth)))
    score = features @ truth + rng.gumbel(size=(deals, seats)).repeat(repeats, axis=0)
    wins = (score == score.max(axis=1, keepdims=True)).astype(float)
    return Contests(features, wins, np.arange(deals) * repeats, np.ones(deals))


def test_the_coefficients_are_those_of_statsmodels():
    games = contests(1, 300)
    groups = np.arange(300).repeat(3)
    model = ConditionalLogit(games.wins.ravel(), games.features.reshape(-1, 3), groups=groups)
    assert fit_logit([games]).coefficients == pytest.approx(model.fit(method="newton").params)


def test_ties_and_clustered_errors_are_those_of_statsmodels():
    """With two seats, the model is a fractional logit on the difference between them."""
    games = contests(2, 200, seats=2, repeats=4)
    games.wins[::7] = 0.5
    gap = games.features[:, 0] - games.features[:, 1]
    oracle = sm.GLM(games.wins[:, 0], gap, family=sm.families.Binomial()).fit(
        cov_type="cluster", cov_kwds={"groups": np.arange(200).repeat(4), "use_correction": False}
    )
    fit = fit_logit([games])
    assert fit.coefficients == pytest.approx(oracle.params)
    assert fit.pulls.T @ fit.pulls == pytest.approx(oracle.cov_params(), rel=1e-5)


def test_intervals_on_scaled_values_cover_the_truth():
    covered = np.zeros(3)
    for seed in range(400):
        values = fit_logit([contests(seed, 150, repeats=3)]).scaled([0, 1], 3).estimates()
        ends = np.array([value.interval() for value in values])
        covered += (ends[:, 0] <= TRUTH / 0.3) & (ends[:, 1] >= TRUTH / 0.3)
    assert ((covered / 400 > 0.92) & (covered / 400 < 0.98)).all()


def test_too_few_deals_give_no_fit():
    with pytest.raises(NoFit, match="at least 30 deals"):
        fit_logit([contests(3, 29, repeats=24)])


def test_a_ship_that_always_wins_gives_no_fit():
    games = contests(4, 300)
    games.features[..., 2] = games.wins * (np.arange(300) < 20)[:, None]
    with pytest.raises(NoFit, match="won or lost every game"):
        fit_logit([games])


def test_ships_that_always_come_together_give_no_fit():
    games = contests(5, 300)
    games.features[..., 2] = games.features[..., 1]
    with pytest.raises(NoFit, match="do not vary"):
        fit_logit([games])


def test_values_are_not_scaled_by_a_total_that_may_be_zero():
    with pytest.raises(NoFit, match="do not show"):
        fit_logit([contests(6, 300, truth=np.zeros(3))]).scaled([0, 1], 3)
