"""A figure that can only be too high."""

import pytest

from sim.commands.fixes import Band, Shift, helps
from sim.stats.estimates import Estimate


def shift(after, *, is_ceiling=True):
    band = Band(0.9, 0.02, is_ceiling)
    return Shift("", "", (0.96, 0.955, 0.965), Estimate(after, 0.002**2, 1000), band)


@pytest.mark.parametrize(
    ("after", "verdict"),
    [(0.3, "fair"), (0.88, "fair"), (0.919, "too close to call"), (0.95, "too strong")],
)
def test_all_that_is_surely_under_a_ceiling_is_fair(after, verdict):
    assert shift(after).verdict == verdict


def test_to_fall_far_under_a_ceiling_helps_but_under_a_band_does_not():
    assert helps([shift(0.7)])
    assert not helps([shift(0.7, is_ceiling=False)])
