import math

import pytest
from scipy.stats import binom

from sim.stats.power import games_for_edge, smallest_edge


def chance_to_catch(games, even, edge):
    return binom.sf(binom.isf(0.025, games, even), games, even + edge)


@pytest.mark.parametrize("even", [1 / 2, 1 / 3, 1 / 4])
def test_both_sizes_have_the_stated_power_by_the_binomial_law(even):
    for games in (8, 30, 500):
        assert chance_to_catch(games, even, smallest_edge(games, even)) == pytest.approx(0.8)
    needed = games_for_edge(0.02, even)
    assert chance_to_catch(needed, even, 0.02) == pytest.approx(0.8, abs=0.01)


def test_five_wins_out_of_five_could_be_luck():
    assert math.isnan(smallest_edge(0, 1 / 2))
    assert math.isnan(smallest_edge(5, 1 / 2))
    assert 0 < smallest_edge(6, 1 / 2) < 1 / 2
